//! Why some text is no board or no pack, in the player's language.

use super::prelude::*;
use crate::drops::{
    board::{BoardError, MAX_SIDE},
    pack::{LONGEST_TITLE, MOST_PUZZLES, PackError},
};

pub fn explain(error: &BoardError, words: &Words) -> String {
    let (place, cause) = match *error {
        BoardError::Empty => return words.get("board-empty"),
        BoardError::NotDrops { place, found } => {
            (place, say!(words, "board-not-drops", found = found.escape_debug().to_string()))
        }
        BoardError::EmptyEdge(place) => (place, words.get("board-empty-edge")),
        BoardError::RowsOrCells(place) => (place, words.get("board-rows-or-cells")),
        BoardError::SecondBoard(place) => (place, words.get("board-second")),
        BoardError::Unclosed(place) => (place, words.get("board-unclosed")),
        BoardError::StrayMark(place) => (place, words.get("board-stray-mark")),
        BoardError::Ragged { place, found, expected } => {
            (place, say!(words, "board-ragged", found = found, expected = expected))
        }
        BoardError::TooLarge(place) => (place, say!(words, "board-too-large", most = MAX_SIDE)),
    };
    say!(words, "board-error", line = place.line, column = place.column, cause = cause)
}

pub fn explain_pack(error: &PackError, words: &Words) -> String {
    match *error {
        PackError::Empty => words.get("pack-empty"),
        PackError::TooMany => say!(words, "pack-too-long", most = MOST_PUZZLES),
        PackError::LongTitle => say!(words, "pack-long-title", most = LONGEST_TITLE),
        PackError::AlreadyMet(number) => say!(words, "pack-already-met", number = number),
        PackError::Board { number, ref cause } => {
            say!(words, "pack-bad-board", number = number, cause = explain(cause, words))
        }
    }
}
