//! Best-first minimax over the model's moves: it follows the line that looks best to both sides, appraises every move at its
//! end, and starts again from the top, until its work is spent. A move that has been tried little gets the benefit of the doubt.
//!
//! Players take no turns: whoever's move ends first chooses next, while the others go on with theirs. A rival who
//! chooses in the same tick as the bot is taken to know the bot's move, so a line that looks safe needs no luck.

use std::{cmp::Reverse, ops::Range};

use super::{
    appraisal::{Appraiser, Fate, WIN, Worth},
    gains::{Gains, Interests},
    hazards::Hazards,
};
use crate::bomber::{
    ai::model::{Button, Model, Move, MoveList, PackedBomb, Spots},
    sim::prelude::*,
};

/// How much better than it looks a move may be, with a rival and with none. Alone there are few surprises, and depth counts.
const FIGHT_DOUBT: f32 = 3000.0;
const LONE_DOUBT: f32 = 700.0;
/// How many forks the first appraisal of a position weighs as, against what is found after it. The best of several guesses is
/// too high more often than not, and this damps it.
const FIRST_WEIGHT: f32 = 0.7;
/// How often a rival is taken to make any move and not its best, so that the bot likes positions in which most replies lose.
const SLIP_PERCENT: i32 = 20;
/// The most that one such slip counts for.
const WORST_SLIP: i32 = 8000;
/// For each bomb, whenever anything happens to one. It is in the units of an appraisal's work.
const WORK_OF_A_CHANGE: u32 = 2;
/// See [`Search::moves`].
const RIVALS_REMOTE_DELAY: Ticks = Ticks(30);

pub struct Search<'a> {
    appraiser: Appraiser<'a>,
    /// The first is the position as it stands.
    nodes: Vec<Node>,
    forks: Vec<Fork<'a>>,
    /// That of the appraisals, and of playing and foreseeing the bombs, which in a crowd of them is the greater.
    work: u32,
    /// Kept only for their memory.
    after: Model<'a>,
    hazards: [Hazards; 2],
}

/// A position, by the move that leads to it.
#[derive(Clone, Copy, Default)]
struct Node {
    chosen: Move,
    gains: Gains,
    /// By the appraisal alone.
    first: i32,
    worth: i32,
    /// At the end of its best line.
    fate: Fate,
    /// The forks at it and after it.
    visits: u32,
    fork: Option<usize>,
    /// Nothing more can be found out about it.
    is_settled: bool,
}

/// A position whose moves have been appraised.
struct Fork<'a> {
    model: Model<'a>,
    chooser: usize,
    /// 1 if the chooser is on the bot's side, and otherwise -1.
    sign: i32,
    moves: Range<usize>,
}

impl<'a> Search<'a> {
    pub fn new(model: &Model<'a>, appraiser: Appraiser<'a>) -> Self {
        let nodes = vec![Node { gains: appraiser.interests.at_start(model), ..Node::default() }];
        let mut search =
            Self { appraiser, nodes, forks: Vec::new(), work: 0, after: model.clone(), hazards: Default::default() };
        search.fork(0, model.clone());
        search
    }

    pub fn positions(&self) -> u32 {
        self.nodes.len() as u32 - 1
    }

    pub fn run(&mut self, budget: u32) {
        while self.work < budget && !self.nodes[0].is_settled && self.forks[0].moves.len() > 1 {
            self.deepen(0);
        }
    }

    /// The bot's moves with their worths, best first.
    pub fn moves_found(&self) -> Vec<(Move, Worth)> {
        let mut moves = self.nodes[self.forks[0].moves.clone()].to_vec();
        moves.sort_by_key(|node| Reverse(node.worth));
        moves.iter().map(|node| (node.chosen, Worth { value: node.worth, fate: node.fate })).collect()
    }

    /// The positions that follow if all play as the search expects, from the one that stands.
    pub fn expected(&self) -> impl Iterator<Item = &Model<'a>> {
        let next = |fork: &&Fork| Some(&self.forks[self.best(fork).fork?]);
        std::iter::successors(self.forks.first(), next).map(|fork| &fork.model)
    }

    fn best(&self, fork: &Fork) -> &Node {
        let moves = self.nodes[fork.moves.clone()].iter();
        moves.min_by_key(|node| -fork.sign * node.worth).expect("a mover can always wait")
    }

    /// Adds a fork below this one.
    fn deepen(&mut self, node: usize) {
        let Node { fork, visits, .. } = self.nodes[node];
        let fork = &self.forks[fork.expect("it has been forked")];
        let doubt = if self.appraiser.interests.is_fight { FIGHT_DOUBT } else { LONE_DOUBT } * (visits as f32).sqrt();
        let promise = |&next: &usize| {
            let Node { worth, visits, .. } = self.nodes[next];
            Reverse(fork.sign * worth + (doubt / (1 + visits) as f32) as i32)
        };
        let open = fork.moves.clone().filter(|&next| !self.nodes[next].is_settled);
        let next = open.min_by_key(promise).expect("it is not settled");
        if self.nodes[next].fork.is_some() {
            self.deepen(next);
        } else {
            let mut model = fork.model.clone();
            model.play(fork.chooser, self.nodes[next].chosen);
            self.fork(next, model);
        }
        self.back_up(node);
    }

    fn fork(&mut self, node: usize, model: Model<'a>) {
        let (me, first) = (self.appraiser.interests.me, self.nodes.len());
        let chooser =
            if model.movers[me].walk.is_none() { me } else { model.chooser().expect("play stopped for a choice") };
        let mut are_unchanged_known = false;
        for chosen in self.moves(&model, chooser).iter() {
            let after = &mut self.after;
            after.clone_from(&model);
            after.play(chooser, chosen);
            self.work += WORK_OF_A_CHANGE * (after.field.changes - model.field.changes) * after.bombs.len() as u32;
            let mut gains = self.appraiser.interests.add(self.nodes[node].gains, &model, after);
            if let Some(button) = chosen.button.filter(|_| chooser == me) {
                gains = self.appraiser.interests.add_press(gains, button, model.field.now);
            }
            let ending = self.appraiser.ending(after);
            let Worth { value, fate } = ending.unwrap_or_else(|| {
                // Most moves leave the bombs as they are.
                let is_changed = after.field.changes != model.field.changes;
                let hazards = &mut self.hazards[usize::from(is_changed)];
                if is_changed || !std::mem::replace(&mut are_unchanged_known, true) {
                    self.work += hazards.foresee(after);
                }
                self.appraiser.appraise(after, hazards, gains, &mut self.work)
            });
            self.nodes.push(Node {
                chosen,
                gains,
                first: value,
                worth: value,
                fate,
                visits: 0,
                fork: None,
                is_settled: ending.is_some(),
            });
        }
        let sign = if model.movers[chooser].player.team == model.movers[me].player.team { 1 } else { -1 };
        self.nodes[node].fork = Some(self.forks.len());
        self.forks.push(Fork { model, chooser, sign, moves: first..self.nodes.len() });
        self.back_up(node);
    }

    fn back_up(&mut self, node: usize) {
        let fork = &self.forks[self.nodes[node].fork.expect("it has been forked")];
        let best = *self.best(fork);
        let is_settled = (best.is_settled && fork.sign * best.worth > WIN / 2)
            || self.nodes[fork.moves.clone()].iter().all(|node| node.is_settled);
        let worth = best.worth + if is_settled || fork.sign > 0 { 0 } else { self.worth_of_slips(fork, best.worth) };
        let node = &mut self.nodes[node];
        node.visits += 1;
        let share = if is_settled { 0.0 } else { FIRST_WEIGHT / (1 + node.visits) as f32 };
        node.worth = worth + (share * (node.first - worth) as f32) as i32;
        (node.fate, node.is_settled) = (best.fate, is_settled);
    }

    /// At a rival's fork, whose best move leaves the bot `least`.
    fn worth_of_slips(&self, fork: &Fork, least: i32) -> i32 {
        let slips = self.nodes[fork.moves.clone()].iter().map(|node| (node.worth - least).min(WORST_SLIP));
        slips.sum::<i32>() / fork.moves.len() as i32 * SLIP_PERCENT / 100
    }

    /// With nobody near, a bomb is only for bricks. A rival is taken to need a moment between laying a remote bomb and
    /// setting it off, or the bot would think itself lost wherever it stood, and stop caring where.
    fn moves(&self, model: &Model, index: usize) -> MoveList {
        let (mover, Interests { lures, is_fight, me, .. }) = (&model.movers[index], &self.appraiser.interests);
        let blast = || model.field.blast(mover.spot, Bomb::laid_by(mover.player, &mover.powers), Spots::NONE);
        let is_fresh =
            |packed: &PackedBomb| packed.awaits(mover.player) && packed.laid + RIVALS_REMOTE_DELAY > model.field.now;
        model.moves(mover, |button| match button {
            Button::Bomb => *is_fight || (lures.sites.holds(mover.spot) && blast().meets(lures.undoomed)),
            Button::Second => {
                index == *me
                    || mover.has_shield
                    || model.throwable(mover).is_some()
                    || !model.bombs.iter().any(is_fresh)
            }
        })
    }
}
