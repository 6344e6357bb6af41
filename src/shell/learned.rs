//! The lessons that a player has been offered, and the things that have been explained to them.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::memory::remember;
use crate::store::{Folder, Record};

/// Each is known by the message that names it.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learned {
    seen: BTreeSet<String>,
}

impl Learned {
    pub fn has(&self, message: &str) -> bool {
        self.seen.contains(message)
    }

    /// Says whether it is new.
    pub fn add(&mut self, message: &str) -> bool {
        self.seen.insert(message.to_owned())
    }
}

impl Record for Learned {
    const NAME: &'static str = "learned";
    const FOLDER: Folder = Folder::Saves;
    const VERSION: u32 = 1;

    fn keep_best(&mut self, other: &Self) {
        self.seen.extend(other.seen.iter().cloned());
    }
}

pub(super) fn plugin(app: &mut App) {
    remember::<Learned>(app);
}
