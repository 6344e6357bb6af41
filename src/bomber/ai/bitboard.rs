//! Sets of cells as bits, so that a whole step of a flood fill is a few shifts.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use crate::grid::{Cell, Size};

const SIDE: i32 = 16;
const FIRST_COLUMN: u128 = 0x0001_0001_0001_0001_0001_0001_0001_0001;
const LAST_COLUMN: u128 = FIRST_COLUMN << (SIDE - 1);

/// Sixteen rows of sixteen cells, eight rows to a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bits([u128; 2]);

impl Bits {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn count(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones()
    }

    /// The cells that touch one of these.
    pub fn neighbours(self) -> Self {
        let [top, bottom] = self.0;
        let within =
            |word: u128| (word & !LAST_COLUMN) << 1 | (word & !FIRST_COLUMN) >> 1 | word << SIDE | word >> SIDE;
        Self([within(top) | bottom << (7 * SIDE), within(bottom) | top >> (7 * SIDE)])
    }
}

impl BitOr for Bits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl BitOrAssign for Bits {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Bits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl Not for Bits {
    type Output = Self;

    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1]])
    }
}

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
        let (row, col) = (cell.row - self.corner.row, cell.col - self.corner.col);
        let mut bits = Bits::default();
        if Size::new(SIDE, SIDE).contains(Cell::new(row, col)) {
            bits.0[(row / 8) as usize] = 1 << (row % 8 * SIDE + col);
        }
        bits
    }

    pub fn bits(self, cells: impl IntoIterator<Item = Cell>) -> Bits {
        cells.into_iter().fold(Bits::default(), |bits, cell| bits | self.bit(cell))
    }
}
