//! Pierce: a player's rays go through bricks, burning them all.

use super::{Grant, ItemRules};
use crate::bomber::{arena::Tile, sim::bombs::Bomb};

pub const RULES: ItemRules = ItemRules::new(3, Grant::Flag(|powers| &mut powers.pierce));

/// Whether a ray that burned this tile goes on beyond it.
pub fn passes(bomb: Bomb, burned: Tile) -> bool {
    bomb.pierces || burned != Tile::Brick
}
