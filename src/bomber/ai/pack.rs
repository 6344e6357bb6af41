//! Hunters hunt as a pack. Their paths are a shared plan: each searches, by A* over space and time,
//! for a way that keeps off the cells that its packmates will be crossing, and takes the first step
//! that leaves the prey the least ground that it could get to before the pack.

use pathfinding::prelude::astar;

use super::paths::SafeGround;
use crate::{bomber::sim::prelude::*, grid::distances};

/// Beyond this many steps the flames are all out, and time no longer tells one visit from another.
const TIMED_STEPS: u32 = 12;
/// The extra cost, in steps, of a cell on a packmate's path.
const QUEUEING: u32 = 3;
/// A cell of the prey's ground weighs this many steps of the way to it.
const STEPS_PER_CELL_OF_GROUND: u32 = 2;

pub struct Hunt<'a> {
    pub ground: SafeGround<'a>,
    pub speed: Speed,
    pub prey: Cell,
    pub prey_speed: Speed,
    /// The paths of the other hunters, each from the cell that it is leaving.
    pub packmates: &'a [Vec<Cell>],
}

impl Hunt<'_> {
    /// From `here` to the prey. A cell twice in a row is a wait.
    pub fn path(&self, here: Cell) -> Option<Vec<Cell>> {
        let mut claimed = Grid::filled(self.ground.survey.tiles.size(), false);
        self.packmates.iter().flatten().filter(|&&cell| cell != self.prey).for_each(|&cell| claimed[cell] = true);
        let mates: Vec<Cell> = self.packmates.iter().filter_map(|path| path.get(1).or(path.first()).copied()).collect();
        let appraise = |first: Cell| {
            let (path, cost) = self.search(first, &claimed)?;
            let hunters = [&mates[..], &[first]].concat();
            // Alone, a hunter can corner nobody, and simply gives chase.
            let ground =
                if mates.is_empty() { 0 } else { self.prey_ground(&hunters).values().iter().flatten().count() as u32 };
            // With time to spare it closes in first and waits there, instead of pacing.
            let score = (STEPS_PER_CELL_OF_GROUND * ground + cost, first.distance(self.prey));
            Some((score, [&[here], &path[..]].concat()))
        };
        self.steps_from(here, 0).filter_map(appraise).min_by_key(|&(score, _)| score).map(|(_, path)| path)
    }

    /// Where a hunter can be one step later, standing still included.
    fn steps_from(&self, cell: Cell, steps: u32) -> impl Iterator<Item = Cell> {
        let SafeGround { survey, forecast, .. } = self.ground;
        let step = self.speed.time_for(CELL).0;
        // It is in a cell, or leaning into it, for the step before and the step after.
        let (enters, leaves): (Tick, Tick) = (survey.now + Ticks(steps * step), survey.now + Ticks((steps + 2) * step));
        let is_clear = move |next: Cell| {
            forecast.burns(next).iter().all(|span| span.end <= enters || span.start > leaves + Ticks(step))
        };
        cell.neighbours()
            .into_iter()
            .filter(move |&next| survey.is_walkable(next, false))
            .chain([cell])
            .filter(move |&next| is_clear(next))
    }

    fn search(&self, first: Cell, claimed: &Grid<bool>) -> Option<(Vec<Cell>, u32)> {
        let cost = |cell: Cell| 1 + QUEUEING * u32::from(claimed[cell]);
        let onward = |&(cell, steps): &(Cell, u32)| {
            self.steps_from(cell, steps).map(move |next| ((next, (steps + 1).min(TIMED_STEPS)), cost(next)))
        };
        let (path, total) =
            astar(&(first, 1), onward, |(cell, _)| cell.distance(self.prey), |&(cell, _)| cell == self.prey)?;
        Some((path.into_iter().map(|(cell, _)| cell).collect(), total + cost(first)))
    }

    /// The prey's steps to each cell that it can run to without a hunter getting there first.
    pub fn prey_ground(&self, hunters: &[Cell]) -> Grid<Option<u32>> {
        let hunter_steps = self.flood(hunters, |_, _| true);
        let is_first = |cell: Cell, steps: u32| {
            hunter_steps[cell]
                .is_none_or(|theirs| (steps as i32) * self.speed.0 < (theirs as i32) * self.prey_speed.0 - self.speed.0)
        };
        self.flood(&[self.prey], is_first)
    }

    fn flood(&self, starts: &[Cell], may_enter: impl Fn(Cell, u32) -> bool) -> Grid<Option<u32>> {
        let survey = self.ground.survey;
        distances(survey.tiles.size(), starts.iter().copied(), |cell, steps| {
            survey.is_walkable(cell, false) && may_enter(cell, steps)
        })
    }
}
