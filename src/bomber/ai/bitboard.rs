//! Maps an arena's cells to bits, so that a whole step of a flood fill is a few shifts.

use crate::grid::{Bits, Cell, CellSet, Size};

const SIDE: i32 = Bits::SIDE;

/// The part of an arena that [`Bits`] stand for: all of a small one, and a bot's surroundings in
/// a large one.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    corner: Cell,
}

impl Window {
    pub fn around(centre: Cell, arena: Size) -> Self {
        let start = |middle: i32, length: i32| (middle - SIDE / 2).min(length - SIDE).max(0);
        Self { corner: Cell::new(start(centre.row, arena.rows), start(centre.col, arena.cols)) }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Size::new(SIDE, SIDE).cells().map(move |cell| Cell::new(self.corner.row + cell.row, self.corner.col + cell.col))
    }

    /// Empty for a cell outside the window.
    pub fn bit(self, cell: Cell) -> Bits {
        let within = Cell::new(cell.row - self.corner.row, cell.col - self.corner.col);
        if Size::new(SIDE, SIDE).contains(within) { Bits::only(within) } else { Bits::default() }
    }

    pub fn bits(self, cells: impl IntoIterator<Item = Cell>) -> Bits {
        cells.into_iter().fold(Bits::default(), |bits, cell| bits | self.bit(cell))
    }
}
