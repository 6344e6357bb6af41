//! What a search is asked, and what can be said of a board without searching.

use crate::{
    drops::board::{Board, FULL, Outline, Packed, Rules},
    grid::{Cell, CellSet, Size},
};

/// A board, packed, with its goal.
#[derive(Clone, Copy, Debug)]
pub struct Problem<S> {
    pub size: Size,
    pub rules: Rules,
    pub basin: Outline<S>,
    pub start: Packed<S>,
    pub goal: S,
    /// The goal cells that Spread never dries again once they are wet, short of wetting another.
    pub doomed: S,
    pub max_clicks: u32,
}

/// Estimates are in sixteenths of a click.
pub const CLICK: i32 = 16;

impl<S: CellSet> Problem<S> {
    pub fn new(board: &Board, rules: Rules, max_clicks: u32) -> Self {
        let (size, goal) = (board.size(), S::of(board.goal_cells()));
        let doomed = if rules == Rules::Spread { goal & goal.neighbours() } else { S::default() };
        Self { size, rules, basin: Outline::new(size, rules), start: Packed::new(board), goal, doomed, max_clicks }
    }

    /// The goal cells that are still wet.
    #[inline]
    pub fn left(&self, water: &Packed<S>) -> S {
        water.wet & self.goal
    }

    #[inline]
    pub fn is_hopeless(&self, water: &Packed<S>) -> bool {
        water.wet.meets(self.doomed)
    }

    pub fn is_clearing(&self) -> bool {
        self.rules == Rules::Splash && self.goal == self.basin.cells
    }

    /// No solution from here is shorter than this. Something must burst; and to clear a whole board
    /// under Splash, clicks must make up its [`shortfall`].
    #[inline]
    pub fn bound(&self, water: &Packed<S>) -> u32 {
        if self.left(water).is_empty() {
            0
        } else if self.is_clearing() {
            shortfall(water).max(water.least_need() as i32) as u32
        } else {
            water.least_need()
        }
    }

    /// A rule of thumb for the clicks that remain. Its weights were tuned on random deals.
    #[inline]
    pub fn estimate(&self, water: &Packed<S>) -> i32 {
        let left = self.left(water);
        if left.is_empty() {
            return 0;
        }
        let (cells, first_burst) = (left.count() as i32, water.least_need() as i32);
        if self.is_clearing() {
            // Droplets go astray, the more so among cells that are far from bursting.
            let thirsty = (left & !water.within(2)).count() as i32;
            return 10 * shortfall(water) + 9 * cells + thirsty + 10 * first_burst;
        }
        let need = i32::from(FULL) * cells - water.surplus(left) as i32;
        if self.is_hopeless(water) {
            return 32 * cells + 4 * need;
        }
        // A neighbour that bursts after a marked cell wets it again.
        let around = left.neighbours() & !self.goal;
        let backwash = 4 * water.surplus(around) + 32 * (around & water.within(1)).count();
        8 * need + 16 * cells + 4 * first_burst + backwash as i32
    }

    /// The board after so many clicks on one cell.
    #[inline]
    pub fn after(&self, mut water: Packed<S>, cell: Cell, clicks: u32) -> Packed<S> {
        (0..clicks).for_each(|_| _ = self.basin.click(&mut water, cell));
        water
    }
}

/// The drops that the wet cells need in order to burst, less the most that they can give each other.
///
/// Of the 2k droplets that k wet cells send along their row or column, the last but one to burst
/// loses one and the last loses both, so at most 2k − 3 are caught, and none if k is 1. Wetting a
/// dry cell does not help: it needs five drops, and adds at most two to its row and two to its column.
#[inline]
pub fn shortfall<S: CellSet>(water: &Packed<S>) -> i32 {
    let [with_one, with_two] = water.wet.lines();
    (2 * with_one + with_two) as i32 - water.surplus(water.wet) as i32
}
