//! The list of a player's packs.

use super::{cards::title_of, shown::OpenPack};
use crate::drops::{packs::Packs, solved::Solved, view::prelude::*};

const ROW: f32 = 68.0;

pub fn show(commands: &mut Commands, gui: &Gui, packs: &Packs, solved: &Solved) {
    let ((mut page, body), all) = (gui.page("packs-title"), packs.all());
    let (room, row) = gui.footer(&page, narrowed(body, 820.0), (gui.words.get("packs-note"), theme::MUTED), 340.0);
    if all.is_empty() {
        paragraph(page.painter(), room, Align2::CENTER_CENTER, gui.words.get("packs-none"), 19.0, theme::MUTED);
    }
    scrolled(&mut page, room, height_of_rows(all.len(), ROW), |ui, room| {
        for (index, &pack) in all.iter().enumerate() {
            let slot = split_top(room.with_min_y(room.top() + index as f32 * (ROW + GAP)), ROW).0;
            let (done, count) = (pack.solved_count(solved), pack.puzzles.len());
            let clicked =
                Button::new(("pack", index), "").accent(theme::WATER).first(index == 0).at(ui, slot).clicked();
            let (words, bar) = split_bottom(slot.shrink2(vec2(14.0, 10.0)), 6.0);
            let (name, tally) = split_right(words, 80.0);
            paragraph(ui.painter(), name, Align2::LEFT_CENTER, title_of(pack, &gui.words), 19.0, theme::CREAM);
            label_right(ui.painter(), tally.right_center(), format!("{done} / {count}"), 16.0, theme::AMBER);
            meter(ui.painter(), bar, done as f32 / count as f32, theme::AMBER);
            if clicked {
                commands.queue(OpenPack(pack.clone()));
            }
        }
    });
    let ways = [("packs-open-file", Transfer::ChooseFile(&["txt"])), ("solver-paste", Transfer::Paste)];
    for (slot, (message, transfer)) in parts_of::<2>(row, GAP).into_iter().zip(ways) {
        if gui.button(message).accent(theme::WATER).first(all.is_empty()).at(&page, slot).clicked() {
            commands.write_message(transfer);
        }
    }
    if gui.back_button(&page) {
        commands.set_state(Screen::Puzzles);
    }
}
