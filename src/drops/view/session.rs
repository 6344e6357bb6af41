//! One sitting at a board: the pace of its waves, its history, and what the player has switched on.

use bevy::prelude::*;

use super::insight::Insight;
use crate::{
    drops::{
        board::CLICK_LIMIT,
        sim::{BoardReader, Cascade, Intent, Run, SavedState, Setup, Status, Wave},
    },
    ecs::despawn_game,
    grid::Cell,
    shell::{FrameSet, power::Wakefulness, screen::Screen},
};

const WAVE_SECONDS: f32 = 0.14;
/// A long cascade speeds up until its waves are this short.
const SHORTEST_WAVE_SECONDS: f32 = 0.06;
const HURRY_PER_BURST: f32 = 0.002;
const AUTO_CLICK_SECONDS: f32 = 0.35;
/// How long a finished board is on show before the next level or the result.
pub const APPLAUSE_SECONDS: f32 = 1.3;

/// Opens the screen on this setup.
pub struct Play(pub Setup);

impl Command for Play {
    type Out = ();

    fn apply(self, world: &mut World) {
        let panel = world.get_resource::<Session>().and_then(|session| session.panel);
        world.insert_resource(Session::new(self.0, panel));
        world.resource_mut::<NextState<Screen>>().set(Screen::Drops);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Scores,
    Groups,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    NewBoard,
}

/// A way through the history of Free play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewind {
    Undo,
    Redo,
    Restart,
}

#[derive(Resource)]
pub struct Session {
    pub setup: Setup,
    /// Where the keys, or else the pointer, last pointed.
    pub cursor: Option<Cell>,
    /// What the analysis panel shows, while it is open.
    pub panel: Option<Overlay>,
    pub dialog: Option<Dialog>,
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
}

impl Session {
    fn new(setup: Setup, panel: Option<Overlay>) -> Self {
        Self {
            setup,
            cursor: None,
            panel,
            dialog: None,
            shows_hint: false,
            auto_clicks: 0,
            wave_progress: 0.0,
            seconds_at_rest: 0.0,
            queued: None,
            history: Vec::new(),
            present: 0,
        }
    }

    pub fn is_classic(&self) -> bool {
        matches!(self.setup, Setup::Classic { .. })
    }

    pub fn click(&mut self, cell: Cell, is_wet: bool) {
        self.queued = Some((cell, is_wet));
    }

    pub fn toggle_auto_solve(&mut self) {
        self.auto_clicks = if self.auto_clicks == 0 { CLICK_LIMIT } else { 0 };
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
        destination.filter(|_| !self.is_classic())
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
            session.history[destination].clone().restore(world);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Drops), load)
        .add_systems(OnExit(Screen::Drops), despawn_game)
        .add_systems(Update, (pace.pipe(play_wave)).in_set(FrameSet::Advance).run_if(in_state(Screen::Drops)));
}

fn load(world: &mut World) {
    world.resource::<Session>().setup.clone().load(world);
    world.resource_mut::<Session>().history = vec![SavedState::capture(world)];
}

/// Decides whether a wave is due in this frame, and with what intent.
fn pace(
    time: Res<Time>,
    status: Res<Status>,
    cascade: Res<Cascade>,
    run: Option<Res<Run>>,
    board: BoardReader,
    insight: Option<Res<Insight>>,
    mut session: ResMut<Session>,
    mut wakefulness: ResMut<Wakefulness>,
) -> Option<Intent> {
    if session.dialog.is_some() {
        return None;
    }
    if *status == Status::Cascading {
        wakefulness.stay_awake();
        let wave_seconds = (WAVE_SECONDS - HURRY_PER_BURST * cascade.bursts as f32).max(SHORTEST_WAVE_SECONDS);
        session.wave_progress += time.delta_secs() / wave_seconds;
        let is_due = session.wave_progress >= 1.0;
        session.wave_progress = session.wave_progress.fract();
        return is_due.then_some(Intent::Wait);
    }
    session.wave_progress = 0.0;
    session.seconds_at_rest += time.delta_secs();
    if session.seconds_at_rest < APPLAUSE_SECONDS {
        wakefulness.stay_awake();
    }
    let queued = session.queued.take();
    match *status {
        Status::Won if run.is_some() => (session.seconds_at_rest >= APPLAUSE_SECONDS).then_some(Intent::NextLevel),
        // A click on water that the cascade has since burst would only waste a drop.
        Status::Ready if queued.is_some() => {
            queued.filter(|&(cell, was_wet)| !was_wet || board.read().is_wet(cell)).map(|(cell, _)| Intent::Click(cell))
        }
        Status::Ready if session.auto_clicks > 0 && session.seconds_at_rest >= AUTO_CLICK_SECONDS => {
            session.auto_clicks -= 1;
            insight?.best().map(Intent::Click)
        }
        _ => None,
    }
}

fn play_wave(In(intent): In<Option<Intent>>, world: &mut World) {
    let Some(intent) = intent else { return };
    world.insert_resource(intent);
    world.run_schedule(Wave);
    let status = *world.resource::<Status>();
    let rested = (status != Status::Cascading && !world.contains_resource::<Run>()).then(|| SavedState::capture(world));
    let mut session = world.resource_mut::<Session>();
    (session.seconds_at_rest, session.shows_hint) = (0.0, false);
    if matches!(status, Status::Won | Status::Spent) {
        session.auto_clicks = 0;
    }
    if let Some(state) = rested {
        session.present += 1;
        let present = session.present;
        session.history.truncate(present);
        session.history.push(state);
    }
}
