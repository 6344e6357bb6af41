//! What `master`'s last search considered, for the analysis panel and the Lab.

use super::{
    marks::{route, seconds},
    prelude::*,
};
use crate::bomber::ai::{
    model::{self, Move},
    search::{Conclusion, Fate},
};

/// There are always this many lines, so that what is below them stays put.
const LINES: usize = 5;
const LINE: f32 = 20.0;
pub const EXPECTED: Color32 = theme::MUTED;

/// Its best moves, and how much worse than the first each of the others is.
pub fn moves(gui: &Gui, ui: &mut Ui, conclusion: &Conclusion) {
    let (words, [header]) = (&gui.words, row_of(ui, LINE));
    let work = say!(words, "search-work", positions = conclusion.positions, seconds = seconds(conclusion.foresight, 1));
    label_left(ui.painter(), header.left_center(), work, 14.0, theme::MUTED);
    for rank in 0..LINES {
        let [line] = row_of(ui, LINE);
        let Some(&(chosen, worth)) = conclusion.moves.get(rank) else { continue };
        let (verdict, colour) = match (worth.fate, conclusion.moves[0].1.value - worth.value) {
            (Fate::Fatal, _) => (words.get("search-fatal"), theme::BAD),
            (Fate::Lethal, _) if rank == 0 => (words.get("search-lethal"), theme::GOOD),
            _ if rank == 0 => (words.get("search-best"), theme::GOOD),
            (_, 0) => (words.get("search-no-better"), theme::MUTED),
            (_, loss) => (format!("−{loss}"), theme::MUTED),
        };
        label_left(ui.painter(), line.left_center(), name(gui, chosen), 14.0, theme::CREAM);
        label_right(ui.painter(), line.right_center(), verdict, 14.0, colour);
    }
}

fn name(gui: &Gui, Move { button, heading }: Move) -> String {
    let way = say!(gui.words, "search-way", way = heading.map_or("None".to_owned(), |heading| format!("{heading:?}")));
    match button {
        None => way,
        Some(model::Button::Bomb) => say!(gui.words, "search-bomb", way = way),
        Some(model::Button::Second) => say!(gui.words, "search-second", way = way),
    }
}

/// Where it expects the others to go.
pub fn expected(painter: &Painter, field: &Playfield, conclusion: &Conclusion) {
    for path in &conclusion.expected {
        route(painter, field, place(path[0]), path.iter().copied(), EXPECTED);
    }
}
