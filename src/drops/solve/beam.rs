//! Beam search. For each cost it keeps the boards that look best, and when a pass is over it starts again wider, so there is an
//! answer at once and a better one later.
//!
//! Each click of priming multiplies the moves. So it gives a new move little or none, and tries each move that it keeps again
//! with a little more: a cascade that looks good is primed as far as that pays, and the others not at all.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{
    annealing::Annealing,
    guide::Guide,
    moves::{Allowance, Moves, Outcome, Primed},
    path::Path,
    problem::Problem,
    search::{Best, STEP, Search, Work},
};
use crate::{drops::board::Packed, grid::CellSet};

const WIDENING: usize = 3;
/// The most boards that a pass keeps over all its layers, which bounds its memory.
const MOST_KEPT: usize = 1 << 20;
/// The widths from which a new move may have one more click of priming.
const PRIMED_WIDTHS: [usize; 2] = [9, 243];
/// The clicks that are added at a time to a move that is kept. The first pass, which has to be quick, adds none.
const MORE_PRIMING: u32 = 2;
/// The boards whose moves are tried together.
const TOGETHER: usize = 16;

struct Node<S> {
    estimate: i32,
    water: Packed<S>,
    path: Path,
    /// Before its last click.
    primed: Option<Primed<S>>,
}

/// The boards reached at one cost.
struct Layer<S> {
    nodes: Vec<Node<S>>,
    /// There are enough boards already that look at least this good.
    cutoff: i32,
}

impl<S: CellSet> Layer<S> {
    fn keep_best(&mut self, width: usize) {
        self.nodes.sort_by_key(|node| (node.estimate, node.water));
        self.nodes.dedup_by_key(|node| node.water);
        self.nodes.truncate(width);
        self.cutoff = self.nodes.get(width - 1).map_or(i32::MAX, |worst| worst.estimate);
    }
}

pub struct Beam<S: CellSet> {
    problem: Problem<S>,
    guide: Guide<'static>,
    best: Best,
    /// Zero before the first pass.
    width: usize,
    /// The present layer's cost, and its boards that are still to be expanded, the best last.
    cost: u32,
    present: Vec<Node<S>>,
    /// The layers that cost one more, two more, and so on.
    ahead: VecDeque<Layer<S>>,
    expanded: FxHashSet<Packed<S>>,
    /// The boards whose moves are being tried, by origin.
    parents: Vec<(Packed<S>, Path)>,
    moves: Moves<S>,
    /// It has half of the work, once there is a solution.
    annealing: Option<Annealing<S>>,
    is_finished: bool,
}

impl<S: CellSet> Beam<S> {
    pub fn new(problem: Problem<S>, guide: Guide<'static>) -> Self {
        Self {
            best: Best::new(&problem),
            annealing: Annealing::of(&problem),
            problem,
            guide,
            width: 0,
            cost: 0,
            present: Vec::new(),
            ahead: VecDeque::new(),
            expanded: FxHashSet::default(),
            parents: Vec::new(),
            moves: Moves::default(),
            is_finished: false,
        }
    }

    fn advance(&mut self, work: &mut Work) {
        if !self.moves.is_done() {
            if let Some(outcome) = self.moves.try_next(&self.problem, work) {
                self.consider(outcome, work);
            }
        } else if !self.present.is_empty() {
            self.moves.clear();
            self.parents.clear();
            while self.parents.len() < TOGETHER
                && let Some(node) = self.present.pop()
            {
                self.expand(node, work);
            }
        } else if let Some(mut layer) = self.ahead.pop_front() {
            layer.nodes.retain(|node| !self.expanded.contains(&node.water));
            layer.keep_best(self.width);
            layer.nodes.reverse();
            self.present = layer.nodes;
            self.cost += 1;
        } else {
            self.widen();
        }
    }

    fn expand(&mut self, Node { water, path, primed, .. }: Node<S>, work: &mut Work) {
        self.expanded.insert(water);
        if let Some(primed) = primed.filter(|_| self.width > 1) {
            let (path, trigger) = primed.split(&path);
            self.try_moves(primed.water, path, trigger, MORE_PRIMING, work);
        }
        if self.best.can_be_beaten(&self.problem, &water, path.cost, path.clicks.count()) {
            let priming = PRIMED_WIDTHS.partition_point(|&width| width <= self.width) as u32;
            self.try_moves(water, path, self.problem.triggers(&water), priming, work);
        }
    }

    fn try_moves(&mut self, water: Packed<S>, path: Path, triggers: S, priming: u32, work: &mut Work) {
        let allowance = Allowance { priming, ..self.best.allowance(&self.problem, &water, &path) };
        self.moves.add(&self.problem, water, triggers, allowance, work);
        self.parents.push((water, path));
    }

    #[inline]
    fn consider(&mut self, outcome: Outcome<S>, work: &mut Work) {
        let (problem, water, (before, parent)) = (&self.problem, outcome.water, &self.parents[outcome.origin()]);
        let cost = parent.cost + outcome.cost;
        self.best.offer(problem.left(&water), cost, || outcome.after(parent));
        // With a tank, more priming can lower a move's cost, but a layer is never gone back to.
        let Some(later) = cost.checked_sub(self.cost + 1) else { return };
        if !self.best.can_be_beaten(problem, &water, cost, parent.clicks.count() + outcome.clicks) {
            return;
        }
        while self.ahead.len() <= later as usize {
            self.ahead.push_back(Layer { nodes: Vec::new(), cutoff: i32::MAX });
        }
        let (layer, estimate) = (&mut self.ahead[later as usize], self.guide.estimate(problem, &water, work));
        if estimate < layer.cutoff {
            let primed = Some(outcome.primed(problem, *before, parent.cost));
            layer.nodes.push(Node { estimate, water, path: outcome.after(parent), primed });
            *work += Work::of_waves::<S>(20);
            if layer.nodes.len() > 2 * self.width {
                layer.keep_best(self.width);
            }
        }
    }

    fn widen(&mut self) {
        let layers =
            if self.best.is_solution() { self.best.path.cost } else { self.problem.max_cost() }.max(20) as usize;
        self.width = (self.width * WIDENING).max(1);
        self.is_finished = self.width * layers > MOST_KEPT;
        self.expanded.clear();
        self.cost = 0;
        self.present.push(Node { estimate: 0, water: self.problem.start, path: Path::default(), primed: None });
    }
}

impl<S: CellSet> Search for Beam<S> {
    fn step(&mut self, work: &mut Work) {
        let (half, until) = (*work + Work(STEP.0 / 2), *work + STEP);
        if let Some(annealing) = self.annealing.as_mut().filter(|_| self.best.is_solution()) {
            annealing.improve(&self.problem, &mut self.best, work, half);
        }
        while *work < until && !self.is_finished {
            self.advance(work);
        }
    }

    fn best(&self) -> &Best {
        &self.best
    }

    fn is_finished(&self) -> bool {
        self.is_finished
    }
}
