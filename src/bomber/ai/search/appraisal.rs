//! What a position, and the way to it, is worth to the bot that searches.

use super::{
    MOST_MOVERS,
    hazards::Hazards,
    lures::Lures,
    safety::Safety,
    spread::Prospect,
    steel::{self, Loss},
    weights::{SHIELD, Weights, worth_of_items},
};
use crate::bomber::{
    ai::model::{Model, Mover, Spots},
    sim::prelude::*,
};

pub const WIN: i32 = 50_000;
/// Mild, or every move near a rival who could die with the bot would look as bad as any other.
const DRAW: i32 = -7_000;
/// For having no way to live unless someone does something more, like the next.
pub const DOOMED: i32 = -20_000;
pub const RIVAL_DOOMED: i32 = 6_000;
/// Of two ends, the better comes sooner and the worse later.
const EACH_TICK: i32 = 10;
/// When all are doomed, for each tick by which the bot would outlive the others, up to a second.
const EACH_TICK_OF_LEAD: i32 = 60;
/// For a mover whom a rival might leave no way to live. With nobody near, that means a narrow escape.
const CUT_OFF: i32 = -300;
const CUT_OFF_ALONE: i32 = -250;
const RIVAL_CUT_OFF: i32 = 150;
/// A rival's room below this counts twice.
const CRAMPED: i32 = 750;
const OWN_ROOM_PERCENT: i32 = 110;
/// Of [`Safety::urgency`].
const OWN_URGENCY_PERCENT: i32 = -70;
const RIVAL_URGENCY_PERCENT: i32 = 150;
const RIVAL_IN_BLAST: i32 = 100;
/// For each way out of its cell, with a rival near.
const EACH_WAY_OUT: i32 = 40;
/// For each step by which a rival is nearer than `CLOSE`: traps are made at close quarters.
const EACH_STEP_CLOSER: i32 = 60;
const CLOSE: u32 = 3;
/// What a rival's items are worth, as [`Weights::greed_percent`].
const ENVY_PERCENT: i32 = 170;
const BURNED_ITEM: i32 = -800;
const CURSE: i32 = -2500;
const WAITING_REMOTE: i32 = -200;
/// A throw gives up a bomb's place for one that may threaten nobody.
const THROW: i32 = -60;
/// Keeps it from dithering.
const TURN_BACK: i32 = -5;
/// The share of the gains that is their mean over the time, so that a gain counts for more the sooner it comes.
const HASTE_PERCENT: i32 = 20;
/// See [`menace`].
const SHIELDED_REMOTE: i32 = 900;
const BARE_REMOTE: i32 = 150;
const OWN_MENACE_PERCENT: i32 = 150;
const MENACING_STEPS: i32 = 4;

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
    losses: Vec<Loss>,
    closing: Spots,
    /// The steps that all its spreads have taken.
    pub work: u32,
}

/// What the bot has gained on the way to a position.
#[derive(Clone, Copy, Default)]
pub struct Gains {
    /// The blasts of the bombs that it has laid.
    aimed: Spots,
    /// For what it has done, and for what all the movers have collected.
    deeds: i32,
    items: i32,
    latest: i32,
    /// Summed over the ticks.
    total: i32,
}

impl<'a> Appraiser<'a> {
    /// `closings` are all that are to come, once sudden death is near.
    pub fn new(model: &Model, me: usize, weights: &'a Weights, closings: &[(Tick, Cell)]) -> Self {
        let (mover, field) = (&model.movers[me], &model.field);
        let team = mover.player.team;
        let rivals = field.setting.survey.opponents_of(team).count();
        let losses = steel::losses(field, closings, mover.powers.speed.time_for(CELL));
        let mut appraiser = Self {
            weights,
            me,
            start: field.now,
            is_decisive: rivals > 0 && rivals == model.movers.iter().filter(|mover| mover.player.team != team).count(),
            lures: Lures::of(model, mover, weights, closings),
            held: 0,
            closing: losses.iter().fold(Spots::NONE, |closing, loss| closing | loss.cells),
            losses,
            work: 0,
        };
        appraiser.held = appraiser.add_gains(Gains::default(), model, model).latest;
        appraiser
    }

    /// After the play from one position to the next.
    #[inline]
    pub fn add_gains(&self, mut gains: Gains, before: &Model, after: &Model) -> Gains {
        let (weights, field, was, me) = (self.weights, &after.field, &before.movers[self.me], &after.movers[self.me]);
        if was.walk.is_none() && field.bombed.holds(was.spot) && !before.field.bombed.holds(was.spot) {
            let blast = field.blast(was.spot, Bomb::laid_by(me.player, &was.powers), Spots::NONE) & !gains.aimed;
            gains.aimed |= blast;
            gains.deeds += weights.brick * (blast & self.lures.obstacles).count() as i32
                + BURNED_ITEM * (blast & field.items & !self.lures.skulls).count() as i32;
        }
        if was.walk.is_none()
            && was.powers.throw
            && before
                .throwable(was)
                .is_some_and(|bomb| after.bombs.get(bomb).is_some_and(|bomb| !bomb.motion.is_grounded()))
        {
            gains.deeds += THROW;
        }
        gains.deeds += TURN_BACK * i32::from(me.facing == was.facing.opposite());
        let has_collected = field.items != before.field.items;
        if has_collected && (before.field.items & self.lures.skulls).holds(me.spot) {
            gains.deeds += CURSE;
        }
        let mut latest = gains.deeds - self.held + self.lures.at(me.spot, me.free_bombs(field.now) > 0);
        for (mover, was) in after.movers.iter().zip(&before.movers) {
            let is_friend = mover.player.team == me.player.team;
            if has_collected || mover.has_shield != was.has_shield {
                let worth = |mover: &Mover| worth_of_items(&mover.powers, mover.has_shield, field.setting.tuning);
                gains.items +=
                    (worth(mover) - worth(was)) * if is_friend { weights.greed_percent } else { -ENVY_PERCENT } / 100;
            }
            let free = if after.movers.len() > 1 { i32::from(mover.free_bombs(field.now)) } else { 0 };
            let in_hand = if free > 0 { weights.first_bomb + weights.spare_bomb * (free - 1) } else { 0 };
            latest += if is_friend { in_hand } else { -(in_hand + self.lures.of_last_cell(mover.spot)) / 2 };
        }
        if me.powers.remote {
            latest += WAITING_REMOTE * after.bombs.iter().filter(|packed| packed.awaits(me.player)).count() as i32;
        }
        latest += gains.items;
        Gains { latest, total: gains.total + latest * (field.now - before.field.now).0 as i32, ..gains }
    }

    /// If the round is over for the bot.
    #[inline]
    pub fn ending(&self, model: &Model) -> Option<i32> {
        let mine = model.movers[self.me].died;
        match (mine, self.last_rival_dies(model, |mover| model.movers[mover].died)) {
            (Some(mine), Some(theirs)) if mine == theirs => Some(DRAW),
            (_, Some(theirs)) if mine.is_none_or(|mine| theirs < mine) => Some(WIN - self.delay(theirs)),
            _ => mine.map(|mine| self.delay(mine) - WIN),
        }
    }

    #[inline]
    pub fn appraise(&mut self, model: &Model, hazards: &Hazards, gains: Gains) -> i32 {
        match model.movers.len() {
            1 => self.appraise_among::<1>(model, hazards, gains),
            2 => self.appraise_among::<2>(model, hazards, gains),
            _ => self.appraise_among::<MOST_MOVERS>(model, hazards, gains),
        }
    }

    fn appraise_among<const MOVERS: usize>(&mut self, model: &Model, hazards: &Hazards, gains: Gains) -> i32 {
        let team = model.movers[self.me].player.team;
        let prospect = Prospect { model, hazards, losses: &self.losses, closing: self.closing };
        let safeties = Safety::of_all::<MOVERS>(team, prospect, &mut self.work);
        let mut worth = (gains.latest * (100 - HASTE_PERCENT)
            + HASTE_PERCENT * (gains.total / (model.field.now - self.start).0.max(1) as i32))
            / 100;
        for (mover, safety) in model.movers.iter().zip(safeties) {
            worth += self.of_safety(safety, mover, mover.player.team == team, model);
        }
        let (me, field) = (&model.movers[self.me], &model.field);
        for rival in model.movers.iter().filter(|rival| rival.player.team != team && rival.is_alive()) {
            let distance = field.setting.patch.cell(me.spot).distance(field.setting.patch.cell(rival.spot));
            worth += EACH_STEP_CLOSER * CLOSE.saturating_sub(distance) as i32;
            worth += menace(me, rival, model) * OWN_MENACE_PERCENT / 100 - menace(rival, me, model);
        }
        let ends = safeties[self.me].dies.zip(self.last_rival_dies(model, |mover| safeties[mover].dies));
        worth + ends.map_or(0, |(mine, theirs)| EACH_TICK_OF_LEAD * (mine.0 as i32 - theirs.0 as i32).clamp(-60, 60))
    }

    fn of_safety(&self, safety: Safety, mover: &Mover, is_friend: bool, model: &Model) -> i32 {
        let Safety { room, urgency, .. } = safety;
        let (comfort, cut_off) = if model.movers.len() == 1 {
            (0, CUT_OFF_ALONE)
        } else if is_friend {
            let ways = (mover.spot.only().neighbours() & model.field.open()).count() as i32;
            ((room * OWN_ROOM_PERCENT + urgency * OWN_URGENCY_PERCENT) / 100 + EACH_WAY_OUT * ways, CUT_OFF)
        } else {
            let pressure =
                ((CRAMPED - room).max(0) - room) * self.weights.aggression_percent + urgency * RIVAL_URGENCY_PERCENT;
            (pressure / 100 + RIVAL_IN_BLAST * i32::from(urgency > 0), RIVAL_CUT_OFF)
        };
        let (shield_percent, doomed) =
            if is_friend { (-self.weights.greed_percent, DOOMED) } else { (ENVY_PERCENT, RIVAL_DOOMED) };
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

/// For one with a remote, which kills with next to no warning: more, the sooner it can have the other in line.
#[inline]
fn menace(from: &Mover, to: &Mover, model: &Model) -> i32 {
    if !from.powers.remote {
        return 0;
    }
    let field = &model.field;
    let worth = if from.has_shield || from.safe_until > field.now { SHIELDED_REMOTE } else { BARE_REMOTE };
    let lines = field.blast(to.spot, Bomb::laid_by(from.player, &from.powers), Spots::NONE);
    let mut near = from.spot.only();
    for steps_to_spare in (1..=MENACING_STEPS).rev() {
        if near.meets(lines) {
            return worth * steps_to_spare / MENACING_STEPS;
        }
        near |= near.neighbours() & field.ground;
    }
    0
}
