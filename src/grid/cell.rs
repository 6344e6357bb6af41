//! Coordinates: a cell, the four directions, and the size of a board.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A row and a column, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Cell {
    pub row: i32,
    pub col: i32,
}

impl Cell {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    #[inline]
    pub const fn step(self, direction: Direction) -> Self {
        self.steps(direction, 1)
    }

    #[inline]
    pub const fn steps(self, direction: Direction, count: i32) -> Self {
        let (rows, cols) = direction.offset();
        Self::new(self.row + rows * count, self.col + cols * count)
    }

    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// Steps between the two cells with nothing in the way.
    pub const fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The direction in which `other` lies, if it is another cell of this row or column.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        let offset = ((other.row - self.row).signum(), (other.col - self.col).signum());
        Direction::ALL.into_iter().find(|direction| direction.offset() == offset)
    }
}

impl From<[i32; 2]> for Cell {
    fn from([row, col]: [i32; 2]) -> Self {
        Self::new(row, col)
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.col]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{},{}", self.row, self.col))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a cell is ROW,COLUMN, both counted from 0, such as 2,3")]
pub struct CellError;

impl FromStr for Cell {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        let number = |part: &str| part.trim().parse::<u16>().map(i32::from).map_err(|_| CellError);
        let (row, col) = text.split_once(',').ok_or(CellError)?;
        Ok(Self::new(number(row)?, number(col)?))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise from the top. Every tie between directions breaks in this order.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The change of row and of column in one step.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
        }
    }

    #[inline]
    pub const fn clockwise(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    #[inline]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub rows: i32,
    pub cols: i32,
}

impl Size {
    pub const fn new(rows: i32, cols: i32) -> Self {
        Self { rows, cols }
    }

    pub const fn area(self) -> usize {
        (self.rows * self.cols) as usize
    }

    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        0 <= cell.row && cell.row < self.rows && 0 <= cell.col && cell.col < self.cols
    }

    /// How many cells lie between this one and the nearest edge.
    pub fn ring(self, cell: Cell) -> i32 {
        let vertical = cell.row.min(self.rows - 1 - cell.row);
        vertical.min(cell.col).min(self.cols - 1 - cell.col)
    }

    /// The cell reached by leaving one edge and coming in at the other.
    pub const fn wrap(self, cell: Cell) -> Cell {
        Cell::new(cell.row.rem_euclid(self.rows), cell.col.rem_euclid(self.cols))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}
