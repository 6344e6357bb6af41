//! Beam search. For each number of clicks it keeps the boards that look best, and when a pass is
//! over it starts again wider, so there is an answer at once and a better one later.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{
    guide::Guide,
    moves::{Clicks, Moves, Outcome},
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
    clicks: Clicks,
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
    guide: Guide,
    best: Best,
    /// Zero before the first pass.
    width: usize,
    /// The boards of the present layer that are still to be expanded, the best last.
    present: Vec<Node<S>>,
    /// The layers of one click more, of two, and so on.
    ahead: VecDeque<Layer<S>>,
    expanded: FxHashSet<Packed<S>>,
    /// The clicks that lead to the board whose moves are being tried.
    parent: Clicks,
    moves: Moves<S>,
    is_finished: bool,
}

impl<S: CellSet> Beam<S> {
    pub fn new(problem: Problem<S>, guide: Guide) -> Self {
        Self {
            best: Best::new(&problem),
            problem,
            guide,
            width: 0,
            present: Vec::new(),
            ahead: VecDeque::new(),
            expanded: FxHashSet::default(),
            parent: Clicks::default(),
            moves: Moves::default(),
            is_finished: false,
        }
    }

    /// Of the pass that it is in.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Runs whole passes, up to this width.
    #[cfg(feature = "train")]
    pub fn run_to_width(&mut self, width: usize) {
        while !self.is_finished && self.width <= width {
            self.advance(&mut Work::default());
        }
    }

    /// Priming multiplies the moves, by more on a large board, so only wider passes can afford it.
    fn priming(&self) -> u32 {
        let steps = if self.problem.size.area() <= 64 { [9, 243, 2187] } else { [729, usize::MAX, usize::MAX] };
        steps.into_iter().filter(|&width| self.width >= width).count() as u32
    }

    fn advance(&mut self, work: &mut Work) {
        if let Some(outcome) = self.moves.next(&self.problem.basin, work) {
            self.consider(outcome, work);
        } else if let Some(Node { water, clicks, .. }) = self.present.pop() {
            if self.best.can_be_beaten(&self.problem, &water, clicks.count()) && self.expanded.insert(water) {
                let budget = self.best.limit(&self.problem) - clicks.count();
                self.moves.start(self.problem.basin.cells, water, budget, self.priming());
                self.parent = clicks;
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
    fn consider(&mut self, Outcome { water, cost }: Outcome<S>, work: &mut Work) {
        let total = self.parent.count() + cost;
        self.best.offer(self.problem.left(&water), total, || self.moves.after(&self.parent));
        if !self.best.can_be_beaten(&self.problem, &water, total) {
            return;
        }
        while self.ahead.len() < cost as usize {
            self.ahead.push_back(Layer { nodes: Vec::new(), cutoff: i32::MAX });
        }
        let (layer, estimate) = (&mut self.ahead[cost as usize - 1], self.guide.estimate(&self.problem, &water, work));
        if estimate < layer.cutoff {
            layer.nodes.push(Node { estimate, water, clicks: self.moves.after(&self.parent) });
            *work += Work::of_waves::<S>(20);
            if layer.nodes.len() > 2 * self.width {
                layer.keep_best(self.width);
            }
        }
    }

    fn widen(&mut self) {
        let layers = self.best.limit(&self.problem).max(20) as usize;
        self.width = (self.width * WIDENING).max(1);
        self.is_finished = self.width * layers > MOST_KEPT;
        self.expanded.clear();
        self.present.push(Node { estimate: 0, water: self.problem.start, clicks: Clicks::default() });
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
