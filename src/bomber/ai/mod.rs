//! Monsters and bots. They read the game as a player could see it, and write only their own
//! `Intent` and their own memory.

pub mod bitboard;
pub mod bots;
pub mod digging;
pub mod forecast;
pub mod freedom;
pub mod model;
pub mod monsters;
pub mod pack;
pub mod paths;
pub mod route;
pub mod search;
pub mod survey;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::sim::{modes::revenge::Cart, prelude::*};
use crate::ecs::as_one;

pub fn plugin(app: &mut App) {
    let monsters =
        as_one((monsters::wake_monsters, monsters::step_monsters).chain()).run_if(any_with_component::<Monster>);
    let riders = bots::step_riders.run_if(any_with_component::<Cart>);
    let bots = (bots::step_random_bots, bots::step_bots.run_if(bots::has_thinking_bot)).chain();
    app.add_systems(GameTick, (monsters, bots, riders).chain().in_set(TickSet::Decide));
}

/// From this and its id, each bot and monster gets dice of its own.
#[derive(Resource, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct MindSeed(pub u64);

/// The AI's memory. It is saved beside the game's state, and is no part of its hash.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedMinds {
    seed: MindSeed,
    minds: Vec<(Id, Option<bots::Bot>, Option<monsters::MonsterMind>)>,
}

impl SavedMinds {
    pub fn capture(world: &mut World) -> Self {
        let mut minds = world.query::<(&Id, AnyOf<(&bots::Bot, &monsters::MonsterMind)>)>();
        let mut minds: Vec<_> =
            minds.iter(world).map(|(&id, (bot, instinct))| (id, bot.cloned(), instinct.cloned())).collect();
        minds.sort_by_key(|&(id, ..)| id);
        Self { seed: *world.resource(), minds }
    }

    /// The game's state must be restored first.
    pub fn restore(&self, world: &mut World) {
        world.insert_resource(self.seed);
        world.run_system_cached_with(give_back_minds, self).expect("a query always runs");
    }
}

fn give_back_minds(
    InRef(saved): InRef<SavedMinds>,
    mut commands: Commands,
    bodies: Query<(Entity, &Id), With<Intent>>,
) {
    for (body, id) in &bodies {
        let mut body = commands.entity(body);
        match saved.minds.iter().find(|(owner, ..)| owner == id) {
            Some((_, Some(bot), _)) => body.insert(bot.clone()),
            Some((_, _, Some(instinct))) => body.insert(instinct.clone()),
            _ => body.remove::<(bots::Bot, monsters::MonsterMind)>(),
        };
    }
}
