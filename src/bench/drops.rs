//! The speed of a click, and how well the computer plays Classic and Versus.

use std::{hint::black_box, time::Instant};

use rayon::prelude::*;
use strum::VariantArray;

use super::Figure;
use crate::{
    drops::{
        autoplay::{classic_run, versus_match},
        board::{Board, DEFAULT_SIZE, Outline, Packed, Rules, even_deal},
        sim::Side,
        solve::{Opponent, Request, Solver, Work},
    },
    ecs::Dice,
    grid::{Bits, CellSet, Size, SmallBits},
};

const SEED: u64 = 2027;

pub fn clicks() -> Vec<Figure> {
    vec![click_rate::<SmallBits>(DEFAULT_SIZE, 20_000), click_rate::<Bits>(Size::new(16, 16), 200)]
}

/// Every cell of even deals, clicked once.
fn click_rate<S: CellSet>(size: Size, deals: u64) -> Figure {
    let boards: Vec<Board> = (0..deals).map(|deal| even_deal(size, &mut Dice::stream(SEED, deal))).collect();
    let packed: Vec<Packed<S>> = boards.iter().map(Packed::new).collect();
    let basin = Outline::<S>::new(size, Rules::Splash);
    let rate = |click_all: &dyn Fn(usize) -> u32| {
        let started = Instant::now();
        black_box((0..boards.len()).map(click_all).sum::<u32>());
        (boards.len() * size.area()) as f64 / started.elapsed().as_secs_f64()
    };
    Figure {
        name: format!("packed click, {size}"),
        unit: "clicks/s",
        value: rate(&|deal| size.cells().map(|cell| basin.click(&mut black_box(packed[deal]), cell)).sum()),
        baseline_name: "queue of droplets",
        baseline: rate(&|deal| size.cells().map(|cell| boards[deal].clone().click(cell, Rules::Splash)).sum()),
    }
}

pub fn classic() -> Vec<Figure> {
    const RUNS: u64 = 40;
    let levels = |solver: Solver| {
        let request = |position| Request::of(position, solver).within(Work(10_000_000));
        let mut levels: Vec<u32> = (0..RUNS).into_par_iter().map(|run| classic_run(SEED + run, request)).collect();
        levels.sort_unstable();
        [levels[levels.len() / 2], levels[levels.len() - 1]].map(f64::from)
    };
    let greedy = levels(Solver::Greedy);
    let figures = |&solver: &Solver| {
        let (name, levels): (&str, _) = (solver.into(), levels(solver));
        [(0, "median"), (1, "longest")].map(|(index, run)| Figure {
            name: format!("Classic by {name}, {run} of {RUNS} runs"),
            unit: "levels",
            value: levels[index],
            baseline_name: "greedy",
            baseline: greedy[index],
        })
    };
    Solver::VARIANTS[1..].iter().flat_map(figures).collect()
}

pub fn versus() -> Vec<Figure> {
    const MATCHES: u64 = 50;
    let figure = |rules: Rules, &players: &[Opponent; 2]| {
        let winners: Vec<Side> =
            (0..MATCHES).into_par_iter().filter_map(|index| versus_match(rules, players, SEED + index)).collect();
        let [lower, upper]: [&str; 2] = players.map(Into::into);
        Figure {
            name: format!("{upper} against {lower}, {MATCHES} {rules:?} matches"),
            unit: "wins",
            value: winners.iter().filter(|&&winner| winner == Side::Away).count() as f64,
            baseline_name: "decided",
            baseline: winners.len() as f64,
        }
    };
    let ladder = |&rules: &Rules| Opponent::VARIANTS.array_windows().map(move |players| figure(rules, players));
    Rules::VARIANTS.iter().flat_map(ladder).collect()
}
