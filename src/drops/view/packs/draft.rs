//! The pack that the Lab is making: it gets its title here, and a board can be taken back to the Lab.

use super::{cards, shown::OpenPack};
use crate::drops::{
    pack::{LONGEST_TITLE, Pack, clean_title},
    view::{lab::OpenInLab, prelude::*},
};

pub fn show(commands: &mut Commands, gui: &Gui, draft: &mut Pack) {
    let (mut page, body) = gui.page("pack-draft");
    let (body, row) = gui.footer(&page, body, (gui.words.get("pack-draft-note"), theme::MUTED), 240.0);
    let (heading, room) = split_top(body, theme::FINGER);
    let field = line_field(
        &mut page,
        narrowed(heading, 620.0),
        "pack-name",
        &mut draft.title,
        gui.words.get("pack-name"),
        LONGEST_TITLE,
    );
    if gui.leaves_field(&field, Key::ArrowDown) {
        send_focus(gui, button_id("pack-finish"));
    }
    if let Some(index) = cards::show(gui, &mut page, room, draft, |_| (gui.words.get("pack-take-out"), theme::MUTED)) {
        commands.queue(OpenInLab(draft.puzzles.remove(index)));
    }
    let finish = gui.button("pack-finish").accent(theme::WATER).primary().enabled(!draft.puzzles.is_empty());
    if finish.at(&page, row).clicked() {
        draft.title = clean_title(&draft.title);
        commands.queue(OpenPack(draft.clone()));
    }
    if gui.back_button(&page) {
        commands.set_state(Screen::DropsLab);
    }
}
