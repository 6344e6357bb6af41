//! Looks up tiles, and what stands on them, by cell.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{harm::Dead, position::Position, travel::Motion};
use crate::{
    bomber::arena::Tile,
    ecs::{At, CellIndex},
    grid::{Cell, Grid, Size},
};

#[derive(SystemParam)]
pub struct Terrain<'w, 's> {
    index: Res<'w, CellIndex>,
    tiles: Query<'w, 's, &'static Tile>,
}

impl Terrain<'_, '_> {
    pub fn size(&self) -> Size {
        self.index.size()
    }

    /// Outside the map is steel.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.index.get(cell).and_then(|&entity| self.tiles.get(entity).ok()).copied().unwrap_or(Tile::Steel)
    }

    pub fn to_grid(&self) -> Grid<Tile> {
        Grid::from_fn(self.size(), |cell| self.tile(cell))
    }
}

/// The players and monsters that are alive.
pub type Living<'w, 's> = Query<'w, 's, &'static Position, Without<Dead>>;

/// Whether one of these bombs is in the cell, rather than in the air above it.
pub fn holds_bomb<'a>(bombs: impl IntoIterator<Item = (&'a At, &'a Motion)>, cell: Cell) -> bool {
    bombs.into_iter().any(|(at, motion)| at.0 == cell && motion.is_grounded())
}
