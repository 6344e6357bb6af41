//! The dialog for a new board: a deal of any size, or the player's own text.

use super::{causes::explain, choice::Choice, prelude::*};
use crate::drops::{board::MAX_SIDE, puzzles::named_rules};

/// Four characters for each cell of the largest board, and room for a title.
const LONGEST_TEXT: usize = 2000;

/// What is being typed.
pub struct Draft {
    size: Size,
    text: String,
}

impl Draft {
    pub fn of(board: &Board) -> Self {
        let text = board.to_string();
        let rows: Vec<&str> = text.split('/').collect();
        let lines: Vec<String> = rows.chunks(rows.len().div_ceil(3)).map(|rows| rows.join(" / ")).collect();
        Self { size: board.size(), text: lines.join(" /\n") }
    }
}

pub fn show(gui: &Gui, ui: &mut Ui, draft: &mut Draft, rules: Rules) -> Option<Choice> {
    text(ui, gui.words.get("drops-new-board"), 32.0, theme::CREAM);
    draft.size = size_steppers(gui, ui, 38.0, draft.size, 1..=MAX_SIDE);
    ui.add_space(8.0);
    let deal = gui.button("drops-deal").accent(theme::WATER).primary().show(ui).clicked();

    ui.add_space(10.0);
    text(ui, gui.words.get("drops-own-note"), 15.0, theme::MUTED);
    egui::ScrollArea::vertical().max_height(84.0).show(ui, |ui| {
        let field =
            egui::TextEdit::multiline(&mut draft.text).id("board-text".into()).font(egui::FontId::proportional(17.0));
        let field = ui.add(field.char_limit(LONGEST_TEXT).desired_rows(3).desired_width(f32::INFINITY).margin(8));
        for (key, neighbour) in [(egui::Key::ArrowUp, "drops-deal"), (egui::Key::ArrowDown, "cancel")] {
            if gui.leaves_field(&field, key) {
                ui.memory_mut(|memory| memory.request_focus(button_id(neighbour)));
            }
        }
    });
    let own = draft.text.parse::<Board>();
    if let Err(error) = &own {
        text(ui, explain(error, &gui.words), 15.0, theme::BAD);
    }
    let [cancel, play] = row_of(ui, 46.0);
    let cancelled = gui.button("cancel").accent(theme::WATER).at(ui, cancel).clicked();
    let plays = gui.button("drops-play-own").accent(theme::WATER).enabled(own.is_ok()).at(ui, play).clicked();
    let rules = named_rules(&draft.text).unwrap_or(rules);
    deal.then_some(Choice::Deal(draft.size))
        .or(own.ok().filter(|_| plays).map(|board| Choice::Start(NewGame::of(Setup::Free { board, rules }))))
        .or(cancelled.then_some(Choice::Close))
}
