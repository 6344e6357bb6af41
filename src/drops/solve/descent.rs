//! A part of a proof: a search of some boards' moves that can be left at any time. It goes depth first, by batches of boards.

use super::{
    moves::{Allowance, Moves, Outcome},
    path::Path,
    problem::Problem,
    search::Work,
};
use crate::{drops::board::Packed, grid::CellSet};

pub struct Node<S> {
    pub water: Packed<S>,
    /// The cells whose bursts are to be tried. The first board is shared among the lanes by these.
    pub triggers: S,
    pub path: Path,
}

#[derive(Clone, Copy)]
pub struct Orders {
    pub limit: u32,
    /// A board with more clicks left than this is not followed, but [reached](Descent::reached).
    pub tail: u32,
}

#[derive(Default)]
pub struct Descent<S: CellSet> {
    /// To the boards of the first level.
    first: Vec<Path>,
    levels: Vec<Level<S>>,
    /// How many of those are being searched. The next one is gathering its boards.
    depth: usize,
    /// Those that it leaves to its caller.
    pub reached: Vec<Node<S>>,
    pub solution: Option<Path>,
}

#[derive(Default)]
struct Level<S: CellSet> {
    moves: Moves<S>,
    /// By origin: what it took to reach each board, and on all but the first level, the move from the level above.
    spent: Vec<Spent>,
    ways: Vec<Outcome<S>>,
}

#[derive(Clone, Copy)]
struct Spent {
    cost: u32,
    clicks: u32,
}

impl<S: CellSet> Level<S> {
    fn add(&mut self, problem: &Problem<S>, water: Packed<S>, triggers: S, spent: Spent, limit: u32, work: &mut Work) {
        let allowance = Allowance { must_finish: true, ..problem.allowance(&water, spent.cost, spent.clicks, limit) };
        self.moves.add(problem, water, triggers, allowance, work);
        self.spent.push(spent);
    }

    fn clear(&mut self) {
        self.moves.clear();
        self.spent.clear();
        self.ways.clear();
    }
}

impl<S: CellSet> Descent<S> {
    pub fn is_idle(&self) -> bool {
        self.depth == 0
    }

    /// Only while it is idle. It takes as many as it wants.
    pub fn begin(&mut self, problem: &Problem<S>, nodes: impl Iterator<Item = Node<S>>, limit: u32, work: &mut Work) {
        self.descend();
        for node in nodes {
            let spent = Spent { cost: node.path.cost, clicks: node.path.clicks.count() };
            self.levels[0].add(problem, node.water, node.triggers, spent, limit, work);
            self.first.push(node.path);
            if self.levels[0].moves.has_enough() {
                break;
            }
        }
    }

    fn descend(&mut self) {
        self.depth += 1;
        self.levels.resize_with(self.levels.len().max(self.depth + 1), Level::default);
    }

    pub fn run(&mut self, problem: &Problem<S>, orders: Orders, work: &mut Work, until: Work) {
        while *work < until && self.solution.is_none() && !self.is_idle() {
            let [level, gathering] = self.levels.get_disjoint_mut([self.depth - 1, self.depth]).expect("both are made");
            if gathering.moves.has_enough() || (level.moves.is_done() && !gathering.spent.is_empty()) {
                self.descend();
            } else if level.moves.is_done() {
                level.clear();
                self.depth -= 1;
                if self.depth == 0 {
                    self.first.clear();
                }
            } else if let Some(outcome) = level.moves.try_next(problem, work) {
                self.consider(outcome, problem, orders, work);
            }
        }
    }

    #[inline(always)]
    fn consider(&mut self, outcome: Outcome<S>, problem: &Problem<S>, Orders { limit, tail }: Orders, work: &mut Work) {
        let (water, before) = (outcome.water, self.levels[self.depth - 1].spent[outcome.origin()]);
        let (cost, clicks) = (before.cost + outcome.cost, before.clicks + outcome.clicks);
        if cost + problem.rough_bound(&water) > limit || problem.is_hopeless(&water) {
            return;
        }
        if problem.left(&water).is_empty() {
            self.solution = Some(self.path(&outcome, self.depth - 1));
        } else if limit - cost > tail {
            self.reached.push(Node { water, triggers: problem.basin.cells, path: self.path(&outcome, self.depth - 1) });
        } else {
            let gathering = &mut self.levels[self.depth];
            gathering.add(problem, water, problem.basin.cells, Spent { cost, clicks }, limit, work);
            gathering.ways.push(outcome);
        }
    }

    /// To the outcome of a move on this level.
    fn path(&self, outcome: &Outcome<S>, level: usize) -> Path {
        match level {
            0 => outcome.after(&self.first[outcome.origin()]),
            _ => outcome.after(&self.path(&self.levels[level].ways[outcome.origin()], level - 1)),
        }
    }
}
