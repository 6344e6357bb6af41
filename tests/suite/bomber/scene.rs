//! Tests in picture form. A picture is an arena's map, plus:
//!
//! | | |
//! | --- | --- |
//! | `1`–`8` | a living player |
//! | `@`, `*` | a bomb, a flame |
//! | `b f s k t r p h x` | bomb, fire, speed, kick, throw, remote, pierce, shield, skull |
//! | `W C D H T R G` | wanderer, chaser, drifter, hunter, toad, wraith, golem |

use bevy::{ecs::component::Mutable, prelude::*};
use fuseflood::{
    bomber::{
        ai::bots::Level,
        arena::{Arena, ItemKind, MonsterKind, PlacedBomb, PlacedMonster, Symbol, built_in_names},
        play::{Controller, Game, RoundConfig},
        sim::{
            bodies::{Intent, Monster, Player},
            harm::{Cause, Dead},
            items::{Item, hiding::Loot},
            position::Position,
            round::Goal,
        },
    },
    ecs::{At, spawn_piece},
    grid::{Cell, Direction},
};
use strum::VariantArray;

const ITEMS: &str = "bfsktrphxl";
const MONSTERS: &str = "WCDHTRG";
/// At a player's starting speed.
pub const TICKS_PER_CELL: u32 = 15;

pub struct Scene {
    pub game: Game,
}

pub fn rows(picture: &str) -> Vec<&str> {
    picture.split_whitespace().collect()
}

pub fn arena(map: &str) -> Arena {
    Arena::from_toml("picture", &format!("map = '''\n{}\n'''", rows(map).join("\n"))).unwrap()
}

/// With the usual fuse.
pub fn bomb(at: Cell, power: u8, planted_ms: u32) -> PlacedBomb {
    PlacedBomb { at, power, planted_ms, fuse_ms: None }
}

/// The names of the built-in arenas that have spawns.
pub fn battlegrounds() -> impl Iterator<Item = &'static str> {
    built_in_names().into_iter().filter(|&name| !matches!(name, "chain" | "demo"))
}

impl Scene {
    /// A round that never ends by itself, with a human in every seat and nothing under the bricks.
    pub fn new(picture: &str) -> Self {
        Self::with(picture, |_| {})
    }

    /// Every player starts with these items.
    pub fn with_kit(picture: &str, kit: &[ItemKind]) -> Self {
        Self::with(picture, |config| config.setup.entrants.iter_mut().for_each(|entrant| entrant.kit = kit.to_vec()))
    }

    /// Player 1 is a bot.
    pub fn with_bot(picture: &str, level: Level) -> Self {
        Self::with(picture, |config| config.controllers[0] = Controller::Bot(level))
    }

    pub fn with(picture: &str, adjust: impl FnOnce(&mut RoundConfig)) -> Self {
        let is_piece = |character: char| character == '@' || ITEMS.contains(character) || MONSTERS.contains(character);
        let mut arena = arena(&picture.replace(is_piece, "."));
        let mut items = Vec::new();
        for (at, character) in arena.size().cells().zip(rows(picture).concat().chars()) {
            arena.bombs.extend((character == '@').then_some(bomb(at, 2, 0)));
            arena
                .monsters
                .extend(MONSTERS.find(character).map(|index| PlacedMonster { at, kind: MonsterKind::VARIANTS[index] }));
            items.extend(ITEMS.find(character).map(|index| (At(at), Item(ItemKind::VARIANTS[index]))));
        }
        let seats = arena.spawns().len();
        let mut config = RoundConfig::battle(arena, vec![Controller::Human; seats], 1);
        config.setup = config.setup.without_countdown();
        (config.setup.goal, config.setup.time, config.setup.loot) = (Goal::Endless, None, Loot::Drawn(Vec::new()));
        adjust(&mut config);
        let mut game = Game::new(&config);
        for item in items {
            spawn_piece(&mut game.world, item);
        }
        Self { game }
    }

    /// `number` is the player's digit in the picture.
    pub fn player(&mut self, number: u8) -> EntityWorldMut<'_> {
        let world = &mut self.game.world;
        let (entity, _) =
            world.query::<(Entity, &Player)>().iter(world).find(|(_, player)| player.seat.0 + 1 == number).unwrap();
        world.entity_mut(entity)
    }

    pub fn get<C: Component + Copy>(&mut self, number: u8) -> Option<C> {
        self.player(number).get().copied()
    }

    pub fn set<C: Component<Mutability = Mutable>>(&mut self, number: u8, component: C) -> &mut Self {
        self.player(number).insert(component);
        self
    }

    pub fn all<C: Component + Copy>(&mut self) -> Vec<C> {
        self.game.world.query::<&C>().iter(&self.game.world).copied().collect()
    }

    pub fn position(&mut self, number: u8) -> Position {
        self.get(number).unwrap()
    }

    pub fn death(&mut self, number: u8) -> Option<Cause> {
        self.get::<Dead>(number).map(|dead| dead.cause)
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.game.step();
            self.game.check_invariants().unwrap();
        }
        self
    }

    /// Until the given tick has been played.
    pub fn until(&mut self, tick: u32) -> &mut Self {
        self.wait(tick - self.game.now().0)
    }

    pub fn hold(&mut self, number: u8, intent: Intent, ticks: u32) -> &mut Self {
        self.set(number, intent).wait(ticks).set(number, Intent::default())
    }

    pub fn walk(&mut self, number: u8, direction: Direction, cells: u32) -> &mut Self {
        self.hold(number, Intent::walking(Some(direction)), cells * TICKS_PER_CELL)
    }

    pub fn bomb(&mut self, number: u8) -> &mut Self {
        self.hold(number, Intent { bomb: true, ..default() }, 1)
    }

    pub fn second(&mut self, number: u8) -> &mut Self {
        self.hold(number, Intent { second: true, ..default() }, 1)
    }

    pub fn picture(&mut self) -> Vec<String> {
        let survey = self.game.survey();
        let mut picture = survey.tiles.map(|&tile| Symbol::Tile(tile).character());
        let mut draw = |cell: Cell, character: u8| picture[cell] = character.into();
        survey.items.iter().for_each(|&(cell, kind)| draw(cell, ITEMS.as_bytes()[kind as usize]));
        survey.flames.iter().for_each(|&(cell, _)| draw(cell, b'*'));
        survey.bombs.iter().filter(|bomb| bomb.motion.is_grounded()).for_each(|bomb| draw(bomb.at, b'@'));
        let world = &mut self.game.world;
        let mut bodies = world.query_filtered::<(&Position, AnyOf<(&Player, &Monster)>), Without<Dead>>();
        for (position, (player, monster)) in bodies.iter(world) {
            draw(
                position.cell(),
                player.map_or_else(|| MONSTERS.as_bytes()[monster.unwrap().0 as usize], |player| b'1' + player.seat.0),
            );
        }
        picture.rows().map(String::from_iter).collect()
    }

    #[track_caller]
    pub fn shows(&mut self, expected: &str) -> &mut Self {
        let (found, expected) = (self.picture().join("\n"), rows(expected).join("\n"));
        assert!(found == expected, "after tick {}, expected\n{expected}\nbut found\n{found}", self.game.now().0);
        self
    }
}
