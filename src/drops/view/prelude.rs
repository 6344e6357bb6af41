//! What the view's files are written with: the shell, and the game's words.

pub(crate) use crate::{
    drops::{
        board::{Board, Position, Rules},
        play::{Challenge, Mode, MoveScript, NewGame, Origin, Par, Rewind, Session},
        puzzles::{LEVELS, Puzzle, Recipe},
        sim::{BoardReader, Cascade, Duel, Goal, Intent, Run, Setup, Side, Status},
        solve::{Request, Solver},
    },
    grid::{Cell, Size},
    play::Playback,
    shell::prelude::*,
};
