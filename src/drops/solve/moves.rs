//! The moves that the searches try: some clicks that burst nothing, then one that starts a cascade.
//!
//! Clicks that burst nothing commute, and one that makes no difference to the next cascade can as
//! well wait until after it. So a move needs only the clicks that *prime* its own cascade, and these
//! are chosen while it runs, as if they had been made before: when a droplet lands, pay for the drops
//! that burst that cell now; when one flies over a dry cell, pay for the drop that catches it.
//! Every solution can be put in this form at no cost.

use smallvec::SmallVec;

use super::{Work, problem::Problem};
use crate::{
    drops::board::{FULL, Packed, PackedWave},
    grid::{Cell, CellSet},
};

/// A row and a column in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Click(u8);

impl Click {
    #[inline]
    fn on(cell: Cell) -> Self {
        Self((cell.row << 4 | cell.col) as u8)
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
        self.0.iter().map(|&Click(byte)| Cell::new(i32::from(byte >> 4), i32::from(byte & 15)))
    }

    pub fn push(&mut self, cell: Cell) {
        self.0.push(Click::on(cell));
    }

    pub fn append(&mut self, more: &Self) {
        self.0.extend_from_slice(&more.0);
    }
}

/// Clicks from the start, and their [cost](Problem).
#[derive(Clone, Debug, Default)]
pub struct Path {
    pub clicks: Clicks,
    pub cost: u32,
}

/// A board at rest, and the move that led there.
#[derive(Clone, Copy, Debug)]
pub struct Outcome<S> {
    pub water: Packed<S>,
    pub cost: u32,
    pub clicks: u32,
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

/// A cascade that is waiting to go on with one more cell primed.
#[derive(Clone, Copy)]
struct Branch<S> {
    surge: PackedWave<S>,
    /// The cells of this wave that may yet be primed.
    open: S,
    /// The cells that it is too late to prime: they have burst, or let a droplet by.
    settled: S,
    /// What is left of the allowance's cost, and of its clicks.
    room: u16,
    clicks_left: u16,
    /// The dry cells that it has clicked.
    wetted: u8,
    /// Nothing else would have happened in this cascade, so its latest burst is as good as a move of its own.
    is_needless: bool,
    /// The cell that this branch primes, and the clicks that it adds to the `inherited` ones.
    primed: (Click, u8),
    inherited: u16,
}

/// Yields the moves from one board. It can be left between any two, and is reused to spare allocations.
pub struct Moves<S> {
    branches: Vec<Branch<S>>,
    /// The clicks of the latest move, backwards: the one that starts the cascade comes first.
    trail: Vec<Click>,
    /// The wet cells of the board.
    wet: u32,
    must_finish: bool,
    /// Whether two moves are always as good as one that joins them, and the caller tries them all.
    may_split: bool,
}

impl<S> Default for Moves<S> {
    fn default() -> Self {
        Self { branches: Vec::new(), trail: Vec::new(), wet: 0, must_finish: false, may_split: false }
    }
}

impl<S: CellSet> Moves<S> {
    /// The moves that burst one of `triggers` first. With a tank, some turn out to cost more than is allowed.
    pub fn start(
        &mut self,
        problem: &Problem<S>,
        water: Packed<S>,
        triggers: S,
        allowance: Allowance,
        work: &mut Work,
    ) {
        self.branches.clear();
        self.wet = water.wet.count();
        self.must_finish = allowance.must_finish;
        self.may_split = allowance.priming == u32::MAX && problem.tank.is_none();
        let free = problem.free_wettings(self.wet, 1);
        for cell in (water.within(allowance.clicks.min(allowance.cost + free)) & triggers).cells() {
            let (need, wetted) = (water.need(cell), u32::from(!water.wet.meets(S::only(cell))));
            let Some(room) = (allowance.cost + wetted * free).checked_sub(need) else { continue };
            let branch = Branch {
                surge: PackedWave::new(water, S::only(cell)),
                open: S::default(),
                settled: S::default(),
                room: room.min(u16::MAX.into()) as u16,
                clicks_left: allowance.priming.min(allowance.clicks - need).min(u16::MAX.into()) as u16,
                wetted: wetted as u8,
                is_needless: false,
                primed: (Click::on(cell), need as u8),
                inherited: 0,
            };
            self.push(branch, problem, work);
        }
    }

    pub fn is_done(&self) -> bool {
        self.branches.is_empty()
    }

    /// Follows one cascade, and returns its move unless it was dropped on the way.
    #[inline]
    pub fn try_next(&mut self, problem: &Problem<S>, work: &mut Work) -> Option<Outcome<S>> {
        let mut branch = self.branches.pop()?;
        self.trail.truncate(branch.inherited.into());
        (0..branch.primed.1).for_each(|_| self.trail.push(branch.primed.0));
        *work += Work::of_waves::<S>(0);
        self.branch_out(&mut branch, problem, work).then(|| {
            let (water, clicks) = (come_to_rest(branch.surge, problem, work), self.trail.len() as u32);
            let cost = clicks.wrapping_add_signed(problem.missed_refills(self.wet, branch.wetted.into(), &water));
            Outcome { water, cost, clicks }
        })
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

    /// Runs the cascade for as long as more can be primed, and notes each way to do so. False if it is dropped.
    #[inline(always)]
    fn branch_out(&mut self, branch: &mut Branch<S>, problem: &Problem<S>, work: &mut Work) -> bool {
        let (wet, room) = (self.wet + u32::from(branch.wetted), u32::from(branch.room));
        let (free, prunes) = (problem.free_wettings(wet, 1), self.must_finish && problem.is_clearing());
        if branch.clicks_left == 0 || room + free == 0 {
            return !branch.is_needless;
        }
        let most = branch.room.min(branch.clicks_left).min(FULL.into()).into();
        loop {
            let surge = branch.surge;
            let mut open = branch.open & (surge.water.within(most) | surge.flown_over()) & !surge.bursting;
            branch.settled |= surge.bursting | surge.flown_over();
            let mut next = surge;
            next.fly(&problem.basin);
            *work += Work::of_wave::<S>();
            if prunes && !open.is_empty() {
                *work += Work::of_waves::<S>(0);
                if !problem.can_finish(&next, room, wet) {
                    return false;
                }
            }
            let is_needless = self.may_split && surge.bursting.is_empty() && next.is_over();
            while let Some(cell) = open.pop() {
                self.prime(cell, Branch { open, is_needless, ..*branch }, free, problem, work);
            }
            if surge.is_over() || branch.is_needless {
                return !branch.is_needless;
            }
            branch.open = next.flown_over() & !branch.settled;
            next.land(next.catching(&problem.basin));
            branch.surge = next;
        }
    }

    /// `free` is one if a tank would win back a click on a dry cell.
    #[inline(always)]
    fn prime(&mut self, cell: Cell, mut branch: Branch<S>, free: u32, problem: &Problem<S>, work: &mut Work) {
        let (bit, surge) = (S::only(cell), &mut branch.surge);
        let clicks = if surge.water.wet.meets(bit) {
            surge.bursting |= bit;
            surge.water.need(cell) as u16
        } else {
            surge.water.add(bit);
            surge.land(bit);
            // Wet now, it may be primed to burst as well.
            branch.open |= bit;
            branch.settled = branch.settled ^ bit;
            branch.wetted += 1;
            branch.room += free as u16;
            branch.is_needless = false;
            1
        };
        let (room, clicks_left) = (branch.room - clicks, branch.clicks_left - clicks);
        let (primed, inherited) = ((Click::on(cell), clicks as u8), self.trail.len() as u16);
        self.push(Branch { room, clicks_left, primed, inherited, ..branch }, problem, work);
    }

    /// Most branches have spent all that there is. Those are played out at once, and kept only if they finish.
    #[inline(always)]
    fn push(&mut self, branch: Branch<S>, problem: &Problem<S>, work: &mut Work) {
        let is_last =
            self.must_finish && branch.room == 0 && problem.free_wettings(self.wet + u32::from(branch.wetted), 1) == 0;
        if !is_last || (!branch.is_needless && problem.left(&come_to_rest(branch.surge, problem, work)).is_empty()) {
            self.branches.push(branch);
        }
    }

    /// Adds the clicks of the latest move.
    pub fn append_to(&self, clicks: &mut Clicks) {
        clicks.0.extend(self.trail.iter().rev().copied());
    }

    /// The latest move, which had this outcome, after what came before it.
    pub fn after(&self, before: &Path, outcome: &Outcome<S>) -> Path {
        let mut clicks = before.clicks.clone();
        self.append_to(&mut clicks);
        Path { clicks, cost: before.cost + outcome.cost }
    }
}

#[inline(always)]
fn come_to_rest<S: CellSet>(mut surge: PackedWave<S>, problem: &Problem<S>, work: &mut Work) -> Packed<S> {
    while !surge.is_over() {
        surge.wave(&problem.basin);
        *work += Work::of_wave::<S>();
    }
    surge.water
}
