//! Puts the arena of the Lab on the stage, or into a match.

use bevy::prelude::*;

use super::{Lab, carrying::Carried, document::Draft};
use crate::bomber::{
    ai::bots::Level,
    arena::{Arena, PlacedBomb},
    game::{Controller, Fixture},
    plan::{ArenaChoice, Plan},
    sim::{
        bodies::Intent,
        items::hiding::Loot,
        round::{Goal, Phase, Round},
        time::{Tick, Ticks},
    },
    view::{Reel, Session},
};

/// How long the timeline is while someone on it moves.
const LIVELY_LENGTH: Ticks = Ticks::from_seconds(30);
const AFTERGLOW: Ticks = Ticks::from_seconds(1);

/// Whether one person would have anyone to play against.
pub fn can_be_played(arena: &Arena) -> bool {
    let spawns = arena.spawns().len();
    spawns > 1 || (spawns == 1 && !arena.monsters.is_empty())
}

/// A match for one person: a battle with bots, or on a single spawn a hunt.
pub fn trial(arena: &Arena, level: Level) -> Session {
    let mut players = vec![Controller::Human];
    players.resize(arena.spawns().len(), Controller::Bot(level));
    let plan = match players.len() {
        1 => Plan::Hunt { arena: arena.clone(), players, chasers: 0 },
        _ => Plan::quick_battle(ArenaChoice::Fixed(Box::new(arena.clone())), &players, 1),
    };
    Session { is_trial: true, ..Session::with_default_seats(plan) }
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
