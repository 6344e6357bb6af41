//! Dialogs, and the choices that they offer.

use bevy_egui::egui::{self, Color32, Rect, Ui};

use super::{Gui, card_frame, columns_in, rows_of, slots_across, text};
use crate::shell::theme;

const CHOICE: egui::Vec2 = egui::vec2(120.0, 46.0);
const LONGEST_COLUMN: usize = 9;
/// On a low screen a dialog makes up in width what it lacks in height.
const LOW_WIDTH: f32 = 620.0;

impl Gui<'_, '_> {
    /// A column of buttons, the first of them the main one, or several if one is too long. Says which was clicked.
    pub fn choices<T>(&self, ui: &mut Ui, accent: Color32, entries: Vec<(&str, T)>) -> Option<T> {
        let (count, gap) = (entries.len(), ui.spacing().item_spacing.y);
        let slots = if self.is_compact() {
            let rows = (((ui.available_height() + gap) / (theme::FINGER + gap)) as usize).max(1);
            let columns = count.div_ceil(rows).min(columns_in(ui.available_width(), CHOICE.x));
            rows_of(ui, count, columns, theme::FINGER)
        } else {
            ui.add_space(gap);
            let columns = if count > LONGEST_COLUMN { 2 } else { 1 };
            let height =
                ((self.screen().height() - 200.0) / count.div_ceil(columns) as f32 - gap).min(CHOICE.y).floor();
            rows_of(ui, count, columns, self.target(height))
        };
        self.choices_in(ui, slots, accent, entries)
    }

    /// As [`Self::choices`], side by side.
    pub fn choices_across<T>(&self, ui: &Ui, row: Rect, accent: Color32, entries: Vec<(&str, T)>) -> Option<T> {
        self.choices_in(ui, slots_across(row, entries.len(), 10.0).collect(), accent, entries)
    }

    fn choices_in<T>(&self, ui: &Ui, slots: Vec<Rect>, accent: Color32, entries: Vec<(&str, T)>) -> Option<T> {
        let mut chosen = None;
        for (index, (slot, (message, choice))) in slots.into_iter().zip(entries).enumerate() {
            let button = self.button(message).accent(accent);
            let button = if index == 0 { button.primary() } else { button };
            if if slot.width() < 220.0 { button.small() } else { button }.at(ui, slot).clicked() {
                chosen = Some(choice);
            }
        }
        chosen
    }

    /// Asks before progress is lost, with the focus on keeping it. `note` says what would go.
    pub fn confirm_loss(&self, note: &str, accent: Color32) -> Option<bool> {
        let answer = self.dialog("confirm", 380.0, |ui| {
            text(ui, self.words.get("confirm-title"), 28.0, theme::CREAM);
            text(ui, self.words.get(note), 17.0, theme::MUTED);
            self.choices(ui, accent, vec![("confirm-no", false), ("confirm-yes", true)])
        });
        answer.or(self.wants_back().then_some(false))
    }

    /// A card in the middle of the window that takes the pointer and the keys from all else.
    pub fn dialog<R>(&self, name: &str, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let margin = if self.is_compact() { 14.0 } else { 26.0 };
        let room = self.screen().shrink(margin + 10.0).size();
        let frame = card_frame().inner_margin(margin).corner_radius(20).stroke((2.0, theme::LINE));
        let modal =
            egui::Modal::new(egui::Id::new(name)).frame(frame).backdrop_color(theme::NIGHT.gamma_multiply(0.88));
        let shown = modal.show(self.ctx(), |ui| {
            ui.set_width(if self.is_low() { LOW_WIDTH } else { width }.min(room.x));
            let area = egui::ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y);
            area.show(ui, |ui| ui.vertical_centered(contents).inner).inner
        });
        shown.inner
    }
}
