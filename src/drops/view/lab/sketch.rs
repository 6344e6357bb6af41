//! The board that was left in the Lab, kept for the next start.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{LESSONS, Lab};
use crate::{
    drops::{
        board::{Board, Rules},
        puzzles::Puzzle,
    },
    store::{Folder, Record},
};

/// Several groups, and one click that clears them all.
const FIRST_BOARD: &str = "340042/430034/004000/300443/440030/024003";

#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sketch {
    pub board: Board,
    pub rules: Rules,
}

impl Default for Sketch {
    fn default() -> Self {
        Self { board: FIRST_BOARD.parse().expect("it is a board"), rules: Rules::Splash }
    }
}

impl Record for Sketch {
    const NAME: &'static str = "drops-lab";
    const FOLDER: Folder = Folder::Saves;
    const VERSION: u32 = 1;
}

/// A stroke is saved when it ends, and a lesson never takes the place of the player's own board.
pub(super) fn keep(lab: Res<Lab>, mut sketch: ResMut<Sketch>) {
    let puzzle = lab.puzzle();
    let is_kept = puzzle.board == sketch.board && puzzle.rules == sketch.rules;
    if is_kept || lab.easel.is_stroking || lab.lesson.is_some() {
        return;
    }
    if LESSONS.iter().all(|lesson| lesson.puzzle() != *puzzle) {
        let Puzzle { board, rules } = puzzle.clone();
        *sketch = Sketch { board, rules };
    }
}
