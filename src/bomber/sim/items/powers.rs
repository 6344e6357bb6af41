//! What a player's items add up to.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Grant;
use crate::bomber::sim::prelude::*;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Powers {
    pub bombs: u8,
    pub power: u8,
    pub speed: Speed,
    pub kick: bool,
    pub throw: bool,
    pub remote: bool,
    pub pierce: bool,
    /// A bit for each kind of [`Grant::Ability`], by its place in the table of items.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub abilities: u64,
}

fn is_zero(bits: &u64) -> bool {
    *bits == 0
}

impl Powers {
    pub fn starting(Tuning { bombs, power, speed, .. }: &Tuning) -> Self {
        let (bombs, power, speed) = (bombs.start, power.start, speed.start);
        Self { bombs, power, speed, kick: false, throw: false, remote: false, pierce: false, abilities: 0 }
    }

    pub fn gain(&mut self, kind: ItemKind, tuning: &Tuning) {
        match kind.rules().grant {
            Grant::Step { gain, .. } => gain(self, tuning),
            Grant::Flag(flag) => *flag(self) = true,
            Grant::Ability => self.abilities |= 1 << kind as u32,
            Grant::Component(_) => {}
        }
    }

    /// How many of an item it takes to get these powers.
    pub fn count(mut self, kind: ItemKind, tuning: &Tuning) -> usize {
        match kind.rules().grant {
            Grant::Step { count, .. } => count(&self, tuning),
            Grant::Flag(flag) => (*flag(&mut self)).into(),
            Grant::Ability => (self.abilities & 1 << kind as u32 != 0).into(),
            Grant::Component(_) => 0,
        }
    }

    pub fn items(&self, tuning: &Tuning) -> Vec<ItemKind> {
        ItemKind::VARIANTS.iter().flat_map(|&kind| std::iter::repeat_n(kind, self.count(kind, tuning))).collect()
    }
}
