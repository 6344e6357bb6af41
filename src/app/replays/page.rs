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
    let path = printable(&writer.archive().folder(listing.folder).display().to_string());
    let message = match listing.folder {
        ReplayFolder::Kept if gui.host.is_page => "replays-note-kept-here".to_owned(),
        folder => format!("replays-note-{}", <&str>::from(folder)),
    };
    let note = say!(gui.words, &message, recent = RECENT, unfinished = UNFINISHED, folder = path);
    let (sheet, slot) = gui.footer(&page, narrowed(body, WIDTH), (note, theme::MUTED), 170.0);
    let (tabs, rest) = split_top(sheet, 44.0);
    let folder = gui.tabs(&page, tabs, "replays", listing.folder);
    if folder != listing.folder {
        listing.folder = folder;
        commands.run_system_cached(list);
    }
    let mut ui = column(&mut page, rest);
    if listing.entries.is_empty() {
        let caption = gui.words.get("replays-none");
        paragraph(ui.painter(), ui.max_rect(), Align2::CENTER_CENTER, caption, 20.0, theme::MUTED);
    }
    for name in ["replay", "replay-continue", "replay-action", "replay-save"] {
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
    if gui.button("choose-file").at(&page, slot).clicked() {
        commands.write_message(Transfer::ChooseFile(&["json"]));
    }
    if gui.back_button(&page) {
        commands.set_state(Screen::Title);
    }
}

fn line(gui: &Gui, ui: &mut Ui, index: usize, entry: &Listed, folder: ReplayFolder) -> Option<ReplayAction> {
    let path = || entry.path.clone();
    // On a narrow screen its buttons go under it.
    let [row] = row_of(ui, if gui.is_narrow() { ROW + GAP + theme::FINGER + 8.0 } else { ROW });
    let row = row.with_max_x(row.right() - 8.0);
    let (main, actions) = if gui.is_narrow() {
        split_top(row.with_max_y(row.bottom() - 8.0), ROW)
    } else {
        split_right(row, ROW + (ACTION + GAP) * if entry.can_go_on { 2.0 } else { 1.0 })
    };
    let (actions, save) = split_right(actions, ROW);
    let (onward, button) = split_right(actions, ACTION);
    let watches = Button::new(("replay", index), "").at(ui, main).clicked();
    icon(ui.painter(), entry.picture, main.left_center() + vec2(34.0, 0.0), 42.0);
    if !gui.is_narrow() {
        icon(ui.painter(), Glyph::Play.picture(), main.right_center() - vec2(26.0, 0.0), 24.0);
    }
    let words = main
        .shrink2(vec2(0.0, 6.0))
        .with_min_x(main.left() + 66.0)
        .with_max_x(main.right() - if gui.is_narrow() { 4.0 } else { 44.0 });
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
    let saves = Button::new(("replay-save", index), "").icon(Glyph::Download.picture()).at(ui, save).clicked();
    acts.then_some(action)
        .or(saves.then(|| ReplayAction::Save(path())))
        .or(watches.then(|| ReplayAction::Watch(path())))
        .or(goes_on.then(|| ReplayAction::Continue(path())))
}
