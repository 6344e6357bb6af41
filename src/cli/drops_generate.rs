//! `drops generate`

use jiff::civil::Date;
use serde::Serialize;

use super::output::{Failure, Format, counted, draw_board, list_cells, spinner};
use crate::{
    drops::{
        board::Rules,
        puzzles::{Puzzle, Recipe},
        solve::{MOST_PAR, Proven},
    },
    grid::Cell,
    store::today,
};

/// Make a puzzle whose par is proven
#[derive(clap::Args)]
pub struct Command {
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    rules: Rules,
    /// The fewest clicks that solve it, from 1 to 9
    #[arg(long, value_name = "P", default_value_t = 5)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_PAR)))]
    par: u32,
    /// Makes the puzzle repeatable [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The daily puzzle instead, of today or of this date
    #[arg(long, value_name = "YYYY-MM-DD", num_args = 0..=1, conflicts_with_all = ["rules", "par", "seed"])]
    daily: Option<Option<Date>>,
}

#[derive(Serialize)]
struct Report {
    board: String,
    par: u32,
    clicks: Vec<Cell>,
    rules: Rules,
    seed: u64,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let recipe @ Recipe { rules, par, seed } = match self.daily {
            Some(date) => Recipe::daily(date.unwrap_or_else(today)),
            None => Recipe {
                rules: self.rules,
                par: self.par,
                seed: self.seed.unwrap_or_else(|| rand::random::<u32>().into()),
            },
        };
        let progress = spinner("dealing and proving");
        let Proven { board, clicks } = recipe.generator().finish();
        progress.finish_and_clear();
        let report = Report { board: board.to_string(), par, clicks, rules, seed };
        format.print(&report, || {
            vec![
                format!("{}\n", Puzzle { board: board.clone(), rules }),
                draw_board(&board),
                format!("\nPar is {}: {}", counted(par as usize, "click"), list_cells(&report.clicks)),
                format!("Seed: {seed}"),
            ]
        })
    }
}
