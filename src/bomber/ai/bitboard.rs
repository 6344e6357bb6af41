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

    #[inline]
    fn within(self, cell: Cell) -> Option<Cell> {
        let within = Cell::new(cell.row - self.corner.row, cell.col - self.corner.col);
        ((within.row | within.col).cast_unsigned() < SIDE as u32).then_some(within)
    }

    /// Empty for a cell outside the window.
    #[inline]
    pub fn bit(self, cell: Cell) -> Bits {
        self.within(cell).map_or(Bits::default(), Bits::only)
    }

    /// The arena's cells that these bits stand for.
    pub fn cells_of(self, bits: Bits) -> impl Iterator<Item = Cell> {
        bits.cells().map(move |cell| Cell::new(self.corner.row + cell.row, self.corner.col + cell.col))
    }

    pub fn bits(self, cells: impl IntoIterator<Item = Cell>) -> Bits {
        cells.into_iter().fold(Bits::default(), |bits, cell| bits | self.bit(cell))
    }
}
