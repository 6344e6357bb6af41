//! Looks up tiles, and what stands on them, by cell.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::prelude::*;
use crate::ecs::CellIndex;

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
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.index.get(cell).and_then(|&entity| self.tiles.get(entity).ok()).copied().unwrap_or(Tile::Steel)
    }

    pub fn to_grid(&self) -> Grid<Tile> {
        Grid::from_fn(self.size(), |cell| self.tile(cell))
    }
}

/// The players and monsters that are alive.
pub type Living<'w, 's> = Query<'w, 's, &'static Position, Without<Dead>>;

/// The cells that these bombs are in, rather than in the air above.
pub fn bomb_cells<'a>(bombs: impl IntoIterator<Item = (&'a At, &'a Motion)>) -> impl Iterator<Item = Cell> {
    bombs.into_iter().filter(|(_, motion)| motion.is_grounded()).map(|(at, _)| at.0)
}

/// It looks at every bomb, so to ask about many cells, make a mask of [`bomb_cells`].
pub fn holds_bomb<'a>(bombs: impl IntoIterator<Item = (&'a At, &'a Motion)>, cell: Cell) -> bool {
    bomb_cells(bombs).any(|held| held == cell)
}
