//! What the two games' Labs have in common: their layout, their lessons, and the parts of their panels.

mod history;
mod layout;
mod paint_cursor;

use bevy::prelude::{Commands, CommandsStatesExt};
pub use history::History;
pub use layout::{LabPanel, Layout};
pub use paint_cursor::{PaintCursor, Touch};

use super::prelude::*;

pub const ROW: f32 = 34.0;

/// What came of a page that covers the Lab.
pub enum Pick<T> {
    Pending,
    Chosen(T),
    Cancelled,
}

impl<T> Pick<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Pick<U> {
        match self {
            Self::Pending => Pick::Pending,
            Self::Chosen(choice) => Pick::Chosen(convert(choice)),
            Self::Cancelled => Pick::Cancelled,
        }
    }
}

/// Each lesson is given by its key and the name of its picture.
pub fn lessons_page(gui: &Gui, lessons: &[(&str, &str)], accent: Color32) -> Pick<usize> {
    let (mut page, body) = gui.page("lab-lessons");
    let columns = if gui.is_low() { 2 } else { 1 };
    let height = height_of_rows(lessons.len().div_ceil(columns), 84.0);
    let mut pick = if gui.back_button(&page) { Pick::Cancelled } else { Pick::Pending };
    scrolled(&mut page, narrowed(body, 640.0 * columns as f32), height, |ui, room| {
        let slots =
            grid_slots(Rect::from_center_size(room.center(), vec2(room.width(), height)), lessons.len(), columns);
        for (index, (slot, &(key, picture))) in slots.into_iter().zip(lessons).enumerate() {
            let button =
                gui.button(&format!("lab-lesson-{key}")).detail(gui.words.get(&format!("lab-lesson-{key}-about")));
            if button.icon(Picture::named(picture)).accent(accent).first(index == 0).at(ui, slot).clicked() {
                pick = Pick::Chosen(index);
            }
        }
    });
    pick
}

/// A caption, and a button that goes through the values in turn. Each is named by its message in `family`.
pub fn cycler<T>(gui: &Gui, ui: &mut Ui, message: &str, family: &str, value: T) -> T
where
    T: Copy + PartialEq + VariantArray + Into<&'static str>,
{
    let [row] = row_of(ui, gui.target(ROW));
    let button = Button::new(message, gui.words.of(family, value)).small();
    if button.at(ui, captioned(gui, ui, row, message)).clicked() { next_of(T::VARIANTS, value) } else { value }
}

/// A line of a legend. `sample` draws what it explains, in a small square.
pub fn legend(ui: &mut Ui, meaning: String, sample: impl FnOnce(&Painter, Rect)) {
    let font = egui::FontId::proportional(14.0);
    let words = ui.painter().layout(meaning, font, theme::MUTED, ui.available_width() - 28.0);
    let [line] = row_of(ui, words.size().y.max(18.0));
    sample(ui.painter(), Rect::from_min_size(line.min, vec2(18.0, 18.0)));
    ui.painter().galley(egui::pos2(line.left() + 28.0, line.center().y - words.size().y / 2.0), words, theme::MUTED);
}

/// The plainest sample for a legend.
pub fn patch(colour: Color32) -> impl FnOnce(&Painter, Rect) {
    move |painter, square| _ = painter.rect_filled(square.shrink(1.0), 4.0, colour)
}

/// A tool's name and what it does, in a room that is the same for every tool, so that nothing jumps.
pub fn describe_tool(ui: &mut Ui, name: String, description: String, accent: Color32) {
    let [room] = row_of(ui, 84.0);
    label(ui.painter(), room.min + vec2(0.0, 3.0), Align2::LEFT_TOP, name, 17.0, accent);
    paragraph(ui.painter(), room.with_min_y(room.top() + 27.0), Align2::LEFT_TOP, description, 14.0, theme::MUTED);
}

/// The two ways out of a replay. Says whether the one to the Lab was taken.
pub fn replay_exits(commands: &mut Commands, gui: &Gui, ui: &Ui, hud: &Hud, accent: Color32) -> bool {
    if gui.back_button(ui) {
        commands.set_state(Screen::Replays);
    }
    let button = Button::new("open-in-lab", gui.words.get("lab-short")).small().accent(accent);
    button.icon(Picture::named("shell/places")).at(ui, hud.second_button).clicked()
}
