//! `drops analyze`

use std::collections::BTreeMap;

use serde::Serialize;

use super::{
    arguments::{BoardArguments, PictureArgument},
    output::{Failure, Format, draw_board, draw_grid, list_cells, rows_of},
};
use crate::{
    drops::{
        board::Rules,
        handout::Handout,
        puzzles::Puzzle,
        solve::{Components, Scores, Terms},
    },
    grid::{Cell, Grid},
};

/// Show the greedy score of every click, and the groups of wet cells
#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    board: BoardArguments,
    /// Show the five terms that each score is the sum of
    #[arg(long)]
    terms: bool,
    #[command(flatten)]
    picture: PictureArgument,
}

#[derive(Serialize)]
struct Report {
    scores: Vec<Vec<Option<f32>>>,
    best: Option<Cell>,
    labels: Vec<Vec<i32>>,
    sizes: Vec<usize>,
    rules: Rules,
    /// By name.
    #[serde(skip_serializing_if = "Option::is_none")]
    terms: Option<BTreeMap<&'static str, Vec<Vec<Option<f32>>>>>,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let Puzzle { board, rules } = self.board.puzzle()?;
        self.picture.check()?;
        let scores = Scores::of(&board, rules);
        let totals = scores.0.map(|terms| terms.map(|terms| terms.total().value()));
        let term = |(index, name): (usize, &'static str)| {
            (name, scores.0.map(|terms| terms.map(|terms| terms.values()[index])))
        };
        let terms: Vec<_> = Terms::NAMES.into_iter().enumerate().filter(|_| self.terms).map(term).collect();
        let Components { labels, sizes } = Components::of(&board);
        let report = Report {
            scores: rows_of(&totals),
            best: scores.best(),
            labels: rows_of(&labels.map(|label| label.map_or(-1, |label| label as i32))),
            sizes,
            rules,
            terms: self.terms.then(|| terms.iter().map(|(name, values)| (*name, rows_of(values))).collect()),
        };
        self.picture.write(&Handout {
            notes: scores.ranked().into_iter().map(|(cell, points)| (cell, points.value().to_string())).collect(),
            best: report.best,
            groups: Some(labels.clone()),
            ..Handout::of(board.clone(), format!("Ten Drops: {rules:?}, greedy scores and groups"))
        })?;
        format.print(&report, || {
            let sizes: Vec<String> = report.sizes.iter().map(usize::to_string).collect();
            let mut lines = vec![format!("Board\n{}\n\nRules: {rules:?}\n", draw_board(&board))];
            lines.extend(terms.iter().map(|(name, values)| format!("Term: {name}\n{}\n", draw_points(values))));
            lines.extend([
                format!("Greedy scores\n{}", draw_points(&totals)),
                format!("Best click: {}\n", list_cells(report.best.as_slice())),
                format!(
                    "Components\n{}",
                    draw_grid(&labels.map(|label| label.map_or("·".to_owned(), |label| label.to_string())))
                ),
                format!("Sizes: {}", if sizes.is_empty() { "none".to_owned() } else { sizes.join(" ") }),
            ]);
            lines
        })
    }
}

fn draw_points(points: &Grid<Option<f32>>) -> String {
    draw_grid(&points.map(|points| points.map_or("·".to_owned(), |points| format!("{points:.2}"))))
}
