//! A round on a timeline, whose steps are its ticks.

use bevy::prelude::*;

use super::{
    game::{SavedGame, advance},
    input_log::InputLog,
};
use crate::{
    bomber::sim::{fuse::Detonated, prelude::*},
    play::Script,
};

/// An explosion, as a timeline marks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlastMark {
    /// The first that shows it.
    pub step: u32,
    /// The index of the explosion that set this one off.
    pub lit_by: Option<usize>,
    /// How many explosions of its chain led up to it.
    pub depth: u32,
    id: Id,
}

pub struct RoundScript {
    /// Without one, the bots and monsters decide.
    log: Option<InputLog>,
    pub length: Ticks,
    /// By time.
    pub blasts: Vec<BlastMark>,
    /// The first step that shows each player's death.
    pub deaths: Vec<(u32, Seat)>,
}

impl RoundScript {
    pub fn new(log: Option<InputLog>, length: Ticks) -> Self {
        Self { log, length, blasts: Vec::new(), deaths: Vec::new() }
    }
}

impl Script for RoundScript {
    type State = SavedGame;
    const PLUGIN: fn(&mut App) = super::plugin;
    const CAPTURE: fn(&mut World) -> SavedGame = SavedGame::capture;
    const RESTORE: fn(&SavedGame, &mut World) = SavedGame::restore;

    fn explore(&mut self, world: &mut World, step: u32) -> bool {
        if step >= self.length.0 {
            return false;
        }
        self.play(world, step);
        for blast in world.resource::<Messages<Detonated>>().iter_current_update_messages() {
            let lit_by = blast.lit_by.and_then(|source| self.blasts.iter().rposition(|mark| mark.id == source));
            let depth = lit_by.map_or(0, |source| self.blasts[source].depth + 1);
            self.blasts.push(BlastMark { step: step + 1, lit_by, depth, id: blast.id });
        }
        let now = world.resource::<Clock>().now;
        let mut players = world.query::<(&Player, &Dead)>();
        self.deaths.extend(
            players.iter(world).filter(|(_, dead)| dead.since == now).map(|(player, _)| (step + 1, player.seat)),
        );
        true
    }

    fn play(&self, world: &mut World, _: u32) {
        let now = world.resource::<Clock>().now;
        advance(world, self.log.as_ref().map(|log| log.inputs(now)).unwrap_or_default());
    }

    fn seconds(&self, _: u32) -> f32 {
        1.0 / TICKS_PER_SECOND as f32
    }
}
