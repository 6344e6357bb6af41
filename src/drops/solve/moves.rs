//! The moves that the searches try: some clicks that burst nothing, then one that starts a cascade.
//!
//! Clicks that burst nothing commute, and one that makes no difference to the next cascade can as
//! well wait until after it. So a move needs only the clicks that *prime* its own cascade, and these
//! are chosen while it runs, as if they had been made before: when a droplet lands, pay for the drops
//! that burst that cell now; when one flies over a dry cell, pay for the drop that catches it.
//! Every solution can be put in this form at no cost.

use smallvec::SmallVec;

use super::Work;
use crate::{
    drops::board::{FULL, Outline, Packed, PackedWave},
    grid::{Cell, CellSet},
};

/// Clicks in order, a byte each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clicks(SmallVec<[u8; 16]>);

impl Clicks {
    pub fn count(&self) -> u32 {
        self.0.len() as u32
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.0.iter().map(|&byte| Cell::new(i32::from(byte >> 4), i32::from(byte & 15)))
    }

    pub fn push(&mut self, cell: Cell, times: u32) {
        (0..times).for_each(|_| self.0.push((cell.row << 4 | cell.col) as u8));
    }

    pub fn append(&mut self, more: &Self) {
        self.0.extend_from_slice(&more.0);
    }
}

/// A board at rest, and what it cost to get there.
#[derive(Clone, Copy, Debug)]
pub struct Outcome<S> {
    pub water: Packed<S>,
    pub cost: u32,
}

/// A cascade that is waiting to go on with one more cell primed.
#[derive(Clone, Copy)]
struct Branch<S> {
    surge: PackedWave<S>,
    /// The cells of this wave that may yet be primed.
    open: S,
    /// The cells that it is too late to prime: they have burst, or let a droplet by.
    settled: S,
    /// The clicks left to spend.
    allowance: u32,
    /// The cell that this branch primes, and the clicks that it adds to the `inherited` ones.
    primed: (Cell, u32),
    inherited: u32,
}

/// Yields the moves from one board. It can be left between any two, and is reused to spare allocations.
pub struct Moves<S> {
    branches: Vec<Branch<S>>,
    /// The clicks of the latest move, backwards: the one that starts the cascade comes first.
    trail: Clicks,
}

impl<S> Default for Moves<S> {
    fn default() -> Self {
        Self { branches: Vec::new(), trail: Clicks::default() }
    }
}

impl<S: CellSet> Moves<S> {
    /// The moves that burst one of `triggers` first. They cost `budget` clicks at most, of which
    /// `priming` at most go to other cells.
    pub fn start(&mut self, triggers: S, water: Packed<S>, budget: u32, priming: u32) {
        self.branches.clear();
        for cell in (water.within(budget) & triggers).cells() {
            let need = water.need(cell);
            self.branches.push(Branch {
                surge: PackedWave::new(water, S::only(cell)),
                open: S::default(),
                settled: S::default(),
                allowance: priming.min(budget - need),
                primed: (cell, need),
                inherited: 0,
            });
        }
    }

    #[inline]
    pub fn next(&mut self, basin: &Outline<S>, work: &mut Work) -> Option<Outcome<S>> {
        let Branch { mut surge, mut open, mut settled, allowance, primed, inherited } = self.branches.pop()?;
        self.trail.0.truncate(inherited as usize);
        self.trail.push(primed.0, primed.1);
        let mut waves = 0;
        if allowance > 0 {
            loop {
                let affordable = surge.water.within(allowance.min(FULL.into())) | surge.flown_over();
                open = open & affordable & !surge.bursting;
                settled |= surge.bursting | surge.flown_over();

                while let Some(cell) = open.pop() {
                    self.prime(cell, Branch { surge, open, settled, allowance, primed, inherited });
                }
                if surge.is_over() {
                    break;
                }
                open = (surge.wave(basin) | surge.flown_over()) & !settled;
                waves += 1;
            }
        }
        while !surge.is_over() {
            surge.wave(basin);
            waves += 1;
        }
        *work += Work::of_waves::<S>(waves);
        Some(Outcome { water: surge.water, cost: self.trail.count() })
    }

    #[inline]
    fn prime(&mut self, cell: Cell, mut branch: Branch<S>) {
        let (bit, surge) = (S::only(cell), &mut branch.surge);
        let clicks = if surge.water.wet.meets(bit) {
            surge.bursting |= bit;
            surge.water.need(cell)
        } else {
            surge.water.add(bit);
            surge.land(bit);
            // Wet now, it may be primed to burst as well.
            (branch.open, branch.settled) = (branch.open | bit, branch.settled ^ bit);
            1
        };
        let (allowance, inherited) = (branch.allowance - clicks, self.trail.count());
        self.branches.push(Branch { allowance, primed: (cell, clicks), inherited, ..branch });
    }

    /// Adds the clicks of the latest move.
    pub fn append_to(&self, clicks: &mut Clicks) {
        clicks.0.extend(self.trail.0.iter().rev().copied());
    }

    /// The clicks of the latest move, after those that came before it.
    pub fn after(&self, before: &Clicks) -> Clicks {
        let mut clicks = before.clone();
        self.append_to(&mut clicks);
        clicks
    }
}
