//! A game as it was played: its setup, and the moves of both sides.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::sim::{Intent, SavedState, Setup, play_to_rest};
use crate::ecs::StateHash;

pub const MAX_MOVES: usize = 10_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Take {
    pub setup: Setup,
    /// Each was made with the board at rest.
    pub moves: Vec<Intent>,
    /// Of the state at rest after the last.
    pub hash: StateHash,
}

impl Take {
    pub fn capture(setup: &Setup, moves: &[Intent], world: &mut World) -> Self {
        Self { setup: setup.clone(), moves: moves.to_vec(), hash: SavedState::capture(world).hash() }
    }

    pub fn play_through(&self, world: &mut World) {
        self.setup.load(world);
        for &intent in &self.moves {
            play_to_rest(world, intent);
        }
    }
}
