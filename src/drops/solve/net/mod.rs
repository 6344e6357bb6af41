//! The `net` solver: greedy play with a learned value in place of the greedy score.

mod lines;
mod network;
mod patterns;
mod shortlist;
#[cfg(feature = "train")]
pub mod training;

pub use network::Network;
use rustc_hash::FxHashSet;

use self::shortlist::{Choice, Shortlist};
use super::{
    guide::Guide,
    moves::{Allowance, Moves, Outcome},
    path::Path,
    problem::{CLICK, Problem},
    search::{Best, STEP, Search, Work},
};
use crate::{
    drops::board::{Board, Packed, Rules},
    grid::{Bits, Cell, CellSet, SmallBits},
};

/// The clicks that may prime a move on a small board. A large one has too many moves for any.
const PRIMING: u32 = 2;

/// The clicks that the shipped network expects the whole solution to take, if it starts by clicking this cell once, or
/// until it bursts.
pub fn expected_clicks(board: &Board, rules: Rules, cell: Cell) -> f32 {
    fn expect<S: CellSet>(problem: &Problem<S>, cell: Cell) -> f32 {
        let in_all = |clicks: u32| {
            let after = problem.after(problem.start, cell, clicks);
            CLICK * clicks as i32 + Guide::Network(Network::shipped()).estimate(problem, &after, &mut Work::default())
        };
        in_all(1).min(in_all(problem.start.need(cell))) as f32 / CLICK as f32
    }
    if SmallBits::fits(board.size()) {
        expect(&Problem::<SmallBits>::new(board, rules, u32::MAX), cell)
    } else {
        expect(&Problem::<Bits>::new(board, rules, u32::MAX), cell)
    }
}

/// Makes the move that looks best, again and again, and takes none back.
pub(super) struct OneAhead<S: CellSet> {
    problem: Problem<S>,
    guide: Guide<'static>,
    best: Best,
    water: Packed<S>,
    /// Of `water`.
    estimate: i32,
    path: Path,
    /// Those still to judge, and the best of the others.
    moves: Moves<S>,
    shortlist: Shortlist<S>,
    /// The boards that it has left. Without these it could go round in a circle.
    seen: FxHashSet<Packed<S>>,
    is_stuck: bool,
}

impl<S: CellSet> OneAhead<S> {
    pub fn new(problem: Problem<S>, guide: Guide<'static>) -> Self {
        let mut search = Self {
            best: Best::new(&problem),
            water: problem.start,
            estimate: guide.estimate(&problem, &problem.start, &mut Work::default()),
            path: Path::default(),
            moves: Moves::default(),
            shortlist: Shortlist::default(),
            seen: FxHashSet::default(),
            is_stuck: false,
            problem,
            guide,
        };
        search.list_moves();
        search
    }

    fn list_moves(&mut self) {
        let (problem, path) = (&self.problem, &self.path);
        let allowance = problem.allowance(&self.water, path.cost, path.clicks.count(), problem.max_cost());
        let priming = if problem.size.area() <= 64 { PRIMING } else { 0 };
        self.seen.insert(self.water);
        self.moves.start(
            problem,
            self.water,
            problem.triggers(&self.water),
            Allowance { priming, ..allowance },
            &mut Work::default(),
        );
    }

    /// Where the guide is too hopeful, putting off the real work looks better than doing it. So a move
    /// must dry a cell of the goal, or gain at least half of what it costs.
    fn judge(&mut self, outcome: Outcome<S>, work: &mut Work) {
        if self.seen.contains(&outcome.water) {
            return;
        }
        let (cost, estimate) = (CLICK * outcome.cost as i32, self.guide.estimate(&self.problem, &outcome.water, work));
        let is_headway =
            self.problem.left(&self.water).meets(!outcome.water.wet) || 2 * (self.estimate - estimate) >= cost;
        if is_headway {
            self.shortlist.offer(Choice { outcome, estimate });
        }
    }

    fn choose(&mut self, work: &mut Work) -> Option<Choice<S>> {
        let looks_again = matches!(self.guide, Guide::Network(_)) && lines::can_read(&self.problem);
        let mut choices = self.shortlist.take().into_iter();
        if !looks_again {
            return choices.next();
        }
        choices.min_by_key(|&choice| {
            Choice { estimate: lines::correct(&self.problem, &choice.outcome.water, choice.estimate, work), ..choice }
                .price()
        })
    }
}

impl<S: CellSet> Search for OneAhead<S> {
    fn step(&mut self, work: &mut Work) {
        let until = *work + STEP;
        while let Some(outcome) = self.moves.next(&self.problem, work) {
            self.judge(outcome, work);
            if *work >= until {
                return;
            }
        }
        if let Some(Choice { outcome, estimate }) = self.choose(work) {
            self.water = outcome.water;
            self.estimate = estimate;
            self.path = outcome.after(&self.path);
            self.best.offer(self.problem.left(&self.water), self.path.cost, || self.path.clone());
            self.list_moves();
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
