//! A round as it was played: its fixture, and what every body intended in every tick. Playing that back
//! runs the rules alone, so no change to a bot or a monster can change it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    game::Fixture,
    sim::{
        GameTick, SavedState,
        limits::{Breach, LONGEST_ROUND, within},
        round::{Phase, Round},
        time::{Clock, Tick},
    },
    tape::{Playback, Tape},
};
use crate::ecs::StateHash;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Take {
    pub fixture: Fixture,
    pub intents: Tape,
    /// Of live play.
    pub ticks: Tick,
    /// Of the state after the last of them.
    pub hash: StateHash,
}

impl Take {
    /// The round so far, from a world that has had a [`Tape`] since the fixture was loaded.
    pub fn capture(fixture: &Fixture, world: &mut World) -> Self {
        Self {
            fixture: fixture.clone(),
            intents: world.resource::<Tape>().clone(),
            ticks: world.resource::<Clock>().now,
            hash: SavedState::capture(world).hash(),
        }
    }

    pub fn check(&self) -> Result<(), Breach> {
        within("the round's length in ticks", self.ticks.0, 0..=LONGEST_ROUND.0.into())?;
        self.fixture.check()
    }

    /// Loads the round, and leaves it at the end of its countdown, ready to play itself back.
    pub fn cue(&self, world: &mut World) {
        self.fixture.load(world);
        world.resource_mut::<Round>().phase = Phase::Live;
        world.insert_resource(Playback(self.intents.clone()));
    }

    /// Plays it all, and hands the bodies back to their controllers.
    pub fn play_through(&self, world: &mut World) {
        self.cue(world);
        while world.resource::<Clock>().now < self.ticks && world.resource::<Round>().outcome().is_none() {
            world.run_schedule(GameTick);
        }
        world.remove_resource::<Playback>();
    }
}
