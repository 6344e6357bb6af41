//! The parts that every screen is built from.

mod button;
mod fields;
mod glyph;
mod paint;
mod transport;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext,
    egui::{self, Align2, Rect, vec2},
};
pub use button::{Button, button_id, step_through};
pub use fields::{captioned, next_of, size_steppers, stepper};
pub use glyph::Glyph;
pub use paint::{
    card, card_frame, column, figure, foot_of, glow, icon, icon_row, keycap, label, label_centre, label_left,
    label_right, meter, outlined, paragraph, parts_of, pill, row_of, slots_across, text,
};
pub use transport::{TRANSPORT_HEIGHT, Transport};

use super::{
    controls::{LastUsed, Scheme, pad_button_for},
    settings::Settings,
    theme,
    words::Words,
};

/// The space kept clear along the window's edges.
pub const MARGIN: f32 = 16.0;
const BAR: f32 = 64.0;

/// What a system needs to draw a screen.
#[derive(SystemParam)]
pub struct Gui<'w, 's> {
    context: Single<'w, 's, &'static EguiContext>,
    pub words: Res<'w, Words>,
    pub settings: Res<'w, Settings>,
    last_used: Res<'w, LastUsed>,
}

impl Gui<'_, '_> {
    pub fn ctx(&self) -> &egui::Context {
        self.context.get()
    }

    /// At least the design size, so that layouts never see a negative width.
    pub fn screen(&self) -> Rect {
        Rect::from_min_size(egui::Pos2::ZERO, self.ctx().viewport_rect().size().max(theme::DESIGN_SIZE))
    }

    /// A `Ui` over the whole window, under any dialog. Each system needs its own `name`.
    pub fn canvas(&self, name: &str) -> egui::Ui {
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(self.screen());
        egui::Ui::new(self.ctx().clone(), egui::Id::new(name), builder)
    }

    /// The design size, in the middle of the window.
    pub fn centred(&self) -> Rect {
        Rect::from_center_size(self.screen().center(), theme::DESIGN_SIZE)
    }

    /// The night sky behind menus, lit by fire from the left and water from the right.
    pub fn backdrop(&self, ui: &egui::Ui) {
        let screen = self.screen();
        glow(ui.painter(), screen.left_bottom(), screen.width() * 0.62, theme::FIRE.gamma_multiply(0.13));
        glow(ui.painter(), screen.right_bottom(), screen.width() * 0.62, theme::WATER.gamma_multiply(0.13));
    }

    /// A menu screen with a heading, and the room between that and its footer.
    pub fn page(&self, heading: &str) -> (egui::Ui, Rect) {
        let (ui, page) = (self.canvas(heading), self.centred());
        // A page may lie over a game.
        ui.painter().rect_filled(self.screen(), 0.0, theme::NIGHT);
        self.backdrop(&ui);
        label_centre(ui.painter(), page.center_top() + vec2(0.0, 38.0), self.words.get(heading), 34.0, theme::CREAM);
        (ui, page.shrink2(vec2(2.0 * MARGIN, BAR + 10.0)))
    }

    /// The bottom right of a page, for its main action.
    pub fn footer_slot(&self, width: f32) -> Rect {
        Align2::RIGHT_BOTTOM
            .align_size_within_rect(vec2(width, 46.0), self.centred().shrink2(vec2(2.0 * MARGIN, MARGIN)))
    }

    /// Draws a page's way back, and says whether it or Escape was pressed.
    pub fn back_button(&self, ui: &egui::Ui) -> bool {
        let slot = Align2::LEFT_BOTTOM
            .align_size_within_rect(vec2(170.0, 46.0), self.centred().shrink2(vec2(2.0 * MARGIN, MARGIN)));
        self.back_button_at(ui, slot)
    }

    pub fn back_button_at(&self, ui: &egui::Ui, slot: Rect) -> bool {
        self.button("back").key(self.key_name(egui::Key::Escape)).at(ui, slot).clicked() || self.wants_back()
    }

    /// Escape, or a gamepad's east button.
    pub fn wants_back(&self) -> bool {
        self.pressed(egui::Key::Escape)
    }

    pub fn uses_pad(&self) -> bool {
        *self.last_used == LastUsed::Pad
    }

    /// Whose bindings a prompt shows.
    pub fn scheme(&self) -> Scheme {
        if self.uses_pad() { Scheme::Pad } else { Scheme::KeysLeft }
    }

    /// What to press for a key of the interface, on the device that is in the player's hands.
    pub fn key_name(&self, key: egui::Key) -> String {
        let on_pad = pad_button_for(key).filter(|_| self.uses_pad()).map(|button| format!("cap-{button:?}"));
        let message = on_pad.unwrap_or_else(|| format!("key-{key:?}")).to_lowercase();
        if self.words.has(&message) { self.words.get(&message) } else { key.name().to_owned() }
    }

    pub fn pressed(&self, key: egui::Key) -> bool {
        self.ctx().input(|input| input.key_pressed(key))
    }

    /// A button that says the message, and is known by its id.
    pub fn button(&self, message: &str) -> Button {
        Button::new(message, self.words.get(message))
    }

    /// A column of buttons, the first of them the main one. Says which was clicked.
    pub fn choices<T>(&self, ui: &mut egui::Ui, accent: egui::Color32, entries: Vec<(&str, T)>) -> Option<T> {
        ui.add_space(8.0);
        let slots: Vec<Rect> = entries.iter().flat_map(|_| row_of::<1>(ui, 46.0)).collect();
        self.choices_in(ui, slots, accent, entries)
    }

    /// As [`Self::choices`], side by side.
    pub fn choices_across<T>(
        &self,
        ui: &egui::Ui,
        row: Rect,
        accent: egui::Color32,
        entries: Vec<(&str, T)>,
    ) -> Option<T> {
        self.choices_in(ui, slots_across(row, entries.len(), 10.0).collect(), accent, entries)
    }

    fn choices_in<T>(
        &self,
        ui: &egui::Ui,
        slots: Vec<Rect>,
        accent: egui::Color32,
        entries: Vec<(&str, T)>,
    ) -> Option<T> {
        let mut chosen = None;
        for (index, (slot, (message, choice))) in slots.into_iter().zip(entries).enumerate() {
            let button = self.button(message).accent(accent);
            let button = if index == 0 { button.primary() } else { button };
            if button.at(ui, slot).clicked() {
                chosen = Some(choice);
            }
        }
        chosen
    }

    /// Asks before progress is lost, with the focus on keeping it. `note` says what would go.
    pub fn confirm_loss(&self, note: &str, accent: egui::Color32) -> Option<bool> {
        let answer = self.dialog("confirm", 380.0, |ui| {
            text(ui, self.words.get("confirm-title"), 28.0, theme::CREAM);
            text(ui, self.words.get(note), 17.0, theme::MUTED);
            self.choices(ui, accent, vec![("confirm-no", false), ("confirm-yes", true)])
        });
        answer.or(self.wants_back().then_some(false))
    }

    /// A card in the middle of the window that takes the pointer and the keys from all else.
    pub fn dialog<R>(&self, name: &str, width: f32, contents: impl FnOnce(&mut egui::Ui) -> R) -> R {
        let frame = card_frame().inner_margin(26).corner_radius(20).stroke((2.0, theme::LINE));
        let modal =
            egui::Modal::new(egui::Id::new(name)).frame(frame).backdrop_color(theme::NIGHT.gamma_multiply(0.88));
        let shown = modal.show(self.ctx(), |ui| {
            ui.set_width(width);
            ui.vertical_centered(contents).inner
        });
        shown.inner
    }
}
