//! Monte Carlo tree search: walk down by UCB, add a board, play it out, and credit the way there.

use std::ops::Range;

use super::{
    guide::Guide,
    moves::{Allowance, Moves, Outcome},
    path::Path,
    problem::{CLICK, Problem},
    search::{Best, STEP, Search, Work},
};
use crate::{
    drops::board::{FULL, Packed},
    ecs::Dice,
    grid::{CellSet, Grid},
};

/// The weight of UCB's bonus for a move that has been little tried, in clicks.
const EXPLORATION: f32 = 3.0;
/// A board is played out this often before its moves are listed.
const RIPE: u32 = 4;
/// Below the root only the moves that look best are kept.
const MOST_MOVES: usize = 32;
/// Roll-outs blur each estimate by up to this much, so that no two are alike.
const BLUR: u32 = 2 * CLICK as u32;
/// What a goal cell that a roll-out leaves wet costs it, in clicks.
const LEFT_WET: u32 = 5;
/// For the tree, not counting what it takes while it grows. Once it is full, its leaves are only played out.
const MEMORY: usize = 256 << 20;

struct Node<S> {
    water: Packed<S>,
    /// The move that leads here.
    step: Path,
    /// The best-looking first.
    children: Range<u32>,
    visits: u32,
    /// The sum over its visits of the cost of the whole game.
    total: u64,
}

pub struct Mcts<S: CellSet> {
    problem: Problem<S>,
    guide: Guide<'static>,
    dice: Dice,
    best: Best,
    nodes: Vec<Node<S>>,
    moves: Moves<S>,
}

impl<S: CellSet> Mcts<S> {
    pub fn new(problem: Problem<S>, guide: Guide<'static>, seed: u64) -> Self {
        let nodes = vec![Node::new(problem.start, Path::default())];
        Self { best: Best::new(&problem), problem, guide, dice: Dice::new(seed), nodes, moves: Moves::default() }
    }

    fn iterate(&mut self, work: &mut Work) {
        let (mut passed, mut path, mut at) = (vec![0], Path::default(), 0);
        // Not `size_of`, which would make answers differ from one target to another.
        let node_bytes = if S::SIDE <= 8 { 80 } else { 160 };
        let result = loop {
            let node = &self.nodes[at];
            path.clicks.append(&node.step.clicks);
            path.cost += node.step.cost;
            *work += Work::of_waves::<S>(node.children.len() as u64);
            let least = path.cost + self.problem.rough_bound(&node.water);
            // A board that cannot even equal the best answer needs no playing out.
            if self.best.is_solution() && least > self.best.path.cost {
                break least + 1;
            }
            let (water, has_room) = (node.water, self.nodes.len() * node_bytes < MEMORY);
            if node.visits == RIPE && has_room && !self.problem.left(&water).is_empty() {
                self.expand(at, &path, work);
            }
            match self.select(at) {
                Some(child) => at = child,
                None => break self.roll_out(water, path, work),
            }
            passed.push(at);
        };
        for at in passed {
            self.nodes[at].visits += 1;
            self.nodes[at].total += u64::from(result);
        }
    }

    fn select(&self, parent: usize) -> Option<usize> {
        let Node { ref children, visits, .. } = self.nodes[parent];
        // A whole-number logarithm is the same on every machine, as is a square root.
        let curiosity = EXPLORATION * (visits.max(2).ilog2() as f32).sqrt();
        let optimism = |node: &Node<S>| match node.visits as f32 {
            0.0 => f32::MIN,
            visits => node.total as f32 / visits - curiosity / visits.sqrt(),
        };

        // More moves come into play as the visits grow.
        let in_play = (children.start as usize..children.end as usize)
            .take(2 + visits.isqrt() as usize)
            .map(|child| (optimism(&self.nodes[child]), child));
        in_play.min_by(|first, second| first.0.total_cmp(&second.0)).map(|(_, child)| child)
    }

    fn expand(&mut self, parent: usize, before: &Path, work: &mut Work) {
        let (problem, water, mut children) = (&self.problem, self.nodes[parent].water, Vec::new());
        let limit = if self.best.is_solution() { self.best.path.cost } else { problem.max_cost() };
        let allowance = problem.allowance(&water, before.cost, before.clicks.count(), limit);
        let priming = if problem.size.area() <= 64 { 2 } else { 0 };
        self.moves.start(problem, water, problem.basin.cells, Allowance { priming, ..allowance }, work);
        while let Some(outcome) = self.moves.next(problem, work) {
            let (water, total) = (outcome.water, before.cost + outcome.cost);
            self.best.offer(problem.left(&water), total, || outcome.after(before));
            if !self.best.is_solution() || total + problem.rough_bound(&water) <= self.best.path.cost {
                let estimate = CLICK * outcome.cost as i32 + self.guide.estimate(problem, &water, work);
                children.push((estimate, Node::new(water, outcome.after(&Path::default()))));
            }
        }
        children.sort_by_key(|(estimate, node)| (*estimate, node.water));
        children.dedup_by_key(|(_, node)| node.water);
        children.truncate(if parent == 0 { usize::MAX } else { MOST_MOVES });
        let first = self.nodes.len() as u32;
        self.nodes.extend(children.into_iter().map(|(_, node)| node));
        self.nodes[parent].children = first..self.nodes.len() as u32;
    }

    /// Plays the burst that looks best until the game is over, and returns what the game cost.
    fn roll_out(&mut self, mut water: Packed<S>, mut path: Path, work: &mut Work) -> u32 {
        let problem = &self.problem;
        let mut least = u32::MAX;
        loop {
            let left = problem.left(&water);
            self.best.offer(left, path.cost, || path.clone());
            if left.is_empty() {
                return path.cost;
            }
            least = least.min(problem.max_cost() + LEFT_WET * left.count());
            let allowance = problem.allowance(&water, path.cost, path.clicks.count(), problem.max_cost());
            let allowance = Allowance { clicks: allowance.clicks.min(FULL.into()), priming: 0, ..allowance };
            self.moves.start(problem, water, problem.basin.cells, allowance, work);
            let mut choice: Option<(i32, Outcome<S>)> = None;
            while let Some(outcome) = self.moves.next(problem, work) {
                let blur = self.dice.below(BLUR) as i32;
                let estimate = CLICK * outcome.cost as i32 + problem.estimate(&outcome.water) + blur;
                if choice.as_ref().is_none_or(|best| estimate < best.0) {
                    choice = Some((estimate, outcome));
                }
            }
            let Some((_, outcome)) = choice else { return least };
            (water, path) = (outcome.water, outcome.after(&path));
        }
    }
}

impl<S> Node<S> {
    fn new(water: Packed<S>, step: Path) -> Self {
        Self { water, step, children: 0..0, visits: 0, total: 0 }
    }
}

impl<S: CellSet> Search for Mcts<S> {
    fn step(&mut self, work: &mut Work) {
        let until = *work + STEP;
        while *work < until && !self.is_finished() {
            self.iterate(work);
        }
    }

    fn best(&self) -> &Best {
        &self.best
    }

    fn is_finished(&self) -> bool {
        !self.problem.can_go_on(&self.problem.start, 0, 0)
    }

    fn visits(&self) -> Option<Grid<u32>> {
        let mut visits = Grid::filled(self.problem.size, 0);
        for child in self.nodes[0].children.clone().map(|child| &self.nodes[child as usize]) {
            visits[child.step.clicks.cells().next_back()?] += child.visits;
        }
        Some(visits)
    }
}
