//! The speed of Bomber's simulation and of its bots.

use std::time::Instant;

use bevy::prelude::*;

use super::Figure;
use crate::{
    bomber::{
        ai::bots::Level,
        arena::built_in,
        play::{Controller, RoundConfig},
        sim::GameTick,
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
    let [expert, normal] = [Level::Expert, Level::Normal].map(|level| melee(level, 20).0);
    let p99 = |standings: &Standings| {
        standings.searches.iter().map(|searches| searches.p99().as_secs_f64() * 1e6).fold(0.0, f64::max)
    };
    let per_tick = |standings: &Standings| {
        standings.searches.iter().map(|searches| searches.total().as_secs_f64() * 1e6).sum::<f64>()
            / standings.ticks as f64
    };
    let figure = |name: &str, measure: &dyn Fn(&Standings) -> f64| Figure {
        name: name.to_owned(),
        unit: "µs",
        value: measure(&expert),
        baseline_name: "normal",
        baseline: measure(&normal),
    };
    vec![
        figure("one search by expert, 99th percentile", &p99),
        figure("four experts thinking, mean for a tick", &per_tick),
    ]
}
