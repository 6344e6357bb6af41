//! What will burn and when, if nobody in the model does anything more.

use super::MOST_MOVERS;
use crate::bomber::{
    ai::model::{Field, Model, PackedBomb, Spot, Spots},
    sim::prelude::*,
};

/// A bomb can circle on arrows for ever.
const MOST_MOVES: u32 = 24;

#[derive(Clone, Copy, Debug)]
pub struct Blast {
    pub cells: Spots,
    /// Its cells and those of all after it.
    pub with_later: Spots,
    pub burns: Tick,
}

impl Blast {
    /// With none after it.
    #[inline(always)]
    pub fn new(cells: Spots, burns: Tick) -> Self {
        Self { cells, with_later: cells, burns }
    }
}

/// It is filled again for each position, so that a search allocates nothing.
#[derive(Default)]
pub struct Hazards {
    /// Soonest first. Those that burn already are among them.
    pub blasts: Vec<Blast>,
    /// By mover: what its button would burn, chains included. The last is for all other players.
    pub mined: [Spots; MOST_MOVERS + 1],
    /// Where the bombs come to lie.
    pub bombed: Spots,
    /// All the bombs that have come to lie.
    lain: Vec<PackedBomb>,
    /// Those of them that have yet to go off, with their fuses cut short by the flames so far.
    waiting: Vec<PackedBomb>,
    /// Oldest first.
    journeys: Vec<Journey>,
}

/// A bomb that is under way.
struct Journey {
    packed: PackedBomb,
    moves: Tick,
    moves_left: u32,
}

impl Journey {
    /// When it moves or goes off.
    fn next_event(&self) -> Tick {
        if self.packed.motion.is_grounded() { self.moves.min(self.packed.due) } else { self.moves }
    }
}

impl Hazards {
    /// It plays the bombs in the order of time, since a flame lights one that passes and clears the way for another. Bodies
    /// stay where they are. Returns how many moves of bombs it followed.
    pub fn foresee(&mut self, model: &Model) -> u32 {
        let (mut field, flame, mut moves) = (model.field, model.field.setting.tuning.flame, 0);
        self.blasts.clear();
        self.blasts.extend(model.flames.iter().map(|fire| Blast::new(fire.cells, fire.out - flame)));
        self.lain.clear();
        self.bombed = Spots::NONE;
        for &packed in &model.bombs {
            if field.is_restless(&packed) {
                self.journeys.push(Journey { packed, moves: next_move(&packed, field.now), moves_left: MOST_MOVES });
            } else {
                self.add_lying(packed);
            }
        }
        loop {
            let bomb = soonest(self.waiting.iter().map(|packed| packed.due));
            match (soonest(self.journeys.iter().map(Journey::next_event)), bomb) {
                (Some((tick, journey)), _) if bomb.is_none_or(|(due, _)| tick <= due) => {
                    moves += self.follow(journey, &mut field, model);
                }
                (_, Some((due, bomb))) if due != Tick::NEVER => self.explode(bomb, &mut field, model.field.bricks),
                _ => break,
            }
        }
        self.waiting.clear();
        self.mine(model);
        for index in (1..self.blasts.len()).rev() {
            let later = self.blasts[index].with_later;
            self.blasts[index - 1].with_later |= later;
        }
        moves
    }

    fn add_lying(&mut self, packed: PackedBomb) {
        self.bombed |= packed.spot.only();
        self.lain.push(packed);
        self.waiting.push(packed);
    }

    /// To its next event. Returns how many moves that took.
    fn follow(&mut self, index: usize, field: &mut Field, model: &Model) -> u32 {
        let (journey, setting) = (&mut self.journeys[index], field.setting);
        let (now, goes_on) = (journey.moves, journey.moves_left > 0 && journey.next_event() == journey.moves);
        let packed = &mut journey.packed;
        if goes_on {
            if packed.motion.is_grounded() {
                field.bombed &= !packed.spot.only();
            }
            let Some((at, motion)) = field.move_bomb(packed.at, packed.motion, now, field.bombed | model.bodies())
            else {
                self.journeys.remove(index);
                return 1;
            };
            *packed = PackedBomb { at, motion, spot: setting.patch.spot(at), due: packed.due.max(now), ..*packed };
            if motion.is_grounded() {
                field.bombed |= packed.spot.only();
                let burns = |blast: &Blast| blast.burns + setting.tuning.flame > now && blast.cells.holds(packed.spot);
                if self.blasts.iter().any(burns) {
                    packed.light(now, setting.tuning);
                }
            }
            setting.light_from_outside(packed, now);
            (journey.moves, journey.moves_left) = (next_move(packed, now), journey.moves_left - 1);
        }
        if !(goes_on && field.is_restless(packed)) {
            let Journey { packed, .. } = self.journeys.remove(index);
            self.add_lying(model.field.repack(packed));
        }
        goes_on.into()
    }

    /// The `bricks` are those before any blast.
    fn explode(&mut self, index: usize, field: &mut Field, bricks: Spots) {
        let PackedBomb { spot, bomb, due, blast: mut cells, .. } = self.waiting.swap_remove(index);
        field.bombed &= !spot.only();
        if field.setting.closings.iter().any(|&(lands, closed)| closed == spot && lands <= due) {
            return;
        }
        if spot != Spot::OUTSIDE && cells.meets(bricks & !field.bricks) {
            cells = field.blast(spot, bomb, Spots::NONE);
        }
        field.ground |= cells & field.bricks;
        field.bricks &= !cells;
        self.blasts.push(Blast::new(cells, due));
        if cells.meets(field.bombed) {
            let all = self.waiting.iter_mut().chain(self.journeys.iter_mut().map(|journey| &mut journey.packed));
            for lit in all.filter(|other| other.motion.is_grounded() && cells.holds(other.spot)) {
                lit.light(due, field.setting.tuning);
            }
        }
    }

    fn mine(&mut self, model: &Model) {
        self.mined = Default::default();
        for packed in self.lain.iter().filter(|packed| packed.due == Tick::NEVER) {
            let owner = model.movers.iter().position(|mover| packed.awaits(mover.player));
            self.mined[owner.unwrap_or(MOST_MOVERS)] |= packed.blast;
        }
        for mined in self.mined.iter_mut().filter(|mined| !mined.is_empty()) {
            while let Some(lit) = self.lain.iter().find(|other| mined.holds(other.spot) && other.blast.meets(!*mined)) {
                *mined |= lit.blast;
            }
        }
    }
}

/// With its place.
#[inline]
fn soonest(ticks: impl Iterator<Item = Tick>) -> Option<(Tick, usize)> {
    ticks.zip(0..).min_by_key(|&(tick, _)| tick)
}

/// An arrow may move a bomb that rests on it in any tick.
#[inline]
fn next_move(packed: &PackedBomb, now: Tick) -> Tick {
    packed.motion.next().unwrap_or(now + Ticks(1))
}
