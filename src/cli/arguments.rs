//! Arguments that several commands share, checked once at the door.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::output::Failure;
use crate::{
    bomber::{
        arena::{Arena, MAX_SEATS},
        game::Controller,
        outside::Programs,
    },
    drops::board::{Board, Rules},
    grid::{Cell, Size},
    store::{check_writable, printable, read_text, read_text_file},
};

#[derive(clap::Args)]
pub struct BoardArguments {
    /// Board text such as 440/441/010, a file, or - for standard input
    board: String,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub rules: Rules,
}

impl BoardArguments {
    pub fn board(&self) -> Result<Board, Failure> {
        read_board(&self.board)
    }
}

/// Text that is a board is never taken for a file name, so a stray file cannot change a result.
pub fn read_board(argument: &str) -> Result<Board, Failure> {
    let refuse =
        |source: &str, cause: &dyn std::fmt::Display| Failure::BadInput(printable(&format!("{source}: {cause}")));
    let path = Path::new(argument);
    let (source, text) = match argument.parse() {
        Ok(board) => return Ok(board),
        Err(_) if argument == "-" => ("standard input", read_text(io::stdin().lock())),
        Err(_)
            if path.exists()
                || path.extension().is_some_and(|found| found.to_string_lossy().contains(char::is_alphabetic)) =>
        {
            (argument, read_text_file(path))
        }
        Err(error) if argument.starts_with(char::is_numeric) || argument.is_empty() => {
            return Err(refuse("board text", &error));
        }
        Err(error) => return Err(refuse(argument, &format!("no such file, and not board text: {error}"))),
    };
    text.map_err(|error| refuse(source, &error))?.parse().map_err(|error| refuse(source, &error))
}

pub fn check_cell(name: &str, cell: Cell, size: Size) -> Result<(), Failure> {
    if size.contains(cell) {
        return Ok(());
    }
    let last = Cell::new(size.rows - 1, size.cols - 1);
    Err(Failure::BadInput(format!("{name}: cell {cell} is outside the {size} board, which runs from 0,0 to {last}")))
}

pub fn check_seats(seats: usize, fewest: usize, arena: &Arena) -> Result<(), Failure> {
    if !(fewest..=MAX_SEATS).contains(&seats) {
        return Err(Failure::BadInput(format!(
            "--players: this needs {fewest} to {MAX_SEATS} players, but has {seats}"
        )));
    }
    Ok(arena.check_seats(seats)?)
}

/// Reads `--players`. This is the only place where a program can be named.
pub fn seat_players(names: &[String]) -> Result<(Vec<Controller>, Programs), Failure> {
    let mut programs = Programs::default();
    let seat = |name: &String| match name.trim().strip_prefix("exec:").map(str::trim) {
        Some("") => Err(Failure::BadInput("--players: exec: needs a command after it".to_owned())),
        Some(command) => Ok(Controller::Outside(programs.add(command))),
        None => name.parse().map_err(|error| Failure::BadInput(format!("--players: {name:?} is unknown; {error}"))),
    };
    Ok((names.iter().map(seat).collect::<Result<_, _>>()?, programs))
}

#[derive(clap::Args)]
pub struct RecordArgument {
    /// Write a replay to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl RecordArgument {
    /// Finds out before the game, and not after it, that the file cannot be written.
    pub fn checked(&self) -> Result<Option<PathBuf>, Failure> {
        let check = |path: &PathBuf| check_writable(path).map_err(|cause| cannot_write(path, &cause));
        self.record.iter().try_for_each(check).map(|()| self.record.clone())
    }
}

pub fn cannot_write(path: &Path, cause: &io::Error) -> Failure {
    Failure::BadInput(printable(&format!("{} cannot be written: {cause}", path.display())))
}
