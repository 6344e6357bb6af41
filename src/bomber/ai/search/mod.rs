//! How `master` picks a move: it plays the moves of both sides on the model, and appraises where they lead.

mod alpha_beta;
mod appraisal;
mod hazards;
mod lures;
mod safety;
mod spread;
mod weights;

use std::iter::successors;

use serde::{Deserialize, Serialize};

pub use self::weights::Weights;
use self::{
    alpha_beta::Search,
    appraisal::{Appraiser, DOOMED, RIVAL_DOOMED},
    safety::MOST_MOVERS,
};
use super::{
    bitboard::Window,
    model::{Model, Move},
    survey::{SeenBody, SeenBomb, Survey},
};
use crate::{
    bomber::sim::prelude::*,
    grid::{Bits, CellSet},
};

/// How much a search may do with another player near, and with none, in positions. It is counted and not timed, so that
/// a round is the same on every machine.
const FIGHT_WORK: u32 = 1000;
const LONE_WORK: u32 = 150;
/// The nearest player moves in the search if it is within so many steps, and the next if within fewer.
const NEAR: u32 = 5;
const NEXT_NEAR: u32 = 3;

/// What a search came to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Conclusion {
    /// Best first, each with its worth. The worth of any but the first may be lower than it says.
    pub moves: Vec<(Move, Worth)>,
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
        self.0 > RIVAL_DOOMED / 2
    }
}

pub fn search(survey: &Survey, me: &SeenBody, weights: &Weights) -> Conclusion {
    let window = Window::around(me.cell(), survey.tiles.size());
    let movers = movers(survey, me, window);
    let model = Model::of(survey, window, |body| movers.contains(&body.id));
    let index = movers.iter().filter(|&&id| id < me.id).count();
    let budget = if movers.len() > 1 { FIGHT_WORK } else { LONE_WORK };
    let appraiser = Appraiser::new(&model, index, weights);
    let mut search = Search::new(model, appraiser);
    let found = search.run(budget);
    let mut expected = search.expected_paths(found.moves[0].0);
    Conclusion {
        moves: found.moves.into_iter().map(|(chosen, worth)| (chosen, Worth(worth))).collect(),
        foresight: found.foresight,
        positions: search.positions,
        path: expected.remove(index),
        expected,
    }
}

/// The bot and the players nearest to it. Any more would leave no depth.
fn movers(survey: &Survey, me: &SeenBody, window: Window) -> Vec<Id> {
    let ground = window.bits(window.cells().filter(|&cell| survey.tile(cell).is_ground()));
    let further = |&near: &Bits| Some(near | near.neighbours() & ground);
    let by_steps: Vec<Bits> = successors(Some(window.bit(me.cell())), further).take(NEAR as usize + 1).collect();
    let steps = |body: &SeenBody| {
        let (player, powers) = body.player.filter(|_| body.id != me.id && window.index(body.cell()).is_some())?;
        let walk = (0..).zip(&by_steps).find(|&(_, &near)| window.holds(near, body.cell())).map(|(steps, _)| steps);
        // Throws and remotes reach where legs do not.
        let is_in_range = |from: Cell, power: u8| from.distance(me.cell()) <= u32::from(power) + 2;
        let is_mine = |seen: &SeenBomb| {
            seen.bomb.owner == Some(player) && seen.fuse.awaits_remote() && is_in_range(seen.at, seen.bomb.power)
        };
        let reaches = ((powers.throw || me.player?.1.throw) && body.cell().distance(me.cell()) < NEAR)
            || (powers.remote && is_in_range(body.cell(), powers.power))
            || survey.bombs.iter().any(is_mine);
        Some((walk.or(reaches.then_some(NEAR))?, body.id))
    };
    let mut near: Vec<(u32, Id)> = survey.bodies.iter().filter_map(steps).collect();
    near.sort_unstable();
    let others = near.into_iter().enumerate().filter(|&(rank, (steps, _))| rank == 0 || steps <= NEXT_NEAR);
    [me.id].into_iter().chain(others.map(|(_, (_, id))| id)).take(MOST_MOVERS).collect()
}
