//! What decides a round before it starts: its setup, and who plays each seat.

use std::{fmt, str::FromStr};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    bomber::{
        ai::{
            MindSeed,
            bots::{Bot, Level, Temper},
        },
        arena::{MAX_MONSTERS, PlacedMonster, Symbol},
        outside::{ProgramId, ProgramSeat},
        sim::{
            items::hiding::Loot,
            limits::{OutOfLimits, within},
            prelude::*,
            setup::Setup,
        },
    },
    ecs::Dice,
};

/// A hunt has fewer bricks than a battle, so that the chasers have room to chase.
const HUNT_BRICK_PERCENT: u32 = 45;
/// No chaser starts nearer to a player than this.
const HUNT_HEAD_START: u32 = 7;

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
pub struct RoundConfig {
    pub setup: Setup,
    pub controllers: Vec<Controller>,
    /// By seat. Any that are left out are balanced.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tempers: Vec<Temper>,
}

impl RoundConfig {
    pub fn battle(arena: Arena, controllers: Vec<Controller>, seed: u64) -> Self {
        Self { setup: Setup::battle(arena, controllers.len(), seed), controllers, tempers: Vec::new() }
    }

    pub fn scenario(arena: Arena, seed: u64) -> Self {
        Self { setup: Setup::scenario(arena, seed), controllers: Vec::new(), tempers: Vec::new() }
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

    /// Whether some in a battle are on the same side.
    pub fn has_teams(&self) -> bool {
        let entrants = &self.setup.entrants;
        let shares = |team: Team| entrants.iter().filter(|entrant| entrant.team == team).count() > 1;
        self.setup.goal.is_contest() && entrants.iter().any(|entrant| shares(entrant.team))
    }

    pub fn has_person_in(&self, team: Team) -> bool {
        let mut seats = self.setup.entrants.iter().zip(&self.controllers);
        seats.any(|(entrant, &controller)| entrant.team == team && controller == Controller::Human)
    }

    pub fn check(&self) -> Result<(), OutOfLimits> {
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
                Controller::Bot(level) => {
                    let mut bot = Bot::new(level, seed, id);
                    bot.temper = self.tempers.get(player.seat.index()).copied().unwrap_or_default();
                    world.entity_mut(entity).insert(bot);
                }
                Controller::Outside(program) => _ = world.entity_mut(entity).insert(ProgramSeat::new(program)),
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
