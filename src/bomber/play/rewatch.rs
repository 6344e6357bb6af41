//! A few seconds of the round in progress, shown again slowly. The round then stands as it stood.

use bevy::prelude::*;

use super::{
    config::RoundConfig,
    game::{Game, SavedGame, advance},
    input_log::InputLog,
};
use crate::bomber::sim::{SavedState, prelude::*};

const BEFORE: Ticks = Ticks(130);
const AFTER: Ticks = Ticks(35);
const SPEED: f32 = 0.4;

/// While a world has this, it shows the past, and only [`Self::run`] may play its ticks.
#[derive(Resource)]
pub struct Rewatch {
    present: SavedGame,
    log: InputLog,
    from: Tick,
    until: Tick,
    /// Towards the next tick, from 0 to 1.
    pub progress: f32,
}

impl Rewatch {
    /// Goes back to shortly before a moment of the round that the world is recording.
    pub fn begin(world: &mut World, config: &RoundConfig, moment: Tick) {
        let Some(log) = world.remove_resource::<InputLog>() else { return };
        let (from, until) = ((moment - BEFORE).max(Tick(1)), (moment + AFTER).min(world.resource::<Clock>().now));
        let mut past = Game::new(config);
        past.world.resource_mut::<Round>().phase = Phase::Live;
        while past.now() < from {
            let inputs = log.inputs(past.now());
            advance(&mut past.world, inputs);
        }
        let present = SavedGame::capture(world);
        SavedState::capture(&mut past.world).restore(world);
        world.insert_resource(Self { present, log, from, until, progress: 0.0 });
    }

    /// Lets so many seconds pass, and ends it if that was the last of it.
    pub fn run(world: &mut World, seconds: f32) {
        let Some(mut rewatch) = world.remove_resource::<Self>() else { return };
        let now = |world: &World| world.resource::<Clock>().now;
        rewatch.progress += seconds * SPEED * TICKS_PER_SECOND as f32;
        while rewatch.progress >= 1.0 && now(world) < rewatch.until {
            advance(world, rewatch.log.inputs(now(world)));
            rewatch.progress -= 1.0;
        }
        let is_over = now(world) >= rewatch.until;
        world.insert_resource(rewatch);
        if is_over {
            Self::end(world);
        }
    }

    /// Has the next [`Self::run`] end it.
    pub fn skip(&mut self) {
        self.until = self.from;
    }

    /// How much of it has been shown, from 0 to 1.
    pub fn share(&self, now: Tick) -> f32 {
        (now - self.from).0 as f32 / (self.until - self.from).0.max(1) as f32
    }

    /// Brings back the present, if the past is being shown.
    pub fn end(world: &mut World) {
        if let Some(Self { present, log, .. }) = world.remove_resource() {
            present.restore(world);
            world.insert_resource(log);
        }
    }
}
