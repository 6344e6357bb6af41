//! The speed of Bomber's simulation and of its bots.

use std::time::Instant;

use bevy::prelude::*;

use super::Figure;
use crate::{
    bomber::{
        ai::bots::Level,
        arena::{MAX_SIDE, Symbol, built_in},
        play::{Controller, RoundConfig},
        sim::prelude::*,
        tournament::{self, Standings},
    },
    ecs::{add_game_schedule, headless_world},
};

const SEED: u64 = 2026;

/// Four bots of one level on `classic` and one thread, with the seconds that it took.
fn melee(level: Level, rounds: u32) -> (Standings, f64) {
    let arena = built_in("classic", 0).expect("it is built in");
    let config = |seed| RoundConfig::battle(arena.clone(), vec![Controller::Bot(level); 4], seed);
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread can be started");
    let started = Instant::now();
    (
        one_thread.install(|| tournament::play(rounds, SEED, false, &default(), config, || {})),
        started.elapsed().as_secs_f64(),
    )
}

pub fn ticks() -> Vec<Figure> {
    let (standings, seconds) = melee(Level::Random, 2000);
    vec![Figure {
        name: "four random players, set-up included".to_owned(),
        unit: "ticks/s",
        value: standings.ticks as f64 / seconds,
        baseline_name: "20 trivial systems",
        baseline: trivial_ticks_per_second(),
    }]
}

fn trivial_ticks_per_second() -> f64 {
    #[derive(Resource, Default)]
    struct Counter(u64);
    const TICKS: u32 = 500_000;

    let mut world = headless_world(|app| {
        add_game_schedule(app, GameTick);
        for _ in 0..20 {
            app.init_resource::<Counter>().add_systems(GameTick, |mut counter: ResMut<Counter>| counter.0 += 1);
        }
    });
    let started = Instant::now();
    (0..TICKS).for_each(|_| world.run_schedule(GameTick));
    f64::from(TICKS) / started.elapsed().as_secs_f64()
}

pub fn thinking() -> Vec<Figure> {
    let [master, expert, normal] = [Level::Master, Level::Expert, Level::Normal].map(|level| melee(level, 20).0);
    let figure = |name: &str, value: f64, baseline_name, baseline| Figure {
        name: name.to_owned(),
        unit: "µs",
        value,
        baseline_name,
        baseline,
    };
    let open = |level| per_tick(&crowd_in_the_open(level));
    let open_normal = open(Level::Normal);
    vec![
        figure("one search by expert, 99th percentile", p99(&expert), "normal", p99(&normal)),
        figure("four experts thinking, mean for a tick", per_tick(&expert), "normal", per_tick(&normal)),
        figure("one search by master, 99th percentile", p99(&master), "expert", p99(&expert)),
        figure("four masters thinking, mean for a tick", per_tick(&master), "expert", per_tick(&expert)),
        figure("eight experts on an open 64x64, mean for a tick", open(Level::Expert), "normal", open_normal),
        figure("eight masters on an open 64x64, mean for a tick", open(Level::Master), "normal", open_normal),
    ]
}

/// Two rounds of eight bots, on the largest arena with nothing in it.
fn crowd_in_the_open(level: Level) -> Standings {
    let side = MAX_SIDE as i32;
    let mut map = Grid::filled(Size::new(side, side), Symbol::FLOOR);
    let spawns = Size::new(3, 3).cells().filter(|&cell| cell != Cell::new(1, 1));
    for (number, spawn) in (1..).zip(spawns) {
        map[Cell::new(spawn.row * (side - 1) / 2, spawn.col * (side - 1) / 2)] = Symbol::Spawn(number);
    }
    let arena = Arena::drawn("open", map);
    let config = |seed| RoundConfig::battle(arena.clone(), vec![Controller::Bot(level); 8], seed);
    tournament::play(2, SEED, false, &default(), config, || {})
}

/// Of the slowest seat, in microseconds, like the next.
fn p99(standings: &Standings) -> f64 {
    standings.searches.iter().map(|searches| searches.p99().as_secs_f64() * 1e6).fold(0.0, f64::max)
}

fn per_tick(standings: &Standings) -> f64 {
    standings.searches.iter().map(|searches| searches.total().as_secs_f64() * 1e6).sum::<f64>() / standings.ticks as f64
}
