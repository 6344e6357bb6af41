//! The part of an arena that the model plays on: eleven cells square, so that a set of them is one `u128`.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

use crate::bomber::sim::prelude::*;

const SIDE: usize = 11;
const AREA: usize = SIDE * SIDE;
/// The cells of a set's second word are laid on those that come so many before them.
const FOLD: usize = 63;
/// For tables by [`Spot`].
pub const SPOTS: usize = 128;

#[derive(Clone, Copy, Debug)]
pub struct Patch {
    corner: Cell,
}

/// A cell of the patch. One more stands for all the cells outside it, and is in no set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spots(u128);

impl Patch {
    /// It wastes no room on what lies outside the arena, or on a wall round it.
    pub fn around(centre: Cell, tiles: &Grid<Tile>) -> Self {
        let start = |middle: i32, length: i32, ends: [Cell; 2]| {
            let [before, after] = ends.map(|end| i32::from(tiles[end] == Tile::Steel));
            (middle - SIDE as i32 / 2).min(length - after - SIDE as i32).max(before.min((length - SIDE as i32).max(0)))
        };
        let (Cell { row, col }, Size { rows, cols }) = (centre, tiles.size());
        let top = start(row, rows, [Cell::new(0, col), Cell::new(rows - 1, col)]);
        Self { corner: Cell::new(top, start(col, cols, [Cell::new(row, 0), Cell::new(row, cols - 1)])) }
    }

    #[inline]
    pub fn spot(self, cell: Cell) -> Spot {
        let [row, col] = [cell.row - self.corner.row, cell.col - self.corner.col].map(|place| place as usize);
        if row < SIDE && col < SIDE { Spot((row * SIDE + col) as u8) } else { Spot::OUTSIDE }
    }

    #[inline]
    pub fn cell(self, Spot(spot): Spot) -> Cell {
        Cell::new(self.corner.row + i32::from(spot / SIDE as u8), self.corner.col + i32::from(spot % SIDE as u8))
    }

    pub fn spots(self, cells: impl IntoIterator<Item = Cell>) -> Spots {
        cells.into_iter().fold(Spots::NONE, |spots, cell| spots | self.spot(cell).only())
    }

    pub fn cells(self) -> impl Iterator<Item = (Spot, Cell)> {
        (0..AREA as u8).map(move |spot| (Spot(spot), self.cell(Spot(spot))))
    }
}

/// By spot and [`Direction`].
static NEXT: [[Spot; 4]; SPOTS] = {
    let (mut next, mut spot) = ([[Spot::OUTSIDE; 4]; SPOTS], 0);
    while spot < AREA * 4 {
        let cell = Cell::new((spot / 4 / SIDE) as i32, (spot / 4 % SIDE) as i32).step(Direction::ALL[spot % 4]);
        if Size::new(SIDE as i32, SIDE as i32).contains(cell) {
            next[spot / 4][spot % 4] = Spot((cell.row * SIDE as i32 + cell.col) as u8);
        }
        spot += 1;
    }
    next
};

static ONLY: [u128; SPOTS] = {
    let (mut only, mut spot) = ([0; SPOTS], 0);
    while spot < AREA {
        only[spot] = 1 << spot;
        spot += 1;
    }
    only
};

/// By length, spot and [`Direction`]: the cells that way.
static RAYS: [[[u128; 4]; SPOTS]; SIDE] = {
    let (mut rays, mut ray) = ([[[0; 4]; SPOTS]; SIDE], 0);
    while ray < AREA * 4 {
        let (spot, way, mut length) = (ray / 4, ray % 4, 1);
        let mut tip = spot;
        while length < SIDE {
            tip = NEXT[tip][way].index();
            rays[length][spot][way] = rays[length - 1][spot][way] | ONLY[tip];
            length += 1;
        }
        ray += 1;
    }
    rays
};

/// By steps and spot: the cells that are no more steps away.
static WITHIN: [[u128; SPOTS]; Spot::SIGHT + 1] = {
    let (mut within, mut pair) = ([[0; SPOTS]; Spot::SIGHT + 1], 0);
    while pair < AREA * AREA {
        let (from, to) = (pair / AREA, pair % AREA);
        let mut steps = (from / SIDE).abs_diff(to / SIDE) + (from % SIDE).abs_diff(to % SIDE);
        while steps <= Spot::SIGHT {
            within[steps][from] |= ONLY[to];
            steps += 1;
        }
        pair += 1;
    }
    within
};

impl Spot {
    /// The most steps for [`Self::within`].
    pub const SIGHT: usize = SIDE / 2;
    pub const OUTSIDE: Self = Self(SPOTS as u8 - 1);

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize % SPOTS
    }

    #[inline(always)]
    pub fn step(self, heading: Direction) -> Self {
        NEXT[self.index()][heading as usize]
    }

    #[inline(always)]
    pub fn only(self) -> Spots {
        Spots(ONLY[self.index()])
    }

    #[inline(always)]
    pub fn within(self, steps: usize) -> Spots {
        Spots(WITHIN[steps][self.index()])
    }

    /// The [`Self::offset`] of each of these cells. Within four steps they differ, and so fit in one word.
    #[inline(always)]
    pub fn offsets(self, Spots(cells): Spots) -> impl Iterator<Item = usize> {
        let (mut word, first) = (cells as u64 | ((cells >> 64) as u64) << 1, FOLD - self.index() % FOLD);
        std::iter::from_fn(move || {
            let place = (word != 0).then_some(word.trailing_zeros() as usize)?;
            word &= word - 1;
            Some(first + place)
        })
    }

    /// The numbers below [`SPOTS`] that may stand for the cell so many rows down and columns to the right.
    pub const fn offset(rows: i32, cols: i32) -> [usize; 3] {
        let offset = (rows * SIDE as i32 + cols).rem_euclid(FOLD as i32) as usize;
        [offset, offset + FOLD, if offset == 0 { 2 * FOLD } else { offset }]
    }

    /// A bit for each [`Direction`] in which the next cell is one of these.
    #[inline(always)]
    pub fn ways_into(self, cells: Spots) -> u8 {
        // The neighbours are less than a word apart, so the two words can be laid on each other.
        let near = cells.0 & WITHIN[1][self.index()];
        let near = (near as u64 | (near >> 64) as u64).rotate_right(u32::from(self.0).wrapping_sub(SIDE as u32)) as u32;
        // One product moves the bits of up, right, down and left to the top four, in that order.
        const BITS: [usize; 4] = [0, SIDE + 1, 2 * SIDE, SIDE - 1];
        const ALL: u32 = 1 << BITS[0] | 1 << BITS[1] | 1 << BITS[2] | 1 << BITS[3];
        const GATHER: u32 = 1 << (28 - BITS[0]) | 1 << (29 - BITS[1]) | 1 << (30 - BITS[2]) | 1 << (31 - BITS[3]);
        ((near & ALL).wrapping_mul(GATHER) >> 28) as u8
    }

    /// It, and the cells up to `length` each way as far as the first of `stops`.
    #[inline]
    pub fn rays(self, length: u8, Spots(stops): Spots) -> Spots {
        let [up, right, down, left] = RAYS[usize::from(length).min(SIDE - 1)][self.index()];
        let rising = |ray: u128| ray & ((ray & stops) ^ (ray & stops).wrapping_sub(1));
        let falling = |ray: u128| ray & u128::MAX << (ray & stops | 1).ilog2();
        self.only() | Spots(falling(up) | rising(right) | rising(down) | falling(left))
    }
}

impl Spots {
    pub const NONE: Self = Self(0);
    const FIRST_COLUMN: u128 = ((1 << AREA) - 1) / ((1 << SIDE) - 1);
    const LAST_COLUMN: u128 = Self::FIRST_COLUMN << (SIDE - 1);

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub fn holds(self, spot: Spot) -> bool {
        self.meets(spot.only())
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Like the next, it may leave bits below the patch, so the result is for narrowing down to cells of some kind.
    #[inline(always)]
    pub fn shifted(self, heading: Direction) -> Self {
        Self(match heading {
            Direction::Up => self.0 >> SIDE,
            Direction::Right => (self.0 & !Self::LAST_COLUMN) << 1,
            Direction::Down => self.0 << SIDE,
            Direction::Left => (self.0 & !Self::FIRST_COLUMN) >> 1,
        })
    }

    #[inline(always)]
    pub fn neighbours(self) -> Self {
        self.shifted(Direction::Up)
            | self.shifted(Direction::Right)
            | self.shifted(Direction::Down)
            | self.shifted(Direction::Left)
    }

    pub fn iter(mut self) -> impl Iterator<Item = Spot> {
        std::iter::from_fn(move || {
            let first = (!self.is_empty()).then_some(Spot(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

macro_rules! operator {
    ($Operator:ident $method:ident $Assign:ident $assign:ident $sign:tt) => {
        impl $Operator for Spots {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0 $sign other.0)
            }
        }

        impl $Assign for Spots {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                self.0 = self.0 $sign other.0;
            }
        }
    };
}

operator!(BitAnd bitand BitAndAssign bitand_assign &);
operator!(BitOr bitor BitOrAssign bitor_assign |);

impl Not for Spots {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}
