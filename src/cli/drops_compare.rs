//! `drops compare`

use serde::Serialize;
use strum::VariantArray;

use super::{
    drops_search::SearchArguments,
    output::{Failure, Format, list_cells},
};
use crate::{
    drops::{board::Rules, solve::Solver},
    grid::Cell,
};

/// Run every solver on one board, and show their clicks, time and work side by side
#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    search: SearchArguments,
}

#[derive(Serialize)]
struct Report {
    solvers: Vec<Entry>,
    rules: Rules,
}

#[derive(Serialize)]
struct Entry {
    solver: &'static str,
    clicks: Vec<Cell>,
    solved: bool,
    optimal: bool,
    lower_bound: u32,
    tank_after: Option<u32>,
    ms: f64,
    work: u64,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let position = self.search.position()?;
        let entry = |&solver: &Solver| {
            let answer = self.search.solve(&position, solver);
            Entry {
                solver: solver.into(),
                solved: answer.solved,
                optimal: answer.is_optimal(),
                lower_bound: answer.lower_bound,
                tank_after: answer.tank.map(|tank| tank.left),
                ms: answer.time.as_secs_f64() * 1000.0,
                work: answer.work.0,
                clicks: answer.clicks,
            }
        };
        let report = Report { solvers: Solver::VARIANTS.iter().map(entry).collect(), rules: position.rules };
        format.print(&report, || {
            let line = |[solver, count, tank, result, ms, work, clicks]: [&str; 7]| {
                let tank = if position.tank.is_some() { format!(" {tank:>5}") } else { String::new() };
                format!("{solver:<7}{count:>6}{tank}  {result:<9}{ms:>9}{work:>12}  {clicks}")
            };
            let row = |entry: &Entry| {
                let result = match (entry.solved, entry.optimal) {
                    (true, true) => "proven",
                    (true, false) => "solved",
                    (false, _) => "unsolved",
                };
                let [count, tank] =
                    [entry.clicks.len(), entry.tank_after.unwrap_or(0) as usize].map(|count| count.to_string());
                let (ms, work) = (format!("{:.1}", entry.ms), entry.work.to_string());
                line([entry.solver, &count, &tank, result, &ms, &work, &list_cells(&entry.clicks)])
            };
            let header = line(["solver", "clicks", "tank", "result", "ms", "work", "row,column of each click"]);
            let foot = format!("\nRules: {:?}. A unit of work is about one wave on a small board.", report.rules);
            [header].into_iter().chain(report.solvers.iter().map(row)).chain([foot]).collect()
        })
    }
}
