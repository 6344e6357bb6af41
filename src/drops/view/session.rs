//! One sitting at a board: the pace of its waves, its history, and what the player has switched on.

use bevy::prelude::*;

use super::{
    advice::Advisor,
    challenge::Challenge,
    sitting::{self, Log},
};
use crate::{
    drops::{
        sim::{BoardReader, Cascade, Duel, Game, Intent, SavedState, Setup, Side, Status, Wave, play_to_rest},
        solve::Opponent,
    },
    ecs::despawn_game,
    grid::Cell,
    shell::{
        FrameSet,
        power::Wakefulness,
        screen::Screen,
        settings::Settings,
        sound::{Play, Sound},
    },
};

pub const WAVE_SECONDS: f32 = 0.14;
/// A long cascade speeds up until its waves are this short.
const SHORTEST_WAVE_SECONDS: f32 = 0.06;
const HURRY_PER_BURST: f32 = 0.002;
const AUTO_CLICK_SECONDS: f32 = 0.35;
/// How long a finished board is on show before the next level or the result.
pub const APPLAUSE_SECONDS: f32 = 1.3;

/// The pause between the two games of Versus, in which the score is shown.
const INTERVAL_SECONDS: f32 = 2.8;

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
    queued: Option<(Cell, bool)>,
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
        .add_systems(OnExit(Screen::Drops), (sitting::save, despawn_game).chain())
        .add_systems(Update, (pace.pipe(play_wave)).in_set(FrameSet::Advance).run_if(in_state(Screen::Drops)));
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

/// Decides whether a wave is due in this frame, and with what intent.
fn pace(
    time: Res<Time>,
    settings: Res<Settings>,
    status: Res<Status>,
    cascade: Res<Cascade>,
    duel: Option<Res<Duel>>,
    board: BoardReader,
    advisor: Res<Advisor>,
    mut session: ResMut<Session>,
    mut wakefulness: ResMut<Wakefulness>,
) -> Option<Intent> {
    session.helped |= session.shows_hint || session.auto_clicks > 0 || session.panel.is_some();
    if session.dialog.is_some() {
        return None;
    }
    if *status == Status::Cascading {
        wakefulness.stay_awake();
        let wave_seconds = (WAVE_SECONDS - HURRY_PER_BURST * cascade.bursts as f32).max(SHORTEST_WAVE_SECONDS);
        session.wave_progress += time.delta_secs() * settings.animation.share() / wave_seconds;
        let is_due = session.wave_progress >= 1.0;
        session.wave_progress = session.wave_progress.fract();
        return is_due.then_some(Intent::Wait);
    }
    session.wave_progress = 0.0;
    session.seconds_at_rest += time.delta_secs();
    let pause = if duel.is_some() { INTERVAL_SECONDS } else { APPLAUSE_SECONDS };
    if session.seconds_at_rest < pause {
        wakefulness.stay_awake();
    }
    let queued = session.queued.take();
    match *status {
        Status::Won if session.has_next_board(duel.as_deref()) => {
            (session.seconds_at_rest >= pause).then_some(Intent::NextBoard)
        }
        // A click on water that the cascade has since burst would only waste a drop.
        Status::Ready if queued.is_some() => {
            queued.filter(|&(cell, was_wet)| !was_wet || board.read().is_wet(cell)).map(|(cell, _)| Intent::Click(cell))
        }
        Status::Ready
            if session.auto_clicks > 0
                && session.seconds_at_rest >= AUTO_CLICK_SECONDS / settings.animation.share() =>
        {
            let next = advisor.settled_plan()?.first().copied();
            session.auto_clicks = if next.is_some() { session.auto_clicks - 1 } else { 0 };
            next.map(Intent::Click)
        }
        _ => None,
    }
}

fn play_wave(In(intent): In<Option<Intent>>, world: &mut World) {
    let Some(intent) = intent else { return };
    let clicks = world.resource::<Cascade>().clicks;
    world.insert_resource(intent);
    world.run_schedule(Wave);
    // The rules ignore some clicks, such as one on a dry cell in Versus.
    if world.resource::<Cascade>().clicks != clicks {
        world.resource_mut::<Session>().log.add(intent);
    }
    let status = *world.resource::<Status>();
    let rested =
        (status != Status::Cascading && world.resource::<Session>().has_history()).then(|| SavedState::capture(world));
    let mut session = world.resource_mut::<Session>();
    (session.seconds_at_rest, session.shows_hint, session.copied) = (0.0, false, false);
    if matches!(status, Status::Won | Status::Spent) {
        session.auto_clicks = 0;
    }
    if let Some(state) = rested {
        session.present += 1;
        let present = session.present;
        session.history.truncate(present);
        session.history.push(state);
    }
    if status != Status::Cascading {
        sitting::save(world);
    }
}
