//! What is remembered of playing online.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Address, Invite, Person, Secret};
use crate::store::{Folder, Record};

/// More would not fit into a hello.
pub(super) const MOST_PASSES: usize = 16;

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct OnlineProfile {
    pub person: Person,
    /// The one that this player's rooms go through. Empty is the public ones.
    pub relay: String,
    /// To the room that was not left on purpose.
    last_invite: String,
    /// Each with its room. They are keys, so that two copies of the game in one room keep each other's.
    passes: BTreeMap<String, String>,
}

impl OnlineProfile {
    pub fn last_invite(&self) -> Option<Invite> {
        self.last_invite.parse().ok()
    }

    pub fn passes_for(&self, address: &Address) -> Vec<Secret> {
        let passes = self.passes.iter().filter(|&(_, room)| *room == address.room());
        passes.filter_map(|(pass, _)| Secret::from_text(pass)).take(MOST_PASSES).collect()
    }

    /// Forgets any other room.
    pub fn enter(&mut self, invite: &Invite, pass: Secret) {
        self.last_invite = invite.to_string();
        self.passes.retain(|_, room| *room == invite.address.room());
        self.passes.insert(pass.to_text(), invite.address.room());
    }

    pub fn leave(&mut self, pass: Option<Secret>) {
        self.last_invite.clear();
        self.passes.retain(|kept, _| Secret::from_text(kept) != pass);
    }
}

impl Record for OnlineProfile {
    const NAME: &'static str = "online";
    const FOLDER: Folder = Folder::Settings;
    const VERSION: u32 = 1;
}
