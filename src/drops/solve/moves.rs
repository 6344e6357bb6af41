//! The moves that the searches try: some clicks that burst nothing, then one that starts a cascade.
//!
//! Clicks that burst nothing commute, and one that makes no difference to the next cascade can as
//! well wait until after it. So a move needs only the clicks that *prime* its own cascade, and these
//! are chosen while it runs, as if they had been made before: when a droplet lands, pay for the drops
//! that burst that cell now; when one flies over a dry cell, pay for the drop that catches it.
//! Every solution can be put in this form at no cost.

use super::{
    Work,
    cascade::{Account, Cascade, Priming},
    path::{Click, Path},
    pool::{Endings, Pool, branch_out, coast},
    problem::Problem,
};
use crate::{drops::board::Packed, grid::CellSet};

/// So many cascades keep the pools full. More boards at once would only take memory.
const ENOUGH: usize = 1024;

/// A board at rest, and the move that led there.
#[derive(Clone, Copy, Debug)]
pub struct Outcome<S> {
    pub water: Packed<S>,
    pub cost: u32,
    pub clicks: u32,
    priming: Priming<S>,
    /// The last click.
    trigger: Click,
    origin: u8,
}

impl<S: CellSet> Outcome<S> {
    #[inline(always)]
    fn of(Cascade { surge, priming, account, .. }: Cascade<S>, problem: &Problem<S>) -> Self {
        let (water, clicks) = (surge.water, priming.clicks() + 1);
        let cost = clicks.wrapping_add_signed(problem.missed_refills(account.wet(), priming.wetted, &water));
        Self { water, cost, clicks, priming, trigger: account.trigger(), origin: account.origin() }
    }

    /// Which of the boards that were [added](Moves::add) it is a move from.
    #[inline]
    pub fn origin(&self) -> usize {
        self.origin.into()
    }

    /// Just before the move's last click, from the board that it was made on and that one's cost.
    pub fn primed(&self, problem: &Problem<S>, mut water: Packed<S>, cost: u32) -> Primed<S> {
        self.priming.cells().for_each(|cell| _ = water.add(S::only(cell)));
        let missed = problem.missed_refills(water.wet.count(), self.priming.wetted, &water);
        Primed { water, cost: (cost + self.clicks - 1).wrapping_add_signed(missed) }
    }

    /// The move, after what came before it.
    pub fn after(&self, before: &Path) -> Path {
        let mut clicks = before.clicks.clone();
        self.priming.cells().for_each(|cell| clicks.push(cell));
        clicks.push(self.trigger.cell());
        Path { clicks, cost: before.cost + self.cost }
    }
}

/// A board on which one click will start a cascade, from which that move can be tried again with more priming.
#[derive(Clone, Copy)]
pub struct Primed<S> {
    pub water: Packed<S>,
    cost: u32,
}

impl<S: CellSet> Primed<S> {
    /// The path to it, and that click's cell, from the path with that click.
    pub fn split(&self, after: &Path) -> (Path, S) {
        let mut clicks = after.clicks.clone();
        let trigger = clicks.pop().expect("a move has a click");
        (Path { clicks, cost: self.cost }, S::only(trigger))
    }
}

/// What a move may spend.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    pub cost: u32,
    pub clicks: u32,
    /// Of its clicks, on other cells than the one that bursts first.
    pub priming: u32,
    /// Whether `cost` has to do for all later moves too. A cascade is then dropped as soon as it has wasted too much.
    pub must_finish: bool,
}

/// Yields the moves from some boards. It can be left between any two, and is reused to spare allocations.
#[derive(Default)]
pub struct Moves<S: CellSet> {
    /// The cascades in which more can be primed, and those that wait for a place among them.
    branching: Box<Pool<S>>,
    waiting: Vec<Cascade<S>>,
    /// The other cascades.
    coasting: Box<Pool<S>>,
    /// Kept only for its memory.
    branches: Box<Pool<S>>,
    outcomes: Vec<Outcome<S>>,
    origins: usize,
    must_finish: bool,
    /// Whether two moves are always as good as one that joins them, and the caller tries them all.
    may_split: bool,
}

impl<S: CellSet> Moves<S> {
    /// Forgets all its boards.
    pub fn clear(&mut self) {
        self.waiting.clear();
        self.branching.clear();
        self.coasting.clear();
        self.outcomes.clear();
        self.origins = 0;
    }

    /// As [`Self::add`], for this board alone.
    pub fn start(
        &mut self,
        problem: &Problem<S>,
        water: Packed<S>,
        triggers: S,
        allowance: Allowance,
        work: &mut Work,
    ) {
        self.clear();
        self.add(problem, water, triggers, allowance, work);
    }

    /// The moves that burst one of `triggers` first. With a tank, some turn out to cost more than is allowed. Many boards at
    /// once are quicker, but their allowances must agree on `must_finish`, and on whether priming is unlimited.
    pub fn add(&mut self, problem: &Problem<S>, water: Packed<S>, triggers: S, allowance: Allowance, work: &mut Work) {
        self.must_finish = allowance.must_finish;
        self.may_split = allowance.priming == u32::MAX && problem.tank.is_none();
        let (wet, origin) = (water.wet.count(), self.origins.try_into().expect("it has room"));
        let free = problem.free_wettings(wet, 1);
        for cell in (water.within(allowance.clicks.min(allowance.cost + free)) & triggers).cells() {
            let (need, wettings) = (water.need(cell), u32::from(!water.wet.holds(cell)));
            let Some(room) = (allowance.cost + wettings * free).checked_sub(need) else { continue };
            let account =
                Account::new(room, allowance.priming.min(allowance.clicks - need), wet + wettings, cell, origin);
            let cascade = Cascade::new(water, account);
            if cascade.can_branch(problem) {
                self.waiting.push(cascade);
            } else {
                self.let_coast(cascade, problem, work);
            }
        }
        self.origins += 1;
    }

    /// Whether it should be given no more boards. It takes 256 at most.
    pub fn has_enough(&self) -> bool {
        self.origins > u8::MAX.into() || self.waiting.len() + self.outcomes.len() >= ENOUGH
    }

    pub fn is_done(&self) -> bool {
        self.outcomes.is_empty() && self.waiting.is_empty() && self.branching.is_empty() && self.coasting.is_empty()
    }

    /// A move if one is ready. Otherwise it takes its cascades a little further.
    #[inline]
    pub fn try_next(&mut self, problem: &Problem<S>, work: &mut Work) -> Option<Outcome<S>> {
        if self.outcomes.is_empty() {
            if self.waiting.is_empty() && self.branching.is_empty() {
                self.coast(problem, work);
            } else {
                self.branch_out(problem, work);
            }
        }
        self.outcomes.pop()
    }

    /// The next move, however many cascades are dropped before it.
    #[inline]
    pub fn next(&mut self, problem: &Problem<S>, work: &mut Work) -> Option<Outcome<S>> {
        while !self.is_done() {
            if let Some(outcome) = self.try_next(problem, work) {
                return Some(outcome);
            }
        }
        None
    }

    fn branch_out(&mut self, problem: &Problem<S>, work: &mut Work) {
        let staying = self.waiting.len().saturating_sub(self.branching.room());
        *work += Work::of_waves::<S>(0) * (self.waiting.len() - staying);
        self.waiting.drain(staying..).for_each(|cascade| self.branching.push(cascade));
        let prunes = self.must_finish && problem.is_clearing();
        *work += Work::of_wave::<S>() * (self.branching.len() << usize::from(prunes));
        let (new, Endings { ended, kept }) =
            branch_out(&mut self.branching, &mut self.branches, problem, self.may_split, prunes);
        self.outcomes.extend(kept.map(|slot| Outcome::of(self.branching.get(slot), problem)));
        self.branching.remove(ended);
        self.waiting.extend(new.branching.map(|slot| self.branches.get(slot)));
        new.coasting.for_each(|slot| self.let_coast(self.branches.get(slot), problem, work));
    }

    #[inline(always)]
    fn let_coast(&mut self, cascade: Cascade<S>, problem: &Problem<S>, work: &mut Work) {
        *work += Work::of_waves::<S>(0);
        self.coasting.push(cascade);
        while self.coasting.room() == 0 {
            self.coast(problem, work);
        }
    }

    #[inline(never)]
    fn coast(&mut self, problem: &Problem<S>, work: &mut Work) {
        *work += Work::of_wave::<S>() * self.coasting.len();
        let Endings { ended, kept } = coast(&mut self.coasting, problem, self.must_finish);
        self.outcomes.extend(kept.map(|slot| Outcome::of(self.coasting.get(slot), problem)));
        self.coasting.remove(ended);
    }
}
