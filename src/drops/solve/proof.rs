//! The least cost, proven: IDA* over primed moves, with tables of the boards already reached.
//!
//! Each iteration looks for a solution that costs at most `limit`, and failing proves that there is none. It takes the boards in
//! layers, by what it cost to reach them, so none is searched before the cheapest way to it is known.
//!
//! A board's hash gives it to one of a fixed number of lanes, each of which does a fixed amount in a step, and their
//! findings are passed on in order. So the result is the same on any number of threads.

use std::ops::Add;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{
    descent::{Descent, Node, Orders},
    path::Path,
    problem::Problem,
    search::{Best, Work},
};
use crate::{drops::board::Packed, grid::CellSet};

const LANE_STEP: Work = Work(60_000);
/// With this few clicks left, searching a board again is cheaper than looking it up.
const TAIL: u32 = 1;
/// For the tables and the layers, not counting what they take while they grow. Once they are full the search goes on depth first.
const MEMORY: usize = 256 << 20;

#[derive(Default)]
struct Lane<S: CellSet> {
    /// Where the limit on clicks may matter apart from the cost, the clicks are a part of the key.
    searched: FxHashSet<(Packed<S>, u32)>,
    /// The boards still to be searched, by their cost. Many are there more than once.
    layers: Vec<Vec<Node<S>>>,
    descent: Descent<S>,
}

impl<S: CellSet> Lane<S> {
    fn is_done_with(&self, layer: usize) -> bool {
        self.descent.is_idle() && self.layers.get(layer).is_none_or(Vec::is_empty)
    }

    fn add(&mut self, node: Node<S>) {
        let layer = node.path.cost as usize;
        self.layers.resize_with(self.layers.len().max(layer + 1), Vec::new);
        self.layers[layer].push(node);
    }

    fn run(&mut self, problem: &Problem<S>, layer: usize, orders: Orders) -> Work {
        // With a tank, play takes fewer than twice as many clicks as it costs.
        let clicks_matter = problem.tank.is_some() && 2 * orders.limit > problem.max_clicks;
        let mut work = Work::default();
        while work < LANE_STEP && self.descent.solution.is_none() && !self.is_done_with(layer) {
            if self.descent.is_idle() {
                let key = |node: &Node<S>| (node.water, if clicks_matter { node.path.clicks.count() } else { 0 });
                let nodes = std::iter::from_fn(|| self.layers[layer].pop());
                let nodes = nodes.filter(|node| layer == 0 || self.searched.insert(key(node)));
                self.descent.begin(problem, nodes, orders.limit, &mut work);
            }
            self.descent.run(problem, orders, &mut work, LANE_STEP);
        }
        work
    }
}

pub struct Proof<S: CellSet> {
    problem: Problem<S>,
    pub solution: Option<Best>,
    /// No solution costs less.
    pub limit: u32,
    /// The one that is being searched.
    layer: usize,
    lanes: Vec<Lane<S>>,
}

impl<S: CellSet> Proof<S> {
    pub fn new(problem: Problem<S>, lanes: usize) -> Self {
        let lanes = (0..lanes).map(|_| Lane::default()).collect();
        let mut proof = Self { solution: None, limit: problem.bound(&problem.start), layer: 0, lanes, problem };
        proof.begin_iteration();
        proof
    }

    /// Whether it has found the best solution, or that there is none.
    pub fn is_over(&self) -> bool {
        self.solution.is_some() || self.problem.is_hopeless(&self.problem.start) || self.limit > self.problem.max_cost()
    }

    pub fn step(&mut self) -> Work {
        let orders = Orders { limit: self.limit, tail: if self.bytes() > MEMORY { u32::MAX } else { TAIL } };
        let runs = self.lanes.par_iter_mut().map(|lane| lane.run(&self.problem, self.layer, orders));
        let work = runs.reduce(Work::default, Work::add);

        let lanes = self.lanes.len();
        for lane in 0..lanes {
            let mut reached = std::mem::take(&mut self.lanes[lane].descent.reached);
            reached.drain(..).for_each(|node| self.lanes[lane_of(&node.water, lanes)].add(node));
            self.lanes[lane].descent.reached = reached;
        }
        let is_open = |&layer: &usize| !self.lanes.iter().all(|lane| lane.is_done_with(layer));
        let layer = (self.layer..=self.limit as usize).find(is_open);
        if let Some(path) = self.lanes.iter_mut().find_map(|lane| lane.descent.solution.take()) {
            self.solution = Some(Best { left_wet: 0, path });
        } else if let Some(layer) = layer {
            self.layer = layer;
        } else {
            self.limit += 1;
            self.begin_iteration();
        }
        work
    }

    /// Not by `size_of`, which would make answers differ from one target to another.
    fn bytes(&self) -> usize {
        let [key, node] = if S::SIDE <= 8 { [32, 72] } else { [112, 176] };
        let waiting = |lane: &Lane<S>| lane.layers.iter().map(Vec::len).sum::<usize>();
        self.lanes.iter().map(|lane| key * lane.searched.len() + node * waiting(lane)).sum()
    }

    /// The first board is shared among the lanes by its triggers.
    fn begin_iteration(&mut self) {
        let (water, lanes) = (self.problem.start, self.lanes.len());
        self.lanes.iter_mut().for_each(|lane| lane.searched.clear());
        for (index, cell) in self.problem.basin.cells.cells().enumerate() {
            self.lanes[index % lanes].add(Node { water, triggers: S::only(cell), path: Path::default() });
        }
        self.layer = 0;
    }
}

/// Not by the tables' hasher, which differs from one target to another.
#[inline]
fn lane_of<S: CellSet>(water: &Packed<S>, lanes: usize) -> usize {
    let mix = |mixed: u64, word: &u64| (mixed.rotate_left(32) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = water.sets().iter().flat_map(S::words).fold(0, mix);
    (((mixed >> 32) * lanes as u64) >> 32) as usize
}
