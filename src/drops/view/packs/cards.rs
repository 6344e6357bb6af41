//! A pack's puzzles as cards.

use crate::drops::{
    pack::Pack,
    view::{prelude::*, stars::miniature},
};

const CARD: egui::Vec2 = vec2(150.0, 176.0);
const CAPTION: f32 = 46.0;

pub fn title_of(pack: &Pack, words: &Words) -> String {
    if pack.title.is_empty() { words.get("pack-untitled") } else { pack.title.clone() }
}

/// Each has a note of its own under it. Says which was clicked.
pub fn show(
    gui: &Gui,
    ui: &mut Ui,
    room: Rect,
    pack: &Pack,
    note: impl Fn(&Puzzle) -> (String, Color32),
) -> Option<usize> {
    let (count, columns) = (pack.puzzles.len(), columns_in(room.width() - GAP, CARD.x));
    let height = height_of_rows(count.div_ceil(columns), CARD.y);
    scrolled(ui, room, height, |ui, room| {
        let mut clicked = None;
        let slots = grid_slots(room.with_max_y(room.top() + height), count, columns);
        for (index, (puzzle, slot)) in pack.puzzles.iter().zip(slots).enumerate() {
            clicked = clicked.or(Button::new(("pack-puzzle", index), "")
                .accent(theme::WATER)
                .at(ui, slot)
                .clicked()
                .then_some(index));
            if ui.is_rect_visible(slot) {
                let (picture, caption) = slot.shrink(8.0).split_top_bottom_at_y(slot.bottom() - CAPTION);
                let (name, (note, colour)) =
                    (format!("{} · {}", index + 1, gui.words.of("rules", puzzle.rules)), note(puzzle));
                miniature(ui.painter(), picture, &puzzle.board);
                label_centre(ui.painter(), caption.center() - vec2(0.0, 8.0), name, 15.0, theme::CREAM);
                label_centre(ui.painter(), caption.center() + vec2(0.0, 11.0), note, 14.0, colour);
            }
        }
        clicked
    })
}
