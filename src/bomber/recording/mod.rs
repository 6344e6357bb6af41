//! A round as it was played: its fixture, and what every body intended in every tick. Playing that back
//! runs the rules alone, so no change to a bot or a monster can change it.

mod track;

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use self::track::Track;
use super::{
    game::Fixture,
    sim::{
        GameTick, SavedState, TickSet,
        bodies::Intent,
        limits::{Breach, LONGEST_ROUND, within},
        round::{Phase, Round, is_live},
        time::{Clock, Tick},
    },
};
use crate::ecs::{Id, StateHash};

/// While a world has this, the intents of each tick are written to it.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tape(BTreeMap<Id, Track>);

/// While a world has this, nobody decides anything: the intents come from the tape.
#[derive(Resource, Clone)]
pub struct Playback(Tape);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Take {
    pub fixture: Fixture,
    pub intents: Tape,
    /// Of live play.
    pub ticks: Tick,
    /// Of the state after the last of them.
    pub hash: StateHash,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(GameTick, TickSet::Decide.run_if(not(resource_exists::<Playback>))).add_systems(
        GameTick,
        (play_back, record).chain().after(TickSet::Decide).before(TickSet::Play).run_if(is_live),
    );
}

fn play_back(playback: If<Res<Playback>>, clock: Res<Clock>, mut bodies: Query<(&Id, &mut Intent)>) {
    let Playback(tape) = &**playback;
    for (id, mut intent) in &mut bodies {
        *intent = tape.0.get(id).map(|track| track.at(clock.now)).unwrap_or_default();
    }
}

fn record(mut tape: If<ResMut<Tape>>, clock: Res<Clock>, bodies: Query<(&Id, &Intent)>) {
    let Tape(tracks) = &mut **tape;
    for (&id, &intent) in &bodies {
        tracks.entry(id).or_default().note(clock.now, intent);
    }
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
