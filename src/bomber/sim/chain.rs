//! Chains: a flame cuts short the fuse of any bomb in it, however the two came to meet.

use bevy::prelude::*;

use super::{
    blast::Flame,
    fuse::Fuse,
    time::{Clock, Tick},
    travel::Motion,
    tuning::Tuning,
};
use crate::ecs::{At, Id};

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

pub(super) fn light_bombs_in_flames(
    clock: Res<Clock>,
    tuning: Res<Tuning>,
    bombs: Query<(Entity, &At, &Fuse, &Motion)>,
    flames: Query<(&At, &Flame)>,
    mut lit: MessageWriter<ChainLit>,
) {
    for (bomb, at, &fuse, &motion) in &bombs {
        if let Some(due) = chained_due(fuse, motion, clock.now, &tuning)
            && let Some(by) = flames.iter().filter(|&(burning, _)| burning == at).map(|(_, flame)| flame.source).min()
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
