//! How `master` picks a move: it plays the moves of both sides on the model, and appraises where they lead.

mod appraisal;
mod company;
mod danger;
mod gains;
mod hazards;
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

pub use self::weights::Weights;
use self::{
    appraisal::{Appraiser, DOOMED},
    company::Company,
    tree::Search,
};
use super::{
    model::{Model, Move, Setting, Underway},
    survey::{SeenBody, Survey},
};
use crate::bomber::sim::prelude::*;

/// How much a search may do with another player near, and with none: a position is about 80. It is counted and not timed, so
/// that a round is the same on every machine.
const FIGHT_WORK: u32 = 24_000;
const LONE_WORK: u32 = 3000;
const MOST_MOVERS: usize = 3;

/// What a search is asked.
pub struct Question<'a> {
    pub survey: &'a Survey,
    pub me: &'a SeenBody,
    pub weights: &'a Weights,
    /// All that are to come, once sudden death is near.
    pub closings: &'a [(Tick, Cell)],
    /// See [`Underway::has_hopped`].
    pub has_hopped: bool,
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
}

/// What a move gains over the position as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worth(pub i32);

impl Worth {
    /// Whether a rival can leave the bot next to no way to live.
    pub fn is_fatal(self) -> bool {
        self.0 < DOOMED * 9 / 10
    }

    /// Whether a rival has none.
    pub fn is_lethal(self) -> bool {
        self.0 > -DOOMED * 3 / 4
    }
}

pub fn search(&Question { survey, me, weights, closings, has_hopped }: &Question) -> Conclusion {
    let company = Company::of(survey, me);
    let (bodies, idle): (Vec<SeenBody>, Vec<bool>) = company.movers.into_iter().unzip();
    let (setting, mut movers) = Setting::new(survey, company.patch, &bodies);
    movers.iter_mut().zip(idle).filter(|&(_, is_idle)| is_idle).for_each(|(mover, _)| mover.idle(survey.now));
    let index = bodies.iter().position(|body| body.id == me.id).expect("the bot moves");
    movers[index].is_entering = has_hopped;
    let budget = if movers.iter().filter(|mover| !mover.is_idle).count() > 1 { FIGHT_WORK } else { LONE_WORK };
    let mut model = Model::new(&setting, movers);
    let mut search = Search::new(&model, Appraiser::new(&model, index, weights, closings));
    search.run(budget);
    let moves = Vec::from_iter(search.moves_found().into_iter().map(|(chosen, worth)| (chosen, Worth(worth))));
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
    Conclusion {
        moves,
        underway: model.underway(index, best),
        is_in_blast,
        foresight: search.expected().last().map_or(Ticks(0), |last| last.field.now - survey.now),
        positions: search.positions(),
        path: path(index),
        expected,
    }
}
