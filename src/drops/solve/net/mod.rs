//! The `net` solver: greedy play with a learned value in place of the greedy score.

#[cfg(feature = "train")]
mod examples;
mod graph;
mod network;
#[cfg(feature = "train")]
pub mod training;

pub use network::Network;
use rustc_hash::FxHashSet;

use super::{
    guide::Guide,
    moves::Clicks,
    problem::{CLICK, Problem},
    search::{Best, Search, Work},
};
use crate::{
    drops::board::{Board, Packed, Rules},
    grid::{Bits, Cell, CellSet, SmallBits},
};

/// Clicking one cell, once or until it bursts.
#[derive(Clone, Copy)]
struct Choice<S> {
    cell: Cell,
    clicks: u32,
    after: Packed<S>,
    /// These clicks and all that the guide expects after them, in sixteenths.
    expected: i32,
}

impl<S> Choice<S> {
    fn estimate(&self) -> i32 {
        self.expected - CLICK * self.clicks as i32
    }
}

/// A cell's next burst and its next click. This is all the looking ahead that `net` does.
fn choices<S: CellSet>(
    problem: &Problem<S>,
    guide: Guide,
    (water, cell): (Packed<S>, Cell),
    work: &mut Work,
) -> impl Iterator<Item = Choice<S>> {
    let need = water.need(cell);
    [Some(need), (need > 1).then_some(1)].into_iter().flatten().map(move |clicks| {
        let after = problem.after(water, cell, clicks);
        *work += Work::of_waves::<S>(clicks.into());
        Choice { cell, clicks, after, expected: CLICK * clicks as i32 + guide.estimate(problem, &after, work) }
    })
}

/// The better of the two.
fn appraise<S: CellSet>(problem: &Problem<S>, guide: Guide, water: Packed<S>, cell: Cell) -> Choice<S> {
    choices(problem, guide, (water, cell), &mut Work::default())
        .min_by_key(|choice| choice.expected)
        .expect("any cell can be burst")
}

/// The clicks that the shipped network expects the whole solution to take, if it starts in this cell.
pub fn expected_clicks(board: &Board, rules: Rules, cell: Cell) -> f32 {
    fn expect<S: CellSet>(problem: &Problem<S>, cell: Cell) -> f32 {
        appraise(problem, Guide::Network(Network::shipped()), problem.start, cell).expected as f32 / CLICK as f32
    }
    if SmallBits::fits(board.size()) {
        expect(&Problem::<SmallBits>::new(board, rules, u32::MAX), cell)
    } else {
        expect(&Problem::<Bits>::new(board, rules, u32::MAX), cell)
    }
}

pub(super) struct OneAhead<S> {
    problem: Problem<S>,
    guide: Guide,
    best: Best,
    water: Packed<S>,
    /// Of `water`.
    estimate: i32,
    clicks: Clicks,
    /// The cells still to appraise for the next move, and the best of the others.
    unappraised: S,
    choice: Option<Choice<S>>,
    /// The boards that it has left. Without these it could go round in a circle.
    seen: FxHashSet<Packed<S>>,
    is_stuck: bool,
}

impl<S: CellSet> OneAhead<S> {
    pub fn new(problem: Problem<S>, guide: Guide) -> Self {
        Self {
            best: Best::new(&problem),
            water: problem.start,
            estimate: guide.estimate(&problem, &problem.start, &mut Work::default()),
            clicks: Clicks::default(),
            unappraised: problem.basin.cells,
            choice: None,
            seen: FxHashSet::default(),
            is_stuck: false,
            problem,
            guide,
        }
    }

    /// Where the guide is too hopeful, putting off the real work looks better than doing it. So a move
    /// must burst a cell of the goal, or gain at least half of what it costs.
    fn is_allowed(&self, choice: &Choice<S>) -> bool {
        let bursts_goal =
            self.problem.left(&self.water).meets(S::only(choice.cell)) && choice.clicks == self.water.need(choice.cell);
        let progress = self.estimate - choice.estimate();
        self.clicks.count() + choice.clicks <= self.problem.max_clicks
            && !self.seen.contains(&choice.after)
            && (bursts_goal || 2 * progress >= CLICK * choice.clicks as i32)
    }
}

impl<S: CellSet> Search for OneAhead<S> {
    fn step(&mut self, work: &mut Work) {
        if let Some(cell) = self.unappraised.pop() {
            let allowed =
                choices(&self.problem, self.guide, (self.water, cell), work).filter(|choice| self.is_allowed(choice));
            self.choice = self.choice.into_iter().chain(allowed).min_by_key(|choice| choice.expected);
        } else if let Some(choice) = self.choice.take() {
            self.seen.insert(self.water);
            self.clicks.push(choice.cell, choice.clicks);
            (self.water, self.estimate, self.unappraised) = (choice.after, choice.estimate(), self.problem.basin.cells);
            self.best.offer(self.problem.left(&self.water), self.clicks.count(), || self.clicks.clone());
        } else {
            self.is_stuck = true;
        }
    }

    fn best(&self) -> &Best {
        &self.best
    }

    fn is_finished(&self) -> bool {
        self.best.is_solution() || self.is_stuck
    }
}
