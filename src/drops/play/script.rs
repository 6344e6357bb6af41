//! A game on a timeline, whose steps are its waves.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    drops::sim::{Bursted, Intent, SavedState, Status, advance},
    grid::Cell,
    play::{Script, Timeline},
};

pub const WAVE_SECONDS: f32 = 0.14;
/// Slower than in play, to be followed.
const SHOWN_WAVE_SECONDS: f32 = WAVE_SECONDS * 1.5;
const REST_SECONDS: f32 = 0.7;

#[derive(Clone, Debug)]
pub struct WaveRecord {
    pub intent: Intent,
    pub bursts: Vec<Cell>,
}

#[derive(Default)]
pub struct MoveScript {
    /// Those that have been explored.
    pub waves: Vec<WaveRecord>,
    pending: VecDeque<Intent>,
}

impl MoveScript {
    pub fn new(moves: &[Intent]) -> Self {
        Self { waves: Vec::new(), pending: moves.iter().copied().collect() }
    }

    /// The first step from this one on at which the board rests.
    pub fn next_rest(&self, step: u32) -> u32 {
        step + self.waves.iter().skip(step as usize).take_while(|wave| wave.intent == Intent::Wait).count() as u32
    }

    /// The waves from the last move up to this step.
    pub fn cascade(&self, step: u32) -> &[WaveRecord] {
        let played = &self.waves[..step as usize];
        &played[played.iter().rposition(|wave| wave.intent != Intent::Wait).unwrap_or(0)..]
    }

    pub fn clicks_before(&self, step: u32) -> usize {
        self.waves[..step as usize].iter().filter(|wave| matches!(wave.intent, Intent::Click(_))).count()
    }
}

impl Timeline<MoveScript> {
    /// Puts a move in the place of all that are yet to be made at this step, and gives the step that makes it.
    pub fn branch(&mut self, step: u32, intent: Intent) -> u32 {
        let rest = self.script.next_rest(step);
        self.cut(rest);
        self.script.waves.truncate(rest as usize);
        self.script.pending = [intent].into();
        while self.explore() {}
        rest
    }
}

impl Script for MoveScript {
    type State = SavedState;
    const PLUGIN: fn(&mut App) = crate::drops::sim::plugin;
    const CAPTURE: fn(&mut World) -> SavedState = SavedState::capture;
    const RESTORE: fn(&SavedState, &mut World) = SavedState::restore;

    fn explore(&mut self, world: &mut World, _: u32) -> bool {
        let is_cascading = *world.resource::<Status>() == Status::Cascading;
        let Some(intent) = is_cascading.then_some(Intent::Wait).or_else(|| self.pending.pop_front()) else {
            return false;
        };
        advance(world, intent);
        let bursts = world.resource::<Messages<Bursted>>().iter_current_update_messages();
        self.waves.push(WaveRecord { intent, bursts: bursts.map(|burst| burst.cell).collect() });
        true
    }

    fn play(&self, world: &mut World, step: u32) {
        advance(world, self.waves[step as usize].intent);
    }

    fn seconds(&self, step: u32) -> f32 {
        if self.next_rest(step) == step { REST_SECONDS } else { SHOWN_WAVE_SECONDS }
    }
}
