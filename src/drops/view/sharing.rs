//! Puzzles as text on the clipboard, and why some text is no board.

use bevy_egui::EguiClipboard;

use super::prelude::*;
use crate::drops::board::{BoardError, MAX_SIDE};

/// The board as it was before the first click.
pub fn copy(commands: &mut Commands, gui: &Gui, setup: &Setup) {
    if let Setup::Free { board, rules } | Setup::Sandbox { board, rules } = setup.clone() {
        gui.ctx().copy_text(Puzzle { board, rules }.to_string());
        let notice = gui.words.get("drops-copied");
        commands.queue(move |world: &mut World| world.resource_mut::<Notices>().post(&notice));
    }
}

/// Opens the text as a puzzle, or says why it is not one.
pub struct Paste(pub String);

/// By the system's usual keys.
pub fn wants_paste(gui: &Gui) -> bool {
    gui.pressed(egui::Key::V) && gui.ctx().input(|input| input.modifiers.command)
}

pub fn paste_clipboard(world: &mut World) {
    Paste(world.resource_mut::<EguiClipboard>().get_text().unwrap_or_default()).apply(world);
}

impl Command for Paste {
    type Out = ();

    fn apply(self, world: &mut World) {
        let words = world.resource::<Words>();
        match self.0.parse::<Puzzle>().map_err(|error| explain(&error, words)) {
            Ok(puzzle) => NewGame::unrated(puzzle, Origin::Pasted).apply(world),
            Err(cause) => {
                let notice = say!(words, "puzzle-paste-failed", cause = cause);
                world.resource_mut::<Notices>().post(&notice);
            }
        }
    }
}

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
