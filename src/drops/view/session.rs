//! One sitting at a board: its mode, its history, and what the player has switched on.

use bevy::prelude::*;

use super::{
    challenge::Challenge,
    sitting::{self, Log},
};
use crate::{
    drops::{
        sim::{Duel, Game, SavedState, Setup, Side, Status, play_to_rest},
        solve::Opponent,
    },
    ecs::despawn_game,
    grid::Cell,
    shell::{
        screen::Screen,
        sound::{Play, Sound},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Classic,
    Free,
    Puzzle(Challenge),
    /// The computer plays the away side, if it plays.
    Versus(Option<Opponent>),
}

/// A page of the analysis panel, each with its own overlay on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Heat,
    Groups,
    Plans,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    NewBoard,
}

/// A way through the history of Free play or of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewind {
    Undo,
    Redo,
    Restart,
}

/// As a command, it opens the screen.
#[derive(Resource)]
pub struct Session {
    pub setup: Setup,
    pub mode: Mode,
    /// Where the keys, or else the pointer, last pointed.
    pub cursor: Option<Cell>,
    /// What the analysis panel shows, while it is open.
    pub panel: Option<Tab>,
    pub dialog: Option<Dialog>,
    /// A hint, a solver or the analysis has been used.
    pub helped: bool,
    /// The board has been copied since the last click.
    pub copied: bool,
    pub shows_hint: bool,
    /// The clicks that Auto-solve has left.
    pub auto_clicks: u32,
    /// How far the droplets are towards their next cell, from 0 to 1.
    pub wave_progress: f32,
    pub seconds_at_rest: f32,
    /// A click waits here for the board to rest, with whether its cell was wet when it was made.
    pub(super) queued: Option<(Cell, bool)>,
    /// The states at rest, and which of them is on the board.
    history: Vec<SavedState>,
    present: usize,
    pub(super) log: Log,
}

impl Session {
    pub fn new(setup: Setup, mode: Mode) -> Self {
        Self {
            setup,
            mode,
            cursor: None,
            panel: None,
            dialog: None,
            helped: false,
            copied: false,
            shows_hint: false,
            auto_clicks: 0,
            wave_progress: 0.0,
            seconds_at_rest: 0.0,
            queued: None,
            history: Vec::new(),
            present: 0,
            log: Log::default(),
        }
    }

    /// In the mode that the setup implies.
    pub fn of(setup: Setup) -> Self {
        let mode = match setup {
            Setup::Classic { .. } => Mode::Classic,
            Setup::Free { .. } | Setup::Sandbox { .. } => Mode::Free,
            Setup::Versus { .. } => Mode::Versus(None),
        };
        Self::new(setup, mode)
    }

    pub fn has_history(&self) -> bool {
        matches!(self.mode, Mode::Free | Mode::Puzzle(_))
    }

    /// Whether play goes on after this board is won.
    pub fn has_next_board(&self, duel: Option<&Duel>) -> bool {
        self.mode == Mode::Classic || duel.is_some_and(|duel| !duel.is_last_game())
    }

    pub fn has_ended(&self, status: Status, duel: Option<&Duel>) -> bool {
        status == Status::Spent || (status == Status::Won && !self.has_next_board(duel))
    }

    pub fn computer_to_play(&self, duel: &Duel) -> Option<Opponent> {
        match (self.mode, duel.side()) {
            (Mode::Versus(opponent), Side::Away) => opponent,
            _ => None,
        }
    }

    pub fn click(&mut self, cell: Cell, is_wet: bool) {
        self.queued = Some((cell, is_wet));
    }

    pub fn toggle_auto_solve(&mut self) {
        self.auto_clicks = if self.auto_clicks == 0 { u32::MAX } else { 0 };
    }

    /// Adds a state at rest to the history, in place of any that were undone.
    pub(super) fn remember(&mut self, state: SavedState) {
        self.present += 1;
        self.history.truncate(self.present);
        self.history.push(state);
    }

    /// The state that a rewind leads to. Undoing in mid-cascade takes back the click that began it.
    pub fn destination(&self, rewind: Rewind, status: Status) -> Option<usize> {
        let in_cascade = status == Status::Cascading;
        let destination = match rewind {
            Rewind::Undo if in_cascade => Some(self.present),
            Rewind::Undo => self.present.checked_sub(1),
            Rewind::Redo => Some(self.present + 1).filter(|&next| next < self.history.len() && !in_cascade),
            Rewind::Restart => (self.present > 0 || in_cascade).then_some(0),
        };
        destination.filter(|_| self.has_history())
    }
}

impl Command for Session {
    type Out = ();

    fn apply(mut self, world: &mut World) {
        if *world.resource::<State<Screen>>() == Screen::Drops {
            sitting::conclude(world);
        }
        // Anywhere but in Free play, an open panel would count as help before the first click.
        if self.mode == Mode::Free {
            self.panel = world.get_resource::<Self>().and_then(|session| session.panel);
        }
        world.insert_resource(self);
        world.resource_mut::<NextState<Screen>>().set(Screen::Drops);
    }
}

impl Command for Rewind {
    type Out = ();

    fn apply(self, world: &mut World) {
        let status = *world.resource();
        let mut session = world.resource_mut::<Session>();
        if let Some(destination) = session.destination(self, status) {
            (session.present, session.queued, session.auto_clicks, session.seconds_at_rest) =
                (destination, None, 0, 0.0);
            session.log.rewind(destination);
            session.history[destination].clone().restore(world);
            sitting::save(world);
            world.write_message(Play::from(Sound::Rewind));
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Drops), load)
        .add_systems(OnExit(Screen::Drops), (sitting::save, despawn_game).chain());
}

/// A session that is taken up again plays its moves out of sight, which also gives it its history back.
fn load(world: &mut World) {
    let mut session = world.resource_mut::<Session>();
    let mut game = Game::new(&session.setup);
    let mut history = vec![SavedState::capture(&mut game.world)];
    for &intent in session.log.moves() {
        play_to_rest(&mut game.world, intent);
        history.extend(session.has_history().then(|| SavedState::capture(&mut game.world)));
    }
    (session.present, session.history) = (history.len() - 1, history);
    SavedState::capture(&mut game.world).restore(world);
}
