//! The ways in which a battle's rules can be changed, one to a file.

pub mod paint;
pub mod revenge;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Each name is also that of its sprite and its messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum BattleMode {
    Revenge,
    Paint,
}

impl BattleMode {
    pub fn rules(self) -> &'static ModeRules {
        match self {
            Self::Revenge => &revenge::RULES,
            Self::Paint => &paint::RULES,
        }
    }
}

/// What a mode's file says of it, as its `RULES`.
pub struct ModeRules {
    /// The round is won by the highest [`super::round::Score`] when the clock runs out, and has no sudden death.
    pub is_scored: bool,
    /// Gives a player's entity what the mode's systems look for. Without that they do nothing.
    pub equip: fn(&mut EntityWorldMut),
    /// Adds its systems, as a rule to [`ApplyModes`].
    pub plugin: fn(&mut App),
}

/// The part of a tick after its deaths, and before the round is judged.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ApplyModes;
