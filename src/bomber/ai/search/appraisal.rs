//! What a position, and the way to it, is worth to the bot that searches.

use super::{
    hazards::Hazards,
    lures::Lures,
    safety::Safety,
    spread::Prospect,
    weights::{SHIELD, Weights, worth_of_items},
};
use crate::{
    bomber::{
        ai::model::{Model, Mover},
        sim::prelude::*,
    },
    grid::{Bits, CellSet},
};

pub const WIN: i32 = 50_000;
/// Mild, or every move near a rival who could die with the bot would look as bad as any other.
const DRAW: i32 = -7_000;
/// For having no way to live unless someone does something more, like the next.
pub const DOOMED: i32 = -20_000;
pub const RIVAL_DOOMED: i32 = 10_000;
/// Of two ends, the better comes sooner and the worse later.
const EACH_TICK: i32 = 10;
/// When all are doomed, for each tick by which the bot would outlive the others, up to a second.
const EACH_TICK_OF_LEAD: i32 = 60;
/// For a mover whom a rival might leave no way to live. With nobody near, that means a narrow escape.
const CUT_OFF: i32 = -1_000;
const CUT_OFF_ALONE: i32 = -250;
const RIVAL_CUT_OFF: i32 = 450;
/// Room below this counts for more.
const CRAMPED: i32 = 750;
/// What a rival's items are worth, as [`Weights::greed_percent`].
const ENVY_PERCENT: i32 = 250;
const BURNED_ITEM: i32 = -800;
const CURSE: i32 = -800;
const WAITING_REMOTE: i32 = -40;
/// Keeps it from dithering.
const TURN_BACK: i32 = -5;

pub struct Appraiser<'a> {
    weights: &'a Weights,
    /// The bot's place among the movers.
    pub me: usize,
    start: Tick,
    /// Whether the round ends with the rivals that move.
    is_decisive: bool,
    pub lures: Lures,
    /// What the bot has at the start, which all worths are counted from.
    held: i32,
    hazards: Hazards,
    /// The steps that all its spreads have taken.
    pub work: u32,
}

/// What the bot has gained on the way to a position.
#[derive(Clone, Copy, Default)]
pub struct Gains {
    /// The blasts of the bombs that it has laid.
    aimed: Bits,
    took_skull: bool,
    turns_back: i32,
    latest: i32,
    /// Summed over the ticks, so that a gain counts for more the sooner it comes.
    total: i32,
}

impl<'a> Appraiser<'a> {
    pub fn new(model: &Model, me: usize, weights: &'a Weights) -> Self {
        let team = model.movers[me].player.team;
        let rivals = model.field.survey.opponents_of(team).count();
        let mut appraiser = Self {
            weights,
            me,
            start: model.field.now,
            is_decisive: rivals > 0 && rivals == model.movers.iter().filter(|mover| mover.player.team != team).count(),
            lures: Lures::of(model, &model.movers[me], weights),
            held: 0,
            hazards: Hazards::default(),
            work: 0,
        };
        appraiser.held = appraiser.add_gains(Gains::default(), model, model).latest;
        appraiser
    }

    /// After the play from one position to the next.
    pub fn add_gains(&self, mut gains: Gains, before: &Model, after: &Model) -> Gains {
        let (weights, field, me) = (self.weights, &after.field, &after.movers[self.me]);
        let mut remotes = 0;
        for packed in after.bombs.iter().filter(|packed| packed.bomb.owner == Some(me.player)) {
            remotes += i32::from(packed.fuse.awaits_remote());
            if packed.fuse.laid > before.field.now {
                gains.aimed |= packed.blast;
            }
        }
        gains.took_skull |= field.window.holds(before.field.items & self.lures.skulls, me.cell());
        gains.turns_back += i32::from(me.gait.facing == before.movers[self.me].gait.facing.opposite());
        let share = |mover: &Mover| {
            let items = worth_of_items(&mover.powers, mover.has_shield, &field.survey.tuning);
            let free = if after.movers.len() > 1 { after.free_bombs(mover) } else { 0 };
            let in_hand = if free > 0 { weights.first_bomb + weights.spare_bomb * (free - 1) } else { 0 };
            match mover.player.team == me.player.team {
                true => items * weights.greed_percent / 100 + in_hand,
                false => -items * ENVY_PERCENT / 100 - (in_hand + self.lures.of_last_cell(mover.cell())) / 2,
            }
        };
        let latest = after.movers.iter().map(share).sum::<i32>() - self.held
            + self.lures.at(me.cell(), after.free_bombs(me) > 0)
            + weights.brick * (gains.aimed & self.lures.obstacles).count() as i32
            + BURNED_ITEM * (gains.aimed & field.items & !self.lures.skulls).count() as i32
            + TURN_BACK * gains.turns_back
            + WAITING_REMOTE * remotes
            + CURSE * (i32::from(gains.took_skull) + i32::from(me.cursed.is_some()));
        Gains { latest, total: gains.total + latest * (field.now - before.field.now).0 as i32, ..gains }
    }

    /// If the round is over for the bot.
    pub fn ending(&self, model: &Model) -> Option<i32> {
        let mine = model.movers[self.me].died;
        match (mine, self.last_rival_dies(model, |mover| model.movers[mover].died)) {
            (Some(mine), Some(theirs)) if mine == theirs => Some(DRAW),
            (_, Some(theirs)) if mine.is_none_or(|mine| theirs < mine) => Some(WIN - self.delay(theirs)),
            _ => mine.map(|mine| self.delay(mine) - WIN),
        }
    }

    pub fn appraise(&mut self, model: &Model, gains: Gains) -> i32 {
        self.hazards.foresee(model);
        let team = model.movers[self.me].player.team;
        let safeties = Safety::of_all(team, Prospect { model, hazards: &self.hazards }, &mut self.work);
        let mut worth = (gains.latest + gains.total / (model.field.now - self.start).0.max(1) as i32) / 2;
        for (mover, safety) in model.movers.iter().zip(safeties) {
            worth += self.of_safety(safety, mover, mover.player.team == team, model.movers.len() == 1);
        }
        let ends = safeties[self.me].dies.zip(self.last_rival_dies(model, |mover| safeties[mover].dies));
        worth + ends.map_or(0, |(mine, theirs)| EACH_TICK_OF_LEAD * (mine.0 as i32 - theirs.0 as i32).clamp(-60, 60))
    }

    fn of_safety(&self, safety: Safety, mover: &Mover, is_friend: bool, is_alone: bool) -> i32 {
        let cramp = (CRAMPED - safety.room).max(0);
        let (comfort, cut_off) = match (is_friend, is_alone) {
            (true, true) => (0, CUT_OFF_ALONE),
            (true, false) => (safety.room - cramp * 3 / 2 - safety.urgency * 4 / 5, CUT_OFF),
            (false, _) => {
                ((cramp - safety.room) * self.weights.aggression_percent / 100 + safety.urgency / 2, RIVAL_CUT_OFF)
            }
        };
        let (shield_percent, doomed) =
            if is_friend { (-self.weights.greed_percent, DOOMED) } else { (ENVY_PERCENT, RIVAL_DOOMED) };
        let cut_off = if mover.has_shield { cut_off * 3 / 5 } else { cut_off };
        comfort
            + safety.cut_off.map_or(0, |room| cut_off * (2000 - room) / 1000)
            + i32::from(safety.loses_shield) * SHIELD * shield_percent / 100
            + safety.dies.map_or(0, |dies| doomed - doomed.signum() * self.delay(dies))
    }

    fn delay(&self, until: Tick) -> i32 {
        EACH_TICK * (until - self.start).0 as i32
    }

    /// If that ends the round.
    fn last_rival_dies(&self, model: &Model, dies: impl Fn(usize) -> Option<Tick>) -> Option<Tick> {
        let team = model.movers[self.me].player.team;
        let mut rivals = (0..model.movers.len()).filter(|&mover| model.movers[mover].player.team != team);
        rivals.try_fold(Tick::START, |last, rival| Some(last.max(dies(rival)?))).filter(|_| self.is_decisive)
    }
}
