//! How often people have beaten one kind of opponent.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct WinCount {
    pub won: u32,
    pub played: u32,
}

impl WinCount {
    pub fn add(&mut self, is_won: bool) {
        self.won = self.won.saturating_add(is_won.into());
        self.played = self.played.saturating_add(1);
    }

    /// Two counts may hold the same games, so the higher is kept rather than their sum.
    pub fn keep_most(ours: &mut BTreeMap<String, Self>, theirs: &BTreeMap<String, Self>) {
        for (opponent, other) in theirs {
            let count = ours.entry(opponent.clone()).or_default();
            *count = Self { won: count.won.max(other.won), played: count.played.max(other.played) };
        }
    }
}
