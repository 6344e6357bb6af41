//! Why an arena cannot be used: the file, the place and the cause.

use std::fmt;

use super::{MAX_SIDE, built_in_names};
use crate::{
    grid::Cell,
    store::{Place, ReadError, printable},
};

#[derive(Debug, thiserror::Error)]
pub struct ArenaError {
    pub file: String,
    pub place: Option<Place>,
    pub fault: Fault,
}

impl fmt::Display for ArenaError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.place.map(|place| format!("{place}: ")).unwrap_or_default();
        f.write_str(&printable(&format!("{}: {place}{}", self.file, self.fault)))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("no such file or built-in arena; the built-in ones are {}", built_in_names().join(", "))]
    NotFound,
    #[error("is cut short or changed; ask for it again, or for the arena's file")]
    BrokenLink,
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("{0}")]
    Syntax(String),
    #[error("the map is empty")]
    EmptyMap,
    #[error("the map is larger than the limit of {MAX_SIDE}×{MAX_SIDE} cells")]
    Oversized,
    #[error("row {row} of the map has {found} cells, but the first has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("unknown character {found:?} in cell {cell} of the map")]
    UnknownCharacter { found: char, cell: Cell },
    #[error("spawn {0} appears twice")]
    RepeatedSpawn(u8),
    #[error("{seats} players need {seats} spawns, but the map has {spawns}")]
    TooFewSpawns { spawns: usize, seats: usize },
    #[error("the {what} at {cell} is outside the map")]
    Outside { what: &'static str, cell: Cell },
    #[error("the {what} at {cell} is on {found:?}, not on open ground")]
    NotOnGround { what: &'static str, cell: Cell, found: char },
    #[error("cell {0} already holds a bomb at that time")]
    SharedCell(Cell),
    #[error("cell {0} already holds an item")]
    SecondItem(Cell),
    #[error("{key} is {found}, but must be from {least} to {most}")]
    OutOfRange { key: &'static str, found: i64, least: i64, most: i64 },
    #[error("there are more {what} than the limit of {most}")]
    TooMany { what: &'static str, most: usize },
    #[error("FileName is {0:?}, but must be the plain name of a file in the same folder")]
    NotAPlainName(String),
}

impl Fault {
    pub(super) fn at(self, file: &str, place: Place) -> ArenaError {
        ArenaError { place: Some(place), ..self.in_file(file) }
    }

    pub(super) fn in_file(self, file: &str) -> ArenaError {
        ArenaError { file: file.to_owned(), place: None, fault: self }
    }
}
