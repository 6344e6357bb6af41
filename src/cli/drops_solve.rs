//! `drops solve`

use std::time::Duration;

use serde::Serialize;

use super::{
    arguments::BoardArguments,
    output::{Failure, Format, counted, draw_board, list_cells, share_bar, show_share},
};
use crate::{
    drops::{
        board::{CLICK_LIMIT, Rules},
        puzzles::Puzzle,
        solve::{Budget, Request, Solver},
    },
    grid::Cell,
};

/// Find clicks that meet the board's goal
#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    board: BoardArguments,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    solver: Solver,
    /// Search for this long, and give the best found [default: a fixed amount of work]
    #[arg(long, value_name = "T")]
    time_ms: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = CLICK_LIMIT)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=10_000))]
    max_clicks: u32,
    /// For mcts, the only solver that uses chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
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
    goal_cells: usize,
    dry_goal_cells: usize,
    rules: Rules,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let Puzzle { board, rules } = self.board.puzzle()?;
        let usual = Request::new(board.clone(), rules, self.solver);
        let budget = self.time_ms.map_or(usual.budget, |time| Budget::Time(Duration::from_millis(time)));
        let (mut job, bar) =
            (Request { budget, max_clicks: self.max_clicks, seed: self.seed, ..usual }.start(), share_bar());
        while job.step() {
            if !bar.is_hidden() {
                let so_far = job.answer();
                let best = if so_far.solved { counted(so_far.clicks.len(), "click") } else { "no solution".to_owned() };
                show_share(&bar, job.progress(), format!("{best} so far; at least {} needed", so_far.lower_bound));
            }
        }
        bar.finish_and_clear();
        let answer = job.answer();
        let after = board.after(&answer.clicks, rules);
        let report = Report {
            solved: answer.solved,
            optimal: answer.is_optimal(),
            lower_bound: answer.lower_bound,
            ms: answer.time.as_secs_f64() * 1000.0,
            after: after.to_string(),
            goal_impossible: board.goal_is_impossible(rules),
            goal_cells: after.goal_cells().count(),
            dry_goal_cells: after.dry_goal_cells(),
            clicks: answer.clicks,
            rules,
        };
        format.print(&report, || {
            let clicks = counted(report.clicks.len(), "click");
            let dry = format!("{} of {} goal cells are dry", report.dry_goal_cells, report.goal_cells);
            let verdict = match report {
                Report { optimal: true, .. } => format!("Solved in {clicks}, the fewest possible."),
                Report { solved: true, .. } => {
                    format!("Solved in {clicks}; at least {} are needed.", report.lower_bound)
                }
                Report { goal_impossible: true, .. } => {
                    format!("Under Spread, goal cells that touch cannot all be dry. After {clicks}, {dry}.")
                }
                Report { lower_bound, .. } if lower_bound > self.max_clicks => {
                    format!("It cannot be solved within --max-clicks {}. After {clicks}, {dry}.", self.max_clicks)
                }
                _ => format!("Not solved. After {clicks}, {dry}."),
            };
            let list = list_cells(&report.clicks);
            vec![format!("Clicks: {list}\n"), draw_board(&after), format!("\nRules: {rules:?}"), verdict]
        })
    }
}
