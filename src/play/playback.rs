//! A timeline being watched, as replays and the Labs show one: it runs, pauses, steps and seeks.

use bevy::prelude::*;

use super::{Script, Timeline};

const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 0.25, 0.5];

/// What the person who is watching has asked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Playhead {
    pub is_playing: bool,
    /// A step that is yet to be shown.
    pub sought: Option<u32>,
    speed_index: usize,
}

impl Playhead {
    pub fn speed(self) -> f32 {
        SPEEDS[self.speed_index]
    }

    pub fn next_speed(&mut self) {
        self.speed_index = (self.speed_index + 1) % SPEEDS.len();
    }

    pub fn stop_at(&mut self, step: u32) {
        self.is_playing = false;
        self.sought = Some(step);
    }
}

#[derive(Resource)]
pub struct Playback<S: Script> {
    pub head: Playhead,
    pub timeline: Timeline<S>,
    /// The step at which the world stands.
    pub step: u32,
    /// Towards the next, from 0 to 1.
    pub progress: f32,
}

impl<S: Script> Playback<S> {
    /// Starts from where the world's game stands, at the speed of the playback before it.
    pub fn begin(world: &mut World, script: S, is_playing: bool) {
        let before = world.get_resource::<Self>().map(|playback| playback.head).unwrap_or_default();
        let timeline = Timeline::new(script, world);
        let head = Playhead { is_playing, sought: None, ..before };
        world.insert_resource(Self { head, timeline, step: 0, progress: 0.0 });
    }

    pub fn is_at_end(&self) -> bool {
        self.timeline.is_complete() && self.step == self.timeline.explored() && self.head.sought.is_none()
    }

    /// Lets so many seconds pass. A step that has yet to be explored is waited for.
    pub fn run(&mut self, world: &mut World, seconds: f32) {
        self.head.is_playing &= !self.is_at_end();
        let Self { head, timeline, step, progress } = self;
        if let Some(goal) = head.sought.take_if(|goal| *goal <= timeline.explored() || timeline.is_complete()) {
            match goal.min(timeline.explored()) {
                next if next == *step + 1 => timeline.script.play(world, *step),
                goal => timeline.seek(world, *step, goal),
            }
            *step = goal.min(timeline.explored());
            *progress = 0.0;
        } else if head.is_playing && head.sought.is_none() && *step < timeline.explored() {
            *progress += seconds * head.speed() / timeline.script.seconds(*step);
            while *progress >= 1.0 && *step < timeline.explored() {
                timeline.script.play(world, *step);
                *step += 1;
                *progress -= 1.0;
            }
            *progress = progress.min(1.0);
        }
    }
}
