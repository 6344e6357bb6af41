//! Where a mover can still be alive, step by step, until the last bomb has gone off.
//!
//! On a border a body is as near to one cell as to the other, and a step later it can be on any border of those two. So
//! a spread's beats are the times at which it crosses borders, and between two beats it is in one of the cells of its reach.

use super::{
    hazards::{Blast, Hazards},
    steel::Steel,
};
use crate::bomber::{
    ai::{
        freedom::ROOM,
        model::{Field, Lean, Model, Mover, Spots},
    },
    sim::prelude::*,
};

/// Steps seldom take whole ticks, so time is counted from now in these parts of one.
pub const PARTS: i32 = 16;
/// Past the flame of a bomb that is laid now.
const HORIZON: i32 = 215 * PARTS;
/// What a mover keeps in hand at flames.
const MARGIN: i32 = 2 * PARTS;
const LONGEST_FUSE: i32 = 200;
const OWN_MINES_GRACE: i32 = 120 * PARTS;
const NEVER: i32 = i32::MAX / 2;
/// So many cells are all the room that counts.
pub const ENOUGH: u32 = ROOM.len() as u32 - 1;
/// The steps for which it keeps the count of its cells.
pub const COUNTED_STEPS: usize = 14;

/// What every spread of one position goes by.
#[derive(Clone, Copy)]
pub struct Prospect<'a> {
    pub model: &'a Model<'a>,
    pub hazards: &'a Hazards,
    pub steel: &'a Steel,
}

#[derive(Clone, Copy, Default)]
pub struct Spread {
    here: Spots,
    pub reach: Spots,
    /// Where it can go. Bombs and bricks open as they burn.
    open: Spots,
    /// What others' remote bombs can burn, and from when.
    mined: Spots,
    mined_from: i32,
    /// What its own can burn. It has to get clear of them in the end.
    own_mines: Spots,
    /// How soon it can be.
    pub clear_in: Ticks,
    /// The next beat.
    time: i32,
    step: i32,
    /// It touches a cell for this long before it enters, and for `late` after it leaves.
    early: i32,
    late: i32,
    safe_until: i32,
    /// The first blast that may not be over, and the first loss to come.
    blast: usize,
    loss: usize,
    total: i32,
    /// The cells that it has at each step, up to [`ENOUGH`].
    pub counts: [u8; COUNTED_STEPS],
    pub urgency: i32,
    pub is_done: bool,
    /// When the last way runs out, if it does.
    pub dies: Option<Tick>,
    /// How many steps it has worked out.
    pub work: u32,
}

/// Below zero for one that is past. What never comes is only far off.
#[inline(always)]
pub fn ticks_until(tick: Tick, now: Tick) -> i32 {
    tick.0.min(now.0 + 10_000) as i32 - now.0 as i32
}

#[inline(always)]
fn parts(tick: Tick, field: &Field) -> i32 {
    ticks_until(tick, field.now) * PARTS
}

impl Spread {
    #[inline(always)]
    pub fn of(mover: &Mover, Prospect { model, hazards, .. }: Prospect) -> Self {
        let field = &model.field;
        // A curse of speed may lift in the middle of an escape.
        let step = CELL * PARTS / mover.speed(field).min(mover.powers.speed).0;
        let span = |distance: i32| distance * step / CELL;
        let open = field.open_with(hazards.bombed);
        let (here, Lean { way, off }) = (mover.spot.only(), mover.lean_at(field.now));
        let crossing =
            mover.walk.filter(|walk| !walk.pushes).and_then(|walk| Some((walk.heading?, walk.forward(field.now))));
        let (beside, distance) = match crossing {
            Some((heading, forward)) if open.holds(mover.spot.step(heading)) => (Some(heading), CELL / 2 - forward),
            _ if off > CELL / 4 && open.holds(mover.spot.step(way)) => (Some(way), CELL / 2 - off),
            _ => (None, off - CELL / 2),
        };
        let early = span(field.setting.tuning.flame_reach);
        Self {
            here,
            reach: here | beside.map_or(here, |heading| mover.spot.step(heading).only()),
            open,
            mined_from: NEVER,
            time: span(distance),
            step,
            early,
            late: early + MARGIN,
            safe_until: parts(mover.safe_until, field),
            is_done: !mover.is_alive(),
            dies: mover.died,
            ..Self::default()
        }
    }

    /// It keeps this much more in hand.
    pub fn with_margin(self, margin: Ticks) -> Self {
        Self { late: self.late + margin.0 as i32 * PARTS, ..self }
    }

    /// As if no flame could hurt it.
    pub fn shielded(self) -> Self {
        Self { safe_until: NEVER, ..self }
    }

    /// These cells can be set alight, from so many parts of a tick on.
    #[inline]
    pub fn fear_mines(&mut self, cells: Spots, from: i32) {
        self.mined |= cells;
        self.mined_from = self.mined_from.min(from);
    }

    /// Its own remote can burn these cells. Returns how soon it can press, for [`Self::fear_mines`].
    pub fn own(&mut self, cells: Spots, mover: &Mover, field: &Field) -> i32 {
        self.own_mines = cells;
        if !mover.touches(field.now, field).meets(cells) {
            return 2 * PARTS;
        }
        let (mut reach, mut time) = (self.reach, self.time);
        while !reach.meets(!cells) && time < HORIZON {
            reach |= reach.neighbours() & self.open;
            time += self.step;
        }
        time = time.max(0) + self.early;
        self.clear_in = Ticks((time / PARTS) as u32);
        if mover.has_shield || self.safe_until > 0 { 2 * PARTS } else { time }
    }

    /// The mean worth of the steps, up to 1000.
    #[inline]
    pub fn room(&self) -> i32 {
        self.total / HORIZON
    }

    /// When it would next enter a cell, as a race counts it.
    #[inline(always)]
    pub fn enters(&self) -> i32 {
        self.time + self.late
    }

    /// After a race: whether the bombs that would shut it in could also burn all that it has left.
    #[inline(always)]
    pub fn is_cornered_by(&self, rival: &Mover, theirs: &Self, field: &Field) -> bool {
        let gates = self.reach.neighbours() & theirs.reach & !self.reach;
        let bomb = Bomb::laid_by(rival.player, &rival.powers);
        let burned = || gates.iter().fold(Spots::NONE, |burned, gate| burned | field.blast(gate, bomb, Spots::NONE));
        !gates.is_empty() && self.reach.count() < ENOUGH && !self.reach.meets(!burned())
    }

    /// With nobody in its way, and no bomb that it can kick or throw.
    #[inline(always)]
    pub fn alone(mut self, powers: &Powers, prospect: Prospect) -> Self {
        self.start(prospect);
        while !self.is_done {
            if powers.throw || powers.kick {
                let in_the_way = self.reach.neighbours() & prospect.hazards.bombed;
                let kicked = |all, way: Direction| all | self.reach.shifted(way) & self.open.shifted(way.opposite());
                self.open |= in_the_way
                    & if powers.throw { in_the_way } else { Direction::ALL.into_iter().fold(Spots::NONE, kicked) };
            }
            self.advance(Spots::NONE, prospect);
        }
        self
    }

    /// Until its first beat it is in its own cell, and after that in either.
    #[inline(always)]
    pub fn start(&mut self, prospect: Prospect) {
        if self.is_done {
            return;
        }
        let Prospect { model, hazards, .. } = prospect;
        let hits = |blast: &&Blast| blast.cells.meets(self.here) && parts(blast.burns, &model.field) > 0;
        let burns = hazards.blasts.iter().find(hits).map_or(NEVER, |blast| parts(blast.burns, &model.field));
        let burns = if self.mined.meets(self.here) { burns.min(self.mined_from) } else { burns };
        if (self.safe_until..=self.time).contains(&burns) {
            self.reach = Spots::NONE;
        }
        self.urgency = (LONGEST_FUSE - burns / PARTS).max(0);
        self.total = self.time.max(0) * ROOM[1];
        self.live_through_step(Spots::NONE, prospect);
    }

    /// It does not enter the cells that are `held`.
    #[inline(always)]
    pub fn advance(&mut self, held: Spots, prospect: Prospect) {
        let before = self.reach;
        self.reach |= before.neighbours() & self.open & !held;
        self.live_through_step(before, prospect);
    }

    #[inline(always)]
    fn live_through_step(&mut self, before: Spots, Prospect { model, hazards, steel }: Prospect) {
        let field = &model.field;
        let (enters, leaves) = ((self.time - self.early).max(0), self.time + self.step + self.late);
        let tick = |parts: i32| i64::from(field.now.0) + i64::from(parts.div_euclid(PARTS));
        let (over_by, last_tick) = (tick(enters) - i64::from(field.setting.tuning.flame.0), tick(leaves));
        let (mut burning, mut doomed) = (Spots::NONE, self.mined | self.own_mines);
        let mut first = self.blast;
        for blast in &hazards.blasts[first..] {
            if i64::from(blast.burns.0) > last_tick {
                doomed |= blast.with_later;
                break;
            }
            let is_over = i64::from(blast.burns.0) <= over_by;
            burning |= if is_over { Spots::NONE } else { blast.cells };
            first += usize::from(is_over);
        }
        self.blast = first;
        self.open |= burning & (field.bricks | hazards.bombed);
        if leaves > self.mined_from {
            burning |= self.mined;
        }
        if leaves > OWN_MINES_GRACE {
            burning |= self.own_mines;
        }
        if leaves > self.safe_until {
            self.reach &= !burning;
        }
        while let Some(loss) = steel.losses.get(self.loss).filter(|loss| i64::from(loss.at.0) <= last_tick) {
            self.open &= !loss.cells;
            self.reach &= !loss.cells;
            self.loss += 1;
        }

        let count = self.reach.count();
        let lasting = self.reach & !(doomed | steel.closing);
        let is_free = count >= ENOUGH
            && (lasting == self.reach || lasting.count() >= ENOUGH || lasting.meets(field.setting.exits));
        let is_settled = before == self.reach && self.blast == hazards.blasts.len() && lasting == self.reach;
        let began = self.time.max(0);
        self.time += self.step;
        self.is_done = count == 0 || is_free || is_settled || self.time > HORIZON;
        if count == 0 {
            self.dies = Some(field.now + Ticks((self.time / PARTS) as u32));
        }
        // Each step counts for as long as it lasts, so that the beat makes no difference.
        self.total += (if self.is_done { HORIZON } else { self.time } - began) * ROOM[count.min(ENOUGH) as usize];
        if let Some(counted) = self.counts.get_mut(self.work as usize) {
            *counted = count.min(ENOUGH) as u8;
        }
        self.work += 1;
    }
}
