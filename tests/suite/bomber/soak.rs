//! Rounds of bots over every arena, item and rule, with the invariants checked after every tick.

use fuseflood::{
    bomber::{
        ai::bots::Level,
        arena::{Arena, ItemKind, built_in, read_arena_folder},
        play::{Controller, Game, RoundConfig},
        sim::time::{Tick, Ticks},
        tournament,
    },
    ecs::Dice,
};
use rayon::prelude::*;
use strum::VariantArray;

use super::scene::battlegrounds;

/// Plays one round to its end, with everything else about it drawn from the seed.
pub fn play_checked(game: &mut Game, arena: Arena, seed: u64) {
    let name = arena.name.clone();
    let mut dice = Dice::new(seed);
    let seats = 2 + dice.below(arena.spawns().len() as u32 - 1);
    let level = |_| Controller::Bot(dice.pick(&Level::VARIANTS[1..]).unwrap());
    let mut config = RoundConfig::battle(arena, (0..seats).map(level).collect(), seed);
    let setup = &mut config.setup;
    (setup.rules.walk_through_bombs, setup.rules.friendly_fire) = (dice.percent(20), dice.percent(70));
    setup.time = Some(Ticks::from_seconds(10 + dice.below(50)));
    let teams = if dice.percent(30) { 2 } else { 8 };
    for entrant in &mut setup.entrants {
        entrant.team.0 %= teams;
        entrant.kit = (0..dice.below(8)).filter_map(|_| dice.pick(ItemKind::VARIANTS)).collect();
    }
    game.load(&config);
    while game.outcome().is_none() {
        game.step();
        assert_eq!(game.check_invariants(), Ok(()), "{name}, seed {seed}, {:?}", game.now());
        assert!(game.now() < Tick::START + Ticks::from_seconds(130), "{name}, seed {seed} does not end");
    }
}

fn soak(rounds: u64) {
    let names: Vec<&str> = battlegrounds().collect();
    (0..rounds).into_par_iter().for_each_init(Game::default, |game, seed| {
        play_checked(game, built_in(names[seed as usize % names.len()], seed).unwrap(), seed);
    });
}

#[test]
fn a_hundred_rounds_end_with_no_broken_invariant() {
    soak(100);
}

#[test]
#[ignore = "takes minutes; see docs/development.md"]
fn ten_thousand_rounds_end_with_no_broken_invariant() {
    soak(10_000);
}

#[test]
#[ignore = "takes minutes, and needs a folder of Granatier's arenas; see docs/development.md"]
fn the_upper_levels_hardly_ever_kill_themselves_on_every_arena() {
    const ROUNDS: u32 = 10;
    let folder = std::env::var_os("GRANATIER_ARENAS").expect("GRANATIER_ARENAS names the folder");
    let ours = battlegrounds().map(|name| built_in(name, 0).unwrap());
    let arenas: Vec<Arena> =
        ours.chain(read_arena_folder(folder.as_ref()).into_iter().map(|entry| entry.arena.unwrap())).collect();
    for level in [Level::Hard, Level::Expert] {
        let self_kills = |arena: &Arena| {
            let config = |seed| {
                RoundConfig::battle(arena.clone(), vec![Controller::Bot(level), Controller::Bot(Level::Idle)], seed)
            };
            tournament::play(ROUNDS, 2027, false, &Default::default(), config, || {}).tallies[0].self_kills
        };
        let by_arena: Vec<(&str, u32)> = arenas
            .iter()
            .map(|arena| (arena.name.as_str(), self_kills(arena)))
            .filter(|&(_, count)| count > 0)
            .collect();
        let (total, rounds) = (by_arena.iter().map(|&(_, count)| count).sum::<u32>(), ROUNDS * arenas.len() as u32);
        println!("{level:?}: {total} self-kills in {rounds} rounds {by_arena:?}");
        assert!(total * 50 <= rounds);
    }
}
