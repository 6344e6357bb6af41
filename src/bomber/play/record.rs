//! A match as it was played: each round's configuration, and what every body intended in every tick. Playing that
//! back runs the rules alone, so no change to a bot or a monster can change it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    config::{Controller, RoundConfig},
    game::advance,
    input_log::InputLog,
    plan::MatchPlan,
    seats::SeatLook,
    tally::Tally,
};
use crate::{
    bomber::sim::{
        SavedState,
        limits::{LONGEST_ROUND, within},
        prelude::*,
    },
    ecs::StateHash,
};

pub const MAX_ROUNDS: usize = 1000;
/// Of all rounds together: a hundred hours.
const MAX_TICKS: u64 = 100 * 3600 * TICKS_PER_SECOND as u64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoundRecord {
    #[serde(rename = "fixture")]
    pub config: RoundConfig,
    pub intents: InputLog,
    /// Of live play.
    pub ticks: Tick,
    /// Of the state after the last of them.
    pub hash: StateHash,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedMatch {
    pub rounds: Vec<RoundRecord>,
    /// A match of the command line has none.
    #[serde(rename = "sitting")]
    pub info: Option<Box<SaveInfo>>,
}

/// Who played, and how to go on. No rule reads it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SaveInfo {
    pub seats: Vec<SeatLook>,
    /// The last round was left before its end.
    pub in_round: bool,
    /// It was started from the Lab.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_trial: bool,
    pub(super) onward: Option<Onward>,
}

/// What it takes to play on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Onward {
    pub plan: MatchPlan,
    pub tallies: Vec<Tally>,
}

impl RoundRecord {
    /// The round so far, from a world that has had an [`InputLog`] since it was loaded.
    pub fn capture(config: &RoundConfig, world: &mut World) -> Self {
        Self {
            config: config.clone(),
            intents: world.resource::<InputLog>().clone(),
            ticks: world.resource::<Clock>().now,
            hash: SavedState::capture(world).hash(),
        }
    }

    /// Loads the round, and leaves it at the end of its countdown.
    pub fn load(&self, world: &mut World) {
        self.config.load(world);
        world.resource_mut::<Round>().phase = Phase::Live;
    }

    pub fn play_through(&self, world: &mut World) {
        self.load(world);
        while world.resource::<Clock>().now < self.ticks && world.resource::<Round>().outcome().is_none() {
            advance(world, self.intents.inputs(world.resource::<Clock>().now));
        }
    }

    /// Of a world that has played it through: a body that the record moves, but the round never had.
    pub fn absent_actor(&self, world: &mut World) -> Option<Id> {
        let bodies: Vec<Id> = world.query_filtered::<&Id, With<Intent>>().iter(world).copied().collect();
        self.intents.actors().find(|actor| !bodies.contains(actor))
    }
}

impl SavedMatch {
    pub fn is_trial(&self) -> bool {
        self.info.as_ref().is_some_and(|info| info.is_trial)
    }

    pub fn goes_on(&self) -> bool {
        self.info.as_ref().is_some_and(|info| info.onward.is_some())
    }

    /// For one that comes from a file.
    pub fn check(&self) -> Result<(), String> {
        let rounds = &self.rounds;
        if !(1..=MAX_ROUNDS).contains(&rounds.len()) {
            return Err(format!("it has {} rounds, but must have from 1 to {MAX_ROUNDS}", rounds.len()));
        }
        for (number, round) in (1..).zip(rounds) {
            let length = within("the round's length in ticks", round.ticks.0, 0..=LONGEST_ROUND.0.into());
            length.and_then(|()| round.config.check()).map_err(|breach| format!("round {number}: {breach}"))?;
        }
        if rounds.iter().map(|round| u64::from(round.ticks.0)).sum::<u64>() > MAX_TICKS {
            return Err("it is longer than the limit of 100 hours".to_owned());
        }
        let fits = self.info.as_ref().is_none_or(|info| info.fits(rounds));
        fits.then_some(()).ok_or_else(|| "its sitting does not fit its rounds".to_owned())
    }
}

impl SaveInfo {
    fn fits(&self, rounds: &[RoundRecord]) -> bool {
        // A person may have taken over from a bot, and a bot may have changed its level.
        let is_same_seat = |(&then, now): (&Controller, Controller)| {
            then == now || matches!((then, now), (Controller::Bot(_), Controller::Human | Controller::Bot(_)))
        };
        let plays_on = |Onward { plan, tallies }: &Onward| {
            plan.can_be_resumed()
                && plan.is_playable()
                && tallies.len() == self.seats.len()
                && tallies.iter().all(Tally::is_plausible)
                && plan.controllers().len() == self.seats.len()
                && rounds.iter().all(|round| round.config.controllers.iter().zip(plan.controllers()).all(is_same_seat))
        };
        rounds.iter().all(|round| round.config.controllers.len() == self.seats.len())
            && self.onward.iter().all(plays_on)
    }
}
