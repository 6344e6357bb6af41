//! The speed of a click, and how well the solvers and the opponents of Ten Drops play.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use strum::VariantArray;

use super::Figure;
use crate::{
    drops::{
        autoplay::{classic_run, versus_match},
        board::{Board, DEFAULT_SIZE, Outline, Packed, Rules, even_deal},
        sim::Side,
        solve::{Answer, Budget, Guide, Opponent, Request, Solver, Work, net::Network},
    },
    ecs::Dice,
    grid::{Bits, CellSet, Size, SmallBits},
};

const SEED: u64 = 2027;

/// A board of the solvers' benchmark.
pub struct Case {
    pub rules: Rules,
    pub board: Board,
    pub fewest_known: usize,
    pub is_proven: bool,
}

pub fn cases() -> Vec<Case> {
    let case = |line: &str| {
        let [rules, board, _greedy, fewest_known, proven] = *line.split('\t').collect::<Vec<_>>().as_array()?;
        Some(Case {
            rules: clap::ValueEnum::from_str(rules, false).ok()?,
            board: board.parse().ok()?,
            fewest_known: fewest_known.parse().ok()?,
            is_proven: proven == "yes",
        })
    };
    let lines = include_str!("../../tests/vectors/drops-bench.tsv").lines().skip(1);
    lines.map(|line| case(line).expect("the benchmark is well formed")).collect()
}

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

fn timed(board: &Board, solver: Solver, guide: Guide, milliseconds: u64) -> Request {
    let budget = Budget::Time(Duration::from_millis(milliseconds));
    Request { budget, guide, ..Request::new(board.clone(), Rules::Splash, solver) }
}

/// A board that is left unsolved counts as the click limit.
fn total_clicks(boards: &[Board], request: impl Fn(&Board) -> Request + Sync) -> f64 {
    let clicks = |request: Request| {
        let answer = request.solve();
        if answer.solved { answer.clicks.len() as u32 } else { request.max_clicks }
    };
    boards.par_iter().map(|board| clicks(request(board))).sum::<u32>().into()
}

fn contenders(boards: &[Board], baseline_name: &'static str, baseline: f64) -> Vec<Figure> {
    let (thumb, network) = (Guide::RuleOfThumb, Guide::Network(Network::shipped()));
    let figure = |(name, solver, guide, milliseconds): (&str, _, _, _)| Figure {
        name: name.to_owned(),
        unit: "clicks",
        value: total_clicks(boards, |board| timed(board, solver, guide, milliseconds)),
        baseline_name,
        baseline,
    };
    let entries = [
        ("greedy", Solver::Greedy, thumb, u64::MAX),
        ("net's search with the rule of thumb", Solver::Net, thumb, u64::MAX),
        ("net", Solver::Net, network, u64::MAX),
        ("mcts, 1 s a board", Solver::Mcts, thumb, 1000),
        ("mcts with the network, 1 s a board", Solver::Mcts, network, 1000),
        ("beam, 100 ms a board", Solver::Beam, thumb, 100),
        ("beam with the network, 100 ms a board", Solver::Beam, network, 100),
    ];
    entries.map(figure).into()
}

pub fn solvers() -> Vec<Figure> {
    let splash = cases().into_iter().filter(|case| case.rules == Rules::Splash);
    let (boards, fewest): (Vec<Board>, Vec<usize>) = splash.map(|case| (case.board, case.fewest_known)).unzip();
    contenders(&boards, "fewest known, on the benchmark", fewest.iter().sum::<usize>() as f64)
}

/// The same on new deals, against what `astar` finds in two seconds.
pub fn deals() -> Vec<Figure> {
    let boards: Vec<Board> = (0..120).map(|deal| even_deal(DEFAULT_SIZE, &mut Dice::stream(SEED, deal))).collect();
    let fewest = |board| timed(board, Solver::Astar, Guide::RuleOfThumb, 2000).solve().clicks.len();
    contenders(&boards, "astar, on new deals", boards.iter().map(fewest).sum::<usize>() as f64)
}

pub fn proofs() -> Vec<Figure> {
    let prove = |case: &Case| Request::new(case.board.clone(), case.rules, Solver::Astar).solve();
    let proven: Vec<(Case, Answer)> = cases()
        .into_iter()
        .filter(|case| case.is_proven)
        .map(|case| (prove(&case), case))
        .map(|(answer, case)| (case, answer))
        .collect();
    let agreed = proven.iter().filter(|(case, answer)| answer.is_optimal() && answer.clicks.len() == case.fewest_known);
    let mut figures = vec![Figure {
        name: "astar: boards proven at the known minimum".to_owned(),
        unit: "boards",
        value: agreed.count() as f64,
        baseline_name: "proven in the benchmark",
        baseline: proven.len() as f64,
    }];
    for &rules in Rules::VARIANTS {
        let sevens = proven.iter().filter(|(case, _)| case.rules == rules && case.fewest_known == 7);
        let started = Instant::now();
        sevens.clone().for_each(|(case, _)| assert_eq!(breadth_first(&case.board, rules, 7), Some(7)));
        figures.push(Figure {
            name: format!("astar: all 7-click {rules:?} boards"),
            unit: "ms",
            value: sevens.map(|(_, answer)| answer.time).sum::<Duration>().as_secs_f64() * 1000.0,
            baseline_name: "breadth-first search, packed",
            baseline: started.elapsed().as_secs_f64() * 1000.0,
        });
    }
    figures
}

/// The fewest clicks, by trying every click on every distinct board of up to 8×8.
pub fn breadth_first(board: &Board, rules: Rules, most: usize) -> Option<usize> {
    let (basin, goal) = (Outline::<SmallBits>::new(board.size(), rules), SmallBits::of(board.goal_cells()));
    let (mut seen, mut layer) = (FxHashSet::default(), vec![Packed::new(board)]);
    if board.goal_is_met() {
        return Some(0);
    }
    for clicks in 1..=most {
        for water in std::mem::take(&mut layer) {
            for cell in basin.cells.cells() {
                let mut after = water;
                basin.click(&mut after, cell);
                if !after.wet.meets(goal) {
                    return Some(clicks);
                }
                if clicks < most && seen.insert(after) {
                    layer.push(after);
                }
            }
        }
    }
    None
}

pub fn classic() -> Vec<Figure> {
    const RUNS: u64 = 40;
    let levels = |solver: Solver| {
        let request = |board| Request::new(board, Rules::Splash, solver).within(Work(10_000_000));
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
