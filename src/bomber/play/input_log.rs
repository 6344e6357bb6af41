//! What every body intended in every tick of a round.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Inputs, track::Track};
use crate::bomber::sim::prelude::*;

/// While a world has this, the intents of each tick are written to it.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct InputLog(BTreeMap<Id, Track>);

impl InputLog {
    /// For the tick that follows this moment.
    pub fn inputs(&self, now: Tick) -> Inputs {
        Inputs { intents: self.0.iter().map(|(&id, track)| (id, track.at(now))).collect(), is_recorded: true }
    }

    /// The bodies that ever did anything.
    pub fn actors(&self) -> impl Iterator<Item = Id> {
        self.0.iter().filter(|(_, track)| !track.is_empty()).map(|(&id, _)| id)
    }

    pub(super) fn note(&mut self, body: Id, now: Tick, intent: Intent) {
        self.0.entry(body).or_default().note(now, intent);
    }

    pub(super) fn forget_from(&mut self, now: Tick) {
        self.0.values_mut().for_each(|track| track.forget_from(now));
    }
}
