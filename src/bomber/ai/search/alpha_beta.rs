//! Alpha-beta over the model's moves, a little further ahead each time until its work is spent.
//!
//! Players take no turns: whoever's move ends first chooses next, while the others go on with theirs. A rival who
//! chooses in the same tick as the bot is taken to know the bot's move, so a line that looks safe needs no luck.

use std::cmp::Reverse;

use super::{
    appraisal::{Appraiser, Gains, WIN},
    hazards::Hazards,
};
use crate::bomber::{
    ai::model::{Button, Model, Move, MoveList, PackedBomb, SPOTS, Spots},
    sim::prelude::*,
};

/// How much further ahead each pass looks.
const FURTHER: Ticks = Ticks(4);
/// A move takes at least this much off the way to the horizon, so that lines of very short moves end.
const SHORTEST_MOVE: Ticks = Ticks(2);
/// A move that is late in the order is first tried so much less far.
const REDUCTION: Ticks = Ticks(12);
/// See [`Search::moves`].
const RIVALS_REMOTE_DELAY: Ticks = Ticks(6);
/// So many steps of an appraisal's spreads take as long as playing a move.
const STEPS_A_POSITION: u32 = 8;
/// The lines whose best move is remembered.
const REMEMBERED: usize = 1 << 12;
/// When the best move falls by so much from one pass to the next, the search may work half as long again.
const ALARM: i32 = 500;
/// When it falls by this, a move that the pass did not reach may take its place.
const DISASTER: i32 = 400;
const FURTHEST: Ticks = Ticks(240);
const UNBOUNDED: i32 = 2 * WIN;

pub struct Search<'a> {
    appraiser: Appraiser<'a>,
    /// The position at each depth of the line being tried.
    line: Vec<Model<'a>>,
    /// The hazards of those positions, each worked out only when it is asked for.
    hazards: Vec<(bool, Hazards)>,
    /// The best move that was found after each line, to try first when looking further.
    best: Vec<(Line, Move)>,
    /// How well each move has done for each mover in each cell, whatever the line.
    merits: Vec<[u16; Move::KINDS]>,
    pub positions: u32,
    budget: u32,
}

/// A hash of the moves from the start.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Line(u32);

impl Line {
    #[inline(always)]
    fn then(self, chosen: Move) -> Self {
        Self((self.0.rotate_left(5) ^ (1 + chosen.index() as u32)).wrapping_mul(0x9e37_79b9))
    }

    #[inline(always)]
    fn place(self) -> usize {
        (self.0 >> 16) as usize % REMEMBERED
    }
}

/// A position of the line being tried, and what is asked about it.
#[derive(Clone, Copy)]
struct Node {
    depth: usize,
    /// The first depth at which the bombs were as they are here.
    unchanged_since: usize,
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
        let merits = vec![[0; Move::KINDS]; model.movers.len() * SPOTS];
        Self {
            appraiser,
            line: vec![model],
            hazards: vec![Default::default()],
            best: vec![Default::default(); REMEMBERED],
            merits,
            positions: 0,
            budget: u32::MAX,
        }
    }

    /// Every move is tried for at least a tick, whatever the budget.
    pub fn run(&mut self, budget: u32) -> Found {
        let (me, start) = (self.appraiser.me, self.line[0].field.now);
        let moves = self.moves(0, me).iter().map(|&chosen| (chosen, -UNBOUNDED)).collect();
        let mut found = Found { moves, foresight: Ticks(0) };
        let mut foresight = Ticks(1);
        while foresight <= FURTHEST {
            let mut node = Node {
                depth: 0,
                unchanged_since: 0,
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
        let patch = model.field.setting.patch;
        let mut paths: Vec<Vec<Cell>> = model.movers.iter().map(|mover| vec![patch.cell(mover.spot)]).collect();
        let (mut line, mut next) = (Line::default(), Some((self.appraiser.me, first)));
        while let Some((mover, chosen)) = next {
            model.begin(mover, chosen);
            model.play_on();
            paths.iter_mut().zip(&model.movers).for_each(|(path, mover)| path.push(patch.cell(mover.spot)));
            line = line.then(chosen);
            let is_open =
                |&(mover, chosen): &(usize, Move)| model.moves(&model.movers[mover], |_| true).contains(&chosen);
            next = self.chooser(&model).zip(self.remembered(line)).filter(is_open);
        }
        paths.iter_mut().for_each(Vec::dedup);
        paths
    }

    #[inline(always)]
    fn remembered(&self, line: Line) -> Option<Move> {
        let (known, chosen) = self.best[line.place()];
        (known == line).then_some(chosen)
    }

    #[inline(always)]
    fn chooser(&self, model: &Model) -> Option<usize> {
        let me = &model.movers[self.appraiser.me];
        if me.is_alive() && me.walk.is_none() { Some(self.appraiser.me) } else { model.chooser() }
    }

    fn is_friend(&self, mover: usize) -> bool {
        let movers = &self.line[0].movers;
        movers[mover].player.team == movers[self.appraiser.me].player.team
    }

    /// With nobody near, a bomb is only for bricks. A rival is taken to need a moment between laying a remote bomb and
    /// setting it off, or the bot would think itself lost wherever it stood, and stop caring where.
    #[inline(always)]
    fn moves(&self, depth: usize, index: usize) -> MoveList {
        let (model, mover) = (&self.line[depth], &self.line[depth].movers[index]);
        let blast = || model.field.blast(mover.spot, Bomb::laid_by(mover.player, &mover.powers), Spots::NONE);
        let is_fresh =
            |packed: &PackedBomb| packed.awaits(mover.player) && packed.laid + RIVALS_REMOTE_DELAY > model.field.now;
        model.moves(mover, |button| match button {
            Button::Bomb => model.movers.len() > 1 || blast().meets(self.appraiser.lures.obstacles),
            Button::Second => {
                index == self.appraiser.me
                    || mover.has_shield
                    || model.throwable(mover).is_some()
                    || !model.bombs.iter().any(is_fresh)
            }
        })
    }

    /// The worth of a move that is `rank` in the order. A later one is first only asked whether it beats those before, and
    /// not so far ahead.
    fn weigh(&mut self, node: Node, mover: usize, chosen: Move, rank: usize) -> Result<i32, OutOfWork> {
        if self.positions + self.appraiser.work / STEPS_A_POSITION >= self.budget {
            return Err(OutOfWork);
        }
        if self.line.len() == node.depth + 1 {
            self.line.push(self.line[node.depth].clone());
            self.hazards.push(Default::default());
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
        let (depth, now) = (node.depth + 1, after.field.now);
        let unchanged_since = if after.field.changes == before.field.changes { node.unchanged_since } else { depth };
        let horizon = node.horizon - Ticks(SHORTEST_MOVE.0.saturating_sub((now - before.field.now).0));
        let child = Node { depth, unchanged_since, line: node.line.then(chosen), gains, horizon, ..node };
        self.hazards[depth].0 = false;
        if rank > 0 && now < horizon {
            let is_friend = self.is_friend(mover);
            let (alpha, beta) = if is_friend { (node.alpha, node.alpha + 1) } else { (node.beta - 1, node.beta) };
            let from = if is_friend { 2 } else { 3 };
            let shortened = if rank >= from { REDUCTION } else { Ticks(0) };
            let worth = self.choose(Node { alpha, beta, horizon: horizon - shortened, ..child })?;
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
            let (is_known, hazards) = &mut self.hazards[node.unchanged_since];
            if !std::mem::replace(is_known, true) {
                hazards.foresee(model);
            }
            return Ok(self.appraiser.appraise(model, hazards, node.gains));
        }
        let mover = self.chooser(model).expect("the bot is alive, so play stopped for a choice");
        let place = mover * SPOTS + model.movers[mover].spot.index();
        let (is_friend, left) = (self.is_friend(mover), node.horizon - model.field.now);
        let (known, merits, mut moves) =
            (self.remembered(node.line), &self.merits[place], self.moves(node.depth, mover));
        moves.sort_by_key(|&chosen| Reverse(if Some(chosen) == known { u16::MAX } else { merits[chosen.index()] }));
        let mut best = (if is_friend { -UNBOUNDED } else { UNBOUNDED }, moves[0]);
        for (rank, &chosen) in moves.iter().enumerate() {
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
        self.best[node.line.place()] = (node.line, best.1);
        let merit = &mut self.merits[place][best.1.index()];
        *merit = merit.saturating_add(1 + left.0 as u16);
        Ok(best.0)
    }
}
