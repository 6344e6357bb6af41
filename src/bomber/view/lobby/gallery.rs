//! The choice of arena, from previews. Files that cannot be used are listed with their errors.

use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};

use super::{Lobby, Shelf};
use crate::{
    bomber::{
        arena::Arena,
        view::preview::{arena_name, paint_preview},
    },
    shell::{
        theme,
        widgets::{Button, Gui, label, paragraph, row_of, text},
        words::say,
    },
    store::printable,
};

const COLUMNS: usize = 5;

/// Says whether it stays open.
pub fn show(gui: &Gui, shelf: &Shelf, lobby: &mut Lobby) -> bool {
    let current = &shelf.chosen(lobby).0.key;
    let usable: Vec<_> =
        shelf.entries.iter().filter_map(|entry| Some((&entry.key, entry.arena.as_ref().ok()?))).collect();
    let (mut page, body) = gui.page("lobby-arena");
    let mut stays_open = !gui.back_button(&page);
    let mut ui = page.new_child(egui::UiBuilder::new().max_rect(body));
    egui::ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        for error in shelf.entries.iter().filter_map(|entry| entry.arena.as_ref().err()) {
            text(ui, error.to_string(), 14.0, theme::BAD);
        }
        for row in usable.chunks(COLUMNS) {
            for (slot, &(key, arena)) in row_of::<COLUMNS>(ui, 182.0).into_iter().zip(row) {
                if Button::new(("arena", key), "").lit(key == current).first(key == current).at(ui, slot).clicked() {
                    lobby.arena.clone_from(key);
                    stays_open = false;
                }
                tile(gui, ui, slot.shrink(10.0), arena);
            }
        }
    });
    let note = say!(gui.words, "gallery-folder", folder = printable(&shelf.folder.display().to_string()));
    paragraph(page.painter(), gui.footer_slot(body.width() - 190.0), Align2::RIGHT_CENTER, note, 15.0, theme::MUTED);
    stays_open
}

fn tile(gui: &Gui, ui: &Ui, inside: Rect, arena: &Arena) {
    let (picture, caption) = inside.split_top_bottom_at_y(inside.bottom() - 24.0);
    paint_preview(ui.painter(), picture.with_max_y(picture.bottom() - 4.0), arena);
    let seats = label(
        ui.painter(),
        caption.right_center(),
        Align2::RIGHT_CENTER,
        say!(gui.words, "gallery-seats", spawns = arena.spawns().len()),
        14.0,
        theme::AMBER,
    );
    paragraph(
        ui.painter(),
        caption.with_max_x(seats.left()).translate(vec2(2.0, 0.0)),
        Align2::LEFT_CENTER,
        arena_name(arena, &gui.words),
        17.0,
        theme::CREAM,
    );
}
