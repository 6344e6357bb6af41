//! What every solver is to its caller: something that does a little work, and has a best answer.

use std::ops::{Add, AddAssign, Mul};

use super::{moves::Allowance, path::Path, problem::Problem};
use crate::{
    drops::board::Packed,
    grid::{CellSet, Grid},
};

/// Effort, counted the same on every machine. A unit is about one wave on a small board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Work(pub u64);

impl Work {
    /// Starting a cascade and judging its result cost about as much as this many waves.
    const OVERHEAD: u64 = 6;

    #[inline]
    pub fn of_wave<S: CellSet>() -> Self {
        Self((S::SIDE * S::SIDE / 64) as u64)
    }

    #[inline]
    pub fn of_waves<S: CellSet>(waves: u64) -> Self {
        Self((waves + Self::OVERHEAD) * (S::SIDE * S::SIDE / 64) as u64)
    }
}

impl Add for Work {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Mul<usize> for Work {
    type Output = Self;

    #[inline]
    fn mul(self, times: usize) -> Self {
        Self(self.0 * times as u64)
    }
}

impl AddAssign for Work {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

pub trait Search: Send + Sync {
    /// Searches for about a millisecond, or for the one indivisible piece that comes next.
    fn step(&mut self, work: &mut Work);
    fn best(&self) -> &Best;
    /// Whether it has nothing left to try.
    fn is_finished(&self) -> bool;

    /// What it has proven of the cost, beyond the problem's own bound.
    fn lower_bound(&self) -> u32 {
        0
    }

    /// How often it has tried a move that starts its cascade in each cell.
    fn visits(&self) -> Option<Grid<u32>> {
        None
    }
}

/// The work in one [`Search::step`].
pub const STEP: Work = Work(100_000);

/// The best clicks so far: those that leave the fewest goal cells wet, and of those the cheapest.
#[derive(Clone, Debug)]
pub struct Best {
    pub left_wet: u32,
    pub path: Path,
}

impl Best {
    pub fn new<S: CellSet>(problem: &Problem<S>) -> Self {
        Self { left_wet: problem.left(&problem.start).count(), path: Path::default() }
    }

    pub fn is_solution(&self) -> bool {
        self.left_wet == 0
    }

    pub fn meets(&self, bound: u32) -> bool {
        self.is_solution() && self.path.cost <= bound
    }

    /// Whether a board at this cost, after so many clicks, could still lead to something better.
    #[inline]
    pub fn can_be_beaten<S: CellSet>(&self, problem: &Problem<S>, water: &Packed<S>, cost: u32, clicks: u32) -> bool {
        let is_cheaper = || cost + problem.rough_bound(water) < self.path.cost && !problem.is_hopeless(water);
        (!self.is_solution() || is_cheaper()) && problem.can_go_on(water, cost, clicks)
    }

    /// For the moves from a board that could still lead to something better.
    #[inline]
    pub fn allowance<S: CellSet>(&self, problem: &Problem<S>, water: &Packed<S>, path: &Path) -> Allowance {
        let limit = if self.is_solution() { self.path.cost.saturating_sub(1) } else { problem.max_cost() };
        Allowance { must_finish: self.is_solution(), ..problem.allowance(water, path.cost, path.clicks.count(), limit) }
    }

    #[inline]
    pub fn offer<S: CellSet>(&mut self, left: S, cost: u32, path: impl FnOnce() -> Path) {
        if self.is_solution() && !left.is_empty() {
            return;
        }
        if (left.count(), cost) < (self.left_wet, self.path.cost) {
            *self = Self { left_wet: left.count(), path: path() };
        }
    }
}
