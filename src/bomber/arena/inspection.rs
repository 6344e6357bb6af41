//! Whether an arena is fair to every spawn, however its chance bricks fall.

use super::{Arena, Tile};
use crate::grid::{Cell, Grid, distances};

/// The reach of a player's first bomb.
const FIRST_POWER: u32 = 2;
/// The cells that a player can walk while its fuse burns, with time to spare.
const ESCAPE_STEPS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the spawn at {0} has nowhere to hide from its own first bomb")]
    Doomed(Cell),
    #[error("the spawn at {0} cannot dig to the spawn at {1}")]
    Sealed(Cell, Cell),
    #[error("the spawn at {0} starts within a step of the monster at {1}")]
    Ambushed(Cell, Cell),
}

pub fn flaws(arena: &Arena) -> Vec<Flaw> {
    let tiles = arena.tiles_at_worst();
    let spawns = arena.spawns();
    let mut flaws: Vec<Flaw> =
        spawns.iter().filter(|&&spawn| !has_cover(&tiles, spawn)).map(|&spawn| Flaw::Doomed(spawn)).collect();
    if let Some(&first) = spawns.first() {
        let reach = dig_distances(&tiles, [first]);
        flaws.extend(spawns.iter().filter(|&&spawn| reach[spawn].is_none()).map(|&spawn| Flaw::Sealed(spawn, first)));
    }
    for spawn in spawns {
        let near = arena.monsters.iter().filter(|monster| monster.at.distance(spawn) <= 1);
        flaws.extend(near.map(|monster| Flaw::Ambushed(spawn, monster.at)));
    }
    flaws
}

/// Whether some cell near the spawn lets its player lay a bomb and walk out of the blast.
fn has_cover(tiles: &Grid<Tile>, spawn: Cell) -> bool {
    let walks = distances(tiles.size(), [spawn], |cell, _| tiles[cell].is_ground());
    let pocket: Vec<Cell> = walks.cells_where(|steps| steps.is_some_and(|steps| steps <= ESCAPE_STEPS / 2)).collect();
    let out_of_reach = |bomb: Cell, cover: Cell| {
        bomb.distance(cover) > FIRST_POWER || (bomb.row != cover.row && bomb.col != cover.col)
    };
    pocket.iter().any(|&bomb| pocket.iter().any(|&cover| out_of_reach(bomb, cover)))
}

/// Steps to the nearest of `starts` for someone who blasts through every brick on the way.
pub fn dig_distances(tiles: &Grid<Tile>, starts: impl IntoIterator<Item = Cell>) -> Grid<Option<u32>> {
    distances(tiles.size(), starts, |cell, _| tiles[cell].is_ground() || tiles[cell] == Tile::Brick)
}
