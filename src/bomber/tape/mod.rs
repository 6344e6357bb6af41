//! Writes down what every body intends in every tick, or plays that back in place of their minds.

mod track;

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use self::track::Track;
use super::sim::{GameTick, TickSet, bodies::Intent, round::is_live, time::Clock};
use crate::ecs::Id;

/// While a world has this, the intents of each tick are written to it.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tape(BTreeMap<Id, Track>);

/// While a world has this, nobody decides anything: the intents come from the tape.
#[derive(Resource, Clone)]
pub struct Playback(pub(super) Tape);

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
