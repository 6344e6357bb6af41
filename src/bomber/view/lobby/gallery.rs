//! The choice of arena, or of those to draw from. Files that cannot be used are listed with their errors.

use super::{
    arena_list::{ArenaList, Entry},
    choices::{ArenaDraw, Lobby},
};
use crate::{
    bomber::{
        arena::GENERATED,
        view::{prelude::*, preview::arena_grid},
    },
    store::{plain_name, printable},
};

/// Says whether it stays open.
pub fn show(commands: &mut Commands, gui: &Gui, arenas: &ArenaList, lobby: &mut Lobby) -> bool {
    let (mut page, body) = gui.page("lobby-arena");
    let message = match *gui.host {
        Host { is_page: true, .. } => "gallery-here",
        Host { can_drop_files: true, .. } => "gallery-folder-or-drop",
        _ => "gallery-folder",
    };
    let note = say!(gui.words, message, folder = printable(&arenas.folder.display().to_string()));
    let (body, footer) = gui.footer(&page, body, (note, theme::MUTED), 400.0);
    let (tabs, list) = split_top(body, 44.0);
    let current = &arenas.chosen(lobby).0.key;
    let offered = arenas.entries.iter().filter(|entry| lobby.draw == ArenaDraw::One || entry.key != GENERATED);
    let usable: Vec<_> = offered.filter_map(|entry| Some((entry.key.as_str(), entry.arena.as_ref().ok()?))).collect();
    let mut stays_open = !gui.back_button(&page);
    let mut ui = page.new_child(egui::UiBuilder::new().max_rect(list));
    egui::ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        for error in arenas.entries.iter().filter_map(|entry| entry.arena.as_ref().err()) {
            text(ui, error.to_string(), 14.0, theme::BAD);
        }
        let is_chosen = |key: &str| match lobby.draw {
            ArenaDraw::One => key == current,
            ArenaDraw::All => true,
            ArenaDraw::Few => lobby.pool.iter().any(|other| other == key),
        };
        let Some(clicked) = arena_grid(gui, ui, &usable, is_chosen).map(|index| usable[index].0) else { return };
        if lobby.draw == ArenaDraw::One {
            lobby.arena = clicked.to_owned();
            stays_open = false;
        } else {
            let keys = usable.iter().map(|&(key, _)| key).filter(|&key| is_chosen(key) != (key == clicked));
            lobby.pool = keys.map(str::to_owned).collect();
            lobby.draw = ArenaDraw::Few;
        }
    });
    lobby.draw = gui.tabs(&page, tabs, "draw", lobby.draw);
    files(commands, gui, &page, footer, arenas.chosen(lobby));
    stays_open
}

/// The ways in and out for arenas. What goes out is the one that is chosen.
fn files(commands: &mut Commands, gui: &Gui, ui: &Ui, row: Rect, (entry, arena): (&Entry, &Arena)) {
    let [open, save, copy] = parts_of(row, GAP);
    if gui.button("choose-file").small().at(ui, open).clicked() {
        commands.write_message(Transfer::ChooseFile(&["toml", "xml", "desktop", "txt"]));
    }
    if gui.button("gallery-save").small().at(ui, save).clicked() {
        commands.write_message(Transfer::SaveFile {
            name: plain_name(&format!("{}.toml", arena.name)),
            text: arena.to_toml(),
        });
    }
    if gui.button("gallery-copy").small().at(ui, copy).clicked()
        && let Some(link) = entry.link()
    {
        gui.copy(commands, link.at(gui.host.address.as_deref().unwrap_or_default()), "link-copied");
    }
}
