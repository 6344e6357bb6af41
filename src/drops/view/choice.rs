//! What can be chosen in the dialogs over the board.

use super::prelude::*;

#[derive(Clone)]
pub enum Choice {
    Close,
    NewBoard,
    Rewind(Rewind),
    Deal(Size),
    Copy,
    AutoSolve,
    ToLab,
    Cover(Cover),
    NewRun,
    Start(NewGame),
    Rematch,
    /// Like this one, with another seed.
    Another(Recipe),
    Go(Screen),
}

/// The way back to where the game was chosen, and to the title.
pub fn ways_out(mode: Mode) -> Vec<(&'static str, Choice)> {
    let nearer = match mode {
        Mode::Puzzle(Challenge { origin: Origin::Lab, .. }) => Some(("to-lab", Choice::Go(Screen::DropsLab))),
        Mode::Puzzle(_) => Some(("puzzle-all", Choice::Go(Screen::Puzzles))),
        Mode::Versus(_) => Some(("versus-change", Choice::Go(Screen::Versus))),
        Mode::Classic | Mode::Free => None,
    };
    nearer.into_iter().chain([("to-title", Choice::Go(Screen::Title))]).collect()
}
