//! The clicks of a search's answer.

use smallvec::SmallVec;

use crate::grid::Cell;

/// A row and a column in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click(pub u8);

impl Click {
    #[inline]
    pub fn on(cell: Cell) -> Self {
        Self((cell.row << 4 | cell.col) as u8)
    }

    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new(i32::from(self.0 >> 4), i32::from(self.0 & 15))
    }
}

/// In order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clicks(SmallVec<[Click; 16]>);

impl Clicks {
    pub fn count(&self) -> u32 {
        self.0.len() as u32
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.0.iter().map(|click| click.cell())
    }

    pub fn push(&mut self, cell: Cell) {
        self.0.push(Click::on(cell));
    }

    pub fn pop(&mut self) -> Option<Cell> {
        self.0.pop().map(Click::cell)
    }

    pub fn append(&mut self, more: &Self) {
        self.0.extend_from_slice(&more.0);
    }
}

/// Clicks from the start, and their [cost](super::problem::Problem).
#[derive(Clone, Debug, Default)]
pub struct Path {
    pub clicks: Clicks,
    pub cost: u32,
}
