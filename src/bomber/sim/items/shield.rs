//! Shield: survives a hit from a flame or a monster, and is then invulnerable for a moment.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Grant, ItemRules};
use crate::bomber::sim::time::{Clock, Tick};

pub const RULES: ItemRules = ItemRules::new(6, Grant::Component(|player, _, _, _| _ = player.insert(Shield::ITEM)));

/// The hits that a body will survive. A boss has several.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shield {
    pub hits: u8,
}

impl Shield {
    pub const ITEM: Self = Self { hits: 1 };

    /// Takes one hit for the body that `wearer` commands.
    pub fn absorb(self, wearer: &mut EntityCommands, safe_until: Tick) {
        wearer.insert(Invulnerable { until: safe_until });
        match self.hits {
            0 | 1 => wearer.remove::<Self>(),
            hits => wearer.insert(Self { hits: hits - 1 }),
        };
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invulnerable {
    pub until: Tick,
}

pub fn end_invulnerability(mut commands: Commands, clock: Res<Clock>, bodies: Query<(Entity, &Invulnerable)>) {
    for (body, invulnerable) in &bodies {
        if invulnerable.until <= clock.now {
            commands.entity(body).remove::<Invulnerable>();
        }
    }
}
