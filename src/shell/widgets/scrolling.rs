//! What scrolls when it has too little room: by the wheel, by a finger, or after the focus.

use std::ops::Range;

use bevy_egui::egui::{self, Key, Rect, ScrollArea, Ui, vec2};

use super::{GAP, Gui, card, column};

/// Of an arrow key.
const STRIDE: f32 = 120.0;

/// Gives the contents the room, or where that is lower than they need, their height in a list that scrolls.
pub fn scrolled<R>(ui: &mut Ui, room: Rect, least_height: f32, contents: impl FnOnce(&mut Ui, Rect) -> R) -> R {
    let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(room));
    if room.height() >= least_height {
        return contents(&mut inside, room);
    }
    let shown = ScrollArea::vertical().auto_shrink(false).show(&mut inside, |ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width() - GAP, least_height));
        contents(ui, rect)
    });
    shown.inner
}

/// Draws a card, with a column inside it that is as long as its contents.
pub fn scrolling_column<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    card(ui.painter(), rect);
    let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(rect.shrink2(vec2(2.0, 6.0))));
    let padded = |ui: &mut Ui| egui::Frame::NONE.inner_margin(vec2(12.0, 8.0)).show(ui, contents).inner;
    ScrollArea::vertical().auto_shrink(false).show(&mut inside, padded).inner
}

/// A column whose [`list`] takes what is left of it, or for a finger one that scrolls as a whole.
pub fn side_panel(gui: &Gui, ui: &mut Ui, rect: Rect, least_height: f32, contents: impl FnOnce(&mut Ui)) {
    if gui.has_large_targets() {
        scrolling_column(ui, rect, contents);
    } else {
        scrolled(ui, rect, least_height, |ui, room| contents(&mut column(ui, room)));
    }
}

/// Rows of one height at the end of a panel. They scroll by themselves, unless the whole panel does.
pub fn list(gui: &Gui, ui: &mut Ui, height: f32, rows: usize, show: impl FnOnce(&mut Ui, Range<usize>)) {
    if gui.has_large_targets() {
        return show(ui, 0..rows);
    }
    let pitch = height + ui.spacing().item_spacing.y;
    let whole_rows = (ui.available_height() / pitch).floor() * pitch;
    ScrollArea::vertical().max_height(whole_rows).auto_shrink(false).show_rows(ui, height, rows, show);
}

/// For what scrolls, and has no button for the focus to go to.
pub fn scroll_by_keys(gui: &Gui, ui: &Ui) {
    for (_, way) in [(Key::ArrowUp, 1.0), (Key::ArrowDown, -1.0)].into_iter().filter(|&(key, _)| gui.pressed(key)) {
        ui.scroll_with_delta(vec2(0.0, way * STRIDE));
    }
}
