//! The one door into a round: the simulation, the AI and people's inputs together, a tick at a time.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{InputLog, RoundConfig};
use crate::{
    bomber::{
        ai::{self, SavedMinds, survey::Survey},
        outside,
        sim::{self, SavedState, prelude::*, round::is_live},
    },
    ecs::{StateHash, headless_world},
};

pub fn plugin(app: &mut App) {
    sim::plugin(app);
    ai::plugin(app);
    outside::plugin(app);
    let minds_decide = |inputs: Res<Inputs>, round: Res<Round>| !inputs.is_recorded && is_live(round);
    app.init_resource::<Inputs>()
        .configure_sets(GameTick, TickSet::Decide.run_if(minds_decide))
        .add_systems(GameTick, take_inputs.after(TickSet::Decide).before(TickSet::Play).run_if(is_live));
}

/// What is handed into a tick from outside.
#[derive(Resource, Clone, Debug, Default)]
pub struct Inputs {
    pub intents: Vec<(Id, Intent)>,
    /// They are everyone's, so no bot, monster or program is asked.
    pub is_recorded: bool,
}

/// Plays one tick. Nothing else runs the schedule.
pub fn advance(world: &mut World, inputs: Inputs) {
    *world.resource_mut() = inputs;
    world.run_schedule(GameTick);
}

/// By seat.
pub fn player_bodies(world: &mut World) -> Vec<(Entity, Id)> {
    let mut players = world.query::<(Entity, &Id, &Player)>();
    players.iter(world).sort_by_key::<&Player, _>(|player| player.seat).map(|(entity, &id, _)| (entity, id)).collect()
}

fn take_inputs(
    inputs: Res<Inputs>,
    clock: Res<Clock>,
    mut log: Option<ResMut<InputLog>>,
    mut bodies: Query<(&Id, &mut Intent)>,
) {
    for (&id, mut intent) in &mut bodies {
        let given = inputs.intents.iter().find(|&&(body, _)| body == id).map(|&(_, given)| given);
        if given.is_some() || inputs.is_recorded {
            *intent = given.unwrap_or_default();
        }
        if let Some(log) = &mut log {
            log.note(id, clock.now, *intent);
        }
    }
}

/// All that it takes to go on with a round in another world.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedGame {
    pub state: SavedState,
    minds: SavedMinds,
}

impl SavedGame {
    pub fn capture(world: &mut World) -> Self {
        Self { state: SavedState::capture(world), minds: SavedMinds::capture(world) }
    }

    /// Going back in a round that is being recorded takes back what was recorded since.
    pub fn restore(&self, world: &mut World) {
        self.state.restore(world);
        self.minds.restore(world);
        let now = world.resource::<Clock>().now;
        if let Some(mut log) = world.get_resource_mut::<InputLog>() {
            log.forget_from(now);
        }
    }
}

/// A round in a world of its own, stepped by hand.
pub struct Game {
    pub world: World,
}

impl Default for Game {
    /// With the systems but no round yet.
    fn default() -> Self {
        Self { world: headless_world(plugin) }
    }
}

impl Game {
    pub fn new(config: &RoundConfig) -> Self {
        let mut game = Self::default();
        game.load(config);
        game
    }

    pub fn load(&mut self, config: &RoundConfig) {
        // No frame ever ends here to drop Bevy's records of removed components.
        self.world.clear_trackers();
        config.load(&mut self.world);
    }

    pub fn step(&mut self) {
        advance(&mut self.world, Inputs::default());
    }

    /// The round must be one that ends, as those with a deadline do.
    pub fn play_out(&mut self) -> Outcome {
        *self.world.resource_mut() = Inputs::default();
        // Fetching the schedule for each tick would be a tenth of the work.
        self.world.schedule_scope(GameTick, |world, tick| {
            loop {
                match world.resource::<Round>().outcome() {
                    Some(outcome) => return outcome,
                    None => tick.run(world),
                }
            }
        })
    }

    pub fn now(&self) -> Tick {
        self.world.resource::<Clock>().now
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.world.resource::<Round>().outcome()
    }

    pub fn survey(&mut self) -> Survey {
        Survey::of(&mut self.world)
    }

    pub fn check_invariants(&mut self) -> Result<(), sim::invariants::Broken> {
        let check = |invariants: sim::invariants::Invariants| invariants.check().err();
        self.world.run_system_cached(check).expect("a round is loaded").map_or(Ok(()), Err)
    }

    pub fn hash(&mut self) -> StateHash {
        SavedState::capture(&mut self.world).hash()
    }
}
