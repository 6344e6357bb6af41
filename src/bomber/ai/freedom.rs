//! How much room a player has to stay alive in: the cells that it can be in at each step of time,
//! counted on bitboards. It is coarser than a timed route, and fast enough to ask hundreds of
//! "what if there were a bomb here" questions in one thought.

use super::{bitboard::Window, forecast::Forecast, survey::Survey};
use crate::{
    bomber::sim::{blast::trace_blast, prelude::*},
    grid::{Bits, CellSet},
};

/// Past the flame of a bomb laid half a second from now.
const HORIZON: Ticks = Ticks(240);
/// What a step is worth by the number of cells that one can be in. The first few matter most.
pub const ROOM: [i32; 13] = [0, 250, 430, 560, 660, 740, 810, 860, 900, 935, 960, 982, 1000];
pub const FULL_ROOM: i32 = ROOM[ROOM.len() - 1];
/// Rounding to whole ticks and turning a corner each cost a little time.
const SLACK: Ticks = Ticks(2);

/// Something that makes cells deadly for a time: a bomb, a flame, or sudden death's steel.
#[derive(Clone, Copy, Debug)]
struct Hazard {
    /// The bomb's cell, which is blocked from `laid` until it `burns`.
    bomb: Bits,
    laid: Tick,
    cells: Bits,
    burns: Tick,
    out: Tick,
}

/// A forecast as bitboards.
#[derive(Clone, Debug)]
pub struct Outlook<'a> {
    survey: &'a Survey,
    window: Window,
    ground: Bits,
    hazards: Vec<Hazard>,
}

/// A player in the middle of a cell, free to walk on from `from`.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub cell: Cell,
    pub from: Tick,
    pub speed: Speed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Freedom {
    /// When the last way runs out, if it does.
    pub dies: Option<Tick>,
    /// The mean worth of the steps, up to [`FULL_ROOM`].
    pub room: i32,
}

impl Freedom {
    pub fn lasts(self) -> Tick {
        self.dies.unwrap_or(Tick::NEVER)
    }
}

impl<'a> Outlook<'a> {
    pub fn of(survey: &'a Survey, forecast: &Forecast, window: Window) -> Self {
        let (now, flame) = (survey.now, survey.tuning.flame);
        let span = |cell, burns, out| Hazard { bomb: Bits::default(), laid: now, cells: window.bit(cell), burns, out };
        let mut hazards: Vec<Hazard> = Vec::new();
        for (cell, flame) in &survey.flames {
            match hazards.iter_mut().find(|hazard| hazard.out == flame.out) {
                Some(same_blast) => same_blast.cells |= window.bit(*cell),
                None => hazards.push(span(*cell, now, flame.out)),
            }
        }
        hazards.extend(survey.closings.iter().map(|&(lands, cell)| span(cell, lands, Tick::NEVER)));
        hazards.extend(forecast.explosions.iter().map(|explosion| Hazard {
            bomb: window.bit(explosion.at),
            laid: now,
            cells: window.bits(explosion.cells.iter().copied()),
            burns: explosion.tick,
            out: explosion.tick + flame,
        }));
        hazards.retain(|hazard| !hazard.cells.is_empty());
        Self {
            survey,
            window,
            ground: window.bits(window.cells().filter(|&cell| survey.tile(cell).is_ground())),
            hazards,
        }
    }

    /// Adds a bomb that someone may lay, and follows the chains into it and out of it. Unlike the
    /// forecast, it leaves every other bomb's rays as they were.
    pub fn imagine(&mut self, at: Cell, bomb: Bomb, laid: Tick, fuse: Ticks) {
        let tuning = &self.survey.tuning;
        let mut cells = Bits::default();
        trace_blast(at, bomb, |cell| self.survey.tile(cell), |cell, _| cells |= self.window.bit(cell));
        let place = self.window.bit(at);
        let fires = self
            .hazards
            .iter()
            .filter(|hazard| hazard.cells.meets(place) && hazard.out > laid && hazard.out != Tick::NEVER);
        let burns = fires.map(|fire| fire.burns.max(laid) + tuning.chain_delay).fold(laid + fuse, Tick::min);
        self.hazards.push(Hazard { bomb: place, laid, cells, burns, out: burns + tuning.flame });
        self.hasten_chain_from(self.hazards.len() - 1);
    }

    fn hasten_chain_from(&mut self, source: usize) {
        let Hazard { cells, burns, out, .. } = self.hazards[source];
        for lit in 0..self.hazards.len() {
            let hazard = &mut self.hazards[lit];
            let due = burns.max(hazard.laid) + self.survey.tuning.chain_delay;
            if hazard.bomb.meets(cells) && hazard.laid < out && due < hazard.burns {
                (hazard.burns, hazard.out) = (due, due + self.survey.tuning.flame);
                self.hasten_chain_from(lit);
            }
        }
    }

    /// Whether a bomb will be in the cell by this tick.
    pub fn is_blocked_at(&self, cell: Cell, tick: Tick) -> bool {
        let blocks =
            |hazard: &Hazard| hazard.laid <= tick && tick < hazard.burns && hazard.bomb.meets(self.window.bit(cell));
        !self.survey.rules.walk_through_bombs && self.hazards.iter().any(blocks)
    }

    /// Whether the cell is safe from now up to this tick.
    pub fn is_safe_until(&self, cell: Cell, until: Tick) -> bool {
        self.hazards.iter().all(|hazard| hazard.burns > until || !hazard.cells.meets(self.window.bit(cell)))
    }

    pub fn freedom(&self, start: Start) -> Freedom {
        let step = start.speed.time_for(CELL);
        // Walking through, a body touches a cell from a little before its border to a little after.
        let touch = Ticks(start.speed.time_for(CELL / 2 + self.survey.tuning.flame_reach).0 + SLACK.0);
        let steps = ((self.survey.now + HORIZON) - start.from).0 / step.0 + 1;
        let mut reach = self.window.bit(start.cell);
        let (mut tick, mut total) = (start.from, 0);
        for done in 0..steps {
            let (mut blocked, mut deadly, mut doomed) = (Bits::default(), Bits::default(), Bits::default());
            for hazard in self.hazards.iter().filter(|hazard| hazard.out + touch > tick) {
                doomed |= hazard.cells;
                if hazard.burns < tick + touch {
                    deadly |= hazard.cells;
                } else if hazard.laid + Ticks(step.0 / 2) <= tick && !self.survey.rules.walk_through_bombs {
                    blocked |= hazard.bomb;
                }
            }
            if done > 0 {
                reach |= reach.neighbours() & self.ground & !blocked;
            }
            reach = reach & !deadly;
            if reach.is_empty() {
                return Freedom { dies: Some(tick), room: total / steps as i32 };
            }
            if (reach & !doomed).count() as usize >= ROOM.len() - 1 {
                total += FULL_ROOM * (steps - done) as i32;
                break;
            }
            total += ROOM[(reach.count() as usize).min(ROOM.len() - 1)];
            tick = tick + step;
        }
        Freedom { dies: None, room: total / steps as i32 }
    }

    /// Whether a bomb laid here stays here.
    pub fn holds_bombs(&self, cell: Cell) -> bool {
        matches!(self.survey.tile(cell), Tile::Floor | Tile::Ice)
    }
}
