//! The parts that every screen is built from.

mod button;
mod dialog;
mod fields;
mod glyph;
mod hud;
mod hud_layout;
mod layout;
mod page;
mod paint;
mod scrolling;
mod transport;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext,
    egui::{self, Rect},
};
pub use button::{Button, button_id, send_focus, step_through};
pub use fields::{bare_stepper, captioned, line_field, next_of, size_steppers, stepper};
pub use glyph::Glyph;
pub use hud_layout::{Hud, HudNeeds};
pub use layout::{
    GAP, columns_in, fitted, grid_slots, height_of_rows, narrowed, parts_of, row_of, rows_of, slots_across,
    split_bottom, split_footer, split_left, split_right, split_top, table_slots,
};
pub use paint::{
    card, card_frame, column, figure, glow, icon, icon_row, keycap, keycaps, label, label_centre, label_left,
    label_right, meter, outlined, paragraph, pill, text, wrap,
};
pub use scrolling::{list, scroll_by_keys, scrolled, scrolling_column, side_panel};
pub use transport::Transport;

use super::{
    controls::{Action, Bindings, LastUsed, Scheme, Shortcuts},
    notices::Notices,
    settings::Settings,
    theme,
    words::Words,
};
use crate::platform::{Host, Transfer};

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
    pub host: Res<'w, Host>,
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

    /// Whether the screen is like a phone's, in either shape.
    pub fn is_compact(&self) -> bool {
        let size = self.screen().size();
        (size - theme::roomy_size(size)).min_elem() < -1.0
    }

    /// Like a phone that is held upright.
    pub fn is_narrow(&self) -> bool {
        self.is_compact() && self.is_upright()
    }

    /// Like a phone on its side.
    pub fn is_low(&self) -> bool {
        self.is_compact() && !self.is_upright()
    }

    /// It does not follow the device in use, or the first touch would move what it was aimed at.
    pub fn has_large_targets(&self) -> bool {
        self.is_compact() || self.host.has_touch
    }

    /// The side of a button that has this one under a mouse.
    pub fn target(&self, side: f32) -> f32 {
        if self.has_large_targets() { side.max(theme::FINGER) } else { side }
    }

    /// A `Ui` over the whole window, under any dialog. Each system needs its own `name`.
    pub fn canvas(&self, name: &str) -> egui::Ui {
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(self.screen());
        egui::Ui::new(self.ctx().clone(), egui::Id::new(name), builder)
    }

    /// Escape, or a gamepad's east button.
    pub fn wants_back(&self) -> bool {
        self.pressed(egui::Key::Escape)
    }

    pub fn uses_touch(&self) -> bool {
        *self.last_used == LastUsed::Touch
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
        if self.uses_touch() {
            return String::new();
        }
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

    /// Whether this arrow should take the focus out of a text field. The field would keep the arrows for itself, and a
    /// gamepad has no Tab to leave it by.
    pub fn leaves_field(&self, field: &egui::Response, arrow: egui::Key) -> bool {
        field.has_focus() && !field.gained_focus() && self.pressed(arrow)
    }

    /// A button that says the message, and is known by its id.
    pub fn button(&self, message: &str) -> Button {
        Button::new(message, self.words.get(message))
    }

    /// Puts the text on the clipboard, and says so with the message.
    pub fn copy(&self, commands: &mut Commands, text: String, message: &str) {
        let notice = self.words.get(message);
        commands.write_message(Transfer::Copy(text));
        commands.queue(move |world: &mut World| world.resource_mut::<Notices>().post(&notice));
    }
}
