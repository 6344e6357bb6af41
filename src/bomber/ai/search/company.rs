//! Which players move in a search besides the bot, and on which part of the arena.

use super::MOST_MOVERS;
use crate::{
    bomber::{
        ai::{
            model::{Patch, Spot},
            survey::{SeenBody, SeenBomb, Survey},
        },
        sim::prelude::*,
    },
    grid::distances,
};

/// The nearest player moves if it is within so many steps, and the next if within fewer. Any more would leave no depth.
const NEAR: u32 = 6;
const NEXT_NEAR: u32 = 3;
/// A rival who is no further off can still shut the bot in before a bomb goes off, so it is in the search as an idle mover.
const FAR: u32 = 13;
const NEXT_FAR: u32 = 8;
/// The same as the crow flies, for one who can throw.
const THROWERS_FAR: u32 = 9;
/// Such a one is put so many steps nearer, for those that it takes meanwhile.
const HEAD_START: u32 = 1;
/// The patch keeps so many cells round the bot.
const ELBOW_ROOM: i32 = 3;

pub struct Company {
    pub patch: Patch,
    /// Those that are movers, by seat. The bot is among them.
    pub bodies: Vec<SeenBody>,
    /// The places of the idle ones among those.
    pub idle: Vec<usize>,
}

impl Company {
    /// Nobody is taken to be kept off by the `doomed` bricks.
    pub fn of(survey: &Survey, me: &SeenBody, doomed: &[Cell]) -> Self {
        let is_open = |cell, steps| steps <= FAR && (survey.tile(cell).is_ground() || doomed.contains(&cell));
        let walks = distances(survey.tiles.size(), [me.cell()], is_open);
        let is_rival = |body: &SeenBody| body.player.zip(me.player).is_some_and(|(they, me)| they.0.team != me.0.team);
        let steps = |body: &SeenBody| {
            let throws =
                body.player.is_some_and(|(_, powers)| powers.throw) && body.cell().distance(me.cell()) <= THROWERS_FAR;
            let reached = if reaches_over_walls(survey, me, body) { Some(NEAR) } else { throws.then_some(FAR) };
            Some((walks[body.cell()].into_iter().chain(reached).min()?, *body))
        };
        let mut others = Vec::from_iter(
            survey.bodies.iter().filter(|body| body.player.is_some() && body.id != me.id).filter_map(steps),
        );
        others.sort_by_key(|&(steps, _)| steps);

        let (here, there) = (me.cell(), others.first().map_or(me.cell(), |(_, nearest)| nearest.cell()));
        let slack = Spot::SIGHT as i32 - ELBOW_ROOM;
        let towards = |from: i32, to: i32| from + ((to - from) / 3).clamp(-slack, slack);
        let patch = Patch::around(Cell::new(towards(here.row, there.row), towards(here.col, there.col)), &survey.tiles);

        let mut movers = vec![(*me, false)];
        for (steps, body) in others {
            let [near, far] = if movers.len() == 1 { [NEAR, FAR] } else { [NEXT_NEAR, NEXT_FAR] };
            if steps <= near && patch.spot(body.cell()) != Spot::OUTSIDE {
                movers.push((body, false));
            } else if steps <= far && is_rival(&body) {
                let stand = idle_stand(survey, patch, &walks, body.cell());
                movers.extend(stand.map(|cell| (SeenBody { position: Position::centre_of(cell), ..body }, true)));
            }
        }
        movers.truncate(MOST_MOVERS);
        movers.sort_by_key(|(body, _)| body.id);
        let idle = (0..movers.len()).filter(|&index| movers[index].1).collect();
        Self { patch, bodies: movers.into_iter().map(|(body, _)| body).collect(), idle }
    }

    /// Whether anyone moves besides the bot.
    pub fn is_fight(&self) -> bool {
        self.bodies.len() - self.idle.len() > 1
    }
}

/// The cell in the patch where an idle rival is put, on its way to the bot. `walks` are the steps from the bot.
fn idle_stand(survey: &Survey, patch: Patch, walks: &Grid<Option<u32>>, from: Cell) -> Option<Cell> {
    let nearer = |&cell: &Cell| {
        let is_nearer = |&next: &Cell| walks.get(next).is_some_and(|&steps| steps.is_some() && steps < walks[cell]);
        cell.neighbours().into_iter().find(is_nearer)
    };
    let head_start = walks[from].map_or(0, |_| HEAD_START as usize);
    let mut way = std::iter::successors(Some(from), nearer).skip(head_start);
    way.find(|&cell| patch.spot(cell) != Spot::OUTSIDE && survey.is_walkable(cell, false))
}

/// Throws and remotes reach where legs do not.
fn reaches_over_walls(survey: &Survey, me: &SeenBody, body: &SeenBody) -> bool {
    let (Some((player, powers)), Some((_, mine))) = (body.player, me.player) else { return false };
    let distance = body.cell().distance(me.cell());
    let is_in_range = |from: Cell, power: u8| from.distance(me.cell()) <= u32::from(power) + 4;
    let is_mine = |seen: &SeenBomb| {
        seen.bomb.owner == Some(player) && seen.fuse.awaits_remote() && is_in_range(seen.at, seen.bomb.power)
    };
    let reaches = ((powers.throw || mine.throw) && distance < NEAR)
        || (powers.remote && is_in_range(body.cell(), powers.power))
        || survey.bombs.iter().any(is_mine);
    reaches && distance <= NEAR + 1
}
