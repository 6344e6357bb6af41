//! The 4-connected groups of wet cells, found by flood fill.

use crate::{
    drops::board::Board,
    grid::{Cell, Grid},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Components {
    /// Groups are numbered from 0 in the reading order of their first cells. Dry cells have none.
    pub labels: Grid<Option<usize>>,
    /// The cells in each group, by label.
    pub sizes: Vec<usize>,
}

impl Components {
    pub fn of(board: &Board) -> Self {
        Self::traced(board, |_, _| {})
    }

    /// As [`Self::of`], reporting each cell as it is given its label.
    pub fn traced(board: &Board, mut on_label: impl FnMut(Cell, usize)) -> Self {
        let mut labels = Grid::filled(board.size(), None);
        let mut sizes = Vec::new();
        for first in board.size().cells() {
            let mut size = 0;
            let mut frontier = vec![first];
            while let Some(cell) = frontier.pop() {
                if board.is_wet(cell) && labels[cell].is_none() {
                    labels[cell] = Some(sizes.len());
                    on_label(cell, sizes.len());
                    size += 1;
                    frontier.extend(cell.neighbours());
                }
            }
            if size > 0 {
                sizes.push(size);
            }
        }
        Self { labels, sizes }
    }
}
