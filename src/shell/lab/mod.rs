//! What the two games' Labs have in common: their layout, their lessons, and the parts of their panels.

mod history;
mod paint_cursor;

use bevy::prelude::{Commands, CommandsStatesExt};
pub use history::History;
pub use paint_cursor::{PaintCursor, Touch};
use strum::VariantArray;

use super::prelude::*;

const LEFT: f32 = 272.0;
const RIGHT: f32 = 284.0;
const GAP: f32 = 10.0;
const BAR: f32 = 42.0;
const STATUS: f32 = 26.0;
const LESSON: f32 = 128.0;
pub const ROW: f32 = 34.0;

pub struct Layout {
    pub left: Rect,
    pub right: Rect,
    pub bar: Rect,
    /// For a lesson, or else for a line about the board.
    pub note: Rect,
    pub board: Rect,
    pub foot: Rect,
}

impl Layout {
    pub fn of(gui: &Gui, has_lesson: bool) -> Self {
        let page = gui.screen().shrink(MARGIN);
        let middle = page.with_min_x(page.left() + LEFT + GAP).with_max_x(page.right() - RIGHT - GAP);
        let bar = middle.with_max_y(middle.top() + BAR);
        let note = Rect::from_min_size(
            bar.left_bottom() + vec2(0.0, 8.0),
            vec2(bar.width(), if has_lesson { LESSON } else { STATUS }),
        );
        let foot = middle.with_min_y(middle.bottom() - TRANSPORT_HEIGHT);
        Self {
            left: page.with_max_x(page.left() + LEFT),
            right: page.with_min_x(page.right() - RIGHT),
            board: middle.with_min_y(note.bottom() + 8.0).with_max_y(foot.top() - GAP),
            bar,
            note,
            foot,
        }
    }

    /// Undo and redo, at the left of the bar. Gives the slots that are left, and whether the history moved.
    pub fn bar<const SLOTS: usize, T: Clone + PartialEq>(
        &self,
        gui: &Gui,
        ui: &Ui,
        history: &mut History<T>,
        has_keys: bool,
    ) -> ([Rect; SLOTS], bool) {
        let (arrows, rest) = self.bar.split_left_right_at_x(self.bar.left() + 112.0);
        let mut has_moved = false;
        let ways = [("lab-undo", Glyph::Undo, Key::Z, -1), ("lab-redo", Glyph::Redo, Key::Y, 1)];
        for (slot, (id, glyph, key, step)) in slots_across(arrows, 2, 8.0).zip(ways) {
            // It is only dimmed at the end of the history, since a disabled button would drop the focus.
            let is_pressed = Button::new(id, "").at(ui, slot).clicked() || (has_keys && gui.pressed(key));
            let tint = if history.can_step(step) { Color32::WHITE } else { theme::LINE };
            glyph.picture().paint(ui.painter(), Rect::from_center_size(slot.center(), vec2(26.0, 26.0)), tint);
            has_moved |= is_pressed && history.step(step);
        }
        (parts_of(rest.with_min_x(rest.left() + 8.0), 8.0), has_moved)
    }

    /// A warning about the board takes the place of what to try. Says whether it was closed.
    pub fn lesson(&self, gui: &Gui, ui: &Ui, key: &str, accent: Color32, warning: Option<String>) -> bool {
        let (painter, inside) = (ui.painter(), self.note.shrink2(vec2(14.0, 8.0)));
        card(painter, self.note);
        let part =
            |top: f32, height: f32| Rect::from_min_size(inside.min + vec2(0.0, top), vec2(inside.width(), height));
        label(painter, inside.min, Align2::LEFT_TOP, gui.words.get(&format!("lab-lesson-{key}")), 19.0, accent);
        let caption = gui.words.get(&format!("lab-lesson-{key}-text"));
        paragraph(painter, part(28.0, 60.0), Align2::LEFT_TOP, caption, 15.0, theme::CREAM);
        let (line, colour) = match warning {
            Some(warning) => (warning, theme::BAD),
            None => (gui.words.get(&format!("lab-lesson-{key}-try")), theme::GOOD),
        };
        paragraph(painter, part(88.0, 24.0), Align2::LEFT_CENTER, line, 15.0, colour);
        let corner = Align2::RIGHT_TOP.align_size_within_rect(vec2(76.0, 26.0), inside.translate(vec2(6.0, -1.0)));
        gui.button("lab-close-lesson").small().accent(accent).at(ui, corner).clicked()
    }

    pub fn status(&self, ui: &Ui, line: String, colour: Color32) {
        paragraph(ui.painter(), self.note, Align2::CENTER_CENTER, line, 16.0, colour);
    }

    /// At the foot of the left panel. Says whether it, or Escape, was pressed.
    pub fn back(&self, gui: &Gui, ui: &Ui) -> bool {
        gui.back_button_at(ui, foot_of(self.left.shrink(14.0)))
    }
}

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
    let (ui, body) = gui.page("lab-lessons");
    let list = Rect::from_center_size(body.center(), vec2(640.0, lessons.len() as f32 * 94.0 - GAP));
    let mut pick = if gui.back_button(&ui) { Pick::Cancelled } else { Pick::Pending };
    for (index, &(key, picture)) in lessons.iter().enumerate() {
        let slot = Rect::from_min_size(list.min + vec2(0.0, index as f32 * 94.0), vec2(list.width(), 84.0));
        let button = gui.button(&format!("lab-lesson-{key}")).detail(gui.words.get(&format!("lab-lesson-{key}-about")));
        if button.icon(Picture::named(picture)).accent(accent).first(index == 0).at(&ui, slot).clicked() {
            pick = Pick::Chosen(index);
        }
    }
    pick
}

/// A caption, and a button that goes through the values in turn. Each is named by its message in `family`.
pub fn cycler<T>(gui: &Gui, ui: &mut Ui, message: &str, family: &str, value: T) -> T
where
    T: Copy + PartialEq + VariantArray + Into<&'static str>,
{
    let [row] = row_of(ui, ROW);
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

/// The two ways out of a replay, at the foot of its column. Says whether the one to the Lab was taken.
pub fn replay_exits(commands: &mut Commands, gui: &Gui, side: &Ui, accent: Color32) -> bool {
    let foot = foot_of(side.max_rect());
    let to_lab = gui.button("open-in-lab").accent(accent).at(side, foot.translate(vec2(0.0, -50.0))).clicked();
    if gui.back_button_at(side, foot) {
        commands.set_state(Screen::Replays);
    }
    to_lab
}
