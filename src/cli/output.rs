//! How commands print their results, and how they fail.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::{
    bomber::arena::ArenaError,
    drops::board::Board,
    grid::{Cell, Grid},
};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    BadInput(String),
    #[error(transparent)]
    BadArena(#[from] ArenaError),
    /// The machine lacks something that the command needs.
    #[error("{0}")]
    Unavailable(String),
    #[error("{0}")]
    Differs(String),
    #[error("cannot write the result: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::BadInput(_) | Self::BadArena(_) => ExitCode::from(2),
            Self::Unavailable(_) | Self::Differs(_) | Self::Output(_) => ExitCode::FAILURE,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Format {
    Text,
    Json,
}

impl Format {
    /// Prints `report` as JSON, or else the lines that `text` makes for people.
    pub fn print(self, report: &impl Serialize, text: impl FnOnce() -> Vec<String>) -> Result<(), Failure> {
        let printed = match self {
            Self::Json => serde_json::to_string(report).map_err(io::Error::from)?,
            Self::Text => text().join("\n"),
        };
        Ok(writeln!(io::stdout().lock(), "{printed}")?)
    }
}

/// For work whose length is not known. Like all progress it goes to standard error, and only to a terminal.
pub fn spinner(message: &'static str) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_message(message);
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

const BAR_STEPS: u64 = 1000;

pub fn share_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {msg}").expect("the template is valid");
    ProgressBar::new(BAR_STEPS).with_style(style)
}

/// `share` is from 0 to 1.
pub fn show_share(bar: &ProgressBar, share: f32, message: String) {
    bar.set_position((share * BAR_STEPS as f32) as u64);
    bar.set_message(message);
}

/// A grid with its row and column numbers, every column as wide as the widest entry.
pub fn draw_grid<T: Display>(grid: &Grid<T>) -> String {
    let entries = grid.map(T::to_string);
    let header: Vec<String> = (0..grid.size().cols).map(|col| col.to_string()).collect();
    let width = entries.values().iter().chain(&header).map(|entry| entry.chars().count()).max().unwrap_or(0);
    let line = |label: String, row: &[String]| {
        let cells: String = row.iter().map(|entry| format!(" {entry:>width$}")).collect();
        format!("{label:>3} {cells}").trim_end().to_owned()
    };
    let rows = entries.rows().enumerate().map(|(row, entries)| line(row.to_string(), entries));
    std::iter::once(line(String::new(), &header)).chain(rows).collect::<Vec<_>>().join("\n")
}

pub fn draw_board(board: &Board) -> String {
    draw_grid(&board_entries(board))
}

pub fn board_entries(board: &Board) -> Grid<String> {
    Grid::from_fn(board.size(), |cell| {
        let drops = if board.is_wet(cell) { board.water[cell].to_string() } else { "·".to_owned() };
        if board.marks[cell] { format!("*{drops}") } else { drops }
    })
}

pub fn list_cells(cells: &[Cell]) -> String {
    match cells {
        [] => "none".to_owned(),
        _ => cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "),
    }
}

pub fn rows_of<T: Clone>(grid: &Grid<T>) -> Vec<Vec<T>> {
    grid.rows().map(<[T]>::to_vec).collect()
}

/// "1 burst", "2 bursts".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
