//! The level that searches. It plays the move that it found to its end, unless a bomb nearby comes as news.

use serde::{Deserialize, Serialize};

use super::{Aim, Bot};
use crate::bomber::{
    ai::{
        forecast::Forecast,
        model::Underway,
        route::Route,
        search::{Conclusion, search},
        survey::{SeenBody, Survey},
    },
    sim::prelude::*,
};

/// The model has no monsters, so one that is this near is left to `expert`'s way of thinking.
const MONSTER_NEAR: u32 = 7;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub(super) underway: Underway,
    pub conclusion: Conclusion,
}

/// Nor has the model any paint.
pub fn can_search(survey: &Survey, me: &SeenBody) -> bool {
    let is_near_monster = |body: &SeenBody| body.player.is_none() && body.cell().distance(me.cell()) <= MONSTER_NEAR;
    survey.paint.is_none() && !survey.bodies.iter().any(is_near_monster)
}

pub fn think(survey: &Survey, me: &SeenBody, bot: &mut Bot) {
    let conclusion = search(survey, me, &bot.temper.weights());
    let (_, powers) = me.player.expect("a bot is a player");
    bot.route = Route::through(conclusion.path.iter().copied());
    bot.aim = aim(survey, me, &conclusion);
    bot.plan = Some(Plan {
        underway: Underway::new(conclusion.moves[0].0, me.cell(), me.facing, powers, survey.now),
        conclusion,
    });
}

/// Only for those who watch: the search has no aims, just worths.
fn aim(survey: &Survey, me: &SeenBody, conclusion: &Conclusion) -> Aim {
    let (worth, path) = (conclusion.moves[0].1, &conclusion.path);
    match () {
        () if worth.is_fatal() => Aim::Trapped,
        () if worth.is_lethal() => Aim::Trap,
        () if survey.items.iter().any(|(cell, _)| path.contains(cell)) => Aim::Collect,
        () if Forecast::of(survey).is_dangerous(me.cell()) => Aim::Dodge,
        () if !conclusion.expected.is_empty() => Aim::Attack,
        () if path.len() == 1 && conclusion.moves[0].0.button.is_none() => Aim::Wait,
        () if survey.tiles.values().contains(&Tile::Brick) => Aim::Dig,
        () => Aim::Attack,
    }
}
