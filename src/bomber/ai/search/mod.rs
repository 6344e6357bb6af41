//! How `master` picks a move: it plays the moves of both sides on the model, and appraises where they lead.

mod alpha_beta;
mod appraisal;
mod hazards;
mod lures;
mod safety;
mod spread;
mod steel;
mod weights;

use serde::{Deserialize, Serialize};

pub use self::weights::Weights;
use self::{
    alpha_beta::Search,
    appraisal::{Appraiser, DOOMED, RIVAL_DOOMED},
};
use super::{
    model::{Model, Move, Patch, Setting, Underway},
    survey::{SeenBody, SeenBomb, Survey},
};
use crate::{bomber::sim::prelude::*, grid::distances};

/// How much a search may do with another player near, and with none, in positions. It is counted and not timed, so that
/// a round is the same on every machine.
const FIGHT_WORK: u32 = 1400;
const LONE_WORK: u32 = 400;
/// The nearest player moves in the search if it is within so many steps, and the next if within fewer.
const NEAR: u32 = 6;
const NEXT_NEAR: u32 = 3;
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
    /// Best first, each with its worth. The worth of any but the first may be lower than it says.
    pub moves: Vec<(Move, Worth)>,
    /// The first of those.
    pub underway: Underway,
    /// Whether the bot stands where a bomb will burn.
    pub is_in_blast: bool,
    /// How far ahead it tried them all.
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
    /// Whether a rival can leave the bot no way to live.
    pub fn is_fatal(self) -> bool {
        self.0 < DOOMED / 2
    }

    /// Whether a rival has none.
    pub fn is_lethal(self) -> bool {
        self.0 > RIVAL_DOOMED
    }
}

pub fn search(&Question { survey, me, weights, closings, has_hopped }: &Question) -> Conclusion {
    let near = near(survey, me);
    let (here, there) = (me.cell(), near.first().map_or(me.cell(), |nearest| nearest.cell()));
    let centre = Cell::new(here.row + (there.row - here.row) / 3, here.col + (there.col - here.col) / 3);
    let moves = |body: &SeenBody| body.id == me.id || near.iter().any(|other| other.id == body.id);
    let (setting, mut movers) = Setting::new(survey, Patch::around(centre, &survey.tiles), moves);
    let is_me = |player| me.player.is_some_and(|(me, _)| me == player);
    let index = movers.iter().position(|mover| is_me(mover.player)).expect("the patch is around the bot");
    movers[index].is_entering = has_hopped;
    let budget = if movers.len() > 1 { FIGHT_WORK } else { LONE_WORK };
    let mut model = Model::new(&setting, movers);
    let mut search = Search::new(model.clone(), Appraiser::new(&model, index, weights, closings));
    let found = search.run(budget);
    let (best, _) = found.moves[0];
    let mut expected = search.expected_paths(best);
    let is_in_blast = model.bombs.iter().any(|packed| packed.blast.holds(model.movers[index].spot));
    model.begin(index, best);
    Conclusion {
        moves: found.moves.into_iter().map(|(chosen, worth)| (chosen, Worth(worth))).collect(),
        underway: model.underway(index, best),
        is_in_blast,
        foresight: found.foresight,
        positions: search.positions,
        path: expected.remove(index),
        expected,
    }
}

/// The players who move in the search besides the bot, nearest first. Any more would leave no depth.
fn near<'a>(survey: &'a Survey, me: &SeenBody) -> Vec<&'a SeenBody> {
    let walks =
        distances(survey.tiles.size(), [me.cell()], |cell, steps| steps <= NEAR && survey.tile(cell).is_ground());
    let steps = |body: &'a SeenBody| {
        let (player, powers) = body.player.filter(|_| body.id != me.id)?;
        let distance = body.cell().distance(me.cell());
        // Throws and remotes reach where legs do not.
        let is_in_range = |from: Cell, power: u8| from.distance(me.cell()) <= u32::from(power) + 4;
        let is_mine = |seen: &SeenBomb| {
            seen.bomb.owner == Some(player) && seen.fuse.awaits_remote() && is_in_range(seen.at, seen.bomb.power)
        };
        let reaches = ((powers.throw || me.player?.1.throw) && distance < NEAR)
            || (powers.remote && is_in_range(body.cell(), powers.power))
            || survey.bombs.iter().any(is_mine);
        Some((walks[body.cell()].or((reaches && distance <= NEAR + 1).then_some(NEAR))?, body))
    };
    let mut near: Vec<(u32, &SeenBody)> = survey.bodies.iter().filter_map(steps).collect();
    near.sort_by_key(|&(steps, _)| steps);
    let others = near.into_iter().enumerate().filter(|&(rank, (steps, _))| rank == 0 || steps <= NEXT_NEAR);
    others.map(|(_, (_, body))| body).take(MOST_MOVERS - 1).collect()
}
