//! The parts that every screen is built from.

mod button;
mod fields;
mod glyph;
mod hud;
mod layout;
mod paint;
mod transport;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext,
    egui::{self, Rect},
};
pub use button::{Button, button_id, send_focus, step_through};
pub use fields::{bare_stepper, captioned, next_of, size_steppers, stepper};
pub use glyph::Glyph;
pub use hud::{Hud, HudNeeds};
pub use layout::{
    GAP, columns_in, fitted, grid_slots, height_of_rows, narrowed, parts_of, row_of, scrolled, slots_across,
    split_bottom, split_footer, split_left, split_right, split_top, table_slots,
};
pub use paint::{
    card, card_frame, column, figure, glow, icon, icon_row, keycap, keycaps, label, label_centre, label_left,
    label_right, meter, outlined, paragraph, pill, text, wrap,
};
pub use transport::{TRANSPORT_HEIGHT, Transport};

use super::{
    controls::{Action, Bindings, LastUsed, Scheme, Shortcuts},
    settings::Settings,
    theme,
    words::Words,
};

/// The space kept clear along the window's edges.
pub const MARGIN: f32 = 16.0;
/// Back on a page and Menu in a game are always here.
pub const CORNER_BUTTON: Rect = Rect::from_min_max(egui::pos2(8.0, 8.0), egui::pos2(93.0, 52.0));

/// What a system needs to draw a screen.
#[derive(SystemParam)]
pub struct Gui<'w, 's> {
    context: Single<'w, 's, &'static EguiContext>,
    pub words: Res<'w, Words>,
    pub settings: Res<'w, Settings>,
    pub bindings: Res<'w, Bindings>,
    shortcuts: Res<'w, Shortcuts>,
    last_used: Res<'w, LastUsed>,
}

impl Gui<'_, '_> {
    pub fn ctx(&self) -> &egui::Context {
        self.context.get()
    }

    /// At least the least size, so that layouts never see a negative width.
    pub fn screen(&self) -> Rect {
        let size = self.ctx().viewport_rect().size();
        Rect::from_min_size(egui::Pos2::ZERO, size.max(theme::least_size(size)))
    }

    /// Whether parts go under each other rather than side by side.
    pub fn is_upright(&self) -> bool {
        self.screen().aspect_ratio() < 1.0
    }

    /// A `Ui` over the whole window, under any dialog. Each system needs its own `name`.
    pub fn canvas(&self, name: &str) -> egui::Ui {
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(self.screen());
        egui::Ui::new(self.ctx().clone(), egui::Id::new(name), builder)
    }

    /// The night sky behind menus, lit by fire from the left and water from the right.
    pub fn backdrop(&self, ui: &egui::Ui) {
        let screen = self.screen();
        glow(ui.painter(), screen.left_bottom(), screen.width() * 0.62, theme::FIRE.gamma_multiply(0.13));
        glow(ui.painter(), screen.right_bottom(), screen.width() * 0.62, theme::WATER.gamma_multiply(0.13));
    }

    /// A menu screen with a heading, and the room under that.
    pub fn page(&self, heading: &str) -> (egui::Ui, Rect) {
        let ui = self.canvas(heading);
        // A page may lie over a game.
        ui.painter().rect_filled(self.screen(), 0.0, theme::NIGHT);
        self.backdrop(&ui);
        let body = self.heading(&ui, self.words.get(heading), theme::CREAM);
        (ui, body)
    }

    /// Writes it across the top, and gives the room under it.
    pub fn heading(&self, ui: &egui::Ui, heading: String, colour: egui::Color32) -> Rect {
        label_centre(
            ui.painter(),
            egui::pos2(self.screen().center().x, CORNER_BUTTON.center().y),
            heading,
            32.0,
            colour,
        );
        narrowed(self.screen().shrink(MARGIN).with_min_y(CORNER_BUTTON.bottom() + GAP), theme::DESIGN_SIZE.x)
    }

    /// Draws a page's way back, and says whether it or Escape was pressed.
    pub fn back_button(&self, ui: &egui::Ui) -> bool {
        let button = Button::new("back", "").icon(Glyph::Back.picture()).key(self.back_key());
        button.unfocusable().at(ui, CORNER_BUTTON).clicked() || self.wants_back()
    }

    /// Draws a game's way to its menu, and says whether it was clicked.
    pub fn menu_button(&self, ui: &egui::Ui, is_enabled: bool) -> bool {
        let key = if self.uses_pad() { self.key_of(Action::Pause) } else { self.back_key() };
        let button = Button::new("menu", "").icon(Glyph::Menu.picture()).key(key);
        button.enabled(is_enabled).unfocusable().at(ui, CORNER_BUTTON).clicked()
    }

    fn back_key(&self) -> String {
        self.words.get(if self.uses_pad() { "cap-east" } else { "key-escape" })
    }

    /// A button for each value, named by its message in `family`. Gives the one that is chosen now.
    pub fn tabs<T>(&self, ui: &egui::Ui, row: Rect, family: &str, open: T) -> T
    where
        T: Copy + PartialEq + strum::VariantArray + Into<&'static str>,
    {
        let columns = T::VARIANTS.len().div_ceil((row.height() / 44.0) as usize);
        let mut chosen = open;
        for (slot, &tab) in grid_slots(row, T::VARIANTS.len(), columns).into_iter().zip(T::VARIANTS) {
            let button = self.button(&format!("{family}-{}", tab.into())).lit(tab == open).first(tab == open);
            if if slot.width() < 150.0 { button.small() } else { button }.at(ui, slot).clicked() {
                chosen = tab;
            }
        }
        chosen
    }

    /// Escape, or a gamepad's east button.
    pub fn wants_back(&self) -> bool {
        self.pressed(egui::Key::Escape)
    }

    pub fn uses_pad(&self) -> bool {
        matches!(*self.last_used, LastUsed::Pad(_))
    }

    /// Whose bindings a prompt shows.
    pub fn scheme(&self) -> Scheme {
        if self.uses_pad() { Scheme::Pad } else { Scheme::KeysLeft }
    }

    /// What to press for an action, on the device that is in the player's hands. It is empty if nothing is bound.
    pub fn key_of(&self, action: Action) -> String {
        let is_right = !self.uses_pad() && self.bindings.input(Scheme::KeysLeft, action).is_none();
        self.bindings.short_label(if is_right { Scheme::KeysRight } else { self.scheme() }, action, &self.words)
    }

    /// Whether anyone has asked for it in this frame.
    pub fn did(&self, action: Action) -> bool {
        self.shortcuts.contains(&action)
    }

    /// For the keys of menus, which cannot be bound.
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
        let height = ((self.screen().height() - 200.0) / entries.len() as f32 - 8.0).min(46.0).floor();
        let slots: Vec<Rect> = entries.iter().flat_map(|_| row_of::<1>(ui, height)).collect();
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
            ui.set_width(width.min(self.screen().width() - 80.0));
            ui.vertical_centered(contents).inner
        });
        shown.inner
    }
}
