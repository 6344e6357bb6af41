//! What it costs to take a round back and play it again.

use std::{
    collections::VecDeque,
    hint::black_box,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::Figure;
use crate::bomber::{
    ai::bots::Level,
    arena::built_in,
    play::{Controller, Game, Inputs, RoundConfig, SavedGame, advance},
};

const DEPTH: usize = 8;
const TICKS: u32 = 3000;

fn eight_bots() -> RoundConfig {
    RoundConfig::battle(built_in("grand", 0).expect("it is built in"), vec![Controller::Bot(Level::Normal); 8], 2027)
}

pub fn figures() -> Vec<Figure> {
    in_world("headless", &mut Game::new(&eight_bots()).world)
}

/// The means over a round that goes back eight ticks on every tick.
pub(super) fn in_world(place: &str, world: &mut World) -> Vec<Figure> {
    fn timed<T>(total: &mut Duration, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let result = black_box(work());
        *total += started.elapsed();
        result
    }
    let [mut saving, mut restoring, mut summing, mut hashing] = [Duration::ZERO; 4];
    let mut past = VecDeque::new();
    for _ in 0..TICKS {
        advance(world, Inputs::default());
        past.push_back(timed(&mut saving, || SavedGame::capture(world)));
        timed(&mut summing, || past[past.len() - 1].state.checksum());
        timed(&mut hashing, || past[past.len() - 1].state.hash());
        if let Some(oldest) = (past.len() > DEPTH).then(|| past.pop_front()).flatten() {
            timed(&mut restoring, || oldest.restore(world));
            (0..DEPTH).for_each(|_| advance(world, Inputs::default()));
        }
    }
    let mean = |total: Duration| total.as_secs_f64() * 1e6 / f64::from(TICKS);
    let figure = |(name, total)| Figure {
        name: format!("{name} a round of eight players, {place}"),
        unit: "µs",
        value: mean(total),
        baseline_name: "the stored hash",
        baseline: mean(hashing),
    };
    [("saving", saving), ("restoring", restoring), ("a checksum of", summing)].map(figure).into()
}
