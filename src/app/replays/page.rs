//! The page of replays: a tab for each drawer of the archive, and a line for each game.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};
use strum::VariantArray;

use super::{Errand, Journal, Listed, Listing, list, run_errand};
use crate::{
    replay::{Drawer, RECENT, UNFINISHED},
    shell::{
        screen::Screen,
        theme,
        widgets::{Button, Glyph, Gui, button_id, column, icon, label, paragraph, row_of, slots_across, step_through},
        words::say,
    },
    store::printable,
};

const ROW: f32 = 58.0;
const WIDTH: f32 = 850.0;
const ACTION: f32 = 140.0;

pub(super) fn show(mut commands: Commands, gui: Gui, mut journal: ResMut<Journal>, mut listing: ResMut<Listing>) {
    let (mut page, body) = gui.page("title-replays");
    let sheet = Rect::from_center_size(body.center(), vec2(WIDTH, body.height()));
    let (tabs, rest) = sheet.split_top_bottom_at_y(sheet.top() + 44.0);
    for (slot, &drawer) in slots_across(tabs, Drawer::VARIANTS.len(), 10.0).zip(Drawer::VARIANTS) {
        let tab = gui.button(&format!("replays-{}", <&str>::from(drawer))).lit(drawer == listing.drawer);
        if tab.first(drawer == listing.drawer).at(&page, slot).clicked() {
            listing.drawer = drawer;
            commands.run_system_cached(list);
        }
    }
    let mut ui = column(&mut page, rest.with_min_y(rest.top() + 10.0));
    if listing.entries.is_empty() {
        paragraph(
            ui.painter(),
            ui.max_rect(),
            Align2::CENTER_CENTER,
            gui.words.get("replays-none"),
            20.0,
            theme::MUTED,
        );
    }
    for name in ["replay", "replay-continue", "replay-action"] {
        let lines =
            listing.entries.iter().enumerate().filter(|(_, entry)| name != "replay-continue" || entry.can_go_on);
        step_through(&gui, &lines.map(|(index, _)| button_id((name, index))).collect::<Vec<_>>(), 1);
    }
    egui::ScrollArea::vertical().id_salt(listing.drawer).auto_shrink(false).show(&mut ui, |ui| {
        for (index, entry) in listing.entries.iter().enumerate() {
            if let Some(errand) = line(&gui, ui, index, entry, listing.drawer) {
                commands.run_system_cached_with(run_errand, errand);
            }
        }
    });
    let folder = printable(&journal.archive().folder(listing.drawer).display().to_string());
    let message = format!("replays-note-{}", <&str>::from(listing.drawer));
    let note = say!(gui.words, &message, recent = RECENT, unfinished = UNFINISHED, folder = folder);
    let room =
        Rect::from_center_size(egui::pos2(body.center().x, gui.footer_slot(0.0).center().y), vec2(WIDTH - 20.0, 46.0));
    paragraph(page.painter(), room, Align2::CENTER_CENTER, note, 15.0, theme::MUTED);
    gui.choose_file_button(&page, gui.footer_slot(170.0), &["json"]);
    if gui.back_button(&page) {
        commands.set_state(Screen::Title);
    }
}

fn line(gui: &Gui, ui: &mut Ui, index: usize, entry: &Listed, drawer: Drawer) -> Option<Errand> {
    let ([row], path) = (row_of(ui, ROW), || entry.path.clone());
    let row = row.shrink2(vec2(8.0, 0.0));
    let action = row.with_min_x(row.right() - ACTION);
    let onward = action.translate(vec2(-ACTION - 8.0, 0.0));
    let main = row.with_max_x(if entry.can_go_on { onward } else { action }.left() - 8.0);
    let watches = Button::new(("replay", index), "").at(ui, main).clicked();
    icon(ui.painter(), entry.picture, main.left_center() + vec2(34.0, 0.0), 42.0);
    icon(ui.painter(), Glyph::Play.picture(), main.right_center() - vec2(26.0, 0.0), 24.0);
    let details = main.right_center() - vec2(52.0, 0.0);
    let details = label(ui.painter(), details, Align2::RIGHT_CENTER, &entry.details, 15.0, theme::MUTED);
    let name = Rect::from_x_y_ranges(main.left() + 66.0..=details.left() - 12.0, main.shrink(14.0).y_range());
    paragraph(ui.painter(), name, Align2::LEFT_CENTER, &entry.name, 19.0, theme::CREAM);
    let (message, errand) = match drawer {
        Drawer::Recent | Drawer::Unfinished => ("replays-keep", Errand::Move(path(), Drawer::Kept)),
        Drawer::Kept => ("replays-release", Errand::Move(path(), Drawer::Recent)),
    };
    let acts = Button::new(("replay-action", index), gui.words.get(message)).at(ui, action).clicked();
    let goes_on = entry.can_go_on
        && Button::new(("replay-continue", index), gui.words.get("title-continue")).at(ui, onward).clicked();
    acts.then_some(errand).or(watches.then(|| Errand::Watch(path()))).or(goes_on.then(|| Errand::Continue(path())))
}
