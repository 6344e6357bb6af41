//! A caption on the left, and on the right the control that changes its value.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};

use super::{
    Gui,
    button::{Button, button_id},
    layout::row_of,
    paint::{label_centre, paragraph},
};
use crate::{grid::Size, shell::theme};

const CONTROL: f32 = 150.0;

/// Writes the message, and gives the room for the control.
pub fn captioned(gui: &Gui, ui: &Ui, row: Rect, message: &str) -> Rect {
    paragraph(
        ui.painter(),
        row.with_max_x(row.right() - CONTROL),
        Align2::LEFT_CENTER,
        gui.words.get(message),
        17.0,
        theme::MUTED,
    );
    row.with_min_x(row.right() - CONTROL)
}

/// A value between a minus and a plus. Returns the value after any click on them.
pub fn stepper(
    gui: &Gui,
    ui: &Ui,
    row: Rect,
    message: &str,
    shown: String,
    value: i32,
    range: RangeInclusive<i32>,
) -> i32 {
    bare_stepper(ui, captioned(gui, ui, row, message), message, shown, value, range)
}

/// A [`stepper`] with no caption.
pub fn bare_stepper(ui: &Ui, control: Rect, name: &str, shown: String, value: i32, range: RangeInclusive<i32>) -> i32 {
    paragraph(
        ui.painter(),
        control.shrink2(vec2(theme::FINGER, 0.0)),
        Align2::CENTER_CENTER,
        shown,
        20.0,
        theme::CREAM,
    );
    let mut stepped = value;
    for (step, sign, side) in [(-1, "−", Align2::LEFT_CENTER), (1, "+", Align2::RIGHT_CENTER)] {
        let slot = side.align_size_within_rect(vec2(theme::FINGER, control.height()), control);
        if Button::new((name, step), "").at(ui, slot).clicked() {
            stepped += step;
        }
        // At its limit it is only dimmed, since a disabled button would drop the focus.
        let ink = if range.contains(&(value + step)) { theme::CREAM } else { theme::LINE };
        label_centre(ui.painter(), slot.center(), sign, 22.0, ink);
    }
    stepped.clamp(*range.start(), *range.end())
}

/// One for the rows and one for the columns. A side that is already too short is left as it is.
pub fn size_steppers(gui: &Gui, ui: &mut Ui, height: f32, size: Size, sides: RangeInclusive<i32>) -> Size {
    let [rows, cols] = [("rows", size.rows), ("columns", size.cols)].map(|(message, side)| {
        let [row] = row_of(ui, gui.target(height));
        stepper(gui, ui, row, message, side.to_string(), side, side.min(*sides.start())..=*sides.end())
    });
    Size::new(rows, cols)
}

/// One line of text to type, of at most so many characters.
pub fn line_field(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    text: &mut String,
    hint: String,
    longest: usize,
) -> egui::Response {
    let field = egui::TextEdit::singleline(text).id(button_id(name)).font(egui::FontId::proportional(17.0));
    let field = field.hint_text(egui::RichText::new(hint).size(17.0).color(theme::FADED)).char_limit(longest);
    ui.place(rect, field.vertical_align(egui::Align::Center).margin(vec2(12.0, 4.0)).min_size(rect.size()))
}

/// The value after this one, and round again.
pub fn next_of<T: Copy + PartialEq>(values: &[T], value: T) -> T {
    values[values.iter().position(|&other| other == value).map_or(0, |index| (index + 1) % values.len())]
}
