//! An arrow sends a bomb sliding its way, until something blocks it. Bodies ignore arrows.

use crate::bomber::sim::{prelude::*, travel::Surroundings};

/// Starts a resting bomb, after a moment in which its owner can see what is about to happen.
#[inline(always)]
pub fn nudge(cell: Cell, around: &Surroundings) -> Motion {
    match (around.tile)(cell) {
        Tile::Arrow(heading) if around.is_free(cell.step(heading)) => {
            Motion::Sliding { heading, moves: around.now + around.tuning.arrow_delay }
        }
        _ => Motion::Resting,
    }
}

/// The way that a bomb leaves a tile that it slid on to.
pub fn turn(tile: Tile, heading: Direction) -> Direction {
    if let Tile::Arrow(pointing) = tile { pointing } else { heading }
}
