//! Chains: a flame cuts short the fuse of any bomb in it, however the two came to meet.

use bevy::prelude::*;
use rustc_hash::FxHashMap;

use super::{cell_mask::CellMask, prelude::*};

/// Delivered in the tick that sent it. From then on the delay lives in the bomb's [`Fuse`].
#[derive(Message, Clone, Copy, Debug)]
pub struct ChainLit {
    pub bomb: Entity,
    pub by: Id,
    pub due: Tick,
}

/// When a bomb that is in a flame now goes off, if that is sooner than it would have.
pub fn chained_due(fuse: Fuse, motion: Motion, now: Tick, tuning: &Tuning) -> Option<Tick> {
    Some(now + tuning.chain_delay).filter(|&due| due < fuse.due && motion.is_grounded())
}

/// For each of the bombs' cells that burns, the oldest bomb whose flame is in it.
pub fn lighters(bombs: impl Iterator<Item = Cell>, flames: impl Iterator<Item = (Cell, Id)>) -> FxHashMap<Cell, Id> {
    let (bombs, mut oldest) = (CellMask::of(bombs), FxHashMap::default());
    for (cell, source) in flames.filter(|&(cell, _)| bombs.contains(cell)) {
        oldest.entry(cell).and_modify(|other| *other = source.min(*other)).or_insert(source);
    }
    oldest
}

pub(super) fn light_bombs_in_flames(
    clock: Res<Clock>,
    tuning: Res<Tuning>,
    bombs: Query<(Entity, &At, &Fuse, &Motion)>,
    flames: Query<(&At, &Flame)>,
    mut lit: MessageWriter<ChainLit>,
) {
    let lighters =
        lighters(bombs.iter().map(|(_, at, ..)| at.0), flames.iter().map(|(at, flame)| (at.0, flame.source)));
    for (bomb, at, &fuse, &motion) in &bombs {
        if let Some(due) = chained_due(fuse, motion, clock.now, &tuning)
            && let Some(&by) = lighters.get(&at.0)
        {
            lit.write(ChainLit { bomb, by, due });
        }
    }
}

pub(super) fn deliver_chain_delays(mut lit: MessageReader<ChainLit>, mut fuses: Query<&mut Fuse>) {
    for &ChainLit { bomb, by, due } in lit.read() {
        if let Ok(mut fuse) = fuses.get_mut(bomb) {
            fuse.due = due;
            fuse.lit_by = Some(by);
        }
    }
}
