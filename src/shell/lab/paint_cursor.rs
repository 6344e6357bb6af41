//! A board that can be painted on, among buttons. The arrows move a cursor over it, and off its edge
//! they move the focus on, so the keys or a gamepad alone can do all that the mouse can.

use bevy_egui::egui::{FocusDirection, PointerButton, Sense};

use crate::{
    grid::{Cell, Size},
    shell::{controls::ARROWS, prelude::*},
};

/// In the order of [`ARROWS`].
const WAYS_OUT: [FocusDirection; 4] =
    [FocusDirection::Up, FocusDirection::Right, FocusDirection::Down, FocusDirection::Left];

#[derive(Default)]
pub struct PaintCursor {
    /// The cell to show a cursor on.
    pub cursor: Option<Cell>,
    /// Where the keys or the pointer last were, even if both have left since.
    last: Cell,
    /// A button that was pressed on the board is still down.
    pub is_stroking: bool,
}

pub struct Touch {
    pub cells: Vec<Cell>,
    /// It is a press, and not the drag after one.
    pub begins: bool,
    /// By the right button.
    pub erases: bool,
}

impl PaintCursor {
    pub fn show(&mut self, gui: &Gui, ui: &Ui, field: &Playfield, size: Size) -> Option<Touch> {
        let response = ui.interact(field.board_rect(), button_id("easel"), Sense::click());
        let (pointer, before) = (ui.input(|input| input.pointer.clone()), self.last);
        let is_pressed = pointer.primary_pressed() || pointer.secondary_pressed();
        self.last = Cell::new(before.row.min(size.rows - 1), before.col.min(size.cols - 1));
        self.is_stroking &= pointer.any_down();
        if let Some(hovered) = field.hovered.filter(|_| is_pressed || pointer.delta() != egui::Vec2::ZERO) {
            let from = if is_pressed { hovered } else { self.last };
            self.last = hovered;
            self.is_stroking |= is_pressed;
            if self.is_stroking || !(pointer.any_down() || ui.ctx().text_edit_focused()) {
                response.request_focus();
            }
            self.cursor = Some(hovered);
            let erases = pointer.secondary_pressed() || pointer.button_down(PointerButton::Secondary);
            let is_new = is_pressed || from != hovered;
            return (self.is_stroking && is_new).then(|| Touch {
                cells: line(from, hovered),
                begins: is_pressed,
                erases,
            });
        }
        self.cursor = response.has_focus().then_some(self.last);
        if !response.has_focus() || response.gained_focus() {
            return None;
        }
        let arrows = egui::EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        for ((_, heading), way_out) in ARROWS.into_iter().zip(WAYS_OUT).filter(|&((key, _), _)| gui.pressed(key)) {
            match self.last.step(heading) {
                next if size.contains(next) => self.last = next,
                _ => ui.memory_mut(|memory| memory.move_focus(way_out)),
            }
        }
        (gui.pressed(Key::Enter) || gui.pressed(Key::Space)).then(|| Touch {
            cells: vec![self.last],
            begins: true,
            erases: false,
        })
    }
}

/// So that a quick drag leaves no gaps.
fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
    let along =
        |from: i32, to: i32, step: u32| egui::lerp(from as f32..=to as f32, step as f32 / steps as f32).round() as i32;
    (1..=steps).map(|step| Cell::new(along(from.row, to.row, step), along(from.col, to.col, step))).collect()
}
