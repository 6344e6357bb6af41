//! `drops solve`

use std::time::{Duration, Instant};

use serde::Serialize;

use super::{
    arguments::BoardArguments,
    output::{Failure, Format, counted, draw_board, list_cells},
};
use crate::{
    drops::{
        board::CLICK_LIMIT,
        solve::{GreedySolver, lower_bound},
    },
    grid::Cell,
};

/// Find clicks that meet the board's goal
#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    board: BoardArguments,
    #[arg(long, value_enum, default_value_t = Solver::Greedy)]
    solver: Solver,
    /// Stop after this long, with the clicks found so far
    #[arg(long, value_name = "T")]
    time_ms: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = CLICK_LIMIT, value_parser = clap::value_parser!(u32).range(..=10_000))]
    max_clicks: u32,
    /// For solvers that use chance; greedy uses none
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Solver {
    /// Always the click with the highest greedy score
    Greedy,
}

#[derive(Serialize)]
struct Report {
    clicks: Vec<Cell>,
    solved: bool,
    optimal: bool,
    lower_bound: u32,
    ms: f64,
    after: String,
    goal_impossible: bool,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let (board, rules) = (self.board.board()?, self.board.rules);
        let started = Instant::now();
        let has_time = || self.time_ms.is_none_or(|limit| started.elapsed() < Duration::from_millis(limit));
        let mut solver = match self.solver {
            Solver::Greedy => GreedySolver { board: board.clone(), rules },
        };
        let clicks: Vec<Cell> =
            std::iter::from_fn(|| has_time().then(|| solver.next())?).take(self.max_clicks as usize).collect();
        let after = solver.board;
        let report = Report {
            solved: after.goal_is_met(),
            optimal: after.goal_is_met() && clicks.len() == lower_bound(&board) as usize,
            lower_bound: lower_bound(&board),
            ms: started.elapsed().as_secs_f64() * 1000.0,
            after: after.to_string(),
            goal_impossible: board.goal_is_impossible(rules),
            clicks,
        };
        format.print(&report, || {
            let clicks = counted(report.clicks.len(), "click");
            let dry = format!("{} of {} goal cells are dry", after.dry_goal_cells(), after.goal_cells().count());
            let verdict = match report {
                Report { optimal: true, .. } => format!("Solved in {clicks}, the fewest possible."),
                Report { solved: true, .. } => {
                    format!("Solved in {clicks}; at least {} are needed.", report.lower_bound)
                }
                Report { goal_impossible: true, .. } => {
                    format!("Under Spread, goal cells that touch cannot all be dry. After {clicks}, {dry}.")
                }
                _ => format!("Not solved. After {clicks}, {dry}."),
            };
            vec![format!("Clicks: {}\n", list_cells(&report.clicks)), draw_board(&after), format!("\n{verdict}")]
        })
    }
}
