//! What a person plays with. A saved game remembers it for each seat.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

const MAX_PADS: u8 = 8;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Device {
    KeysLeft,
    KeysRight,
    Mouse,
    /// Numbered from 0 in the order of plugging in.
    Pad(u8),
}

impl Device {
    pub const BUILT_IN: [Self; 3] = [Self::KeysLeft, Self::KeysRight, Self::Mouse];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::BUILT_IN.into_iter().chain((0..MAX_PADS).map(Self::Pad))
    }
}
