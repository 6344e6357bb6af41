//! `astar` against plain search, on the boards of the solvers' benchmark.

use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;
use strum::VariantArray;

use super::Figure;
use crate::{
    drops::{
        board::{Board, Outline, Packed, Rules},
        solve::{Answer, Request, Solver},
    },
    grid::{CellSet, SmallBits},
};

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

pub fn figures() -> Vec<Figure> {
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
