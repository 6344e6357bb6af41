//! The plain way to play: run errands, and lay a bomb wherever it does some good and there is a way
//! out. The lower levels know no other, and the upper ones use it while nobody is near.

use super::{
    Aim, Bot,
    belief::{Belief, Deed, IMAGINED},
    errands::{Errand, Harvest},
    skill::Skill,
};
use crate::bomber::{
    ai::{
        route::{Reach, Route},
        survey::SeenBody,
    },
    sim::prelude::*,
};

/// A trap leaves at most so many refuges within so many steps.
const TRAP_REFUGES: usize = 3;
const TRAP_STEPS: i32 = 4;

/// Sets the bot's route, and says what else it does now.
pub fn think(belief: &Belief, skill: &Skill, bot: &mut Bot) -> Option<Deed> {
    let is_calm = belief.forecast.burns(belief.me.cell()).is_empty();
    if is_calm && bot.route.is_done(belief.me.position) && bot.dice.percent(skill.dawdle_percent) {
        return None;
    }
    if belief.after(Deed::Detonate).is_some_and(|after| is_harmless(&after)) {
        bot.route = Route::default();
        return Some(Deed::Detonate);
    }
    let bombed = if wants_bomb(belief, skill, bot) { try_bomb(belief, skill, bot) } else { None };
    Errand { aim: bot.aim, route: bot.route, .. } = Errand::choose(bombed.as_ref().unwrap_or(belief), skill, bot);
    bombed.map(|_| Deed::Bomb)
}

/// Whether the bot and its teammates are all clear of every coming blast.
fn is_harmless(belief: &Belief) -> bool {
    let burned = || belief.forecast.explosions.iter().flat_map(|explosion| &explosion.cells);
    let caution = 2 * belief.survey.tuning.flame_reach;
    belief.mates().chain([&belief.me]).all(|friend| burned().all(|&cell| !friend.position.touches(caution, cell)))
}

/// Or to paint.
pub fn came_to_dig(belief: &Belief, bot: &Bot) -> bool {
    let here = belief.me.cell();
    match bot.aim {
        _ if bot.route.goal() != Some(here) => false,
        Aim::Dig => Harvest::at(here, belief).bricks > 0,
        Aim::Paint => Harvest::at(here, belief).paint > 0,
        _ => false,
    }
}

fn wants_bomb(belief: &Belief, skill: &Skill, bot: &mut Bot) -> bool {
    let here = belief.me.cell();
    let hits_opponent = Harvest::at(here, belief).hits_opponent && (!skill.only_traps || hems_in(belief));
    let has_target = hits_opponent || belief.monsters().any(|monster| monster.distance(here) <= 3);
    came_to_dig(belief, bot) || (has_target && bot.dice.percent(skill.attack_percent))
}

/// Whether a bomb here would leave an opponent far from any refuge, or with few.
fn hems_in(belief: &Belief) -> bool {
    let Some(after) = belief.after(Deed::Bomb) else { return false };
    let is_hemmed_in = |opponent: &SeenBody| {
        let soon = belief.survey.now + opponent.legs.speed.time_for(TRAP_STEPS * CELL);
        let refuges = |belief: &Belief| {
            belief.explore(opponent, Ticks(0), false).refuges().filter(|stop| stop.arrives <= soon).count()
        };
        let left = refuges(&after);
        left <= TRAP_REFUGES && left < refuges(belief)
    };
    belief
        .opponents()
        .filter(|opponent| opponent.cell().distance(belief.me.cell()) <= belief.powers.power.into())
        .any(is_hemmed_in)
}

/// Imagines a bomb here, and keeps it if the bot, and every teammate who had a refuge, has one.
fn try_bomb(belief: &Belief, skill: &Skill, bot: &mut Bot) -> Option<Belief> {
    let after = belief.after(Deed::Bomb)?;
    let has_refuge =
        |belief: &Belief, body: &SeenBody| belief.explore(body, skill.margin, true).refuges().next().is_some();
    let is_contested = |cell: Cell| skill.doubts_escapes && belief.opponents().any(|opponent| opponent.cell() == cell);
    let escapes = || {
        Reach::explore(&after.survey, &after.forecast, &after.me, skill.margin, is_contested).refuges().next().is_some()
    };
    let is_safe = has_refuge(&after, &after.me)
        && escapes()
        && belief.mates().all(|mate| has_refuge(&after, mate) || !has_refuge(belief, mate));
    // A bomb that an arrow carries off may do some good elsewhere, but is not worth laying twice.
    let stays =
        after.forecast.explosions.iter().any(|explosion| explosion.id == IMAGINED && explosion.at == belief.me.cell());
    if !is_safe || !stays {
        bot.shun(belief.me.cell(), belief.survey.now);
    }
    is_safe.then_some(after)
}
