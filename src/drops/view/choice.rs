//! What can be chosen in the dialogs over the board.

use super::prelude::*;
use crate::{
    drops::pack::Pack,
    play::{InRoom, RoomWish},
};

#[derive(Clone)]
pub enum Choice {
    Close,
    NewBoard,
    Rewind(Rewind),
    Deal(Size),
    Copy,
    ShareResult,
    SavePicture,
    AutoSolve,
    Previews,
    Review,
    Seed,
    ShareRun,
    ToPack(Pack),
    ToLab,
    Cover(Cover),
    NewRun,
    Start(NewGame),
    Rematch,
    /// Like this one, with another seed.
    Another(Recipe),
    Go(Screen),
    /// The ways to play.
    Modes,
    Ask(RoomWish),
}

/// The way back to where the game was chosen, and to the title.
pub fn ways_out(mode: Mode, pack: Option<&Pack>, is_over: bool) -> [(&'static str, Choice); 2] {
    let nearer = match mode {
        _ if let Some(pack) = pack => ("pack-back", Choice::ToPack(pack.clone())),
        Mode::Puzzle(Challenge { origin: Origin::Lab, .. }) => ("to-lab", Choice::Go(Screen::DropsLab)),
        Mode::Puzzle(_) => ("puzzle-all", Choice::Go(Screen::Puzzles)),
        Mode::Versus(_) | Mode::Online(_) => ("versus-change", Choice::Go(Screen::Versus)),
        Mode::Lesson(_) if !is_over => ("skip-whole-lesson", Choice::Modes),
        Mode::Classic | Mode::Free | Mode::Lesson(_) => ("to-modes", Choice::Modes),
    };
    [nearer, ("to-title", Choice::Go(Screen::Title))]
}

pub fn ways_out_of_room(room: InRoom, is_over: bool) -> Vec<(&'static str, Choice)> {
    room.ways_out(is_over).into_iter().map(|(message, wish)| (message, Choice::Ask(wish))).collect()
}
