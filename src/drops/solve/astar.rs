//! The fewest clicks, proven: IDA* over primed moves, with a table of the boards already reached.
//!
//! Each iteration looks for a solution of at most `limit` clicks, and failing proves that there is
//! none. A beam runs beside it: it has the answer if time runs out, and usually the optimal one, which
//! spares the last and longest iteration.
//!
//! The work is dealt to a fixed number of lanes, each of which does a fixed amount in a step, and their
//! findings are merged in order. So the result is the same on any number of threads.

use std::{collections::hash_map::Entry, ops::Add};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{
    beam::Beam,
    guide::Guide,
    moves::{Clicks, Moves},
    problem::Problem,
    search::{Best, Search, Work},
};
use crate::{drops::board::Packed, grid::CellSet};

/// The beam does one part in so many of the work.
const BEAMS_SHARE: u64 = 8;
const FIRST_WIDTH: usize = 3;
const LANES: usize = 32;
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
    clicks: Clicks,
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
    /// The clicks to the board at the bottom of the stack.
    root: Clicks,
    /// The moves from each board on the way down, with the clicks spent to reach it.
    stack: Vec<(Moves<S>, u32)>,
    depth: usize,
    reached: Vec<Node<S>>,
    solution: Option<Clicks>,
}

impl<S: CellSet> Lane<S> {
    fn is_idle(&self) -> bool {
        self.depth == 0 && self.hand.is_empty()
    }

    fn run(&mut self, problem: &Problem<S>, Orders { limit, tail }: Orders) -> Work {
        let mut work = Work::default();
        while work < LANE_STEP && self.solution.is_none() {
            let Some((moves, spent)) = self.stack[..self.depth].last_mut() else {
                let Some(Node { water, triggers, clicks }) = self.hand.pop() else { break };
                self.descend(triggers, water, clicks.count(), limit);
                self.root = clicks;
                continue;
            };
            let Some(outcome) = moves.next(&problem.basin, &mut work) else {
                self.depth -= 1;
                continue;
            };
            let (water, spent) = (outcome.water, *spent + outcome.cost);
            if problem.left(&water).is_empty() {
                self.solution = Some(self.clicks());
            } else if spent == limit || spent + problem.bound(&water) > limit || problem.is_hopeless(&water) {
                continue;
            } else if limit - spent > tail {
                self.reached.push(Node { water, triggers: problem.basin.cells, clicks: self.clicks() });
            } else {
                self.descend(problem.basin.cells, water, spent, limit);
            }
        }
        work
    }

    fn descend(&mut self, triggers: S, water: Packed<S>, spent: u32, limit: u32) {
        if self.depth == self.stack.len() {
            self.stack.push(Default::default());
        }
        self.stack[self.depth].0.start(triggers, water, limit - spent, u32::MAX);
        self.stack[self.depth].1 = spent;
        self.depth += 1;
    }

    fn clicks(&self) -> Clicks {
        let mut clicks = self.root.clone();
        self.stack[..self.depth].iter().for_each(|(moves, _)| moves.append_to(&mut clicks));
        clicks
    }
}

pub struct AStar<S> {
    problem: Problem<S>,
    beam: Beam<S>,
    beams_work: Work,
    solution: Option<Best>,
    /// No solution is shorter.
    limit: u32,
    /// The fewest clicks in which this iteration has reached each board.
    table: FxHashMap<Packed<S>, u32>,
    /// The boards still to be searched, by their clicks.
    queue: Vec<Vec<Node<S>>>,
    lanes: Vec<Lane<S>>,
}

impl<S: CellSet> AStar<S> {
    pub fn new(problem: Problem<S>) -> Self {
        let mut search = Self {
            beam: Beam::new(problem, Guide::RuleOfThumb),
            beams_work: Work::default(),
            solution: None,
            limit: problem.bound(&problem.start),
            table: FxHashMap::default(),
            queue: Vec::new(),
            lanes: (0..LANES).map(|_| Lane::default()).collect(),
            problem,
        };
        search.begin_iteration();
        search
    }

    fn begin_iteration(&mut self) {
        self.table.clear();
        self.enqueue(Node { water: self.problem.start, triggers: self.problem.basin.cells, clicks: Clicks::default() });
    }

    fn enqueue(&mut self, node: Node<S>) {
        let spent = node.clicks.count();
        match self.table.entry(node.water) {
            Entry::Occupied(known) if *known.get() <= spent => return,
            entry => _ = entry.insert_entry(spent),
        }
        self.queue.resize_with(self.queue.len().max(spent as usize + 1), Vec::new);
        let layer = &mut self.queue[spent as usize];
        if spent == 0 {
            layer.extend(node.triggers.cells().map(|cell| Node { triggers: S::only(cell), ..node.clone() }));
        } else {
            layer.push(node);
        }
    }

    /// Deals the cheapest boards first, so that few are searched before a cheaper way to them is found.
    fn deal(&mut self) {
        let cheapest_first = self.queue.iter_mut().flat_map(|layer| std::iter::from_fn(|| layer.pop()));
        let mut nodes = cheapest_first.filter(|node| self.table[&node.water] == node.clicks.count());
        for held in 0..HAND {
            for lane in self.lanes.iter_mut().filter(|lane| lane.hand.len() + lane.depth.min(1) <= held) {
                let Some(node) = nodes.next() else { return };
                lane.hand.push(node);
            }
        }
    }

    fn has_more_to_prove(&self) -> bool {
        let best = self.best();
        !self.problem.is_hopeless(&self.problem.start)
            && self.limit <= self.problem.max_clicks
            && (!best.is_solution() || self.limit < best.clicks.count())
    }
}

impl<S: CellSet> Search for AStar<S> {
    fn step(&mut self, work: &mut Work) {
        // First comes something to show if time runs out.
        if !self.has_more_to_prove() || self.beam.width() <= FIRST_WIDTH {
            return self.beam.step(work);
        }
        self.deal();
        // Not `size_of`, which would make answers differ from one target to another.
        let board_bytes = if S::SIDE <= 8 { 88 } else { 272 };
        let is_full = self.table.len() * board_bytes > MEMORY;
        let orders = Orders { limit: self.limit, tail: if is_full { u32::MAX } else { TAIL } };
        let (problem, lanes, beam) = (&self.problem, &mut self.lanes, &mut self.beam);
        let prove = || lanes.par_iter_mut().map(|lane| lane.run(problem, orders)).reduce(Work::default, Work::add);
        let is_beams_turn = self.beams_work.0 * BEAMS_SHARE <= work.0;
        let mut guessing = Work::default();
        let (_, proving) = rayon::join(|| is_beams_turn.then(|| beam.step(&mut guessing)), prove);
        self.beams_work += guessing;
        *work += guessing + proving;

        for lane in 0..LANES {
            std::mem::take(&mut self.lanes[lane].reached).into_iter().for_each(|node| self.enqueue(node));
        }
        if let Some(clicks) = self.lanes.iter_mut().find_map(|lane| lane.solution.take()) {
            self.solution = Some(Best { left_wet: 0, clicks });
        } else if self.queue.iter().all(Vec::is_empty) && self.lanes.iter().all(Lane::is_idle) {
            self.limit += 1;
            self.begin_iteration();
        }
    }

    fn best(&self) -> &Best {
        self.solution.as_ref().unwrap_or(self.beam.best())
    }

    fn is_finished(&self) -> bool {
        !self.has_more_to_prove() && (self.best().is_solution() || self.beam.is_finished())
    }

    fn lower_bound(&self) -> u32 {
        self.limit
    }
}
