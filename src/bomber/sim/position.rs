//! Places between cells, in integer fractions of a cell.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::prelude::*;

/// The units in one cell. With 240, a quarter of a cell a second is exactly one unit a tick.
pub const CELL: i32 = 240;

/// Units a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Speed(pub i32);

impl Speed {
    /// From quarters of a cell a second.
    pub const fn quarter_cells(quarters: i32) -> Self {
        Self(quarters)
    }

    /// The whole ticks needed to cover a distance.
    pub fn time_for(self, distance: i32) -> Ticks {
        Ticks(distance.max(0).unsigned_abs().div_ceil(self.0.unsigned_abs()))
    }
}

/// The centre of a body. The centre of cell 0,0 is the origin, and `y` grows downwards.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub x: i32,
    pub y: i32,
}

impl Position {
    #[inline]
    pub const fn centre_of(cell: Cell) -> Self {
        Self { x: cell.col * CELL, y: cell.row * CELL }
    }

    /// The cell that holds most of the body.
    #[inline]
    pub const fn cell(self) -> Cell {
        Cell::new((self.y + CELL / 2).div_euclid(CELL), (self.x + CELL / 2).div_euclid(CELL))
    }

    #[inline]
    pub const fn moved(self, direction: Direction, distance: i32) -> Self {
        let (rows, cols) = direction.offset();
        Self { x: self.x + cols * distance, y: self.y + rows * distance }
    }

    /// How far past the centre of its cell the body is in this direction; negative if short of it.
    #[inline]
    pub const fn past_centre(self, direction: Direction) -> i32 {
        let centre = Self::centre_of(self.cell());
        let (rows, cols) = direction.offset();
        (self.x - centre.x) * cols + (self.y - centre.y) * rows
    }

    /// For a body heading this way: the side to which it is off its lane, and by how much.
    #[inline]
    pub const fn off_lane(self, heading: Direction) -> (Direction, i32) {
        let side = heading.clockwise();
        let offset = self.past_centre(side);
        if offset >= 0 { (side, offset) } else { (side.opposite(), -offset) }
    }

    /// Whether the two are closer than `reach` along both axes.
    pub const fn is_within(self, reach: i32, other: Self) -> bool {
        (self.x - other.x).abs() < reach && (self.y - other.y).abs() < reach
    }

    /// Whether a square hitbox of half-side `reach` overlaps the cell.
    pub const fn touches(self, reach: i32, cell: Cell) -> bool {
        self.is_within(CELL / 2 + reach, Self::centre_of(cell))
    }
}
