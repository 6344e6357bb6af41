//! A set of an arena's cells that needs no allocation, so that a system can make one in every tick.

use crate::{bomber::arena::MAX_SIDE, grid::Cell};

/// A word for each row.
pub struct CellMask([u64; MAX_SIDE]);

const _: () = assert!(MAX_SIDE <= u64::BITS as usize);

impl CellMask {
    /// The cells must be on the map, here and in the other methods.
    pub fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut mask = Self([0; MAX_SIDE]);
        cells.into_iter().for_each(|cell| mask.insert(cell));
        mask
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.row as usize] |= 1 << cell.col;
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row as usize] >> cell.col & 1 == 1
    }
}
