//! Monte Carlo tree search: walk down by UCB, add a board, play it out, and credit the way there.

use std::ops::Range;

use super::{
    guide::Guide,
    moves::{Clicks, Moves},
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
/// It goes on this long even with a proven answer, so that its visits say something.
const LEAST_VISITS: u32 = 5000;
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
    clicks: Clicks,
    /// The best-looking first.
    children: Range<u32>,
    visits: u32,
    /// The sum over its visits of the clicks in the whole game.
    total: u64,
}

pub struct Mcts<S> {
    problem: Problem<S>,
    guide: Guide,
    dice: Dice,
    best: Best,
    nodes: Vec<Node<S>>,
    moves: Moves<S>,
}

impl<S: CellSet> Mcts<S> {
    pub fn new(problem: Problem<S>, guide: Guide, seed: u64) -> Self {
        let nodes = vec![Node::new(problem.start, Clicks::default())];
        Self { best: Best::new(&problem), problem, guide, dice: Dice::new(seed), nodes, moves: Moves::default() }
    }

    fn iterate(&mut self, work: &mut Work) {
        let (mut path, mut clicks, mut at) = (vec![0], Clicks::default(), 0);
        // Not `size_of`, which would make answers differ from one target to another.
        let node_bytes = if S::SIDE <= 8 { 72 } else { 144 };
        let result = loop {
            let node = &self.nodes[at];
            clicks.append(&node.clicks);
            *work += Work::of_waves::<S>(node.children.len() as u64);
            let least = clicks.count() + self.problem.bound(&node.water);
            // A board that cannot even equal the best answer needs no playing out.
            if self.best.is_solution() && least > self.best.clicks.count() {
                break least + 1;
            }
            let (water, has_room) = (node.water, self.nodes.len() * node_bytes < MEMORY);
            if node.visits == RIPE && has_room && !self.problem.left(&water).is_empty() {
                self.expand(at, &clicks, work);
            }
            match self.select(at) {
                Some(child) => at = child,
                None => break self.roll_out(water, clicks, work),
            }
            path.push(at);
        };
        for at in path {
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

    fn expand(&mut self, parent: usize, before: &Clicks, work: &mut Work) {
        let (problem, mut children) = (&self.problem, Vec::new());
        let longest = if self.best.is_solution() { self.best.clicks.count() } else { problem.max_clicks };
        let budget = longest - before.count();
        let priming = if problem.size.area() <= 64 { 2 } else { 0 };
        self.moves.start(problem.basin.cells, self.nodes[parent].water, budget, priming);
        while let Some(outcome) = self.moves.next(&problem.basin, work) {
            let (water, total) = (outcome.water, before.count() + outcome.cost);
            self.best.offer(problem.left(&water), total, || self.moves.after(before));
            if !self.best.is_solution() || total + problem.bound(&water) <= self.best.clicks.count() {
                let estimate = CLICK * outcome.cost as i32 + self.guide.estimate(problem, &water, work);
                children.push((estimate, Node::new(water, self.moves.after(&Clicks::default()))));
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
    fn roll_out(&mut self, mut water: Packed<S>, mut clicks: Clicks, work: &mut Work) -> u32 {
        let problem = &self.problem;
        let mut least = u32::MAX;
        loop {
            let left = problem.left(&water);
            self.best.offer(left, clicks.count(), || clicks.clone());
            if left.is_empty() {
                return clicks.count();
            }
            least = least.min(problem.max_clicks + LEFT_WET * left.count());
            let budget = (problem.max_clicks - clicks.count()).min(FULL.into());
            self.moves.start(problem.basin.cells, water, budget, 0);
            let mut choice: Option<(i32, Packed<S>, Clicks)> = None;
            while let Some(outcome) = self.moves.next(&problem.basin, work) {
                let blur = self.dice.below(BLUR) as i32;
                let estimate = CLICK * outcome.cost as i32 + problem.estimate(&outcome.water) + blur;
                if choice.as_ref().is_none_or(|best| estimate < best.0) {
                    choice = Some((estimate, outcome.water, self.moves.after(&Clicks::default())));
                }
            }
            let Some((_, after, burst)) = choice else { return least };
            water = after;
            clicks.append(&burst);
        }
    }
}

impl<S> Node<S> {
    fn new(water: Packed<S>, clicks: Clicks) -> Self {
        Self { water, clicks, children: 0..0, visits: 0, total: 0 }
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
        let bound = self.problem.bound(&self.problem.start);
        let is_proven = self.best.is_solution() && self.best.clicks.count() == bound;
        self.problem.max_clicks < self.problem.start.least_need() || (is_proven && self.nodes[0].visits >= LEAST_VISITS)
    }

    fn visits(&self) -> Option<Grid<u32>> {
        let mut visits = Grid::filled(self.problem.size, 0);
        for child in self.nodes[0].children.clone().map(|child| &self.nodes[child as usize]) {
            visits[child.clicks.cells().next_back()?] += child.visits;
        }
        Some(visits)
    }
}
