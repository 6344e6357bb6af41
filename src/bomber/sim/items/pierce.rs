//! Pierce: a player's rays go through bricks, burning them all.

use crate::bomber::{arena::Tile, sim::bombs::Bomb};

/// Whether a ray that burned this tile goes on beyond it.
pub fn passes(bomb: Bomb, burned: Tile) -> bool {
    bomb.pierces || burned != Tile::Brick
}
