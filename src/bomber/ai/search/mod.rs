//! How `master` picks a move: it plays the moves of both sides on the model, and appraises where they lead.

mod appraisal;
mod breaking;
mod company;
mod danger;
mod dig_plan;
mod gains;
mod hazards;
mod idleness;
mod lures;
mod patterns;
mod safety;
mod spread;
mod steel;
#[cfg(feature = "train")]
pub mod training;
mod tree;
mod viewpoint;
mod weights;

use serde::{Deserialize, Serialize};

use self::{
    appraisal::Appraiser, breaking::Breaking, company::Company, gains::Interests, idleness::Idleness, lures::Lures,
    steel::Steel, tree::Search,
};
pub use self::{
    appraisal::{Fate, Worth},
    hazards::Hazards,
    weights::Weights,
};
use super::{
    model::{Model, Move, Mover, Setting, Spots, Underway},
    survey::{SeenBody, Survey},
};
use crate::bomber::sim::prelude::*;

/// How much a search may do with another player near, with only an idle one, and with none: a position is about 100. It is
/// counted and not timed, so that a round is the same on every machine.
const FIGHT_WORK: u32 = 37_000;
const WARY_WORK: u32 = 13_500;
const LONE_WORK: u32 = 6500;
const MOST_MOVERS: usize = 3;

/// What a search is asked.
pub struct Question<'a> {
    pub survey: &'a Survey,
    pub me: &'a SeenBody,
    pub weights: &'a Weights,
    /// All that are to come, once sudden death is near.
    pub closings: &'a [(Tick, Cell)],
    /// Of the bot's search before this one.
    pub last: Option<&'a Conclusion>,
}

/// What a search came to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Conclusion {
    /// Best first, each with its worth.
    pub moves: Vec<(Move, Worth)>,
    /// The first of those.
    pub underway: Underway,
    /// Whether the bot stands where a bomb will burn.
    pub is_in_blast: bool,
    /// How far ahead it followed the best.
    pub foresight: Ticks,
    pub positions: u32,
    /// The cells that it expects the bot to pass, from the one that it is in.
    pub path: Vec<Cell>,
    /// The same for each of the others who moved.
    pub expected: Vec<Vec<Cell>>,
    idleness: Idleness,
    breaking: Breaking,
}

pub fn search(&Question { survey, me, weights, closings, last }: &Question) -> Conclusion {
    let (now, breaking) = (survey.now, Breaking::of(survey, last.map(|last| &last.breaking)));
    let company = Company::of(survey, me, &breaking.doomed);
    let (setting, mut movers) = Setting::new(survey, company.patch, &company.bodies);
    company.idle.iter().for_each(|&index| movers[index].idle(now));
    let index = company.bodies.iter().position(|body| body.id == me.id).expect("the bot moves");
    movers[index].is_watchful = true;
    movers[index].is_entering = last.is_some_and(|last| last.underway.has_hopped(me.position, now));
    let mut model = Model::new(&setting, movers);

    let idleness = last.map_or(Idleness::since(now), |last| last.idleness);
    let (mover, is_fight) = (&model.movers[index], company.is_fight());
    let (weights, steel) = (as_armed(idleness.weights(weights, now), survey, mover), Steel::of(&model.field, closings));
    // With a remote there is no fuse to wait for, and so little to plan.
    let plans = !(is_fight || mover.powers.remote || idleness.is_stuck(now));
    let planned = if plans { dig_plan::best_sites(&model, mover) } else { Spots::NONE };
    let lures = Lures::of(&model, mover, &weights, &steel, &breaking, planned);
    let obstacles = lures.undoomed;
    let waiting = model.bombs.iter().find(|packed| packed.awaits(mover.player)).map(|packed| packed.laid);
    let urge = idleness.urge(&weights, waiting, now);
    let interests = Interests { weights: &weights, lures, me: index, start: now, is_fight, urge };
    let mut search = Search::new(&model, Appraiser::new(&model, interests, steel));
    search.run(match () {
        () if is_fight => FIGHT_WORK,
        () if company.idle.is_empty() => LONE_WORK,
        () => WARY_WORK,
    });

    let moves = search.moves_found();
    let (best, _) = moves[0];
    let path = |mover: usize| {
        let mut path = Vec::from_iter(search.expected().map(|model| company.patch.cell(model.movers[mover].spot)));
        path.dedup();
        path
    };
    let others = (0..model.movers.len()).filter(|&other| other != index && !model.movers[other].is_idle);
    let expected = others.map(path).collect();
    let is_in_blast = model.bombs.iter().any(|packed| packed.blast.holds(model.movers[index].spot));
    model.begin(index, best);
    let passes = best.button.is_none() && moves.iter().any(|(other, _)| other.button.is_some());
    let digs = model.bombs.iter().any(|packed| packed.laid > now && packed.blast.meets(obstacles));
    let gains = digs || model.field.items.holds(model.movers[index].next_spot());
    Conclusion {
        moves,
        underway: model.underway(index, best),
        is_in_blast,
        foresight: search.expected().last().map_or(Ticks(0), |last| last.field.now - now),
        positions: search.positions(),
        path: path(index),
        expected,
        idleness: idleness.after(passes, gains, now),
        breaking,
    }
}

/// The weights for what the bot and its rivals hold.
fn as_armed(weights: Weights, survey: &Survey, me: &Mover) -> Weights {
    let rivals = || survey.opponents_of(me.player.team).filter_map(|body| body.player).map(|(_, powers)| powers);
    let is_outgunned = !me.powers.remote && rivals().any(|rival| rival.remote);
    let both_throw = me.powers.throw && rivals().any(|rival| rival.throw);
    if is_outgunned { weights.against_a_remote() } else { weights }.daring(survey.now, both_throw)
}
