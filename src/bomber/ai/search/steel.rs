//! When sudden death takes each cell from a player: when it lands there, or before, if it shuts off the way to the last cell.

use crate::bomber::{
    ai::{
        digging::DigDistances,
        model::{Field, SPOTS, Setting, Spot, Spots},
    },
    sim::prelude::*,
};

/// The way to the last cell counts once that is this soon to close.
const FINALE: Ticks = Ticks::from_seconds(12);
/// Beyond any spread.
const FORESIGHT: Ticks = Ticks::from_seconds(6);

#[derive(Clone, Copy, Debug)]
pub struct Loss {
    pub cells: Spots,
    pub at: Tick,
}

pub struct Steel {
    /// Soonest first.
    pub losses: Vec<Loss>,
    /// The cells of all those.
    pub closing: Spots,
    /// When the last cell closes, if sudden death is near.
    pub ends: Option<Tick>,
    /// By spot: the steps to that cell, with those through bricks counted as more.
    pub to_last: [u8; SPOTS],
}

impl Steel {
    /// `closings` are all that are to come, once sudden death is near.
    pub fn of(field: &Field, closings: &[(Tick, Cell)]) -> Self {
        let (&Setting { survey, patch, tuning, .. }, mut to_last) = (field.setting, [0; SPOTS]);
        let last = closings.iter().rfind(|&&(_, cell)| survey.tile(cell) != Tile::Hole);
        if let Some(&(_, last)) = last {
            let distances = DigDistances::around(last, survey, [last]);
            patch
                .cells()
                .for_each(|(spot, cell)| to_last[spot.index()] = distances.from(cell).unwrap_or(0).min(255) as u8);
        }
        let losses = losses(field, closings, tuning.speed.start.time_for(CELL));
        let closing = losses.iter().fold(Spots::NONE, |closing, loss| closing | loss.cells);
        Self { losses, closing, ends: last.map(|&(lands, _)| lands), to_last }
    }
}

/// `step` is the time in which a player crosses a cell.
fn losses(field: &Field, closings: &[(Tick, Cell)], step: Ticks) -> Vec<Loss> {
    let (patch, ground) = (field.setting.patch, field.ground);
    let mut lands = [Tick::NEVER; SPOTS];
    closings.iter().for_each(|&(tick, cell)| lands[patch.spot(cell).index()] = tick);
    let mut lost = lands;
    let mut unreached = ground;
    let is_finale = closings.last().is_some_and(|&(last, _)| last < field.now + FINALE);
    // Each stretch of ground has a last cell of its own.
    while let Some(last) = unreached.iter().max_by_key(|spot| lands[spot.index()]).filter(|_| is_finale) {
        let mut frontier = last.only();
        unreached &= !frontier;
        while let Some(latest) = frontier.iter().max_by_key(|spot| lost[spot.index()]) {
            let next = latest.only().neighbours() & unreached;
            next.iter().for_each(|spot| lost[spot.index()] = lands[spot.index()].min(lost[latest.index()] - step));
            frontier = frontier & !latest.only() | next;
            unreached &= !next;
        }
    }
    let loss = |spot: Spot| Loss { cells: spot.only(), at: lost[spot.index()] };
    let mut losses: Vec<Loss> = ground.iter().map(loss).filter(|loss| loss.at < field.now + FORESIGHT).collect();
    losses.sort_by_key(|loss| loss.at);
    losses
}
