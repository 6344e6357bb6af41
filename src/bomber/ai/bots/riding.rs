//! A dead bot on its cart, in revenge: it rides to where a lob would leave a rival the fewest ways out.

use std::cell::LazyCell;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Aim, Bot, skill::Skill};
use crate::bomber::{
    ai::{
        forecast::Forecast,
        route::Route,
        survey::{SeenBody, Survey, Surveyor},
    },
    sim::{
        blast::trace_blast,
        modes::revenge::{Cart, REACHES},
        prelude::*,
    },
};

// What a lob is worth, in cells of riding.
const RIVAL_IN_BLAST: i32 = 16;
const EACH_WAY_OUT: i32 = -3;
const RIVAL_IS_FLEEING: i32 = 8;
const TEAMMATE_IN_BLAST: i32 = -60;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Lob {
    from: Cell,
    is_far: bool,
    /// Whether a rival is in its blast. Otherwise it is only a place to wait.
    hits: bool,
}

pub fn step_riders(surveyor: Surveyor, mut riders: Query<(&Player, &Cart, &mut Bot, &mut Intent)>) {
    let (now, survey) = (surveyor.clock.now, LazyCell::new(|| surveyor.survey()));
    for (&player, &cart, mut bot, mut intent) in &mut riders {
        let Some(skill) = Skill::of(bot.level) else { continue };
        if now >= bot.thinks {
            bot.thinks = now + Ticks(2 * skill.thinks_every.0);
            bot.lob = best_lob(&survey, player, cart);
            bot.aim = Aim::Attack;
            bot.route = Route::default();
            bot.conclusion = None;
        }
        let Some(Lob { from, is_far, hits }) = bot.lob else { continue };
        let throws = hits && cart.0.cell() == from;
        let walk = cart.way_to(from, surveyor.terrain.size());
        *intent = Intent { bomb: throws && !is_far, second: throws && is_far, ..Intent::walking(walk) };
    }
}

fn best_lob(survey: &Survey, player: Player, cart: Cart) -> Option<Lob> {
    let (size, forecast) = (survey.tiles.size(), Forecast::of(survey));
    let is_rival = |body: &SeenBody| body.player.is_some_and(|(other, _)| other.team != player.team);
    let is_free =
        |&cell: &Cell| survey.is_walkable(cell, false) && survey.bodies.iter().all(|body| body.cell() != cell);
    let appraise = |(from, heading, is_far): (Cell, Direction, bool)| {
        let reach = REACHES[usize::from(is_far)];
        let lands = (reach..reach + size.rows.max(size.cols))
            .map(|cells| size.wrap(from.steps(heading, cells)))
            .find(is_free)?;
        let mut blast = Vec::new();
        trace_blast(
            lands,
            Bomb::ownerless(survey.tuning.power.start),
            |cell| survey.tile(cell),
            |cell, _| blast.push(cell),
        );
        let harm = |body: &SeenBody| {
            let is_way_out =
                |&cell: &Cell| cell != lands && survey.is_walkable(cell, false) && !forecast.is_dangerous(cell);
            let ways_out = body.cell().neighbours().into_iter().filter(is_way_out).count() as i32;
            let is_fleeing = forecast.first_burn(body.cell()).is_some();
            RIVAL_IN_BLAST + EACH_WAY_OUT * ways_out + RIVAL_IS_FLEEING * i32::from(is_fleeing)
        };
        let caught = || survey.bodies.iter().filter(|body| body.player.is_some() && blast.contains(&body.cell()));
        let gain: i32 = caught().map(|body| if is_rival(body) { harm(body) } else { TEAMMATE_IN_BLAST }).sum();
        let nearest =
            survey.bodies.iter().filter(|body| is_rival(body)).map(|body| body.cell().distance(lands)).min()?;
        Some((gain - 3 * nearest as i32 - cart.distance_to(from, size) / CELL, Lob { from, is_far, hits: gain > 0 }))
    };
    let stops = size.cells().filter_map(|cell| Some((cell, Cart::inwards(cell, size)?)));
    let lobs = stops.flat_map(|(from, heading)| [false, true].map(|is_far| (from, heading, is_far)));
    lobs.filter_map(appraise).max_by_key(|&(worth, _)| worth).map(|(_, lob)| lob)
}
