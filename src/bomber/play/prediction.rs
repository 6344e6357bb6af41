//! Ticks that are played before they are certain.

use bevy::prelude::*;

use super::input_log::InputLog;
use crate::bomber::sim::{Provisional, SavedState, prelude::*};

/// While a world has this, it holds the last state that is final.
#[derive(Resource)]
pub struct Prediction(SavedState, Tick);

impl Prediction {
    pub fn begin(world: &mut World) {
        let state = SavedState::capture(world);
        world.insert_resource(Self(state, world.resource::<Clock>().now));
        world.insert_resource(Provisional);
    }

    /// Of any world that holds a round.
    pub fn last_final_tick(world: &World) -> Tick {
        world.get_resource::<Self>().map_or(world.resource::<Clock>().now, |&Self(_, tick)| tick)
    }

    /// For a world whose round is gone.
    pub fn forget(world: &mut World) {
        world.remove_resource::<Self>();
        world.remove_resource::<Provisional>();
    }

    /// Takes back all that has been predicted, if anything has.
    pub fn end(world: &mut World) {
        let Some(Self(state, now)) = world.remove_resource() else { return };
        world.remove_resource::<Provisional>();
        state.restore(world);
        world.resource_mut::<InputLog>().forget_from(now);
    }
}
