//! What will burn and when, if nobody in the model does anything more.

use crate::{
    bomber::{
        ai::model::{Fire, Model, Mover, PackedBomb},
        sim::{prelude::*, travel::is_restless},
    },
    grid::{Bits, CellSet},
};

/// A bomb can circle on arrows for ever.
const MOST_MOVES: usize = 24;
/// How long one has to get out of the blast of a rival's remote bomb, and how much longer if the rival is in it too.
const REMOTE_GRACE: Ticks = Ticks(20);
const GETTING_CLEAR: Ticks = Ticks(30);
const OWN_REMOTE_GRACE: Ticks = Ticks(120);

#[derive(Clone, Copy, Debug)]
pub struct Hazard {
    pub cells: Bits,
    pub burns: Tick,
    /// Steel's is never.
    pub out: Tick,
    /// Its cells and those of all after it.
    pub with_later: Bits,
}

/// It is filled again for each position, so that a search allocates nothing.
#[derive(Default)]
pub struct Hazards {
    /// Soonest first.
    pub timed: Vec<Hazard>,
    /// The bombs that no flame will reach, and that wait for their owner's button.
    pub waiting: Vec<PackedBomb>,
    /// Where the bombs come to lie.
    pub bombed: Bits,
}

impl Hazards {
    pub fn foresee(&mut self, model: &Model) {
        let (field, tuning) = (&model.field, &model.field.survey.tuning);
        self.timed.clear();
        self.timed.extend(model.flames.iter().map(|fire| Hazard {
            cells: fire.cells,
            burns: field.now,
            out: fire.out,
            with_later: fire.cells,
        }));
        self.waiting.clear();
        self.waiting.extend(model.bombs.iter().filter_map(|&bomb| journeys_end(bomb, model)));
        self.bombed = field.window.bits(self.waiting.iter().map(|bomb| bomb.at));

        let (mut broken, mut unlit) = (Bits::default(), self.bombed);
        while let Some(next) = (0..self.waiting.len()).min_by_key(|&bomb| self.waiting[bomb].fuse.due)
            && !self.waiting[next].fuse.awaits_remote()
        {
            let PackedBomb { at, bomb, fuse, blast, .. } = self.waiting.swap_remove(next);
            if field.closings.iter().any(|&(lands, cell)| cell == at && lands <= fuse.due) {
                continue;
            }
            let cells = if blast.meets(broken) { field.blast(at, bomb, broken) } else { blast };
            broken |= cells & field.bricks;
            self.timed.push(Hazard { cells, burns: fuse.due, out: fuse.due + tuning.flame, with_later: cells });
            unlit = unlit & !field.window.bit(at);
            if cells.meets(unlit) {
                for lit in self.waiting.iter_mut().filter(|other| field.window.holds(cells, other.at)) {
                    lit.fuse.due = lit.fuse.due.min(fuse.due + tuning.chain_delay);
                }
            }
        }
        if !field.closings.is_empty() {
            let steel = |&(burns, cell): &(Tick, Cell)| Hazard {
                cells: field.window.bit(cell),
                burns,
                out: Tick::NEVER,
                with_later: Bits::default(),
            };
            self.timed.extend(field.closings.iter().map(steel));
            self.timed.sort_by_key(|hazard| hazard.burns);
        }
        let mut later = Bits::default();
        for hazard in self.timed.iter_mut().rev() {
            later |= hazard.cells;
            hazard.with_later = later;
        }
    }

    /// What the remote bombs of this player's rivals can burn, and how soon; and the same for the player's own.
    pub fn mined(&self, player: Player, model: &Model) -> [(Bits, Tick); 2] {
        let field = &model.field;
        let mut mined = [REMOTE_GRACE, OWN_REMOTE_GRACE].map(|grace| (Bits::default(), field.now + grace));
        for packed in &self.waiting {
            mined[usize::from(packed.bomb.owner.is_some_and(|owner| owner.team == player.team))].0 |= packed.blast;
        }
        let is_in_own_blast = |owner: &Mover| {
            owner.powers.remote
                && owner.player.team != player.team
                && !owner.has_shield
                && field.window.holds(mined[0].0, owner.cell())
        };
        if model.movers.iter().any(is_in_own_blast) {
            mined[0].1 = mined[0].1 + GETTING_CLEAR;
        }
        mined
    }
}

/// The bomb where it stops or goes off, if bodies and other bombs stay where they are.
fn journeys_end(mut packed: PackedBomb, model: &Model) -> Option<PackedBomb> {
    let field = &model.field;
    if !is_restless(packed.motion, field.tile(packed.at)) {
        return Some(packed);
    }
    let own = if packed.motion.is_grounded() { field.window.bit(packed.at) } else { Bits::default() };
    let (occupied, mut now) = (field.bombed & !own | model.bodies(), field.now);
    for _ in 0..MOST_MOVES {
        now = packed.motion.next().unwrap_or(now + Ticks(1));
        if packed.motion.is_grounded() && now > packed.fuse.due {
            break;
        }
        (packed.at, packed.motion) = field.move_bomb(packed.at, packed.motion, now, occupied)?;
        packed.fuse.due = packed.fuse.due.max(now);
        let burns = |fire: &Fire| fire.out > now && field.window.holds(fire.cells, packed.at);
        if packed.motion.is_grounded() && model.flames.iter().any(burns) {
            packed.fuse.due = packed.fuse.due.min(now + field.survey.tuning.chain_delay);
        }
        if packed.motion == Motion::Resting && !is_restless(packed.motion, field.tile(packed.at)) {
            break;
        }
    }
    Some(PackedBomb { blast: field.blast(packed.at, packed.bomb, Bits::default()), ..packed })
}
