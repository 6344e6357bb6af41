//! A game as it was played: its setup, and the moves of both sides.

use serde::{Deserialize, Serialize};

use super::{Challenge, Mode, Origin, Par};
use crate::{
    drops::{
        board::CLICK_LIMIT,
        puzzles::LEVELS,
        sim::{Intent, Setup},
        solve::MOST_PAR,
    },
    ecs::StateHash,
};

pub const MAX_MOVES: usize = 10_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameRecord {
    pub setup: Setup,
    /// Each was made with the board at rest.
    pub moves: Vec<Intent>,
    /// Of the state at rest after the last.
    pub hash: StateHash,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedSession {
    #[serde(rename = "take")]
    pub record: GameRecord,
    #[serde(rename = "sitting")]
    pub(super) info: Option<SaveInfo>,
}

/// How the game was played. No rule reads it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SaveInfo {
    pub mode: Mode,
    pub helped: bool,
    /// See [`super::Session::time`].
    #[serde(default)]
    pub seconds: u32,
    pub finished: bool,
}

impl SavedSession {
    pub fn of(record: GameRecord) -> Self {
        Self { record, info: None }
    }

    pub fn info(&self) -> SaveInfo {
        let setup = &self.record.setup;
        let mut info =
            self.info.unwrap_or(SaveInfo { mode: Mode::implied_by(setup), helped: false, seconds: 0, finished: true });
        // The levels may have been put in another order since.
        if let (Mode::Puzzle(Challenge { origin: origin @ Origin::Level(_), .. }), Setup::Free { board, rules }) =
            (&mut info.mode, setup)
        {
            let found = LEVELS.iter().position(|level| (&level.puzzle.board, &level.puzzle.rules) == (board, rules));
            *origin = found.map_or(Origin::Pasted, Origin::Level);
        }
        info
    }

    /// For one that comes from a file.
    pub fn check(&self) -> Result<(), String> {
        let GameRecord { setup, moves, .. } = &self.record;
        if moves.len() > MAX_MOVES {
            return Err(format!("it has more moves than the limit of {MAX_MOVES}"));
        }
        let fits = match self.info().mode {
            Mode::Puzzle(Challenge { origin, par }) => {
                matches!(setup, Setup::Free { .. })
                    && !matches!(par, Par::Proven(par) if par > CLICK_LIMIT)
                    && !matches!(origin, Origin::Endless(recipe) if !(1..=MOST_PAR).contains(&recipe.par))
            }
            mode => std::mem::discriminant(&mode) == std::mem::discriminant(&Mode::implied_by(setup)),
        };
        fits.then_some(()).ok_or_else(|| "its sitting does not fit its board".to_owned())
    }
}
