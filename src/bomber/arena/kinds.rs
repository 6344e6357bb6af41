//! The things that an arena file can name. Each name is also that of its sprite and its messages.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ItemKind {
    Bomb,
    Fire,
    Speed,
    Kick,
    Throw,
    Remote,
    Pierce,
    Shield,
    Skull,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum MonsterKind {
    Wanderer,
    Chaser,
    Drifter,
    Hunter,
    Toad,
    Wraith,
    Golem,
}

impl MonsterKind {
    pub fn is_boss(self) -> bool {
        matches!(self, Self::Toad | Self::Wraith | Self::Golem)
    }

    pub fn drifts_through_bricks(self) -> bool {
        matches!(self, Self::Drifter | Self::Wraith)
    }
}

/// The look of an arena. It changes no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Garden,
    Glacier,
    Foundry,
}
