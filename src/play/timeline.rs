//! A game that can be wound back and forth. It is played ahead in a world of its own, which leaves a state now and
//! then; seeking restores the nearest and plays on from it.

use bevy::prelude::*;

use crate::ecs::headless_world;

/// With more, every other one is dropped, so that a long game's memory is bounded.
const MOST_KEYFRAMES: usize = 128;
const FIRST_STRIDE: u32 = 32;

/// What a game does in each of its steps, which are counted from 0.
pub trait Script: Send + Sync + 'static {
    type State: Send + Sync;
    /// Adds the game's systems to a world.
    const PLUGIN: fn(&mut App);
    const CAPTURE: fn(&mut World) -> Self::State;
    const RESTORE: fn(&Self::State, &mut World);

    /// Plays a step for the first time, and notes what happens in it. Says whether there was one to play.
    fn explore(&mut self, world: &mut World, step: u32) -> bool;

    /// Plays a step that has been explored.
    fn play(&self, world: &mut World, step: u32);

    /// How long the step is shown for, at the usual speed.
    fn seconds(&self, step: u32) -> f32;
}

pub struct Timeline<S: Script> {
    pub script: S,
    /// It stands at `explored`.
    ahead: World,
    explored: u32,
    is_complete: bool,
    /// One for every `stride` steps.
    keyframes: Vec<S::State>,
    stride: u32,
}

impl<S: Script> Timeline<S> {
    /// Step 0 is where the world's game stands now.
    pub fn new(script: S, world: &mut World) -> Self {
        let first = S::CAPTURE(world);
        let mut ahead = headless_world(S::PLUGIN);
        S::RESTORE(&first, &mut ahead);
        Self { script, ahead, explored: 0, is_complete: false, keyframes: vec![first], stride: FIRST_STRIDE }
    }

    /// The furthest step that can be sought.
    pub fn explored(&self) -> u32 {
        self.explored
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Plays one step further ahead, and says whether there was one.
    pub fn explore(&mut self) -> bool {
        self.is_complete = self.is_complete || !self.script.explore(&mut self.ahead, self.explored);
        self.explored += u32::from(!self.is_complete);
        if !self.is_complete && self.explored.is_multiple_of(self.stride) {
            // No frame ever ends there to drop Bevy's records of removed components.
            self.ahead.clear_trackers();
            self.keyframes.push(S::CAPTURE(&mut self.ahead));
            if self.keyframes.len() > MOST_KEYFRAMES {
                self.keyframes = self.keyframes.drain(..).step_by(2).collect();
                self.stride *= 2;
            }
        }
        !self.is_complete
    }

    /// Brings a world from one explored step to another.
    pub fn seek(&self, world: &mut World, from: u32, to: u32) {
        let keyframe = to / self.stride;
        let mut start = keyframe * self.stride;
        if (start..=to).contains(&from) {
            start = from;
        } else {
            S::RESTORE(&self.keyframes[keyframe as usize], world);
        }
        unwatched(world, |world| (start..to).for_each(|step| self.script.play(world, step)));
    }

    /// Forgets what comes after an explored step, for the script to go another way from there.
    pub fn cut(&mut self, step: u32) {
        let mut ahead = std::mem::take(&mut self.ahead);
        self.seek(&mut ahead, self.explored, step);
        self.ahead = ahead;
        self.explored = step;
        self.is_complete = false;
        self.keyframes.truncate((step / self.stride) as usize + 1);
    }
}

#[derive(Resource)]
pub struct Unwatched;

/// For steps that are passed over, and should make no sound and no smoke.
pub fn unwatched(world: &mut World, play: impl FnOnce(&mut World)) {
    world.insert_resource(Unwatched);
    play(world);
    world.remove_resource::<Unwatched>();
}

/// A run condition.
pub fn is_watched(unwatched: Option<Res<Unwatched>>) -> bool {
    unwatched.is_none()
}
