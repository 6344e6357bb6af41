//! Fuses: when each bomb goes off.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{items::skull::Curse, prelude::*};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fuse {
    pub laid: Tick,
    /// [`Tick::NEVER`] while a remote bomb waits for its button.
    pub due: Tick,
    /// The bomb whose flame cut this fuse short.
    pub lit_by: Option<Id>,
}

impl Fuse {
    pub fn burning(now: Tick, length: Ticks) -> Self {
        Self { laid: now, due: now + length, lit_by: None }
    }

    pub fn of_player(now: Tick, powers: &Powers, cursed: Option<&Cursed>, tuning: &Tuning) -> Self {
        match cursed.map(|cursed| cursed.curse) {
            Some(Curse::ShortFuse) => Self::burning(now, tuning.short_fuse),
            _ if powers.remote => Self { laid: now, due: Tick::NEVER, lit_by: None },
            _ => Self::burning(now, tuning.fuse),
        }
    }

    pub fn awaits_remote(self) -> bool {
        self.due == Tick::NEVER
    }

    /// A bomb in the air waits until it has landed.
    pub fn goes_off(self, now: Tick, motion: Motion) -> bool {
        self.due <= now && motion.is_grounded()
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Detonated {
    pub id: Id,
    pub at: Cell,
    pub bomb: Bomb,
    pub lit_by: Option<Id>,
}

pub(super) fn has_spent_fuse(clock: Res<Clock>, bombs: Query<(&Fuse, &Motion)>) -> bool {
    bombs.iter().any(|(fuse, &motion)| fuse.goes_off(clock.now, motion))
}

pub(super) fn burn_fuses(
    mut commands: Commands,
    clock: Res<Clock>,
    bombs: Query<(Entity, &Id, &At, &Bomb, &Fuse, &Motion)>,
    mut detonated: MessageWriter<Detonated>,
) {
    let mut due: Vec<_> = bombs.iter().filter(|&(.., fuse, &motion)| fuse.goes_off(clock.now, motion)).collect();
    due.sort_by_key(|&(_, _, at, ..)| at);
    for (entity, &id, &At(at), &bomb, fuse, _) in due {
        commands.entity(entity).despawn();
        detonated.write(Detonated { id, at, bomb, lit_by: fuse.lit_by });
    }
}
