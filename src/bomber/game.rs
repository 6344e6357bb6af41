//! A round with its players: the simulation and the AI together, in a window's world or in its own.

use std::{fmt, str::FromStr};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    ai::{
        self, MindSeed, SavedMinds,
        bots::{Bot, Level},
        survey::Survey,
    },
    arena::{Arena, ItemKind, MAX_MONSTERS, MonsterKind, PlacedMonster, Symbol, Tile},
    outside::{self, Outsider, ProgramId},
    sim::{
        self, GameTick, SavedState,
        bodies::{Player, Team},
        items::hiding::Loot,
        limits::{Breach, within},
        round::{Goal, Outcome, Round},
        setup::Setup,
        time::{Clock, Tick},
    },
    tape,
};
use crate::{
    ecs::{Dice, Id, StateHash, headless_world},
    grid::Cell,
};

/// A hunt has fewer bricks than a battle, so that the chasers have room to chase.
const HUNT_BRICK_PERCENT: u32 = 45;
/// No chaser starts nearer to a player than this.
const HUNT_HEAD_START: u32 = 7;

pub fn plugin(app: &mut App) {
    sim::plugin(app);
    ai::plugin(app);
    outside::plugin(app);
    tape::plugin(app);
}

/// Who writes a seat's intents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Controller {
    Human,
    Bot(Level),
    Outside(ProgramId),
}

impl Controller {
    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Bot(level) => level.into(),
            Self::Outside(_) => "exec",
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub struct UnknownPlayer;

impl fmt::Display for UnknownPlayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bots: Vec<&str> = Level::VARIANTS.iter().map(<&str>::from).collect();
        write!(f, "a player is one of human, {} and exec:COMMAND", bots.join(", "))
    }
}

impl FromStr for Controller {
    type Err = UnknownPlayer;

    fn from_str(name: &str) -> Result<Self, UnknownPlayer> {
        let mut all = Level::VARIANTS.iter().copied().map(Self::Bot).chain([Self::Human]);
        all.find(|controller| controller.name().eq_ignore_ascii_case(name.trim())).ok_or(UnknownPlayer)
    }
}

/// A round, and who plays each seat of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fixture {
    pub setup: Setup,
    pub controllers: Vec<Controller>,
}

impl Fixture {
    pub fn battle(arena: Arena, controllers: Vec<Controller>, seed: u64) -> Self {
        Self { setup: Setup::battle(arena, controllers.len(), seed), controllers }
    }

    pub fn scenario(arena: Arena, seed: u64) -> Self {
        Self { setup: Setup::scenario(arena, seed), controllers: Vec::new() }
    }

    /// Everyone together against the arena's own monsters and this many chasers more.
    pub fn hunt(mut arena: Arena, controllers: Vec<Controller>, chasers: usize, seed: u64) -> Self {
        let room = MAX_MONSTERS.saturating_sub(arena.monsters.len());
        for at in lairs(&arena, controllers.len(), seed).into_iter().cycle().take(chasers.min(room)) {
            if arena.map[at].at_worst() == Tile::Brick {
                arena.map[at] = Symbol::FLOOR;
            }
            arena.monsters.push(PlacedMonster { at, kind: MonsterKind::Chaser });
        }
        let mut hunt = Self::battle(arena, controllers, seed);
        hunt.setup.goal = Goal::Hunt;
        hunt.setup.tuning.chance_brick_percent = HUNT_BRICK_PERCENT;
        hunt.setup.loot = Loot::Drawn(vec![ItemKind::Bomb, ItemKind::Fire, ItemKind::Speed]);
        hunt.setup.entrants.iter_mut().for_each(|entrant| entrant.team = Team(0));
        hunt
    }

    pub fn check(&self) -> Result<(), Breach> {
        let seats = self.setup.entrants.len() as i64;
        self.setup.check().and_then(|()| within("the number of controllers", self.controllers.len(), seats..=seats))
    }

    /// Replaces whatever game the world holds.
    pub fn load(&self, world: &mut World) {
        self.setup.load(world);
        let seed = Dice::stream(self.setup.seed, 0).seed();
        world.insert_resource(MindSeed(seed));
        let players: Vec<_> = world
            .query::<(Entity, &Id, &Player)>()
            .iter(world)
            .map(|(entity, &id, &player)| (entity, id, player))
            .collect();
        for (entity, id, player) in players {
            match self.controllers[player.seat.index()] {
                Controller::Human => {}
                Controller::Bot(level) => _ = world.entity_mut(entity).insert(Bot::new(level, seed, id)),
                Controller::Outside(program) => _ = world.entity_mut(entity).insert(Outsider::new(program)),
            }
        }
    }
}

/// Where chasers start: the spawns that no player uses, then cells far from the players.
fn lairs(arena: &Arena, seats: usize, seed: u64) -> Vec<Cell> {
    let spawns = arena.spawns();
    let (taken, free) = spawns.split_at(seats.min(spawns.len()));
    let head_start =
        |cell: &Cell| taken.iter().map(|spawn| spawn.distance(*cell)).min().unwrap_or(u32::MAX).min(HUNT_HEAD_START);
    let mut cells: Vec<Cell> =
        arena.map.cells_where(|symbol| matches!(symbol.at_worst(), Tile::Floor | Tile::Ice | Tile::Brick)).collect();
    cells.retain(|cell| !spawns.contains(cell));
    Dice::new(seed).shuffle(&mut cells);
    cells.sort_by_key(|cell| std::cmp::Reverse(head_start(cell)));
    [free, &cells].concat()
}

/// All that it takes to go on with a round in another world.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedGame {
    state: SavedState,
    minds: SavedMinds,
}

impl SavedGame {
    pub fn capture(world: &mut World) -> Self {
        Self { state: SavedState::capture(world), minds: SavedMinds::capture(world) }
    }

    pub fn restore(&self, world: &mut World) {
        self.state.restore(world);
        self.minds.restore(world);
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
    pub fn new(fixture: &Fixture) -> Self {
        let mut game = Self::default();
        game.load(fixture);
        game
    }

    pub fn load(&mut self, fixture: &Fixture) {
        // No frame ever ends here to drop Bevy's records of removed components.
        self.world.clear_trackers();
        fixture.load(&mut self.world);
    }

    pub fn step(&mut self) {
        self.world.run_schedule(GameTick);
    }

    /// The round must be one that ends, as those with a deadline do.
    pub fn play_out(&mut self) -> Outcome {
        loop {
            match self.outcome() {
                Some(outcome) => return outcome,
                None => self.step(),
            }
        }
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
