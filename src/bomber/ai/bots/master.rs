//! The level that searches. It plays the move that it found to its end, unless its way is shut or a bomb nearby comes as news.

use super::{Aim, Bot};
use crate::bomber::{
    ai::{
        route::Route,
        search::{Conclusion, Fate, Question, search},
        survey::{SeenBody, Survey},
    },
    sim::prelude::*,
};

/// The model has no monsters, so one that is this near is left to `expert`'s way of thinking.
const MONSTER_NEAR: u32 = 7;

/// Nor has the model any paint.
pub fn can_search(survey: &Survey, me: &SeenBody) -> bool {
    let is_near_monster = |body: &SeenBody| body.player.is_none() && body.cell().distance(me.cell()) <= MONSTER_NEAR;
    survey.paint.is_none() && !survey.bodies.iter().any(is_near_monster)
}

/// `closings` are all that are to come, once sudden death is near.
pub fn think(survey: &Survey, me: &SeenBody, closings: &[(Tick, Cell)], bot: &mut Bot) {
    let last = bot.conclusion.as_ref();
    let conclusion = search(&Question { survey, me, weights: &bot.temper.weights(), closings, last });
    bot.route = Route::through(conclusion.path.iter().copied());
    bot.aim = aim(survey, &conclusion);
    bot.conclusion = Some(conclusion);
}

/// Only for those who watch: the search has no aims, just worths.
fn aim(survey: &Survey, conclusion: &Conclusion) -> Aim {
    let (fate, path) = (conclusion.moves[0].1.fate, &conclusion.path);
    match () {
        () if fate == Fate::Fatal => Aim::Trapped,
        () if fate == Fate::Lethal => Aim::Trap,
        () if survey.items.iter().any(|(cell, _)| path.contains(cell)) => Aim::Collect,
        () if conclusion.is_in_blast => Aim::Dodge,
        () if !conclusion.expected.is_empty() => Aim::Attack,
        () if path.len() == 1 && conclusion.moves[0].0.button.is_none() => Aim::Wait,
        () if survey.tiles.values().contains(&Tile::Brick) => Aim::Dig,
        () => Aim::Attack,
    }
}
