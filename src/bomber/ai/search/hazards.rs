//! What will burn and when, if nobody in the model does anything more.

use super::MOST_MOVERS;
use crate::bomber::{
    ai::model::{Fire, Model, PackedBomb, Spot, Spots},
    sim::prelude::*,
};

/// A bomb can circle on arrows for ever.
const MOST_MOVES: usize = 24;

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
    waiting: Vec<PackedBomb>,
}

impl Hazards {
    /// Returns how many moves of bombs it followed.
    pub fn foresee(&mut self, model: &Model) -> u32 {
        let (field, tuning, mut moves) = (&model.field, model.field.setting.tuning, 0);
        self.blasts.clear();
        self.blasts.extend(model.flames.iter().map(|fire| Blast::new(fire.cells, fire.out - tuning.flame)));
        self.waiting.clear();
        self.bombed = Spots::NONE;
        for packed in &model.bombs {
            let end = if field.is_restless(packed) { journeys_end(*packed, model, &mut moves) } else { Some(*packed) };
            if let Some(packed) = end {
                self.bombed |= packed.spot.only();
                self.waiting.push(packed);
            }
        }
        self.mine(model);

        let (mut broken, mut unlit) = (Spots::NONE, self.bombed);
        while let Some(next) = (0..self.waiting.len()).min_by_key(|&bomb| self.waiting[bomb].due)
            && self.waiting[next].due != Tick::NEVER
        {
            let PackedBomb { spot, bomb, due, blast: mut cells, .. } = self.waiting.swap_remove(next);
            if field.setting.closings.iter().any(|&(lands, closed)| closed == spot && lands <= due) {
                continue;
            }
            if cells.meets(broken) && spot != Spot::OUTSIDE {
                cells = field.blast(spot, bomb, broken);
            }
            broken |= cells & field.bricks;
            self.blasts.push(Blast::new(cells, due));
            unlit &= !spot.only();
            if cells.meets(unlit) {
                for lit in self.waiting.iter_mut().filter(|other| cells.holds(other.spot)) {
                    lit.due = lit.due.min(due + tuning.chain_delay);
                }
            }
        }
        for index in (1..self.blasts.len()).rev() {
            let later = self.blasts[index].with_later;
            self.blasts[index - 1].with_later |= later;
        }
        moves
    }

    fn mine(&mut self, model: &Model) {
        self.mined = Default::default();
        for packed in self.waiting.iter().filter(|packed| packed.due == Tick::NEVER) {
            let owner = model.movers.iter().position(|mover| packed.awaits(mover.player));
            self.mined[owner.unwrap_or(MOST_MOVERS)] |= packed.blast;
        }
        for mined in self.mined.iter_mut().filter(|mined| !mined.is_empty()) {
            while let Some(lit) =
                self.waiting.iter().find(|other| mined.holds(other.spot) && other.blast.meets(!*mined))
            {
                *mined |= lit.blast;
            }
        }
    }
}

/// The bomb where it stops or goes off, if bodies and other bombs stay where they are.
fn journeys_end(mut packed: PackedBomb, model: &Model, moves: &mut u32) -> Option<PackedBomb> {
    let field = &model.field;
    let own = if packed.motion.is_grounded() { packed.spot.only() } else { Spots::NONE };
    let (occupied, mut now) = (field.bombed & !own | model.bodies(), field.now);
    for _ in 0..MOST_MOVES {
        now = packed.motion.next().unwrap_or(now + Ticks(1));
        if packed.motion.is_grounded() && now > packed.due {
            break;
        }
        *moves += 1;
        (packed.at, packed.motion) = field.move_bomb(packed.at, packed.motion, now, occupied)?;
        packed.spot = field.setting.patch.spot(packed.at);
        packed.due = packed.due.max(now);
        let burns = |fire: &Fire| fire.out > now && fire.cells.holds(packed.spot);
        if packed.motion.is_grounded() && model.flames.iter().any(burns) {
            packed.due = packed.due.min(now + field.setting.tuning.chain_delay);
        }
        if !field.is_restless(&packed) {
            break;
        }
    }
    Some(field.repack(packed))
}
