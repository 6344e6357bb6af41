//! What the window does for either game: it saves one that is being played, and runs one that is being watched.

use std::time::Duration;

use bevy::{platform::time::Instant, window::ExitSystems};

use super::prelude::*;
use crate::{
    ecs::{Vacated, despawn_game},
    play::{InProgress, Playback, Script, save},
};

/// Of each frame, for playing ahead on a timeline.
const EXPLORING: Duration = Duration::from_millis(5);

/// How far the frame is from the game's last step to its next.
#[derive(Resource, Default)]
pub struct StepProgress {
    /// From 0 to 1.
    pub share: f32,
    pub is_moving: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StepProgress>()
        .add_systems(Update, Vacated::despawn.after(FrameSet::Advance).before(FrameSet::Animate));
}

/// The game is saved however its screen is left.
pub fn host_play<G: InProgress>(app: &mut App, screen: Screen) {
    app.add_systems(OnExit(screen), (save::<G>, despawn_game).chain())
        .add_systems(Last, save::<G>.after(ExitSystems).run_if(in_state(screen).and_then(on_message::<AppExit>)));
}

pub fn host_playback<S: Script>(app: &mut App, screens: impl IntoIterator<Item = Screen>) {
    let is_shown = resource_exists::<Playback<S>>.and_then(in_state(Cover::None));
    app.add_systems(Update, run_playback::<S>.in_set(FrameSet::Advance).run_if(is_shown));
    for screen in screens {
        app.add_systems(OnExit(screen), |world: &mut World| {
            world.remove_resource::<Playback<S>>();
            despawn_game(world);
        });
    }
}

fn run_playback<S: Script>(world: &mut World) {
    let seconds = world.resource::<Time>().delta_secs();
    world.resource_scope(|world, mut playback: Mut<Playback<S>>| {
        let started = Instant::now();
        while playback.timeline.explore() && started.elapsed() < EXPLORING {}
        playback.run(world, seconds);
        *world.resource_mut() = StepProgress { share: playback.progress, is_moving: playback.head.is_playing };
        if playback.head.is_playing || !playback.timeline.is_complete() {
            world.resource_mut::<Activity>().keep_drawing();
        }
    });
}
