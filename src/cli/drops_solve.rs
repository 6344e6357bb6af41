//! `drops solve`

use serde::Serialize;

use super::{
    arguments::PictureArgument,
    drops_search::SearchArguments,
    output::{Failure, Format, board_entries, counted, draw_board, draw_grid, list_cells},
};
use crate::{
    drops::{
        board::{Board, Burst, Position, Rules},
        handout::{Handout, click_numbers},
        solve::Solver,
    },
    grid::Cell,
};

/// Find clicks that meet the board's goal
#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    search: SearchArguments,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    solver: Solver,
    /// Show the board after each click, and what set off each burst
    #[arg(long)]
    steps: bool,
    #[command(flatten)]
    picture: PictureArgument,
}

#[derive(Serialize)]
struct Report {
    clicks: Vec<Cell>,
    solved: bool,
    optimal: bool,
    lower_bound: u32,
    tank_after: Option<u32>,
    tank_bound: Option<u32>,
    ms: f64,
    after: String,
    goal_impossible: bool,
    goal_cells: usize,
    dry_goal_cells: usize,
    rules: Rules,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step>>,
}

#[derive(Serialize)]
struct Step {
    click: Cell,
    bursts: Vec<Burst>,
    /// Not `board` or `after`, by which a reader of this report finds the last one.
    leaves: Board,
    tank: Option<u32>,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let start = self.search.position()?;
        self.picture.check()?;
        let (answer, mut end) = (self.search.solve(&start, self.solver), start.clone());
        let step = |&click: &Cell| Step { click, bursts: end.click(click), leaves: end.board.clone(), tank: end.tank };
        let steps: Vec<Step> = answer.clicks.iter().map(step).collect();
        let report = Report {
            solved: answer.solved,
            optimal: answer.is_optimal(),
            lower_bound: answer.lower_bound,
            tank_after: end.tank,
            tank_bound: answer.tank.and_then(|tank| tank.most),
            ms: answer.time.as_secs_f64() * 1000.0,
            after: end.board.to_string(),
            goal_impossible: start.board.goal_is_impossible(start.rules),
            goal_cells: end.board.goal_cells().count(),
            dry_goal_cells: end.board.dry_goal_cells(),
            clicks: answer.clicks,
            rules: start.rules,
            steps: self.steps.then_some(steps),
        };
        let (clicks, rules) = (counted(report.clicks.len(), "click"), start.rules);
        let caption = format!("Ten Drops: {rules:?}, {clicks}");
        self.picture.write(&Handout { clicks: report.clicks.clone(), ..Handout::of(start.board.clone(), caption) })?;
        format.print(&report, || {
            let mut lines = vec![draw_plan(&start, &report.clicks)];
            lines.extend((1..).zip(report.steps.iter().flatten()).map(|(number, step)| describe(number, step)));
            lines.push(format!("Clicks, as row,column from the top left: {}", list_cells(&report.clicks)));
            lines.push(format!("Rules: {rules:?}\n{}", verdict(&report, self.search.max_clicks)));
            lines.push(format!("{clicks}, leaving {}", report.after));
            lines
        })
    }
}

fn draw_plan(start: &Position, clicks: &[Cell]) -> String {
    let mut entries = board_entries(&start.board);
    for (cell, numbers) in click_numbers(clicks) {
        entries[cell] = format!("[{numbers}]{}", entries[cell]);
    }
    format!("Start, with each click's number in brackets. Rows count down the side.\n{}\n", draw_grid(&entries))
}

fn describe(number: usize, Step { click, bursts, leaves, tank }: &Step) -> String {
    let tank = tank.map_or(String::new(), |tank| format!("; the tank holds {tank}"));
    let heading =
        format!("Click {number} on row {}, column {}: {}{tank}", click.row, click.col, counted(bursts.len(), "burst"));
    let cause = |burst: &Burst| match &burst.set_off_by[..] {
        [] => format!("    {} is set off by the click\n", burst.cell),
        sources => format!(
            "    {} is set off by {}, in wave {}\n",
            burst.cell,
            list_cells(sources).replace(' ', " and "),
            burst.wave
        ),
    };
    format!("{heading}\n{}\n{}", draw_board(leaves), bursts.iter().map(cause).collect::<String>())
}

fn verdict(report: &Report, max_clicks: u32) -> String {
    let clicks = counted(report.clicks.len(), "click");
    let dry = format!("After {clicks}, {} of {} goal cells are dry.", report.dry_goal_cells, report.goal_cells);
    let left = |tank: u32| format!("Solved in {clicks}, with {} left", counted(tank as usize, "drop"));
    match *report {
        Report { optimal: true, tank_after: Some(tank), .. } => format!("{}, the most possible.", left(tank)),
        Report { solved: true, tank_after: Some(tank), tank_bound: Some(most), .. } => {
            format!("{}; no play leaves more than {most}.", left(tank))
        }
        Report { optimal: true, .. } => format!("Solved in {clicks}, the fewest possible."),
        Report { solved: true, lower_bound, .. } => format!("Solved in {clicks}; at least {lower_bound} are needed."),
        Report { goal_impossible: true, .. } => format!("Under Spread, goal cells that touch cannot all be dry. {dry}"),
        Report { lower_bound, .. } if lower_bound > max_clicks => {
            format!("It cannot be solved within --max-clicks {max_clicks}. {dry}")
        }
        Report { tank_after: Some(_), tank_bound: None, .. } => {
            format!("It cannot be solved with this tank, within --max-clicks {max_clicks}. {dry}")
        }
        _ => format!("Not solved. {dry}"),
    }
}
