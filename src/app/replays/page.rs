//! The page of replays: a tab for each folder of the archive, and a line for each game.

use super::{Listed, Listing, ReplayAction, list, run_action};
use crate::{
    app::writer::ReplayWriter,
    replay::{RECENT, ReplayFolder, UNFINISHED},
    shell::prelude::*,
    store::printable,
};

const ROW: f32 = 58.0;
const WIDTH: f32 = 900.0;
const ACTION: f32 = 120.0;

pub(super) fn show(mut commands: Commands, gui: Gui, mut writer: ResMut<ReplayWriter>, mut listing: ResMut<Listing>) {
    let (mut page, body) = gui.page("title-replays");
    let (sheet, footer) = split_footer(narrowed(body, WIDTH));
    let (tabs, rest) = sheet.split_top_bottom_at_y(sheet.top() + 44.0);
    for (slot, &folder) in slots_across(tabs, ReplayFolder::VARIANTS.len(), 10.0).zip(ReplayFolder::VARIANTS) {
        let tab = gui.button(&format!("replays-{}", <&str>::from(folder))).lit(folder == listing.folder);
        if tab.first(folder == listing.folder).at(&page, slot).clicked() {
            listing.folder = folder;
            commands.run_system_cached(list);
        }
    }
    let mut ui = column(&mut page, rest.with_min_y(rest.top() + 10.0));
    if listing.entries.is_empty() {
        let caption = gui.words.get("replays-none");
        paragraph(ui.painter(), ui.max_rect(), Align2::CENTER_CENTER, caption, 20.0, theme::MUTED);
    }
    for name in ["replay", "replay-continue", "replay-action"] {
        let lines =
            listing.entries.iter().enumerate().filter(|(_, entry)| name != "replay-continue" || entry.can_go_on);
        step_through(&gui, &lines.map(|(index, _)| button_id((name, index))).collect::<Vec<_>>(), 1);
    }
    egui::ScrollArea::vertical().id_salt(listing.folder).auto_shrink(false).show(&mut ui, |ui| {
        for (index, entry) in listing.entries.iter().enumerate() {
            if let Some(action) = line(&gui, ui, index, entry, listing.folder) {
                commands.run_system_cached_with(run_action, action);
            }
        }
    });
    let path = printable(&writer.archive().folder(listing.folder).display().to_string());
    let message = format!("replays-note-{}", <&str>::from(listing.folder));
    let note = say!(gui.words, &message, recent = RECENT, unfinished = UNFINISHED, folder = path);
    let (room, slot) = split_right(footer, 170.0);
    paragraph(page.painter(), room, Align2::LEFT_CENTER, note, 15.0, theme::MUTED);
    gui.choose_file_button(&page, slot, &["json"]);
    if gui.back_button(&page) {
        commands.set_state(Screen::Title);
    }
}

fn line(gui: &Gui, ui: &mut Ui, index: usize, entry: &Listed, folder: ReplayFolder) -> Option<ReplayAction> {
    let ([row], path) = (row_of(ui, ROW), || entry.path.clone());
    let row = row.shrink2(vec2(8.0, 0.0));
    let button = row.with_min_x(row.right() - ACTION);
    let onward = button.translate(vec2(-ACTION - 8.0, 0.0));
    let main = row.with_max_x(if entry.can_go_on { onward } else { button }.left() - 8.0);
    let watches = Button::new(("replay", index), "").at(ui, main).clicked();
    icon(ui.painter(), entry.picture, main.left_center() + vec2(34.0, 0.0), 42.0);
    icon(ui.painter(), Glyph::Play.picture(), main.right_center() - vec2(26.0, 0.0), 24.0);
    let words = main.shrink2(vec2(0.0, 6.0)).with_min_x(main.left() + 66.0).with_max_x(main.right() - 44.0);
    let (name, details) = words.split_top_bottom_at_fraction(0.55);
    paragraph(ui.painter(), name, Align2::LEFT_CENTER, &entry.name, 19.0, theme::CREAM);
    paragraph(ui.painter(), details, Align2::LEFT_CENTER, &entry.details, 14.0, theme::MUTED);
    let (message, action) = match folder {
        ReplayFolder::Recent | ReplayFolder::Unfinished => {
            ("replays-keep", ReplayAction::Move(path(), ReplayFolder::Kept))
        }
        ReplayFolder::Kept => ("replays-release", ReplayAction::Move(path(), ReplayFolder::Recent)),
    };
    let acts = Button::new(("replay-action", index), gui.words.get(message)).at(ui, button).clicked();
    let goes_on = entry.can_go_on
        && Button::new(("replay-continue", index), gui.words.get("title-continue")).at(ui, onward).clicked();
    acts.then_some(action)
        .or(watches.then(|| ReplayAction::Watch(path())))
        .or(goes_on.then(|| ReplayAction::Continue(path())))
}
