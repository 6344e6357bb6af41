//! Timed routes, which may cross a dangerous cell before or after its flame. The mouse and the
//! bots both walk by them.
//!
//! The search is safe-interval path planning: a node is a cell together with one gap between its
//! flames, and arriving earlier in a gap is never worse, so each node is settled once.

use std::{cmp::Reverse, collections::BinaryHeap, ops::Range};

use serde::{Deserialize, Serialize};

use super::{
    forecast::Forecast,
    survey::{SeenBody, Survey},
};
use crate::bomber::sim::{prelude::*, tiles::ice};

/// A body this near the centre of its cell is clear of the neighbours, and can turn.
const SETTLED: i32 = CELL / 4;

/// The time to spare that a clicked route keeps at a flame, when it has any choice.
const COMFORT: Ticks = Ticks(2);

/// A bot looks at no more than this many cells, the nearest first. No built-in arena has as many.
const NEAR_CELLS: usize = 224;

/// The earliest arrival in one gap between a cell's flames.
#[derive(Clone, Debug)]
pub struct Stop {
    pub cell: Cell,
    pub arrives: Tick,
    pub gap: Range<Tick>,
    previous: Option<usize>,
}

impl Stop {
    /// Whether no known flame comes here afterwards.
    pub fn is_refuge(&self) -> bool {
        self.gap.end == Tick::NEVER
    }
}

/// Everywhere that a body can get to alive.
pub struct Reach {
    /// In order of arrival, starting where the body stands.
    pub stops: Vec<Stop>,
}

impl Reach {
    /// Nearby. `margin` is time to spare at each flame, and `avoid` rules out further cells.
    pub fn explore(
        survey: &Survey,
        forecast: &Forecast,
        body: &SeenBody,
        margin: Ticks,
        avoid: impl Fn(Cell) -> bool,
    ) -> Self {
        Self::explore_up_to(NEAR_CELLS, survey, forecast, body, margin, avoid)
    }

    fn explore_up_to(
        mut cells: usize,
        survey: &Survey,
        forecast: &Forecast,
        body: &SeenBody,
        margin: Ticks,
        avoid: impl Fn(Cell) -> bool,
    ) -> Self {
        let next_tick = survey.now + Ticks(1);
        // A body in a flame is alive only by a shield, and should leave as if it were not there.
        let first_gap_end = forecast.burns(body.cell()).iter().map(|span| span.start).find(|&start| start > survey.now);
        let start = Stop {
            cell: body.cell(),
            arrives: next_tick,
            gap: survey.now..first_gap_end.unwrap_or(Tick::NEVER),
            previous: None,
        };
        let mut settled_gaps: Grid<u32> = Grid::filled(survey.tiles.size(), 0);
        let mut candidates = vec![(start, None)];
        let mut queue = BinaryHeap::from([Reverse((next_tick, 0))]);
        let mut stops: Vec<Stop> = Vec::new();

        while let Some(Reverse((_, candidate))) = queue.pop() {
            let (stop, gap_bit): (Stop, Option<u32>) = candidates[candidate].clone();
            let gap_bit = gap_bit.unwrap_or_else(|| {
                gaps(forecast, stop.cell).find(|(_, gap)| gap.end == stop.gap.end).map_or(0, |(bit, _)| bit)
            });
            if settled_gaps[stop.cell] & gap_bit != 0 {
                continue;
            }
            let Some(cells_left) = cells.checked_sub((settled_gaps[stop.cell] == 0).into()) else { continue };
            cells = cells_left;
            settled_gaps[stop.cell] |= gap_bit;
            let from = if stops.is_empty() { body.position } else { Position::centre_of(stop.cell) };
            for heading in Direction::ALL {
                let cell = stop.cell.step(heading);
                if !survey.is_walkable(cell, body.legs.through_bricks) || avoid(cell) {
                    continue;
                }
                let step = StepTimes::of(from, heading, body.legs.speed, survey);
                for (bit, gap) in gaps(forecast, cell).filter(|(bit, _)| settled_gaps[cell] & bit == 0) {
                    let sets_off = stop.arrives.max(gap.start + Ticks(1) - step.to_touch);
                    let arrives = sets_off + step.to_centre;
                    let is_out_in_time = sets_off + step.to_clear + margin <= stop.gap.end + Ticks(1);
                    if is_out_in_time && arrives < gap.end {
                        queue.push(Reverse((arrives, candidates.len())));
                        candidates.push((Stop { cell, arrives, gap, previous: Some(stops.len()) }, Some(bit)));
                    }
                }
            }
            stops.push(stop);
        }
        Self { stops }
    }

    pub fn refuges(&self) -> impl Iterator<Item = &Stop> {
        self.stops.iter().filter(|stop| stop.is_refuge())
    }

    /// For a body with no refuge: where it lives longest.
    pub fn last_resort(&self) -> &Stop {
        self.stops.iter().min_by_key(|stop| Reverse(stop.gap.end)).expect("a body reaches its own cell")
    }

    pub fn route_to(&self, goal: &Stop) -> Route {
        let backwards = std::iter::successors(Some(goal), |stop| Some(&self.stops[stop.previous?]));
        let mut waypoints: Vec<Waypoint> =
            backwards.map(|stop| Waypoint { cell: stop.cell, opens: stop.gap.start }).collect();
        waypoints.reverse();
        Route { waypoints }
    }
}

/// The spans between a cell's flames, each with a bit that stands for it.
fn gaps(forecast: &Forecast, cell: Cell) -> impl Iterator<Item = (u32, Range<Tick>)> {
    let burns = forecast.burns(cell);
    (0..=burns.len().min(31)).filter_map(move |index| {
        let start = index.checked_sub(1).map_or(Tick::START, |before| burns[before].end);
        let end = burns.get(index).map_or(Tick::NEVER, |span| span.start);
        (start < end).then_some((1 << index, start..end))
    })
}

/// The ticks of walking until a body touches the next cell, is clear of its own, and arrives.
struct StepTimes {
    to_touch: Ticks,
    to_clear: Ticks,
    to_centre: Ticks,
}

impl StepTimes {
    fn of(from: Position, heading: Direction, speed: Speed, survey: &Survey) -> Self {
        let here = ice::speed_on(survey.tile(from.cell()), speed, &survey.tuning);
        let slowest = here.min(ice::speed_on(survey.tile(from.cell().step(heading)), speed, &survey.tuning));
        let to_border = CELL / 2 - from.past_centre(heading) + from.off_lane(heading).1;
        Self {
            to_touch: ticks_to_touch(from, heading, here, &survey.tuning),
            to_clear: slowest.time_for(to_border + survey.tuning.flame_reach),
            to_centre: slowest.time_for(to_border + CELL / 2),
        }
    }
}

fn ticks_to_touch(from: Position, heading: Direction, speed: Speed, tuning: &Tuning) -> Ticks {
    speed.time_for(CELL / 2 - from.past_centre(heading) - tuning.flame_reach).max(Ticks(1))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Waypoint {
    cell: Cell,
    /// The cell must not be touched before this.
    opens: Tick,
}

/// The cells still to walk, starting with the one that the body is in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    waypoints: Vec<Waypoint>,
}

impl Route {
    /// The way to a clicked cell, or as near to it as the body can get and stay alive.
    pub fn towards(goal: Cell, survey: &Survey, body: &SeenBody) -> Self {
        let forecast = Forecast::of(survey);
        let explore = |margin| Reach::explore_up_to(usize::MAX, survey, &forecast, body, margin, |_| false);
        let reach = Some(explore(COMFORT))
            .filter(|reach| reach.refuges().next().is_some())
            .unwrap_or_else(|| explore(Ticks(0)));
        let nearest = reach.refuges().min_by_key(|stop| stop.cell.distance(goal));
        reach.route_to(nearest.unwrap_or(reach.last_resort()))
    }

    /// One step without waiting, or none.
    pub fn step(from: Cell, heading: Option<Direction>) -> Self {
        Self::through([from].into_iter().chain(heading.map(|heading| from.step(heading))))
    }

    /// With no waiting.
    pub fn through(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { waypoints: cells.into_iter().map(|cell| Waypoint { cell, opens: Tick::START }).collect() }
    }

    /// The first step, unless the body has to wait before taking it.
    pub fn first_step(&self, body: &SeenBody, survey: &Survey) -> Option<Direction> {
        let speed = ice::speed_on(survey.tile(body.cell()), body.legs.speed, &survey.tuning);
        self.open_heading(body.position, speed, survey.now, &survey.tuning)
    }

    fn open_heading(&self, position: Position, speed: Speed, now: Tick, tuning: &Tuning) -> Option<Direction> {
        let next = self.waypoints.get(1)?;
        position
            .cell()
            .direction_to(next.cell)
            .filter(|&heading| now + ticks_to_touch(position, heading, speed, tuning) >= next.opens)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.waypoints.iter().map(|waypoint| waypoint.cell)
    }

    pub fn goal(&self) -> Option<Cell> {
        self.cells().last()
    }

    /// Whether the body is at the end of the route, or has been knocked off it.
    pub fn is_done(&self, position: Position) -> bool {
        self.waypoints.len() <= 1 && settle(position, false, SETTLED).is_none()
    }

    /// The way to walk in the tick after `now`.
    pub fn steer(
        &mut self,
        position: Position,
        speed: Speed,
        underfoot: Tile,
        now: Tick,
        tuning: &Tuning,
    ) -> Option<Direction> {
        if self.waypoints.get(1).is_some_and(|next| next.cell == position.cell()) {
            self.waypoints.remove(0);
        }
        if self.waypoints.first().is_some_and(|here| here.cell != position.cell()) {
            self.waypoints.clear();
        }
        if let Some(heading) = self.open_heading(position, ice::speed_on(underfoot, speed, tuning), now, tuning) {
            let (side, off_lane) = position.off_lane(heading);
            return Some(if off_lane > SETTLED { side.opposite() } else { heading });
        }
        settle(position, underfoot == Tile::Ice, SETTLED)
    }
}

/// The way back to the middle of the cell, unless it is `within` so much. On ice, standing still takes constant correction.
pub(super) fn settle(position: Position, on_ice: bool, within: i32) -> Option<Direction> {
    let leaning = Direction::ALL.into_iter().max_by_key(|&direction| position.past_centre(direction))?;
    (position.past_centre(leaning) > if on_ice { 0 } else { within }).then(|| leaning.opposite())
}
