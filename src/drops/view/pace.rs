//! When a game in the window plays its next wave, and with what intent.

use super::{
    advice::SolverPlans,
    controls::{Dialog, HintStep, Switches},
    prelude::*,
};
use crate::{drops::play::WAVE_SECONDS, play::save, shell::hosting::StepProgress};

/// A long cascade speeds up until its waves are this short.
const SHORTEST_WAVE_SECONDS: f32 = 0.06;
const HURRY_PER_BURST: f32 = 0.002;
const AUTO_CLICK_SECONDS: f32 = 0.35;
/// How long a finished board is on show before the next level or the result.
pub const APPLAUSE_SECONDS: f32 = 1.3;
/// The pause between the two games of Versus, in which the score is shown.
const INTERVAL_SECONDS: f32 = 2.8;

#[derive(Resource, Default)]
pub struct Pacing {
    pub seconds_at_rest: f32,
    /// A click waits here for the board to rest, with whether its cell was wet when it was made.
    pub queued: Option<(Cell, bool)>,
}

pub(super) fn plugin(app: &mut App) {
    let systems =
        (keep_time.run_if(in_state(Cover::None).and_then(not(resource_exists::<Dialog>))), pace.pipe(play_wave));
    app.add_systems(Update, systems.chain().in_set(FrameSet::Advance).run_if(in_state(Screen::Drops)));
}

/// By the real clock, since no frames are drawn while a player only thinks. Cascades are left out, so that the speed of
/// animations makes no difference.
fn keep_time(time: Res<Time<Real>>, status: Res<Status>, mut session: ResMut<Session>) {
    if *status == Status::Ready {
        session.time += time.delta();
    }
}

/// `None` if no wave is due in this frame.
fn pace(
    time: Res<Time>,
    settings: Res<Settings>,
    status: Res<Status>,
    cascade: Res<Cascade>,
    duel: Option<Res<Duel>>,
    board: BoardReader,
    plans: Res<SolverPlans>,
    dialog: Option<Res<Dialog>>,
    mut session: ResMut<Session>,
    mut switches: ResMut<Switches>,
    mut pacing: ResMut<Pacing>,
    mut progress: ResMut<StepProgress>,
    mut activity: ResMut<Activity>,
) -> Option<Intent> {
    session.helped |= switches.gives_help();
    progress.is_moving = true;
    if dialog.is_some() {
        return None;
    }
    if *status == Status::Cascading {
        activity.keep_drawing();
        let wave_seconds = (WAVE_SECONDS - HURRY_PER_BURST * cascade.bursts as f32).max(SHORTEST_WAVE_SECONDS);
        progress.share += time.delta_secs() * settings.animation.share() / wave_seconds;
        let is_due = progress.share >= 1.0;
        progress.share = progress.share.fract();
        return is_due.then_some(Intent::Wait);
    }
    progress.share = 0.0;
    pacing.seconds_at_rest += time.delta_secs();
    let pause = if duel.is_some() { INTERVAL_SECONDS } else { APPLAUSE_SECONDS };
    if pacing.seconds_at_rest < pause {
        activity.keep_drawing();
    }
    let queued = pacing.queued.take();
    match *status {
        Status::Won if session.mode.has_next_board(duel.as_deref()) => {
            (pacing.seconds_at_rest >= pause).then_some(Intent::NextBoard)
        }
        // A click on water that the cascade has since burst would only waste a drop.
        Status::Ready if queued.is_some() => {
            queued.filter(|&(cell, was_wet)| !was_wet || board.read().is_wet(cell)).map(|(cell, _)| Intent::Click(cell))
        }
        Status::Ready
            if switches.auto_clicks > 0
                && pacing.seconds_at_rest >= AUTO_CLICK_SECONDS / settings.animation.share() =>
        {
            let next = plans.settled_plan()?.first().copied();
            switches.auto_clicks = if next.is_some() { switches.auto_clicks - 1 } else { 0 };
            next.map(Intent::Click)
        }
        _ => None,
    }
}

fn play_wave(In(intent): In<Option<Intent>>, world: &mut World) {
    let Some(intent) = intent else { return };
    world.resource_scope(|world, mut session: Mut<Session>| session.advance(world, intent));
    world.resource_mut::<Pacing>().seconds_at_rest = 0.0;
    let status = *world.resource::<Status>();
    let mut switches = world.resource_mut::<Switches>();
    switches.hint = switches.hint.filter(|&hint| hint == HintStep::Plan && !status.is_over());
    if status.is_over() {
        switches.auto_clicks = 0;
    }
    if status != Status::Cascading {
        save::<Session>(world);
    }
}
