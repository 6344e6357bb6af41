//! Alpha-beta over the model's moves, a little further ahead each time until its work is spent.
//!
//! Players take no turns: whoever's move ends first chooses next, while the others go on with theirs. A rival who
//! chooses in the same tick as the bot is taken to know the bot's move, so a line that looks safe needs no luck.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::appraisal::{Appraiser, Gains, WIN};
use crate::{
    bomber::{
        ai::{
            bitboard::Window,
            model::{Button, Model, Move},
        },
        sim::prelude::*,
    },
    grid::{Bits, CellSet},
};

/// How much further ahead each pass looks.
const FURTHER: Ticks = Ticks(8);
/// So many steps of an appraisal's spreads take as long as playing a move.
const STEPS_A_POSITION: u32 = 16;
/// By how much the best move has to fall from one pass to the next.
const ALARM: i32 = 500;
const DISASTER: i32 = 1000;
const FURTHEST: Ticks = Ticks(240);
const UNBOUNDED: i32 = 2 * WIN;

pub struct Search<'a> {
    appraiser: Appraiser<'a>,
    /// The position at each depth of the line being tried.
    line: Vec<Model<'a>>,
    /// The moves of all those positions.
    moves: Vec<Move>,
    /// The best move that was found after each line, to try first when looking further.
    best: FxHashMap<Line, Move>,
    /// How well each move has done for each mover in each cell, whatever the line.
    merits: Vec<[u16; Move::KINDS]>,
    pub positions: u32,
    budget: u32,
}

/// A hash of the moves from the start.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Line(u64);

impl Line {
    fn then(self, chosen: Move) -> Self {
        Self(self.0.wrapping_mul(Move::KINDS as u64 + 2).wrapping_add(1 + chosen.index() as u64))
    }
}

/// A position of the line being tried, and what is asked about it.
#[derive(Clone, Copy)]
struct Node {
    depth: usize,
    line: Line,
    gains: Gains,
    /// Play stops at the first choice from this tick on.
    horizon: Tick,
    /// A worth matters only between these.
    alpha: i32,
    beta: i32,
}

struct OutOfWork;

pub struct Found {
    /// Best first. Only the first worth is exact: the others are at most what they say.
    pub moves: Vec<(Move, i32)>,
    pub foresight: Ticks,
}

impl<'a> Search<'a> {
    pub fn new(model: Model<'a>, appraiser: Appraiser<'a>) -> Self {
        let merits = vec![[0; Move::KINDS]; model.movers.len() * Window::AREA];
        Self {
            appraiser,
            line: vec![model],
            moves: Vec::new(),
            best: FxHashMap::default(),
            merits,
            positions: 0,
            budget: u32::MAX,
        }
    }

    /// Every move is tried for at least a tick, whatever the budget.
    pub fn run(&mut self, budget: u32) -> Found {
        let (me, start) = (self.appraiser.me, self.line[0].field.now);
        self.list_moves(0, me);
        let mut found =
            Found { moves: self.moves.drain(..).map(|chosen| (chosen, -UNBOUNDED)).collect(), foresight: Ticks(0) };
        let mut foresight = Ticks(1);
        while foresight <= FURTHEST {
            let mut node = Node {
                depth: 0,
                line: Line::default(),
                gains: Gains::default(),
                horizon: start + foresight,
                alpha: -UNBOUNDED,
                beta: UNBOUNDED,
            };
            let (hoped, mut tried) = (found.moves[0].1, 0);
            for (chosen, worth) in &mut found.moves {
                let Ok(value) = self.weigh(node, me, *chosen, tried.min(1)) else { break };
                *worth = value;
                node.alpha = node.alpha.max(value);
                tried += 1;
                // When the best move turns out badly, finding another is worth more work.
                if foresight > Ticks(1) {
                    self.budget = if node.alpha < hoped - ALARM { budget * 3 / 2 } else { budget };
                }
            }
            // A move that was not reached keeps its old worth, which counts only against a disaster.
            let is_disaster = node.alpha < hoped - DISASTER;
            let compared = if is_disaster { found.moves.len() } else { tried };
            found.moves[..compared].sort_by_key(|&(_, worth)| -worth);
            if tried < found.moves.len() {
                break;
            }
            found.foresight = foresight;
            if node.alpha.abs() > WIN / 2 || found.moves.len() == 1 {
                break;
            }
            self.budget = budget;
            foresight = Ticks(foresight.0 + FURTHER.0);
        }
        found
    }

    /// The cells that each mover passes if the bot makes this move, and then all play as the search expects.
    pub fn expected_paths(&self, first: Move) -> Vec<Vec<Cell>> {
        let mut model = self.line[0].clone();
        let mut paths: Vec<Vec<Cell>> = model.movers.iter().map(|mover| vec![mover.cell()]).collect();
        let (mut line, mut next) = (Line::default(), Some((self.appraiser.me, first)));
        while let Some((mover, chosen)) = next {
            model.begin(mover, chosen);
            model.play_on();
            paths.iter_mut().zip(&model.movers).for_each(|(path, mover)| path.push(mover.cell()));
            line = line.then(chosen);
            next = self.chooser(&model).zip(self.best.get(&line).copied());
        }
        paths.iter_mut().for_each(Vec::dedup);
        paths
    }

    fn chooser(&self, model: &Model) -> Option<usize> {
        let me = &model.movers[self.appraiser.me];
        if me.is_alive() && me.underway.is_none() { Some(self.appraiser.me) } else { model.chooser() }
    }

    fn is_friend(&self, mover: usize) -> bool {
        let movers = &self.line[0].movers;
        movers[mover].player.team == movers[self.appraiser.me].player.team
    }

    fn list_moves(&mut self, depth: usize, mover: usize) {
        let (model, first) = (&self.line[depth], self.moves.len());
        let mover = &model.movers[mover];
        model.moves(mover, &mut self.moves);
        // With nobody near, a bomb is only for bricks.
        if model.movers.len() == 1 {
            let blast = model.field.blast(mover.cell(), Bomb::laid_by(mover.player, &mover.powers), Bits::default());
            if !blast.meets(self.appraiser.lures.obstacles) {
                self.moves.extract_if(first.., |chosen| chosen.button == Some(Button::Bomb)).for_each(drop);
            }
        }
    }

    /// The worth of a move that is `rank` in the order. A later one is first only asked whether it beats those before, and
    /// not so far ahead.
    fn weigh(&mut self, node: Node, mover: usize, chosen: Move, rank: usize) -> Result<i32, OutOfWork> {
        if self.positions + self.appraiser.work / STEPS_A_POSITION >= self.budget {
            return Err(OutOfWork);
        }
        if self.line.len() == node.depth + 1 {
            self.line.push(self.line[node.depth].clone());
        }
        let [before, after] = self.line.get_disjoint_mut([node.depth, node.depth + 1]).expect("the line is that long");
        after.clone_from(before);
        after.begin(mover, chosen);
        after.play_on();
        self.positions += 1;
        if let Some(worth) = self.appraiser.ending(after) {
            return Ok(worth);
        }
        let gains = self.appraiser.add_gains(node.gains, before, after);
        let (child, now) =
            (Node { depth: node.depth + 1, line: node.line.then(chosen), gains, ..node }, after.field.now);
        if rank > 0 && now < node.horizon {
            let is_friend = self.is_friend(mover);
            let (alpha, beta) = if is_friend { (node.alpha, node.alpha + 1) } else { (node.beta - 1, node.beta) };
            let from = if is_friend { 2 } else { 3 };
            let shortened = if rank >= from { FURTHER } else { Ticks(0) };
            let worth = self.choose(Node { alpha, beta, horizon: node.horizon - shortened, ..child })?;
            let is_no_better = if is_friend { worth <= alpha } else { worth >= beta };
            if is_no_better {
                return Ok(worth);
            }
        }
        self.choose(child)
    }

    fn choose(&mut self, mut node: Node) -> Result<i32, OutOfWork> {
        let model = &self.line[node.depth];
        if model.field.now >= node.horizon {
            return Ok(self.appraiser.appraise(model, node.gains));
        }
        let mover = self.chooser(model).expect("the bot is alive, so play stopped for a choice");
        let place = mover * Window::AREA + model.field.window.index(model.movers[mover].cell()).unwrap_or(0);
        let (is_friend, first, left) = (self.is_friend(mover), self.moves.len(), node.horizon - model.field.now);
        self.list_moves(node.depth, mover);
        let (known, merits) = (self.best.get(&node.line).copied(), &self.merits[place]);
        self.moves[first..].sort_by_key(|&chosen| Reverse((Some(chosen) == known, merits[chosen.index()])));
        let mut best = (if is_friend { -UNBOUNDED } else { UNBOUNDED }, self.moves[first]);
        for rank in 0..self.moves.len() - first {
            let chosen = self.moves[first + rank];
            let worth = self.weigh(node, mover, chosen, rank)?;
            if is_friend && worth > best.0 {
                best = (worth, chosen);
                node.alpha = node.alpha.max(worth);
            } else if !is_friend && worth < best.0 {
                best = (worth, chosen);
                node.beta = node.beta.min(worth);
            }
            if node.alpha >= node.beta {
                break;
            }
        }
        self.moves.truncate(first);
        self.best.insert(node.line, best.1);
        let merit = &mut self.merits[place][best.1.index()];
        *merit = merit.saturating_add(1 + left.0 as u16);
        Ok(best.0)
    }
}
