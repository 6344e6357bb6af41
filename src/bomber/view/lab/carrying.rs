//! Brings the position of a game or a replay into the Lab.

use std::sync::Arc;

use super::{
    document::{Carried, Document, Draft},
    state::{Next, lab_of},
};
use crate::bomber::{
    arena::{Brush, MAX_FUSE_MS, Mirror},
    play::SavedGame,
    view::{prelude::*, preview::arena_name, shown::ShownRound},
};

/// A command that opens the Lab on the round that is on the playfield.
pub fn carry_position(world: &mut World) {
    let ShownRound { config, seats } = world.resource();
    let shown = ShownRound::watched(config.clone(), seats);
    let name = arena_name(&config.setup.arena, world.resource());
    let survey = Survey::of(world);
    let mut arena = sketch(&survey, &name);
    arena.theme = shown.config.setup.arena.theme;
    arena.mortars_stop_fuses = survey.rules.mortars_stop_fuses;
    arena.walk_through_bombs = survey.rules.walk_through_bombs;
    for (monster, position) in world.query_filtered::<(&Monster, &Position), Without<Dead>>().iter(world) {
        arena.paint(Brush::Monster(monster.0), position.cell(), Mirror::Off);
    }
    let carried = Some(Arc::new(Carried { game: SavedGame::capture(world), shown }));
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
        paint(
            Brush::Bomb { power: seen.bomb.power, fuse_ms: Tick(left.0).ms().clamp(1, MAX_FUSE_MS.into()) as u32 },
            seen.at,
        );
    }
    arena
}
