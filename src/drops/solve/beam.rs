//! Beam search. For each number of clicks it keeps the boards that look best, and when a pass is
//! over it starts again wider, so there is an answer at once and a better one later.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{
    guide::Guide,
    moves::{Allowance, Moves, Outcome, Path},
    problem::Problem,
    search::{Best, STEP, Search, Work},
};
use crate::{drops::board::Packed, grid::CellSet};

const WIDENING: usize = 3;
/// The most boards that a pass keeps over all its layers, which bounds its memory.
const MOST_KEPT: usize = 1 << 20;

struct Node<S> {
    estimate: i32,
    water: Packed<S>,
    path: Path,
}

/// The boards reached by one number of clicks.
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

pub struct Beam<S> {
    problem: Problem<S>,
    guide: Guide<'static>,
    best: Best,
    /// Zero before the first pass.
    width: usize,
    /// The boards of the present layer that are still to be expanded, the best last.
    present: Vec<Node<S>>,
    /// The layers of one click more, of two, and so on.
    ahead: VecDeque<Layer<S>>,
    expanded: FxHashSet<Packed<S>>,
    /// The clicks that lead to the board whose moves are being tried.
    parent: Path,
    moves: Moves<S>,
    is_finished: bool,
}

impl<S: CellSet> Beam<S> {
    pub fn new(problem: Problem<S>, guide: Guide<'static>) -> Self {
        Self {
            best: Best::new(&problem),
            problem,
            guide,
            width: 0,
            present: Vec::new(),
            ahead: VecDeque::new(),
            expanded: FxHashSet::default(),
            parent: Path::default(),
            moves: Moves::default(),
            is_finished: false,
        }
    }

    /// Priming multiplies the moves, so each click of it is allowed only from some width on. A tank pays for it most.
    fn priming(&self) -> u32 {
        let widths: &[usize] = match self.problem {
            Problem { size, .. } if size.area() > 64 => &[729],
            Problem { tank: Some(_), .. } => &[1, 3, 9, 27, 81, 243],
            problem if problem.is_clearing() => &[9, 27, 243, 729],
            _ => &[9, 243, 2187],
        };
        widths.iter().filter(|&&width| self.width >= width).count() as u32
    }

    fn advance(&mut self, work: &mut Work) {
        if !self.moves.is_done() {
            if let Some(outcome) = self.moves.try_next(&self.problem, work) {
                self.consider(outcome, work);
            }
        } else if let Some(Node { water, path, .. }) = self.present.pop() {
            let problem = &self.problem;
            if self.best.can_be_beaten(problem, &water, path.cost, path.clicks.count()) && self.expanded.insert(water) {
                let allowance = Allowance { priming: self.priming(), ..self.best.allowance(problem, &water, &path) };
                self.moves.start(problem, water, problem.triggers(&water), allowance, work);
                self.parent = path;
            }
        } else if let Some(mut layer) = self.ahead.pop_front() {
            layer.nodes.retain(|node| !self.expanded.contains(&node.water));
            layer.keep_best(self.width);
            layer.nodes.reverse();
            self.present = layer.nodes;
        } else {
            self.widen();
        }
    }

    #[inline]
    fn consider(&mut self, outcome: Outcome<S>, work: &mut Work) {
        let (Outcome { water, cost, .. }, parent) = (outcome, &self.parent);
        let (total, clicks) = (parent.cost + cost, parent.clicks.count() + outcome.clicks);
        self.best.offer(self.problem.left(&water), total, || self.moves.after(parent, &outcome));
        if !self.best.can_be_beaten(&self.problem, &water, total, clicks) {
            return;
        }
        while self.ahead.len() < cost as usize {
            self.ahead.push_back(Layer { nodes: Vec::new(), cutoff: i32::MAX });
        }
        let (layer, estimate) = (&mut self.ahead[cost as usize - 1], self.guide.estimate(&self.problem, &water, work));
        if estimate < layer.cutoff {
            layer.nodes.push(Node { estimate, water, path: self.moves.after(parent, &outcome) });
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
        self.present.push(Node { estimate: 0, water: self.problem.start, path: Path::default() });
    }
}

impl<S: CellSet> Search for Beam<S> {
    fn step(&mut self, work: &mut Work) {
        let until = *work + STEP;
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
