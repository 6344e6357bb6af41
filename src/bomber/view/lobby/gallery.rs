//! The choice of arena, from previews. Files that cannot be used are listed with their errors.

use super::{ArenaList, Lobby};
use crate::{
    bomber::view::{prelude::*, preview::arena_grid},
    store::printable,
};

/// Says whether it stays open.
pub fn show(gui: &Gui, arenas: &ArenaList, lobby: &mut Lobby) -> bool {
    let current = &arenas.chosen(lobby).0.key;
    let usable: Vec<_> =
        arenas.entries.iter().filter_map(|entry| Some((entry.key.as_str(), entry.arena.as_ref().ok()?))).collect();
    let (mut page, body) = gui.page("lobby-arena");
    let mut stays_open = !gui.back_button(&page);
    let mut ui = page.new_child(egui::UiBuilder::new().max_rect(body));
    egui::ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        for error in arenas.entries.iter().filter_map(|entry| entry.arena.as_ref().err()) {
            text(ui, error.to_string(), 14.0, theme::BAD);
        }
        if let Some(index) = arena_grid(gui, ui, &usable, current) {
            lobby.arena = usable[index].0.to_owned();
            stays_open = false;
        }
    });
    let message = if gui.can_drop_files() { "gallery-folder-or-drop" } else { "gallery-folder" };
    let note = say!(gui.words, message, folder = printable(&arenas.folder.display().to_string()));
    let room = gui.footer_slot(body.width()).shrink2(egui::vec2(190.0, 0.0));
    paragraph(page.painter(), room, Align2::CENTER_CENTER, note, 15.0, theme::MUTED);
    gui.choose_file_button(&page, gui.footer_slot(170.0), &["toml", "xml", "desktop", "txt"]);
    stays_open
}
