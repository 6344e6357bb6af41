//! The moves that a search is made of: a press, and then a step into the next cell or a short wait.

use serde::{Deserialize, Serialize};

use super::{Field, Model, Mover};
use crate::{
    bomber::{
        ai::route::settle,
        arena::MAX_SEATS,
        sim::{prelude::*, tiles::ice},
    },
    grid::CellSet,
};

/// A step back lasts at least this long, or hopping over a border and back would be a move in every tick.
const SHORTEST_TURN: Ticks = Ticks(8);
const WAIT: Ticks = Ticks(10);
/// A step that gets nowhere is given up after this long.
const BLOCKED: Ticks = Ticks(4);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    pub button: Option<Button>,
    /// With none, it waits near the middle of its cell.
    pub heading: Option<Direction>,
}

impl Move {
    pub const KINDS: usize = 15;

    /// Below [`Self::KINDS`].
    pub fn index(self) -> usize {
        self.heading.map_or(4, |heading| heading as usize) + 5 * self.button.map_or(2, |button| button as usize)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Button {
    Bomb,
    Second,
}

/// A move that has begun. The model and the real bot both play it by these methods.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Underway {
    pub chosen: Move,
    from: Cell,
    began: Tick,
    /// It lasts at least until this tick.
    until: Tick,
}

impl Underway {
    pub fn new(chosen: Move, from: Cell, facing: Direction, powers: Powers, now: Tick) -> Self {
        let shortest = match chosen.heading {
            // So that the second button can follow at once.
            None if chosen.button == Some(Button::Bomb) && (powers.throw || powers.abilities != 0) => Ticks(1),
            None => WAIT,
            Some(heading) if heading == facing.opposite() => SHORTEST_TURN,
            Some(_) => Ticks(1),
        };
        Self { chosen, from, began: now, until: now + shortest }
    }

    /// For the tick after `now`. Its `walk` takes no account of a curse.
    #[inline]
    pub fn intent(&self, position: Position, underfoot: Tile, now: Tick, tuning: &Tuning) -> Intent {
        let walk = match self.chosen.heading.map(|heading| (heading, position.off_lane(heading))) {
            Some((_, (side, off_lane))) if off_lane > tuning.corner_assist => Some(side.opposite()),
            // The cell after this one is for the next move to choose.
            Some((heading, _)) if position.cell() == self.from || position.past_centre(heading) < 0 => Some(heading),
            _ => settle(position, underfoot == Tile::Ice),
        };
        let button = self.chosen.button.filter(|_| now == self.began);
        Intent { bomb: button == Some(Button::Bomb), second: button == Some(Button::Second), ..Intent::walking(walk) }
    }

    #[inline]
    pub fn is_over(&self, position: Position, gait: Gait, now: Tick) -> bool {
        let is_blocked = || !gait.moving && now >= self.began + BLOCKED;
        now >= self.until && (self.chosen.heading.is_none() || position.cell() != self.from || is_blocked())
    }
}

impl Model<'_> {
    /// The first of the living movers that has to choose a move.
    pub fn chooser(&self) -> Option<usize> {
        self.movers.iter().position(|mover| mover.is_alive() && mover.underway.is_none())
    }

    /// Adds the moves that do something. None walks into a hole.
    pub fn moves(&self, mover: &Mover, moves: &mut Vec<Move>) {
        let (field, here, ahead) = (&self.field, mover.cell(), mover.gait.facing);
        let has_bomb = self.free_bombs(mover) > 0;
        let has_second = (has_bomb && self.can_lay_line(mover))
            || self.throwable(mover).is_some()
            || (mover.powers.remote && self.bombs.iter().any(|packed| packed.awaits(mover.player)));
        let first = moves.len();
        for heading in [ahead, ahead.clockwise(), ahead.clockwise().opposite(), ahead.opposite()] {
            let next = here.step(heading);
            let is_in_hand = mover.powers.throw && heading != ahead && field.has_bomb(next);
            if (field.is_open(next) && field.tile(next) != Tile::Hole)
                || is_in_hand
                || self.kickable(mover, heading).is_some()
            {
                moves.push(Move { button: None, heading: Some(heading) });
            }
        }
        moves.push(Move::default());
        let walks = first..moves.len();
        for (button, can) in [(Button::Bomb, has_bomb && self.has_room(here)), (Button::Second, has_second)] {
            for walk in walks.clone().filter(|_| can) {
                moves.push(Move { button: Some(button), ..moves[walk] });
            }
        }
    }

    pub fn begin(&mut self, mover: usize, chosen: Move) {
        let mover = &mut self.movers[mover];
        mover.underway = Some(Underway::new(chosen, mover.cell(), mover.gait.facing, mover.powers, self.field.now));
    }

    /// Plays on until a mover has to choose, or all are dead.
    pub fn play_on(&mut self) {
        while self.chooser().is_none() && self.movers.iter().any(Mover::is_alive) {
            self.skip_quiet_ticks();
            self.steer();
            self.play_tick();
            for mover in &mut self.movers {
                mover.underway.take_if(|underway| underway.is_over(mover.position, mover.gait, self.field.now));
            }
        }
    }

    fn steer(&mut self) {
        let field = &self.field;
        for mover in &mut self.movers {
            if let Some(underway) = mover.underway {
                mover.intent =
                    underway.intent(mover.position, field.tile(mover.cell()), field.now, &field.survey.tuning);
            }
        }
    }

    /// Plays at once the ticks in which everyone only stands, or walks straight on within a cell.
    fn skip_quiet_ticks(&mut self) {
        let mut ticks = (self.field.next_event - self.field.now).0.saturating_sub(1);
        let mut glides = [Glide::default(); MAX_SEATS];
        for (mover, glide) in self.movers.iter().zip(&mut glides).filter(|(mover, _)| mover.is_alive()) {
            let Some(found) = Glide::of(mover, &self.field).filter(|found| ticks.min(found.ticks) > 0) else { return };
            *glide = found;
            ticks = ticks.min(found.ticks);
        }
        self.field.now = self.field.now + Ticks(ticks);
        for (mover, glide) in self.movers.iter_mut().zip(glides).filter(|(mover, _)| mover.is_alive()) {
            mover.gait.moving = glide.walk.is_some();
            if let Some((facing, way, speed)) = glide.walk {
                mover.gait.facing = facing;
                mover.position = mover.position.moved(way, speed.0 * ticks as i32);
            }
        }
    }
}

/// What a mover does in each of the next ticks, if nothing else happens.
#[derive(Clone, Copy, Default)]
struct Glide {
    ticks: u32,
    /// The way that it faces, the way that it goes, and how fast.
    walk: Option<(Direction, Direction, Speed)>,
}

impl Glide {
    #[inline]
    fn of(mover: &Mover, field: &Field) -> Option<Self> {
        let (underway, position, here, tuning) = (mover.underway?, mover.position, mover.cell(), &field.survey.tuning);
        let is_near_fire = || {
            let beside = field.window.bit(here).neighbours();
            field.burning.meets(beside | beside.neighbours())
        };
        let presses = underway.chosen.button.is_some() && field.now == underway.began;
        if presses || mover.cursed.is_some() || (!field.burning.is_empty() && is_near_fire()) {
            return None;
        }
        let underfoot = field.tile(here);
        let Some(heading) = underway.chosen.heading else {
            let is_still = underfoot != Tile::Ice && settle(position, false).is_none();
            return is_still.then(|| Self { ticks: (underway.until - field.now).0 - 1, walk: None });
        };
        let (ahead, speed) = (here.step(heading), ice::speed_on(underfoot, mover.powers.speed, tuning));
        let (way, distance) = match position.off_lane(heading) {
            _ if here != underway.from || !field.is_open(ahead) || (mover.powers.kick && field.has_bomb(ahead)) => {
                return None;
            }
            (_, 0) => (heading, CELL / 2 - 1 - position.past_centre(heading)),
            (side, off_lane)
                if off_lane <= tuning.corner_assist
                    && position.past_centre(heading) >= 0
                    && !field.is_open(ahead.step(side)) =>
            {
                (side.opposite(), off_lane)
            }
            _ => return None,
        };
        Some(Self { ticks: (distance.max(0) / speed.0) as u32, walk: Some((heading, way, speed)) })
    }
}
