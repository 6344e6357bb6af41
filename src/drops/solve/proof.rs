//! The least cost, proven: IDA* over primed moves, with a table of the boards already reached.
//!
//! Each iteration looks for a solution that costs at most `limit`, and failing proves that there is none.
//!
//! The work is dealt to a fixed number of lanes, each of which does a fixed amount in a step, and their
//! findings are merged in order. So the result is the same on any number of threads.

use std::{collections::hash_map::Entry, ops::Add};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{
    moves::{Allowance, Moves, Path},
    problem::Problem,
    search::{Best, Work},
};
use crate::{drops::board::Packed, grid::CellSet};

const LANE_STEP: Work = Work(25_000);
/// The boards that a lane is dealt at most: enough to keep it busy for a step.
const HAND: usize = 64;
/// With this few clicks left, searching a board again is cheaper than looking it up.
const TAIL: u32 = 1;
/// For the table and the queue, not counting what they take while they grow. Once they are full the
/// search goes on depth first.
const MEMORY: usize = 256 << 20;

#[derive(Clone)]
struct Node<S> {
    water: Packed<S>,
    /// The cells whose bursts are to be tried. The first board is shared among the lanes by these.
    triggers: S,
    path: Path,
}

#[derive(Clone, Copy)]
struct Orders {
    limit: u32,
    /// A board with more clicks left than this goes to the table.
    tail: u32,
}

/// A depth-first search that can be left at any move.
#[derive(Default)]
struct Lane<S> {
    hand: Vec<Node<S>>,
    /// The way to the board at the bottom of the stack.
    root: Path,
    stack: Vec<Level<S>>,
    depth: usize,
    reached: Vec<Node<S>>,
    solution: Option<Path>,
}

/// The moves from a board on the way down, and what it took to reach that board.
#[derive(Default)]
struct Level<S> {
    moves: Moves<S>,
    cost: u32,
    clicks: u32,
}

impl<S: CellSet> Lane<S> {
    fn is_idle(&self) -> bool {
        self.depth == 0 && self.hand.is_empty()
    }

    fn run(&mut self, problem: &Problem<S>, Orders { limit, tail }: Orders) -> Work {
        let mut work = Work::default();
        while work < LANE_STEP && self.solution.is_none() {
            let Some(level) = self.stack[..self.depth].last_mut() else {
                let Some(Node { water, triggers, path }) = self.hand.pop() else { break };
                self.descend(problem, water, triggers, (path.cost, path.clicks.count()), limit, &mut work);
                self.root = path;
                continue;
            };
            let Some(outcome) = level.moves.try_next(problem, &mut work) else {
                self.depth -= usize::from(level.moves.is_done());
                continue;
            };
            let (water, cost, clicks) = (outcome.water, level.cost + outcome.cost, level.clicks + outcome.clicks);
            if cost <= limit && problem.left(&water).is_empty() {
                self.solution = Some(self.path(cost));
            } else if cost >= limit
                || cost + problem.rough_bound(&water) > limit
                || cost + problem.bound(&water) > limit
                || problem.is_hopeless(&water)
            {
                continue;
            } else if limit - cost > tail {
                self.reached.push(Node { water, triggers: problem.basin.cells, path: self.path(cost) });
            } else {
                self.descend(problem, water, problem.basin.cells, (cost, clicks), limit, &mut work);
            }
        }
        work
    }

    fn descend(
        &mut self,
        problem: &Problem<S>,
        water: Packed<S>,
        triggers: S,
        (cost, clicks): (u32, u32),
        limit: u32,
        work: &mut Work,
    ) {
        if self.depth == self.stack.len() {
            self.stack.push(Level::default());
        }
        let (level, allowance) = (&mut self.stack[self.depth], problem.allowance(&water, cost, clicks, limit));
        level.moves.start(problem, water, triggers, Allowance { must_finish: true, ..allowance }, work);
        level.cost = cost;
        level.clicks = clicks;
        self.depth += 1;
    }

    fn path(&self, cost: u32) -> Path {
        let mut clicks = self.root.clicks.clone();
        self.stack[..self.depth].iter().for_each(|level| level.moves.append_to(&mut clicks));
        Path { clicks, cost }
    }
}

pub struct Proof<S> {
    problem: Problem<S>,
    pub solution: Option<Best>,
    /// No solution costs less.
    pub limit: u32,
    /// The least cost at which this iteration has reached each board. Where the limit on clicks may matter apart from the
    /// cost, the clicks are a part of the key.
    table: FxHashMap<(Packed<S>, u32), u32>,
    /// The boards still to be searched, by their cost.
    queue: Vec<Vec<Node<S>>>,
    lanes: Vec<Lane<S>>,
}

impl<S: CellSet> Proof<S> {
    pub fn new(problem: Problem<S>, lanes: usize) -> Self {
        let mut proof = Self {
            solution: None,
            limit: problem.bound(&problem.start),
            table: FxHashMap::default(),
            queue: Vec::new(),
            lanes: (0..lanes).map(|_| Lane::default()).collect(),
            problem,
        };
        proof.begin_iteration();
        proof
    }

    /// Whether it has found the best solution, or that there is none.
    pub fn is_over(&self) -> bool {
        self.solution.is_some() || self.problem.is_hopeless(&self.problem.start) || self.limit > self.problem.max_cost()
    }

    pub fn step(&mut self) -> Work {
        self.deal();
        // Not `size_of`, which would make answers differ from one target to another.
        let board_bytes = if S::SIDE <= 8 { 104 } else { 304 };
        let is_full = self.table.len() * board_bytes > MEMORY;
        let orders = Orders { limit: self.limit, tail: if is_full { u32::MAX } else { TAIL } };
        let runs = self.lanes.par_iter_mut().map(|lane| lane.run(&self.problem, orders));
        let work = runs.reduce(Work::default, Work::add);

        for lane in 0..self.lanes.len() {
            std::mem::take(&mut self.lanes[lane].reached).into_iter().for_each(|node| self.enqueue(node));
        }
        if let Some(path) = self.lanes.iter_mut().find_map(|lane| lane.solution.take()) {
            self.solution = Some(Best { left_wet: 0, path });
        } else if self.queue.iter().all(Vec::is_empty) && self.lanes.iter().all(Lane::is_idle) {
            self.limit += 1;
            self.begin_iteration();
        }
        work
    }

    fn begin_iteration(&mut self) {
        self.table.clear();
        self.enqueue(Node { water: self.problem.start, triggers: self.problem.basin.cells, path: Path::default() });
    }

    fn enqueue(&mut self, node: Node<S>) {
        let cost = node.path.cost;
        match self.table.entry(node.key(&self.problem, self.limit)) {
            Entry::Occupied(known) if *known.get() <= cost => return,
            entry => _ = entry.insert_entry(cost),
        }
        self.queue.resize_with(self.queue.len().max(cost as usize + 1), Vec::new);
        let layer = &mut self.queue[cost as usize];
        if cost == 0 {
            layer.extend(node.triggers.cells().map(|cell| Node { triggers: S::only(cell), ..node.clone() }));
        } else {
            layer.push(node);
        }
    }

    /// Deals the cheapest boards first, so that few are searched before a cheaper way to them is found.
    fn deal(&mut self) {
        let cheapest_first = self.queue.iter_mut().flat_map(|layer| std::iter::from_fn(|| layer.pop()));
        let mut nodes =
            cheapest_first.filter(|node| self.table[&node.key(&self.problem, self.limit)] == node.path.cost);
        for held in 0..HAND {
            for lane in self.lanes.iter_mut().filter(|lane| lane.hand.len() + lane.depth.min(1) <= held) {
                let Some(node) = nodes.next() else { return };
                lane.hand.push(node);
            }
        }
    }
}

impl<S: CellSet> Node<S> {
    /// With a tank, play takes fewer than twice as many clicks as it costs.
    fn key(&self, problem: &Problem<S>, limit: u32) -> (Packed<S>, u32) {
        let clicks_matter = problem.tank.is_some() && 2 * limit > problem.max_clicks;
        (self.water, if clicks_matter { self.path.clicks.count() } else { 0 })
    }
}
