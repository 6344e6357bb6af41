//! Puts the arena of the Lab on the playfield, or into a match.

use super::{
    Lab,
    document::{Carried, Draft},
};
use crate::{
    bomber::{
        arena::PlacedBomb,
        play::ArenaChoice,
        sim::items::hiding::Loot,
        view::{prelude::*, shown::ShownRound},
    },
    ecs::despawn_game,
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
pub fn trial(arena: &Arena, level: Level) -> Match {
    let mut players = vec![Controller::Human];
    players.resize(arena.spawns().len(), Controller::Bot(level));
    let plan = match players.len() {
        1 => MatchPlan::Hunt { arena: arena.clone(), players, chasers: 0 },
        _ => MatchPlan::quick_battle(ArenaChoice::Fixed(Box::new(arena.clone())), &players, 1),
    };
    let mut trial = Match::with_default_seats(plan);
    trial.is_trial = true;
    trial
}

pub fn load_draft(world: &mut World) {
    let mut lab = world.resource_mut::<Lab>();
    if !std::mem::take(&mut lab.is_stale) {
        return;
    }
    let (Draft { arena, carried }, level) = (lab.document.history.present().clone(), lab.tools.level);
    let opening = std::mem::take(&mut lab.inspected.opening);
    let length = if let Some(Carried { game, shown }) = carried.as_deref() {
        despawn_game(world);
        game.restore(world);
        shown.clone().install(world);
        let mut round = world.resource_mut::<Round>();
        round.goal = Goal::Endless;
        round.phase = Phase::Live;
        // People are not at the controls here.
        world.query::<&mut Intent>().iter_mut(world).for_each(|mut intent| *intent = default());
        LIVELY_LENGTH
    } else {
        let config = scenario(arena, level);
        config.load(world);
        let length = length_of(&config, level);
        ShownRound::with_default_seats(config).install(world);
        length
    };
    Playback::begin(world, RoundScript::new(None, length), false);
    world.resource_mut::<Playback<RoundScript>>().head.sought = Some(opening.0);
}

/// With nothing left to chance, so that what runs is what was painted.
fn scenario(arena: Arena, level: Level) -> RoundConfig {
    let players = vec![Controller::Bot(level); arena.spawns().len()];
    let mut config = RoundConfig::battle(arena, players, 0);
    let setup = &mut config.setup;
    setup.goal = Goal::Endless;
    setup.time = None;
    setup.loot = Loot::Exactly(Vec::new());
    setup.tuning.countdown = Ticks(0);
    setup.tuning.chance_brick_percent = 100;
    config
}

/// With only bombs, the timeline ends soon after the last, which leaves room to tell a chain's apart.
fn length_of(RoundConfig { setup, controllers, .. }: &RoundConfig, level: Level) -> Ticks {
    let burns_until =
        |bomb: &PlacedBomb| Tick::from_ms(bomb.planted_ms) + bomb.fuse_ms.map_or(setup.tuning.fuse, Ticks::from_ms);
    let last = setup.arena.bombs.iter().map(burns_until).max().unwrap_or_default() + AFTERGLOW - Tick::START;
    let is_lively = !setup.arena.monsters.is_empty() || (!controllers.is_empty() && level != Level::Idle);
    if is_lively { last.max(LIVELY_LENGTH) } else { last }
}
