//! The arena in the Lab: where it comes from, saving it, and putting it on the stage or into a match.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{Lab, lab_of, lessons::Lesson, sheets::Next};
use crate::{
    bomber::{
        ai::{bots::Level, survey::Survey},
        arena::{Arena, Brush, Mirror, PlacedBomb, Symbol, Tile, open_arena_file},
        game::{Controller, Fixture, SavedGame},
        plan::{ArenaChoice, Plan},
        sim::{
            bodies::{Intent, Monster},
            harm::Dead,
            items::hiding::Loot,
            position::Position,
            round::{Goal, Phase, Round},
            time::{Tick, Ticks},
        },
        view::{Reel, SeatLook, Session, preview::arena_name},
    },
    shell::{lab::History, screen::Screen},
    store::{Store, StoreError, read_text_file, write_file},
};

/// How long the timeline is while someone on it moves.
const LIVELY_LENGTH: Ticks = Ticks::from_seconds(30);
const AFTERGLOW: Ticks = Ticks::from_seconds(1);

pub struct Document {
    pub history: History<Draft>,
    pub lesson: Option<&'static Lesson>,
    /// As it was opened or last saved.
    clean: Arena,
    /// A file that holds exactly that, so that saving over it loses nothing.
    file: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Draft {
    pub arena: Arena,
    /// The moment of a game that the arena is a sketch of. Until the first change, that is what runs.
    carried: Option<Arc<Carried>>,
}

struct Carried {
    game: SavedGame,
    fixture: Fixture,
    seats: Vec<SeatLook>,
}

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.arena == other.arena
    }
}

impl Draft {
    pub fn of(arena: Arena) -> Self {
        Self { arena, carried: None }
    }

    pub fn is_carried(&self) -> bool {
        self.carried.is_some()
    }
}

impl Document {
    pub fn new(draft: Draft) -> Self {
        Self { clean: draft.arena.clone(), history: History::new(draft), lesson: None, file: None }
    }

    pub fn of_file(arena: &Arena, path: PathBuf) -> Self {
        Self { file: Some(path), ..Self::new(Draft::of(arena.copy_named(&arena.name))) }
    }

    /// Its file may have been saved to since it was read.
    pub fn reread(self) -> Self {
        let fresh = self.file.clone().and_then(|path| Some(Self::of_file(&open_arena_file(&path).ok()?, path)));
        fresh.unwrap_or(self)
    }

    pub fn is_unsaved(&self) -> bool {
        self.history.present().arena != self.clean
    }

    pub fn forget_changes(&mut self) {
        self.history.change(true, |draft| *draft = Draft::of(self.clean.clone()));
    }

    /// A new name, or a file that something else has written, makes a new file. The name never chooses its path.
    pub fn save(&mut self, store: &Store) -> Result<PathBuf, StoreError> {
        let arena = &self.history.present().arena;
        let is_ours = |path: &PathBuf| {
            arena.name == self.clean.name && read_text_file(path).is_ok_and(|text| text == self.clean.to_toml())
        };
        let mut fresh = (1_u32..).map(|number| store.arena_folder().join(format!("lab-{number}.toml")));
        let path = self
            .file
            .clone()
            .filter(is_ours)
            .or_else(|| fresh.find(|path| !path.exists()))
            .expect("some number is free");
        write_file(&path, arena.to_toml().as_bytes()).map_err(|cause| StoreError::Io { path: path.clone(), cause })?;
        (self.clean, self.file, self.lesson) = (arena.clone(), Some(path.clone()), None);
        Ok(path)
    }
}

/// A match on the arena for one person, if there is anyone to play against.
pub fn trial(arena: &Arena, level: Level) -> Option<Session> {
    let plan = match arena.spawns().len() {
        1 if !arena.monsters.is_empty() => {
            Plan::Hunt { arena: arena.clone(), players: vec![Controller::Human], chasers: 0 }
        }
        0 | 1 => return None,
        spawns => {
            let mut players = vec![Controller::Bot(level); spawns];
            players[0] = Controller::Human;
            Plan::quick_battle(ArenaChoice::Fixed(Box::new(arena.clone())), &players, 1)
        }
    };
    Some(Session { is_trial: true, ..Session::with_default_seats(plan) })
}

pub fn put_on_stage(world: &mut World) {
    let mut lab = world.resource_mut::<Lab>();
    if !std::mem::take(&mut lab.is_stale) {
        return;
    }
    let (Draft { arena, carried }, level) = (lab.document.history.present().clone(), lab.tools.level);
    let opening = std::mem::take(&mut lab.lens.opening);
    let length = if let Some(Carried { game, fixture, seats }) = carried.as_deref() {
        world.insert_resource(Session::new(Plan::Exhibit(Box::new(fixture.clone())), seats.clone()));
        game.restore(world);
        let mut round = world.resource_mut::<Round>();
        (round.goal, round.phase) = (Goal::Endless, Phase::Live);
        // People are not at the controls here.
        world.query::<&mut Intent>().iter_mut(world).for_each(|mut intent| *intent = default());
        LIVELY_LENGTH
    } else {
        let fixture = scenario(arena, level);
        fixture.load(world);
        let length = length_of(&fixture, level);
        world.insert_resource(Session::with_default_seats(Plan::Exhibit(Box::new(fixture))));
        length
    };
    Reel::wind(world, length, false);
    world.resource_mut::<Reel>().head.sought = Some(opening.0);
}

/// With nothing left to chance, so that what runs is what was painted.
fn scenario(arena: Arena, level: Level) -> Fixture {
    let players = vec![Controller::Bot(level); arena.spawns().len()];
    let mut fixture = Fixture::battle(arena, players, 0);
    let setup = &mut fixture.setup;
    (setup.goal, setup.time, setup.loot) = (Goal::Endless, None, Loot::Exactly(Vec::new()));
    (setup.tuning.countdown, setup.tuning.chance_brick_percent) = (Ticks(0), 100);
    fixture
}

/// With only bombs, the timeline ends soon after the last, which leaves room to tell a chain's apart.
fn length_of(Fixture { setup, controllers }: &Fixture, level: Level) -> Ticks {
    let burns_until =
        |bomb: &PlacedBomb| Tick::from_ms(bomb.planted_ms) + bomb.fuse_ms.map_or(setup.tuning.fuse, Ticks::from_ms);
    let last = setup.arena.bombs.iter().map(burns_until).max().unwrap_or_default() + AFTERGLOW - Tick::START;
    let is_lively = !setup.arena.monsters.is_empty() || (!controllers.is_empty() && level != Level::Idle);
    if is_lively { last.max(LIVELY_LENGTH) } else { last }
}

/// A command that opens the Lab on the round that is on the stage.
pub fn carry_position(world: &mut World) {
    let session = world.resource::<Session>();
    let (fixture, name) = (session.fixture.clone(), arena_name(&session.fixture.setup.arena, world.resource()));
    let seats = session.seats.iter().map(|&seat| SeatLook { hands: None, ..seat }).collect();
    let survey = Survey::of(world);
    let mut arena = sketch(&survey, &name);
    (arena.theme, arena.walk_through_bombs) = (fixture.setup.arena.theme, survey.rules.walk_through_bombs);
    for (monster, position) in world.query_filtered::<(&Monster, &Position), Without<Dead>>().iter(world) {
        arena.paint(Brush::Monster(monster.0), position.cell(), Mirror::Off);
    }
    let carried = Some(Arc::new(Carried { game: SavedGame::capture(world), fixture, seats }));
    lab_of(world).request(Next::Open(Box::new(Document::new(Draft { arena, carried }))));
    world.resource_mut::<NextState<Screen>>().set(Screen::BomberLab);
}

fn sketch(survey: &Survey, name: &str) -> Arena {
    let mut arena = Arena::drawn(name, survey.tiles.map(|&tile| Symbol::Tile(tile)));
    let mut paint = |brush, cell| {
        if survey.tile(cell) != Tile::Steel {
            arena.paint(brush, cell, Mirror::Off);
        }
    };
    survey.bodies.iter().filter(|body| body.player.is_some()).for_each(|body| paint(Brush::Spawn, body.cell()));
    survey.items.iter().for_each(|&(cell, kind)| paint(Brush::Item(kind), cell));
    for seen in survey.bombs.iter().filter(|seen| seen.motion.is_grounded()) {
        let left = if seen.fuse.awaits_remote() { survey.tuning.fuse } else { seen.fuse.due - survey.now };
        paint(Brush::Bomb { power: seen.bomb.power, fuse_ms: Tick(left.0).ms().clamp(1, 60_000) as u32 }, seen.at);
    }
    arena
}
