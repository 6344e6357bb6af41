//! Arguments that several commands share, checked once at the door.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::output::Failure;
use crate::{
    bomber::{
        arena::{Arena, MAX_SEATS},
        outside::Programs,
        play::Controller,
    },
    drops::{
        board::Rules,
        handout::{Handout, SIGNATURE},
        pack::{Pack, PuzzleOrPack, PuzzleOrPackError},
        puzzles::{Puzzle, named_rules},
    },
    grid::{Cell, Size},
    platform::{check_writable, write_file},
    replay::Replay,
    store::{has_extension, printable, read_text, read_text_file},
};

#[derive(clap::Args)]
pub struct BoardArguments {
    /// Board text such as 440/441/010, a file, or - for standard input
    board: String,
    /// [default: those that the text names, or else splash]
    #[arg(long, value_enum, ignore_case = true)]
    rules: Option<Rules>,
}

impl BoardArguments {
    pub fn puzzle(&self) -> Result<Puzzle, Failure> {
        read_puzzle(&read_board_text(&self.board)?, self.rules)
    }
}

fn refuse(source: &str, cause: &dyn std::fmt::Display) -> Failure {
    Failure::BadInput(printable(&format!("{source}: {cause}")))
}

/// The text that a BOARD stands for, and what to call it.
pub fn read_board_text(argument: &str) -> Result<(&str, String), Failure> {
    let path = Path::new(argument);
    let has_extension = path.extension().is_some_and(|found| found.to_string_lossy().contains(char::is_alphabetic));
    let (source, text) = match argument.parse::<Puzzle>() {
        // Digits are never taken for a file name, so a stray file cannot change a result.
        Ok(_) if !(path.exists() && argument.contains(char::is_alphabetic)) => (argument, Ok(argument.to_owned())),
        Err(_) if argument == "-" => ("standard input", read_text(io::stdin().lock())),
        Err(error) if !path.exists() && (!has_extension || argument.contains('[')) => {
            return Err(match argument.starts_with(char::is_numeric) || argument.is_empty() {
                true => refuse("board text", &error),
                false => refuse(argument, &format!("no such file, and not board text: {error}")),
            });
        }
        _ => (argument, read_text_file(path)),
    };
    Ok((source, text.map_err(|error| refuse(source, &error))?))
}

/// Rules that nothing names are Splash, on which scripts rely, even where marks suggest Spread.
pub fn read_puzzle((source, text): &(&str, String), chosen: Option<Rules>) -> Result<Puzzle, Failure> {
    let Puzzle { board, rules: suggested } = text.parse().map_err(|error| refuse(source, &error))?;
    let rules = chosen.or(named_rules(text)).unwrap_or_default();
    if chosen.is_none() && rules != suggested {
        _ = writeln!(io::stderr(), "note: no rules are named, so they are Splash; these marks suit --rules spread");
    }
    Ok(Puzzle { board, rules })
}

/// `None` if the text is no pack.
pub fn read_pack((source, text): &(&str, String)) -> Result<Option<Pack>, Failure> {
    match text.parse() {
        Ok(PuzzleOrPack::Pack(pack)) => Ok(Some(pack)),
        Err(PuzzleOrPackError::Pack(error)) => Err(refuse(source, &error)),
        _ => Ok(None),
    }
}

#[derive(clap::Args)]
pub struct PictureArgument {
    /// Also save the board with its overlays as an SVG picture, which must be new or such a picture
    #[arg(long, value_name = "FILE.svg")]
    picture: Option<PathBuf>,
}

impl PictureArgument {
    pub fn check(&self) -> Result<(), Failure> {
        let Some(path) = &self.picture else { return Ok(()) };
        if !has_extension(path, "svg") {
            return Err(cannot_write(path, &io::Error::other("a picture is SVG, so its name must end in .svg")));
        }
        check_output(path, "a picture of a board", |_| {
            read_text_file(path).is_ok_and(|text| text.starts_with(SIGNATURE))
        })
    }

    pub fn write(&self, handout: &Handout) -> Result<(), Failure> {
        let write = |path: &PathBuf| {
            write_file(path, handout.to_string().as_bytes()).map_err(|cause| cannot_write(path, &cause))
        };
        self.picture.iter().try_for_each(write)
    }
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
    /// Write a replay to this file, which must be new or a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl RecordArgument {
    pub fn checked(&self) -> Result<Option<PathBuf>, Failure> {
        let check = |path: &PathBuf| check_output(path, "a replay", |_| Replay::open(path).is_ok());
        self.record.iter().try_for_each(check).map(|()| self.record.clone())
    }
}

/// Finds out before the work that its file cannot be written, or holds something else. `is_kind` is given its length.
pub fn check_output(path: &Path, kind: &str, is_kind: impl Fn(u64) -> bool) -> Result<(), Failure> {
    check_writable(path).map_err(|cause| cannot_write(path, &cause))?;
    if path.metadata().is_ok_and(|found| found.len() > 0 && !is_kind(found.len())) {
        let cause = format!("it holds something that is not {kind}; choose another name, or delete it first");
        return Err(cannot_write(path, &io::Error::other(cause)));
    }
    Ok(())
}

pub fn cannot_write(path: &Path, cause: &io::Error) -> Failure {
    Failure::BadInput(printable(&format!("{} cannot be written: {cause}", path.display())))
}
