//! Where a mover can still be alive, step by step, until the last bomb has gone off.

use super::hazards::Hazards;
use crate::{
    bomber::{
        ai::model::{Field, Model, Mover},
        sim::prelude::*,
    },
    grid::{Bits, CellSet},
};

/// Past the flame of a bomb that is laid now.
const HORIZON: i32 = 225 * PARTS;
/// Steps seldom take whole ticks, so time is counted from now in these parts of one.
const PARTS: i32 = 64;
/// What a step is worth by the number of cells that one can be in. The first few matter most.
const ROOM: [i32; 13] = [0, 250, 430, 560, 660, 740, 810, 860, 900, 935, 960, 982, 1000];
const ENOUGH: u32 = ROOM.len() as u32 - 1;
/// A rival is feared to walk so many steps into a blast that is this soon, and lay a bomb there.
const FEARED_STEPS: u32 = 3;
const FEARS_CHAINS_WITHIN: Ticks = Ticks(70);

/// What every spread of one position goes by.
#[derive(Clone, Copy)]
pub struct Prospect<'a> {
    pub model: &'a Model<'a>,
    pub hazards: &'a Hazards,
}

/// A body that is off the middle of its cell reaches the cells on that side sooner than the others. One spread has
/// one beat, so it keeps exact time on one side, and is late on the other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Ahead,
    Behind,
}

/// The cells that a mover can be in the middle of.
#[derive(Clone, Copy, Default)]
pub struct Spread {
    reach: Bits,
    /// Where it cannot go. Bombs and bricks leave as they burn.
    shut: Bits,
    /// Where it cannot go in the next step.
    late: Bits,
    /// What remote bombs can burn, and from when: the rivals', and its own, which it has to get clear of in the end.
    mined: [(Bits, Tick); 2],
    /// Blasts that a rival could cause soon, and when.
    feared: [(Bits, Tick); 3],
    fears: usize,
    /// When it is in the middle of the cells of `reach`.
    time: i32,
    step: i32,
    /// Walking through, a body touches a cell this long before its middle, and after.
    touch: i32,
    /// The time that it keeps in hand.
    margin: i32,
    safe_until: Tick,
    /// The first hazard that may not be over.
    hazard: usize,
    total: i32,
    counted: i32,
    is_done: bool,
    /// When the last way runs out, if it does.
    pub dies: Option<Tick>,
    /// How many steps it has worked out.
    pub work: u32,
}

impl Spread {
    pub fn of(mover: &Mover, side: Side, Prospect { model, hazards }: Prospect) -> Self {
        let (field, tuning, position) = (&model.field, &model.field.survey.tuning, mover.position);
        // A curse of speed may lift in the middle of an escape.
        let speed = mover.speed(tuning).min(mover.powers.speed).0;
        let span = |distance: i32| distance * PARTS / speed;
        let (here, centre) = (position.cell(), Position::centre_of(position.cell()));
        let (across, down) = (position.x - centre.x, position.y - centre.y);
        let (lean, beside) = match across.abs() > down.abs() {
            true => (across.abs(), Cell::new(here.row, here.col + across.signum())),
            false => (down.abs(), Cell::new(here.row + down.signum(), here.col)),
        };
        let shut = !field.ground | if field.survey.rules.walk_through_bombs { Bits::default() } else { hazards.bombed };
        let beside = field.window.bit(beside) & !shut;
        let is_leaving = mover.gait.moving && position.past_centre(mover.gait.facing) > 0;
        let goes_beside = is_leaving == (side == Side::Ahead) && !beside.is_empty();
        let (reach, time, late) = match () {
            () if lean > CELL / 2 - CELL / 12 => (field.window.bit(here) | beside, CELL / 2, Bits::default()),
            () if goes_beside => (field.window.bit(here), -lean, !beside),
            () => (field.window.bit(here), lean, Bits::default()),
        };
        Self {
            reach,
            shut,
            late,
            mined: hazards.mined(mover.player, model),
            time: span(time),
            step: span(CELL),
            touch: span(CELL / 2 + tuning.flame_reach),
            safe_until: mover.safe_until,
            is_done: !mover.is_alive(),
            dies: mover.died,
            ..Self::default()
        }
    }

    /// As if no flame could hurt it.
    pub fn shielded(self) -> Self {
        Self { safe_until: Tick::NEVER, ..self }
    }

    /// It keeps this much time in hand, at flames and in races.
    pub fn wary(self, margin: Ticks) -> Self {
        Self { margin: margin.0 as i32 * PARTS, ..self }
    }

    /// The mean worth of the steps, up to 1000.
    pub fn room(&self) -> i32 {
        self.total / self.counted.max(1)
    }

    /// Keeps out of the quick blasts that a rival could cause from where it is or a little way on: by a remote, or by a chain.
    pub fn fear(&mut self, rival: &Mover, theirs: &Self, Prospect { model, hazards }: Prospect) {
        let (field, step) = (&model.field, Ticks((theirs.step / PARTS) as u32));
        let mut add = |from: Bits, burns: Tick| {
            if self.fears < self.feared.len() && !from.is_empty() {
                self.feared[self.fears] = (rays(from, rival.powers, field), burns);
                self.fears += 1;
            }
        };
        let further = |near: Bits| near | near.neighbours() & !theirs.shut;
        if rival.powers.remote {
            let clear = if rival.has_shield { Ticks(4) } else { Ticks(step.0 * 3 / 2) };
            add(field.window.bit(rival.cell()) & !hazards.bombed, field.now + clear);
            add(further(theirs.reach) & !hazards.bombed, field.now + clear + Ticks(step.0 * 7 / 10));
        }
        let (mut near, mut steps) = (theirs.reach, 0);
        let blasts = hazards.timed.iter().filter(|hazard| hazard.out != Tick::NEVER);
        for hazard in blasts.take_while(|hazard| hazard.burns < field.now + FEARS_CHAINS_WITHIN) {
            let spare = (hazard.burns - field.now).0 / step.0;
            while steps + 1 < spare && steps < FEARED_STEPS {
                (near, steps) = (further(near), steps + 1);
            }
            if spare > 0 || rival.has_shield {
                add(near & hazard.cells & !hazards.bombed, hazard.burns + field.survey.tuning.chain_delay);
            }
        }
    }

    /// After a race: whether the bombs that would shut it in could also burn all that it has left.
    pub fn is_cornered_by(&self, rival: &Mover, theirs: &Self, field: &Field) -> bool {
        let gates = self.reach.neighbours() & theirs.reach & !self.reach;
        self.reach.count() < ENOUGH && !gates.is_empty() && !self.reach.meets(!rays(gates, rival.powers, field))
    }

    /// With nobody in its way, and no bomb that it can kick or throw.
    pub fn alone(mut self, powers: Powers, prospect: Prospect) -> Self {
        self.burn(prospect);
        while !self.is_done {
            let in_the_way = self.reach.neighbours() & self.shut & prospect.hazards.bombed;
            if !in_the_way.is_empty() {
                let kicked = |all, way: Direction| all | self.reach.shifted(way) & (!self.shut).shifted(way.opposite());
                let cleared = match () {
                    () if powers.throw => in_the_way,
                    () if powers.kick => Direction::ALL.into_iter().fold(Bits::default(), kicked) & in_the_way,
                    () => Bits::default(),
                };
                self.shut = self.shut & !cleared;
            }
            self.advance(Bits::default(), prospect);
        }
        self
    }

    /// All at once. Nobody enters a cell that one who `blocks` it can be in first, since a bomb might be there by then.
    pub fn race(spreads: &mut [Self], blocks: impl Fn(usize, usize) -> bool, prospect: Prospect) {
        spreads.iter_mut().for_each(|spread| spread.burn(prospect));
        let enters = |spread: &Self| spread.time + spread.step / 2 + spread.margin;
        while let Some(mover) =
            (0..spreads.len()).filter(|&mover| !spreads[mover].is_done).min_by_key(|&mover| enters(&spreads[mover]))
        {
            let blockers = (0..spreads.len()).filter(|&other| blocks(other, mover));
            let held = blockers.fold(Bits::default(), |held, other| held | spreads[other].reach);
            spreads[mover].advance(held, prospect);
        }
    }

    #[inline]
    fn advance(&mut self, held: Bits, prospect: Prospect) {
        self.time += self.step;
        self.reach |= self.reach.neighbours() & !(self.shut | held | std::mem::take(&mut self.late));
        self.burn(prospect);
    }

    #[inline]
    fn burn(&mut self, Prospect { model, hazards }: Prospect) {
        if self.is_done {
            return;
        }
        let field = &model.field;
        let at = |time: i32| field.now + Ticks((time.max(0) / PARTS) as u32);
        let (enters, leaves) =
            (at(self.time - self.touch + PARTS), at(self.time + self.touch + self.margin + PARTS - 1));
        let is_mortal = leaves > self.safe_until;
        let (mut deadly, mut doomed) = (Bits::default(), self.mined[0].0 | self.mined[1].0);
        if is_mortal && !doomed.is_empty() {
            self.mined.iter().filter(|&&(_, from)| leaves > from).for_each(|&(cells, _)| deadly |= cells);
        }
        for &(cells, burns) in &self.feared[..self.fears] {
            if burns >= leaves {
                doomed |= cells;
            } else if is_mortal && burns + field.survey.tuning.flame > enters {
                deadly |= cells;
            }
        }
        for index in self.hazard..hazards.timed.len() {
            let hazard = &hazards.timed[index];
            if hazard.burns >= leaves {
                doomed |= hazard.with_later;
                break;
            }
            let is_steel = hazard.out == Tick::NEVER;
            if is_steel {
                deadly |= hazard.cells;
                self.shut |= hazard.cells;
            } else if hazard.out > enters {
                deadly |= if is_mortal { hazard.cells } else { Bits::default() };
                self.shut = self.shut & !(hazard.cells & (field.bricks | hazards.bombed));
            }
            self.hazard += usize::from(index == self.hazard && (is_steel || hazard.out <= enters));
        }
        self.reach = self.reach & !deadly;

        let count = self.reach.count();
        let is_free = count >= ENOUGH && (self.reach & !doomed).count() >= ENOUGH;
        self.is_done = count == 0 || is_free || self.time + self.step > HORIZON;
        self.dies = (count == 0).then(|| at(self.time));
        // Each step counts for as long as it lasts, so that the beat makes no difference.
        let lasts = if self.is_done { HORIZON } else { self.time + self.step } - self.counted;
        self.counted += lasts;
        self.total += lasts * ROOM[count.min(ENOUGH) as usize];
        self.work += 1;
    }
}

/// What bombs in all of these cells would burn, where one can stand.
fn rays(from: Bits, powers: Powers, field: &Field) -> Bits {
    let passable = if powers.pierce { field.ground | field.bricks } else { field.ground };
    let (mut all, mut tips) = (from, [from; 4]);
    for _ in 0..powers.power {
        let [up, right, down, left] = tips;
        tips = [
            up.shifted(Direction::Up) & passable,
            right.shifted(Direction::Right) & passable,
            down.shifted(Direction::Down) & passable,
            left.shifted(Direction::Left) & passable,
        ];
        all |= tips[0] | tips[1] | tips[2] | tips[3];
    }
    all
}
