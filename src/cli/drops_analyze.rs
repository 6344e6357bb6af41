//! `drops analyze`

use serde::Serialize;

use super::{
    arguments::BoardArguments,
    output::{Failure, Format, draw_board, draw_grid, list_cells, rows_of},
};
use crate::{
    drops::{
        board::Rules,
        puzzles::Puzzle,
        solve::{Components, Scores},
    },
    grid::Cell,
};

/// Show the greedy score of every click, and the groups of wet cells
#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    board: BoardArguments,
}

#[derive(Serialize)]
struct Report {
    scores: Vec<Vec<Option<f32>>>,
    best: Option<Cell>,
    labels: Vec<Vec<i32>>,
    sizes: Vec<usize>,
    rules: Rules,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let Puzzle { board, rules } = self.board.puzzle()?;
        let scores = Scores::of(&board, rules);
        let totals = scores.0.map(|terms| terms.map(|terms| terms.total().value()));
        let Components { labels, sizes } = Components::of(&board);
        let numbered = labels.map(|label| label.map_or(-1, |label| label as i32));
        let report = Report { scores: rows_of(&totals), best: scores.best(), labels: rows_of(&numbered), sizes, rules };
        format.print(&report, || {
            let sizes: Vec<String> = report.sizes.iter().map(usize::to_string).collect();
            vec![
                format!("Board\n{}\n\nRules: {rules:?}\n", draw_board(&board)),
                format!(
                    "Greedy scores\n{}",
                    draw_grid(&totals.map(|total| total.map_or("·".to_owned(), |total| format!("{total:.2}"))))
                ),
                format!("Best click: {}\n", list_cells(report.best.as_slice())),
                format!(
                    "Components\n{}",
                    draw_grid(&labels.map(|label| label.map_or("·".to_owned(), |label| label.to_string())))
                ),
                format!("Sizes: {}", if sizes.is_empty() { "none".to_owned() } else { sizes.join(" ") }),
            ]
        })
    }
}
