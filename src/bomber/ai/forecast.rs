//! When each cell will burn if nobody acts: the bombs of a survey played forward on values, by the
//! same rule functions that the systems use.

use std::ops::Range;

use smallvec::SmallVec;

use super::survey::{SeenBody, SeenBomb, Survey};
use crate::bomber::sim::{
    blast::{Ray, trace_rays},
    chain::{chained_due, lighters},
    prelude::*,
    tiles::mortar,
    travel::{Traffic, count_occupants, is_restless},
};

/// A remote bomb can circle on arrows for ever, so moving bombs are followed only this long.
const TRAVEL_HORIZON: Ticks = Ticks::from_seconds(6);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explosion {
    pub tick: Tick,
    pub at: Cell,
    pub id: Id,
    /// The bomb whose flame will have cut this one's fuse short.
    pub lit_by: Option<Id>,
    /// In reading order.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub struct Forecast {
    /// By time, then cell.
    pub explosions: Vec<Explosion>,
    /// For each cell that burns, the spans in which it is deadly, in order and never touching. Steel's has no end.
    burns: Vec<SmallVec<[Range<Tick>; 2]>>,
    /// Each cell's place in `burns`, whose first is for all that never burn.
    places: Grid<u16>,
    danger_until: Tick,
}

impl Forecast {
    pub fn of(survey: &Survey) -> Self {
        Self::traced(survey, |_| {})
    }

    /// As [`Self::of`], reporting every ray of every explosion.
    pub fn traced(survey: &Survey, mut on_ray: impl FnMut(Ray)) -> Self {
        let mut future = Future::of(survey);
        while let Some(tick) = future.next_event() {
            future.play(tick, &mut on_ray);
        }
        let mut forecast = future.forecast;
        for &(lands, cell) in &survey.closings {
            forecast.burns_mut(cell).retain(|span| span.start < lands);
            forecast.add_burn(cell, lands..Tick::NEVER);
        }
        forecast
    }

    pub fn burns(&self, cell: Cell) -> &[Range<Tick>] {
        &self.burns[self.places.get(cell).map_or(0, |&place| place.into())]
    }

    /// The first tick in which the cell is deadly; it may be in the past.
    pub fn first_burn(&self, cell: Cell) -> Option<Tick> {
        self.burns(cell).first().map(|span| span.start)
    }

    /// Whether the cell burns now, or will within the danger horizon.
    pub fn is_dangerous(&self, cell: Cell) -> bool {
        self.first_burn(cell).is_some_and(|tick| tick <= self.danger_until)
    }

    /// In reading order.
    pub fn danger(&self) -> Vec<Cell> {
        self.places.size().cells().filter(|&cell| self.is_dangerous(cell)).collect()
    }

    fn burns_mut(&mut self, cell: Cell) -> &mut SmallVec<[Range<Tick>; 2]> {
        if self.places[cell] == 0 {
            self.places[cell] = self.burns.len() as u16;
            self.burns.push(SmallVec::new());
        }
        &mut self.burns[usize::from(self.places[cell])]
    }

    /// Spans must come in the order of their starts.
    fn add_burn(&mut self, cell: Cell, span: Range<Tick>) {
        let spans = self.burns_mut(cell);
        match spans.last_mut() {
            Some(last) if span.start <= last.end => last.end = last.end.max(span.end),
            _ => spans.push(span),
        }
    }
}

/// The part of the game that changes by itself.
struct Future<'a> {
    survey: &'a Survey,
    now: Tick,
    tiles: Grid<Tile>,
    bombs: Vec<SeenBomb>,
    /// The cell, the bomb and the end of every flame that may still be burning.
    flames: Vec<(Cell, Id, Tick)>,
    forecast: Forecast,
}

impl<'a> Future<'a> {
    fn of(survey: &'a Survey) -> Self {
        let mut forecast = Forecast {
            explosions: Vec::new(),
            burns: vec![SmallVec::new()],
            places: Grid::filled(survey.tiles.size(), 0),
            danger_until: survey.now + survey.tuning.danger_horizon,
        };
        for (cell, flame) in &survey.flames {
            forecast.add_burn(*cell, survey.now..flame.out);
        }
        Self {
            survey,
            now: survey.now,
            tiles: survey.tiles.clone(),
            bombs: survey.bombs.clone(),
            flames: survey.flames.iter().map(|&(cell, flame)| (cell, flame.source, flame.out)).collect(),
            forecast,
        }
    }

    /// Skips the ticks in which nothing can happen.
    fn next_event(&self) -> Option<Tick> {
        let next = self.now + Ticks(1);
        let follows_travel = next <= self.survey.now + TRAVEL_HORIZON;
        let event = |bomb: &SeenBomb| match is_restless(bomb.motion, self.tiles[bomb.at]) {
            true => follows_travel.then_some(next),
            false => (!bomb.fuse.awaits_remote()).then(|| bomb.fuse.due.max(next)),
        };
        self.bombs.iter().filter_map(event).min()
    }

    /// In the order of the game's own tick.
    fn play(&mut self, tick: Tick, on_ray: impl FnMut(Ray)) {
        self.now = tick;
        self.flames.retain(|&(.., out)| out > tick);
        self.close_cells();
        self.move_bombs();
        self.explode(on_ray);
        self.load_mortars();
        self.light_chains();
    }

    fn close_cells(&mut self) {
        for &(_, cell) in self.survey.closings.iter().take_while(|&&(lands, _)| lands <= self.now) {
            self.tiles[cell] = Tile::Steel;
            self.bombs.retain(|bomb| bomb.at != cell || !bomb.motion.is_grounded());
        }
    }

    fn move_bombs(&mut self) {
        let Self { survey, now, ref tiles, ref mut bombs, .. } = *self;
        if !bombs.iter().any(|bomb| is_restless(bomb.motion, tiles[bomb.at])) {
            return;
        }
        let grounded = bombs.iter().filter(|bomb| bomb.motion.is_grounded()).map(|bomb| bomb.at);
        let occupants = count_occupants(tiles.size(), grounded.chain(survey.bodies.iter().map(SeenBody::cell)));
        let mut traffic = Traffic { now, tuning: &survey.tuning, tile: &|cell| tiles.tile(cell), occupants };
        bombs.retain_mut(|bomb| {
            traffic.advance(bomb.at, bomb.motion).map(|(at, motion)| *bomb = SeenBomb { at, motion, ..*bomb }).is_some()
        });
    }

    /// Where a mortar will aim a bomb that has yet to reach it is the secret of the rules' dice, so
    /// such a bomb, marked by a target on the mortar itself, is followed only until it is fired.
    fn load_mortars(&mut self) {
        let is_fired = |bomb: &SeenBomb| matches!(bomb.motion, Motion::Flying { from, .. } if from == bomb.at);
        self.bombs.retain(|bomb| !(is_fired(bomb) && self.tiles[bomb.at] == Tile::Mortar));
        for bomb in
            self.bombs.iter_mut().filter(|bomb| bomb.motion == Motion::Resting && self.tiles[bomb.at] == Tile::Mortar)
        {
            bomb.motion = mortar::load(&mut bomb.fuse, bomb.at, self.now, self.survey.rules, &self.survey.tuning);
        }
    }

    fn explode(&mut self, mut on_ray: impl FnMut(Ray)) {
        let now = self.now;
        let out = now + self.survey.tuning.flame;
        let mut due: Vec<SeenBomb> = self.bombs.extract_if(.., |bomb| bomb.fuse.goes_off(now, bomb.motion)).collect();
        due.sort_by_key(|bomb| bomb.at);
        let first_new = self.flames.len();
        for SeenBomb { id, at, bomb, fuse, .. } in due {
            let mut cells = Vec::new();
            trace_rays(at, bomb, |cell| self.tiles.tile(cell), |cell, _| cells.push(cell), &mut on_ray);
            cells.sort_unstable();
            self.flames.extend(cells.iter().map(|&cell| (cell, id, out)));
            self.forecast.explosions.push(Explosion { tick: now, at, id, lit_by: fuse.lit_by, cells });
        }
        for &(cell, ..) in &self.flames[first_new..] {
            self.forecast.add_burn(cell, now..out);
            if self.tiles[cell] == Tile::Brick {
                self.tiles[cell] = Tile::Floor;
            }
        }
    }

    fn light_chains(&mut self) {
        let flames = self.flames.iter().map(|&(cell, id, _)| (cell, id));
        let lighters = lighters(self.bombs.iter().map(|bomb| bomb.at), flames);
        for SeenBomb { at, fuse, motion, .. } in &mut self.bombs {
            if let Some(due) = chained_due(*fuse, *motion, self.now, &self.survey.tuning)
                && let Some(&by) = lighters.get(at)
            {
                *fuse = Fuse { due, lit_by: Some(by), ..*fuse };
            }
        }
    }
}
