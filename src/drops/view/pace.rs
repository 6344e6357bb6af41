//! When a game in the window plays its next wave, and with what intent.

use bevy::prelude::*;

use super::{Session, advice::Advisor, sitting};
use crate::{
    drops::sim::{BoardReader, Cascade, Duel, Intent, SavedState, Status, Wave},
    shell::{FrameSet, power::Wakefulness, screen::Screen, settings::Settings},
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

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pace.pipe(play_wave).in_set(FrameSet::Advance).run_if(in_state(Screen::Drops)));
}

/// `None` if no wave is due in this frame.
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
        session.remember(state);
    }
    if status != Status::Cascading {
        sitting::save(world);
    }
}
