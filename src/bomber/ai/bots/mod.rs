//! Bots: players that think every so often, and between thoughts follow the route that they chose.

mod belief;
mod endgame;
mod errands;
mod master;
mod riding;
mod routine;
mod skill;
mod tactics;
mod temper;
mod threats;

use std::cell::LazyCell;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub(super) use self::riding::step_riders;
pub use self::temper::Temper;
use self::{
    belief::{Belief, Deed},
    skill::Skill,
};
use super::{
    route::Route,
    search::Conclusion,
    survey::{CLOSING_FORESIGHT, Survey, Surveyor},
};
use crate::{
    bomber::sim::{items::skull::steered, prelude::*},
    ecs::Dice,
};

const RANDOM_PERIOD: u32 = 15;
const SHUN_FOR: Ticks = Ticks::from_seconds(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Idle,
    Random,
    Easy,
    Normal,
    Hard,
    Expert,
    Master,
}

impl Level {
    /// Those that make sense as company, weakest first.
    pub const OPPONENTS: &[Self] = Self::VARIANTS.split_at(2).1;
}

/// What a bot is up to, in a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Aim {
    #[default]
    Wait,
    Dig,
    Collect,
    Attack,
    /// Heading for a cell where a bomb will hem a rival in.
    Trap,
    Dodge,
    Trapped,
    Paint,
}

/// A bot's memory.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub struct Bot {
    pub level: Level,
    pub temper: Temper,
    pub aim: Aim,
    pub route: Route,
    dice: Dice,
    thinks: Tick,
    /// Cells where a bomb proved unsafe, and until when to leave them alone.
    shunned: Vec<(Cell, Tick)>,
    /// What it means to do from its cart, in revenge.
    lob: Option<riding::Lob>,
    /// While it plays by search, and not by its route.
    conclusion: Option<Conclusion>,
}

/// Times each search for whoever inserts it. The game itself never reads a clock.
#[derive(Resource)]
pub struct Stopwatch {
    pub now: fn() -> std::time::Instant,
    pub searches: Vec<(Player, std::time::Duration)>,
}

impl Bot {
    /// The first thoughts are staggered by id, so that the bots' searches fall on different ticks.
    pub fn new(level: Level, seed: u64, id: Id) -> Self {
        let dice = Dice::stream(seed, id.0.into());
        Self {
            level,
            temper: Temper::Balanced,
            aim: Aim::Wait,
            route: Route::default(),
            dice,
            thinks: Tick(id.0 % 8),
            shunned: Vec::new(),
            lob: None,
            conclusion: None,
        }
    }

    /// What its last search came to, if that is how it plays now.
    pub fn conclusion(&self) -> Option<&Conclusion> {
        self.conclusion.as_ref()
    }

    fn shun(&mut self, cell: Cell, now: Tick) {
        self.shunned.push((cell, now + SHUN_FOR));
    }

    /// Sets its route, and says which buttons it presses now.
    fn think(&mut self, survey: &Survey, surveyor: &Surveyor, id: Id, skill: &Skill) -> Intent {
        if let Some(me) = survey.body(id).filter(|me| self.level == Level::Master && master::can_search(survey, me)) {
            let is_near = survey.time_left.is_some_and(|left| left < CLOSING_FORESIGHT);
            master::think(survey, me, &if is_near { surveyor.all_closings() } else { Vec::new() }, self);
            return Intent::default();
        }
        self.conclusion = None;
        self.shunned.retain(|&(_, until)| until > survey.now);
        let belief = Belief::new(survey, id, skill);
        let deed = match skill.cunning.filter(|_| tactics::rivals(&belief).next().is_some()) {
            Some(_) if endgame::has_begun(&belief) => endgame::think(&belief, self),
            Some(cunning) if survey.time_left == Some(Ticks(0)) => {
                tactics::think(&belief, skill, &cunning.desperate(), self)
            }
            Some(cunning) => tactics::think(&belief, skill, &cunning, self),
            None => routine::think(&belief, skill, self),
        };
        Intent {
            bomb: deed == Some(Deed::Bomb),
            second: matches!(deed, Some(Deed::Detonate | Deed::Throw)),
            ..default()
        }
    }
}

pub(super) fn step_random_bots(clock: Res<Clock>, mut bots: Query<(&mut Bot, &mut Intent), Without<Dead>>) {
    for (mut bot, mut intent) in bots.iter_mut().filter(|(bot, _)| bot.level == Level::Random) {
        *intent = if clock.now.0.is_multiple_of(RANDOM_PERIOD) {
            let choice = bot.dice.below(6) as usize;
            Intent { bomb: choice == 5, ..Intent::walking(Direction::ALL.get(choice).copied()) }
        } else {
            Intent::walking(intent.walk)
        };
    }
}

pub(super) fn has_thinking_bot(bots: Query<&Bot, Without<Dead>>) -> bool {
    bots.iter().any(|bot| Skill::of(bot.level).is_some())
}

pub(super) fn step_bots(
    surveyor: Surveyor,
    mut stopwatch: Option<ResMut<Stopwatch>>,
    mut bots: Query<(&Id, &Player, &Position, &Legs, Option<&Cursed>, &mut Bot, &mut Intent), Without<Dead>>,
) {
    let now = surveyor.clock.now;
    let survey = LazyCell::new(|| surveyor.survey());
    for (&id, &player, &position, legs, cursed, mut bot, mut intent) in &mut bots {
        let Some(skill) = Skill::of(bot.level) else { continue };
        *intent = Intent::default();
        // An item shows as its flame goes out, just when a bot may be stepping in.
        let sees_skull =
            skill.cunning.is_some() && bot.route.cells().nth(1).is_some_and(|next| surveyor.has_skull(next));
        let is_due = bot.conclusion.as_ref().map_or(now >= bot.thinks, |plan| {
            plan.underway.is_over(position, now)
                || plan.underway.next_cell().is_some_and(|cell| surveyor.is_shut(cell))
                || surveyor.has_new_bomb(player, position.cell())
        });
        if is_due || sees_skull {
            let started = stopwatch.as_ref().map(|stopwatch| (stopwatch.now)());
            bot.thinks = now + skill.thinks_every;
            let tempered = bot.temper.skill(skill);
            *intent = bot.think(&survey, &surveyor, id, &tempered);
            if let Some((stopwatch, started)) = stopwatch.as_mut().zip(started) {
                let spent = (stopwatch.now)() - started;
                stopwatch.searches.push((player, spent));
            }
        }
        let underfoot = surveyor.terrain.tile(position.cell());
        if let Some(plan) = &bot.conclusion {
            *intent = plan.underway.intent(position, underfoot, now);
            let cursed = cursed.filter(|cursed| cursed.until > now + Ticks(1));
            intent.walk = intent.walk.map(|walk| steered(cursed, walk));
            continue;
        }
        let was_done = bot.route.is_done(position);
        let walk = bot.route.steer(position, legs.speed, underfoot, now, &surveyor.tuning);
        intent.walk = walk.map(|walk| steered(cursed, walk));
        if !was_done && bot.route.is_done(position) {
            bot.thinks = bot.thinks.min(now + skill.thinks_on_arrival);
        }
        if intent.second {
            bot.thinks = now + Ticks(1);
        }
    }
}
