//! How near the solvers come to the best play, on deals that they were neither tuned nor trained on.

use std::time::Duration;

use rayon::prelude::*;

use super::{Figure, proofs::cases};
use crate::{
    drops::{
        board::{Board, DEFAULT_SIZE, Position, Rules, classic_deal, even_deal, free_deal, thin_deal},
        review::MOST_CLICKS,
        solve::{Answer, Budget, Guide, Request, Solver},
    },
    ecs::Dice,
    grid::Size,
};

const SEED: u64 = 20_270_101;
const HARD: [&str; 3] = [
    "404132/100302/401101/241102/133240/424114",
    "012004/420322/331211/201411/021400/313032",
    "021142/210413/104334/110002/211103/203021",
];
const LONGEST_PROOF: u64 = 30_000;

fn timed(usual: Request, milliseconds: u64) -> Request {
    Request { budget: Budget::Time(Duration::from_millis(milliseconds)), max_clicks: MOST_CLICKS, ..usual }
}

fn splash(board: &Board, solver: Solver, milliseconds: u64) -> Request {
    timed(Request::new(board.clone(), Rules::Splash, solver), milliseconds)
}

fn deal<T>(count: u64, one: impl Fn(&mut Dice) -> T) -> Vec<T> {
    (0..count).map(|deal| one(&mut Dice::stream(SEED, deal))).collect()
}

/// A board that is left unsolved counts as the click limit.
fn clicks(request: &Request) -> u32 {
    let answer = request.solve();
    if answer.solved { answer.clicks.len() as u32 } else { request.max_clicks }
}

fn total_clicks(boards: &[Board], request: impl Fn(&Board) -> Request + Sync) -> f64 {
    boards.par_iter().map(|board| clicks(&request(board))).sum::<u32>().into()
}

/// Each solver that has a guide, with the network and with the rule of thumb.
fn contenders(boards: &[Board], baseline_name: &'static str, baseline: f64) -> Vec<Figure> {
    let figure = |name: String, value| Figure { name, unit: "clicks", value, baseline_name, baseline };
    let entries = [
        ("net", Solver::Net, u64::MAX),
        ("mcts, 100 ms", Solver::Mcts, 100),
        ("beam, 1 ms", Solver::Beam, 1),
        ("beam, 10 ms", Solver::Beam, 10),
        ("beam, 100 ms", Solver::Beam, 100),
    ];
    let mut figures =
        vec![figure("greedy".to_owned(), total_clicks(boards, |board| splash(board, Solver::Greedy, u64::MAX)))];
    for (name, solver, milliseconds) in entries {
        let by_thumb = |board: &Board| Request { guide: Guide::RuleOfThumb, ..splash(board, solver, milliseconds) };
        figures.push(figure(name.to_owned(), total_clicks(boards, |board| splash(board, solver, milliseconds))));
        figures.push(figure(format!("{name}, by the rule of thumb"), total_clicks(boards, by_thumb)));
    }
    figures
}

pub fn known_boards() -> Vec<Figure> {
    let splash = cases().into_iter().filter(|case| case.rules == Rules::Splash);
    let (boards, fewest): (Vec<Board>, Vec<usize>) = splash.map(|case| (case.board, case.fewest_known)).unzip();
    contenders(&boards, "fewest known, on the benchmark", fewest.iter().sum::<usize>() as f64)
}

/// Where a minimum is not proven its lower bound stands for it, so no ratio is flattered.
pub fn deals() -> Vec<Figure> {
    let boards = deal(300, |dice| even_deal(DEFAULT_SIZE, dice));
    let prove = |board: &Board| splash(board, Solver::Astar, LONGEST_PROOF).solve();
    let proofs: Vec<Answer> = boards.iter().map(prove).collect();
    let within = |milliseconds: u64| Figure {
        name: format!("astar: proven within {milliseconds} ms"),
        unit: "boards",
        value: proofs.iter().filter(|proof| proof.is_optimal() && proof.time.as_millis() <= milliseconds.into()).count()
            as f64,
        baseline_name: "dealt",
        baseline: boards.len() as f64,
    };
    let hard = |text: &str| {
        let proof = prove(&text.parse().expect("it is a board"));
        Figure {
            name: format!("{}…: {} to {} clicks", &text[..13], proof.lower_bound, proof.clicks.len()),
            unit: "ms",
            value: proof.time.as_secs_f64() * 1000.0,
            baseline_name: "allowed",
            baseline: LONGEST_PROOF as f64,
        }
    };
    let fewest = proofs.iter().map(|proof| proof.lower_bound).sum::<u32>().into();
    let proving = [100, 1000, LONGEST_PROOF].map(within).into_iter().chain(HARD.map(hard));
    proving.chain(contenders(&boards, "the proven minimum", fewest)).collect()
}

/// Classic's boards of levels 1 to 30, with 5 to 20 drops. A tank that runs dry leaves none.
pub fn tank() -> Vec<Figure> {
    let positions = deal(200, |dice| Position {
        board: classic_deal(1 + dice.below(30), dice),
        rules: Rules::Splash,
        tank: Some(5 + dice.below(16)),
    });
    let solve = |position: Position, solver, milliseconds| timed(Request::of(position, solver), milliseconds).solve();
    let best = |position: &Position| {
        let answer = solve(position.clone(), Solver::Astar, 10_000);
        answer.tank?.most.map_or(Some(0), |most| answer.is_optimal().then_some(most))
    };
    let proven: Vec<(&Position, u32)> =
        positions.iter().filter_map(|position| Some((position, best(position)?))).collect();
    let mean_loss = |knows_tank: bool| {
        let loss = |&(position, best): &(&Position, u32)| {
            let answer =
                solve(Position { tank: position.tank.filter(|_| knows_tank), ..position.clone() }, Solver::Beam, 100);
            let mut end = position.clone();
            let is_paid = answer.clicks.iter().all(|&cell| (end.tank > Some(0)).then(|| end.click(cell)).is_some());
            best - end.tank.filter(|_| is_paid && answer.solved).unwrap_or(0)
        };
        f64::from(proven.par_iter().map(loss).sum::<u32>()) / proven.len() as f64
    };
    vec![
        Figure {
            name: "astar: the best tank proven within 10 s".to_owned(),
            unit: "boards",
            value: proven.len() as f64,
            baseline_name: "dealt",
            baseline: positions.len() as f64,
        },
        Figure {
            name: "beam, 100 ms: short of that best, mean".to_owned(),
            unit: "drops",
            value: mean_loss(true),
            baseline_name: "playing for the fewest clicks",
            baseline: mean_loss(false),
        },
    ]
}

/// The default solver against the others, with a second for each of six boards.
pub fn large() -> Vec<Figure> {
    let fills: [(&str, fn(Size, &mut Dice) -> Board); 4] = [
        ("0 to 4", even_deal),
        ("0 to 3", |size, dice| free_deal(size, Rules::Splash, dice)),
        ("a third wet", |size, dice| thin_deal(size, 33, dice)),
        ("a fifth wet", |size, dice| thin_deal(size, 20, dice)),
    ];
    let mut figures = Vec::new();
    for (size, (fill, one)) in [10, 16].into_iter().flat_map(|side| fills.map(|fill| (Size::new(side, side), fill))) {
        let boards = deal(6, |dice| one(size, dice));
        let total = |solver| total_clicks(&boards, |board| splash(board, solver, 1000));
        let proofs: Vec<Answer> = boards.iter().map(|board| splash(board, Solver::Astar, 1000).solve()).collect();
        let of_proofs = |count: fn(&Answer) -> u32| f64::from(proofs.iter().map(count).sum::<u32>());
        let (value, name) = (total(Solver::Beam), format!("beam, {size}, {fill}"));
        let baselines = [
            ("net", total(Solver::Net)),
            ("mcts", total(Solver::Mcts)),
            ("astar", of_proofs(|proof| proof.clicks.len() as u32)),
            ("astar's lower bound", of_proofs(|proof| proof.lower_bound)),
        ];
        figures.extend(baselines.map(|(baseline_name, baseline)| Figure {
            name: name.clone(),
            unit: "clicks",
            value,
            baseline_name,
            baseline,
        }));
    }
    figures
}
