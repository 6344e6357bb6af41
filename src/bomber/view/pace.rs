//! Whether a live round's ticks are being played, and how fast.

use super::prelude::*;
use crate::{bomber::play::Rewatch, play::InRoom, shell::hosting::StepProgress};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Running,
    /// With the pause menu up. A room plays on.
    Paused,
    /// Stopped from the analysis panel, with this many ticks to play first.
    Frozen(u32),
    /// Racing to the end of a round in which every person is dead.
    Skipping,
}

pub(super) fn plugin(app: &mut App) {
    let is_live = on_any(&[Screen::Title, Screen::Bomber]);
    app.init_resource::<Pace>().insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into())).add_systems(
        Update,
        (
            play_rewatch.run_if(resource_exists::<Rewatch>),
            follow_clock.run_if(resource_exists::<Rewatch>.or_else(not(resource_exists::<InRoom>))),
        )
            .chain()
            .in_set(FrameSet::Advance)
            .run_if(is_live),
    );
}

fn play_rewatch(world: &mut World) {
    let seconds = world.resource::<Time>().delta_secs();
    Rewatch::run(world, seconds);
    world.resource_mut::<Activity>().keep_drawing();
}

fn follow_clock(
    rewatch: Option<Res<Rewatch>>,
    settings: Res<Settings>,
    pace: Res<Pace>,
    mut time: ResMut<Time<Fixed>>,
    mut progress: ResMut<StepProgress>,
) {
    // A slower game is the same ticks, further apart.
    time.set_timestep_hz(f64::from(TICKS_PER_SECOND) * f64::from(settings.game_speed.share()));
    *progress = match rewatch {
        Some(rewatch) => StepProgress { share: rewatch.progress, is_moving: true },
        None => StepProgress { share: time.overstep_fraction(), is_moving: *pace == Pace::Running },
    };
}
