//! How far it is to the nearest of some cells, for one who blasts through bricks. The work is bounded on any arena.

use super::survey::Survey;
use crate::bomber::{arena::dig_distances, sim::prelude::*};

/// Of the square in which the ways are followed. Every built-in arena fits.
const SIDE: i32 = 25;

pub struct DigDistances {
    corner: Cell,
    near: Grid<Option<u32>>,
    /// What lies outside the square counts as if nothing were in the way.
    goals: Vec<Cell>,
}

impl DigDistances {
    pub fn around(centre: Cell, survey: &Survey, goals: impl IntoIterator<Item = Cell>) -> Self {
        let Size { rows, cols } = survey.tiles.size();
        let start = |middle: i32, length: i32| (middle - SIDE / 2).min(length - SIDE).max(0);
        let (corner, size) =
            (Cell::new(start(centre.row, rows), start(centre.col, cols)), Size::new(rows.min(SIDE), cols.min(SIDE)));
        let tiles = Grid::from_fn(size, |cell| survey.tiles[Cell::new(corner.row + cell.row, corner.col + cell.col)]);
        let goals: Vec<Cell> = goals.into_iter().map(|goal| relative(goal, corner)).collect();
        Self { corner, near: dig_distances(&tiles, goals.iter().copied().filter(|&goal| size.contains(goal))), goals }
    }

    /// `None` if there is no way.
    pub fn from(&self, cell: Cell) -> Option<u32> {
        let (cell, size) = (relative(cell, self.corner), self.near.size());
        let far = self.goals.iter().filter(|&&goal| !size.contains(goal) || !size.contains(cell));
        far.map(|goal| goal.distance(cell)).chain(self.near.get(cell).copied().flatten()).min()
    }
}

fn relative(cell: Cell, corner: Cell) -> Cell {
    Cell::new(cell.row - corner.row, cell.col - corner.col)
}
