//! What a position is worth to the bot that searches: its gains on the way there, and everyone's danger.

use serde::{Deserialize, Serialize};

use super::{
    danger::{self, Dangers, after_losing_shield},
    gains::{Gains, Interests},
    hazards::Hazards,
    spread::Prospect,
    steel::Steel,
};
use crate::bomber::{
    ai::model::{Model, Mover},
    sim::prelude::*,
};

pub const WIN: i32 = 200_000;
/// For a certain death of the bot or a teammate.
const DOOMED: i32 = -27_000;
/// For dying together with the last rival. It plays to win, so that is nearer a loss than even a certain death that it appraises.
const DRAW: i32 = -100_000;
/// Of two ends, the better comes sooner and the worse later.
const EACH_TICK: i32 = 7;
/// With nobody near, for a narrow escape.
const CUT_OFF: i32 = -500;
/// A danger of its own below this counts for less than its share: the search gets out of most that the network only fears.
const SLIGHT: f32 = 0.7;
/// Gains are of use only to the living: so much of them goes for each share of its own danger.
const GAINS_AT_STAKE: f32 = 1.5;
/// By the steps to a rival: how much of the weights' shared fate counts.
const SHARED_FATE: [f32; 2] = [1.0, 0.4];
/// For the loss of a shield, besides the danger.
const OWN_SHIELD: i32 = -700;
const RIVALS_SHIELD: i32 = 1700;
/// For each tick that it needs to get clear of its own remote bombs.
const IN_MINES: i32 = -8;
/// So many of those ticks also cost its urge to press, which may be too far ahead for the search to find.
const URGES_TICKS: i32 = 40;
/// For each step by which a rival is nearer than `CLOSE`: traps are made at close quarters.
const EACH_STEP_CLOSER: i32 = 40;
const CLOSE: u32 = 3;
/// The danger from which a player has next to no way to live.
const HOPELESS: f32 = 0.9;

/// What a move gains over the position as it stands, and where it leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worth {
    pub value: i32,
    pub fate: Fate,
}

/// It goes by the dangers alone, since a bot's wants may outweigh them in a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    #[default]
    Open,
    /// The bot has next to no way to live.
    Fatal,
    /// It has, and a rival has not.
    Lethal,
}

pub struct Appraiser<'a> {
    pub interests: Interests<'a>,
    dangers: Dangers<'static>,
    /// Whether the round ends with the rivals that move.
    is_decisive: bool,
    /// By mover, at the start.
    shielded: Vec<bool>,
    steel: Steel,
}

impl<'a> Appraiser<'a> {
    pub fn new(model: &Model, interests: Interests<'a>, steel: Steel) -> Self {
        let team = model.movers[interests.me].player.team;
        let rivals = model.field.setting.survey.opponents_of(team).count();
        let moving_rivals = model.movers.iter().filter(|mover| !mover.is_idle && mover.player.team != team).count();
        Self {
            interests,
            dangers: Dangers::new(danger::shipped()),
            is_decisive: rivals > 0 && rivals == moving_rivals,
            shielded: model.movers.iter().map(|mover| mover.has_shield).collect(),
            steel,
        }
    }

    /// If the round is over for the bot.
    #[inline]
    pub fn ending(&self, model: &Model) -> Option<Worth> {
        let (value, fate) = match (model.movers[self.interests.me].died, self.last_rivals_death(model)) {
            (Some(mine), Some(theirs)) if mine == theirs => (DRAW, Fate::Fatal),
            (mine, Some(theirs)) if mine.is_none_or(|mine| theirs < mine) => (WIN - self.delay(theirs), Fate::Lethal),
            (mine, _) => (self.delay(mine?) - WIN, Fate::Fatal),
        };
        Some(Worth { value, fate })
    }

    #[inline]
    pub fn appraise(&mut self, model: &Model, hazards: &Hazards, gains: Gains, work: &mut u32) -> Worth {
        let (dangers, me) = (self.dangers.of(Prospect { model, hazards, steel: &self.steel }, work), self.interests.me);
        let moving = || (0..model.movers.len()).filter(|&index| !model.movers[index].is_idle);
        let at_stake = gains.total.max(0) as f32 * (GAINS_AT_STAKE * discounted(dangers[me])).min(1.0);
        let value = gains.total - at_stake as i32
            + moving().map(|index| self.worth_of_danger(model, index, &dangers)).sum::<i32>();
        let is_rival = |index: usize| model.movers[index].player.team != model.movers[me].player.team;
        let fate = match () {
            () if dangers[me] >= HOPELESS => Fate::Fatal,
            () if moving().any(|index| is_rival(index) && dangers[index] >= HOPELESS) => Fate::Lethal,
            () => Fate::Open,
        };
        Worth { value, fate }
    }

    /// Of one mover's, to the bot.
    #[inline]
    fn worth_of_danger(&self, model: &Model, index: usize, dangers: &[f32]) -> i32 {
        let (me, mover, safety) =
            (&model.movers[self.interests.me], &model.movers[index], &self.dangers.safeties[index]);
        let (mut danger, is_rival) = (dangers[index], mover.player.team != me.player.team);
        if !is_rival {
            danger = discounted(danger);
        }
        let has_lost_shield = self.shielded[index] && !mover.has_shield;
        if has_lost_shield {
            danger = after_losing_shield(danger);
        } else if safety.loses_shield {
            danger = danger.max(after_losing_shield(0.0));
        }
        let shields = i32::from(has_lost_shield || safety.loses_shield);
        if is_rival {
            let cell = |mover: &Mover| model.field.setting.patch.cell(mover.spot);
            let steps = if mover.is_alive() { cell(me).distance(cell(mover)).min(CLOSE) } else { CLOSE };
            let gain = (-DOOMED as f32 * self.chance_to_outlive(dangers[self.interests.me], danger, steps)) as i32;
            return gain * self.interests.weights.aggression_percent / 100
                + shields * RIVALS_SHIELD
                + EACH_STEP_CLOSER * (CLOSE - steps) as i32;
        }
        let in_mines = IN_MINES - self.interests.urge.worth / URGES_TICKS;
        let fear = self.interests.weights.fear_percent as f32 / 100.0;
        let feared = DOOMED as f32 * danger * (fear + (1.0 - fear) * danger);
        let mut worth = feared as i32 + shields * OWN_SHIELD + in_mines * safety.raced.clear_in.0.min(100) as i32;
        if self.dangers.patterns(index).is_empty() {
            worth += safety.cut_off.map_or(0, |room| CUT_OFF * (2000 - room) / 1000);
            worth += safety.dies.map_or(0, |dies| self.delay(dies));
        }
        worth
    }

    /// That a rival so many steps away dies and the bot does not, by their dangers.
    #[inline]
    fn chance_to_outlive(&self, mine: f32, theirs: f32, steps: u32) -> f32 {
        let nearness = SHARED_FATE.get(steps as usize).unwrap_or(&0.0);
        let (shared, both_by_chance) =
            (nearness * self.interests.weights.shared_fate_percent as f32 / 100.0, mine * theirs);
        theirs - both_by_chance - shared * (mine.min(theirs) - both_by_chance)
    }

    fn delay(&self, until: Tick) -> i32 {
        EACH_TICK * (until - self.interests.start).0 as i32
    }

    /// If that ends the round.
    fn last_rivals_death(&self, model: &Model) -> Option<Tick> {
        let team = model.movers[self.interests.me].player.team;
        let mut rivals = model.movers.iter().filter(|mover| mover.player.team != team);
        rivals.try_fold(Tick::START, |last, rival| Some(last.max(rival.died?))).filter(|_| self.is_decisive)
    }
}

/// A danger of its own, as it counts.
#[inline]
fn discounted(danger: f32) -> f32 {
    danger * danger * (1.0 + SLIGHT) / (danger + SLIGHT)
}
