//! The ways to play, and the start of a game in each.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::lesson::{LESSON_BOARDS, LessonBoard};
use crate::drops::{
    board::{Board, Rules},
    puzzles::{LEVELS, Puzzle, Recipe},
    sim::{Duel, Setup, Side, Status},
    solve::Opponent,
};
use crate::{ecs::Dice, play::PlayerName};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Classic,
    Free,
    Puzzle(Challenge),
    /// The computer plays the away side, if it plays.
    Versus(Option<Opponent>),
    /// One of the [`LESSON_BOARDS`]. It is never saved.
    #[serde(skip)]
    Lesson(usize),
    /// Versus in a room, by side. It is saved as Versus between two people.
    #[serde(skip)]
    Online([OnlineSide; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OnlineSide {
    pub name: PlayerName,
    /// It is played on this machine.
    pub is_mine: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Level(usize),
    Daily(Date),
    Endless(Recipe),
    Pasted,
    Lab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Par {
    Proven(u32),
    /// A pasted puzzle's par is worked out while it is played.
    Sought,
    Unproven,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub origin: Origin,
    pub par: Par,
}

impl Mode {
    pub fn implied_by(setup: &Setup) -> Self {
        match setup {
            Setup::Classic { .. } => Self::Classic,
            Setup::Free { .. } | Setup::Sandbox { .. } | Setup::Tank { .. } => Self::Free,
            Setup::Versus { .. } => Self::Versus(None),
        }
    }

    pub fn has_undo(self) -> bool {
        matches!(self, Self::Free | Self::Puzzle(_))
    }

    /// Whether hints, solvers and the analysis are offered.
    pub fn has_help(self) -> bool {
        !matches!(self, Self::Versus(_) | Self::Lesson(_) | Self::Online(_))
    }

    /// Whether play goes on after a board is won.
    pub fn has_next_board(self, duel: Option<&Duel>) -> bool {
        self == Self::Classic || duel.is_some_and(|duel| !duel.is_last_game())
    }

    pub fn has_ended(self, status: Status, duel: Option<&Duel>) -> bool {
        status == Status::Spent || (status == Status::Won && !self.has_next_board(duel))
    }

    /// Whether someone at this machine plays that side of a match.
    pub fn is_played_here(self, side: Side) -> bool {
        match self {
            Self::Online(sides) => sides[side as usize].is_mine,
            _ => side == Side::Home || !matches!(self, Self::Versus(Some(_))),
        }
    }

    /// The side that is played at this machine, if only one is.
    pub fn own_side(self) -> Option<Side> {
        let [home, away] = Side::BOTH.map(|side| self.is_played_here(side));
        (home != away).then_some(if home { Side::Home } else { Side::Away })
    }

    pub fn computer_to_play(self, duel: &Duel) -> Option<Opponent> {
        if let (Self::Versus(opponent), Side::Away) = (self, duel.side()) { opponent } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewGame {
    pub setup: Setup,
    pub mode: Mode,
}

impl NewGame {
    pub fn of(setup: Setup) -> Self {
        Self { mode: Mode::implied_by(&setup), setup }
    }

    /// Its seed is short enough to tell a friend.
    pub fn classic(dice: &mut Dice) -> Self {
        Self::of(Setup::Classic { seed: dice.seed() % 1_000_000 })
    }

    pub fn puzzle(Puzzle { board, rules }: Puzzle, origin: Origin, par: Par) -> Self {
        Self { setup: Setup::Free { board, rules }, mode: Mode::Puzzle(Challenge { origin, par }) }
    }

    /// For a puzzle that comes without its par.
    pub fn unrated(puzzle: Puzzle, origin: Origin) -> Self {
        let par = if puzzle.board.goal_is_impossible(puzzle.rules) { Par::Unproven } else { Par::Sought };
        Self::puzzle(puzzle, origin, par)
    }

    pub fn lesson(index: usize) -> Self {
        let LessonBoard { board, tank, .. } = LESSON_BOARDS[index];
        let board: Board = board.parse().expect("a lesson has a valid board");
        let setup = match tank {
            Some(drops) => Setup::Tank { board, drops },
            None => Setup::Free { board, rules: Rules::Splash },
        };
        Self { setup, mode: Mode::Lesson(index) }
    }

    pub fn level(index: usize) -> Self {
        Self::puzzle(LEVELS[index].puzzle.clone(), Origin::Level(index), Par::Proven(LEVELS[index].par))
    }
}
