//! The one button. It looks the same whether the pointer, the keys or a gamepad is on it.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{self, Align2, Color32, Rect, Response, Sense, Ui, vec2};

use super::{
    Gui,
    paint::{fitting_size, keycap, label, paragraph, wrap},
};
use crate::shell::{
    art::Picture,
    sound::{Sound, cue},
    theme,
};

const TITLE_HEIGHT: f32 = 27.0;
const DETAIL_LINE: f32 = 17.0;

#[must_use]
pub struct Button {
    id: egui::Id,
    title: String,
    detail: Option<String>,
    key: Option<String>,
    icon: Option<Picture>,
    accent: Color32,
    text_size: f32,
    first: bool,
    lit: bool,
    primary: bool,
    enabled: bool,
    focusable: bool,
    has_plate: bool,
}

pub fn button_id(name: impl Hash + Debug) -> egui::Id {
    egui::Id::new(("button", name))
}

impl Button {
    pub fn new(name: impl Hash + Debug, title: impl Into<String>) -> Self {
        Self {
            id: button_id(name),
            title: title.into(),
            detail: None,
            key: None,
            icon: None,
            accent: theme::AMBER,
            text_size: 19.0,
            first: false,
            lit: false,
            primary: false,
            enabled: true,
            focusable: true,
            has_plate: true,
        }
    }

    /// A line or two under the title.
    pub fn detail(self, detail: String) -> Self {
        Self { detail: Some(detail), ..self }
    }

    /// Shows the key that does the same.
    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: Some(key.into()).filter(|key| !key.is_empty()), ..self }
    }

    pub fn icon(self, picture: Picture) -> Self {
        Self { icon: Some(picture), ..self }
    }

    pub fn accent(self, accent: Color32) -> Self {
        Self { accent, ..self }
    }

    pub fn small(self) -> Self {
        Self { text_size: 15.0, ..self }
    }

    /// Takes the focus whenever nothing else has it.
    pub fn first(self, first: bool) -> Self {
        Self { first, ..self }
    }

    /// Shows that what it stands for is chosen.
    pub fn lit(self, lit: bool) -> Self {
        Self { lit, ..self }
    }

    /// The main action of its screen, which also starts with the focus.
    pub fn primary(self) -> Self {
        Self { primary: true, first: true, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// For buttons beside a board, where the arrows, Space and Enter belong to the game.
    pub fn unfocusable(self) -> Self {
        Self { focusable: false, ..self }
    }

    /// For one that its owner draws.
    pub fn invisible(self) -> Self {
        Self { has_plate: false, ..self }
    }

    /// Across the whole width of a column.
    pub fn show(self, ui: &mut Ui) -> Response {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 46.0));
        self.at(ui, rect)
    }

    pub fn at(self, ui: &Ui, rect: Rect) -> Response {
        let sense = match (self.enabled, self.focusable) {
            (false, _) => Sense::hover(),
            (true, true) => Sense::click(),
            (true, false) => Sense::CLICK,
        };
        let response = ui.interact(rect, self.id, sense);
        // A nudged mouse must not take the keys away from someone who is typing.
        let has_moved = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO && !input.any_touches())
            && !ui.ctx().text_edit_focused();
        let is_pointed_at = response.hovered() && has_moved;
        let may_have_focus = sense.is_focusable() && ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
        if may_have_focus && (is_pointed_at || response.clicked() || self.takes_up_focus(ui, &response)) {
            response.request_focus();
        }
        if response.clicked() {
            cue(ui.ctx(), Sound::Press);
        } else if response.gained_focus() && !self.first {
            cue(ui.ctx(), Sound::Tick);
        }
        if response.gained_focus() && !is_pointed_at {
            response.scroll_to_me(None);
        }
        let is_hot = self.enabled && if self.focusable { response.has_focus() } else { response.hovered() };
        let heat = ui.ctx().animate_bool_with_time(self.id, is_hot, 0.08);
        let sunk = if response.is_pointer_button_down_on() && self.enabled { 1.5 } else { 0.0 };
        if self.has_plate {
            self.paint(ui.painter().clone(), rect.shrink(sunk), heat);
        }
        response
    }

    /// With nothing focused, as after a dialog, the focus goes back to where it last was in this
    /// layer, or failing that to the first button.
    fn takes_up_focus(&self, ui: &Ui, response: &Response) -> bool {
        let key = ui.layer_id().id.with("last focus");
        if response.has_focus() {
            ui.data_mut(|data| data.insert_temp(key, self.id));
        }
        let last =
            || ui.data(|data| data.get_temp::<egui::Id>(key)).filter(|&last| ui.ctx().read_response(last).is_some());
        ui.memory(|memory| memory.focused().is_none()) && last().map_or(self.first, |last| last == self.id)
    }

    fn paint(mut self, painter: egui::Painter, rect: Rect, heat: f32) {
        let (fill, ink, rim) = match (self.primary, self.lit) {
            _ if !self.enabled => (theme::PANEL.lerp_to_gamma(theme::RAISED, 0.5), theme::FADED, Color32::TRANSPARENT),
            (true, _) => {
                (self.accent.lerp_to_gamma(theme::CREAM, 0.12 * heat), theme::NIGHT, theme::CREAM.gamma_multiply(heat))
            }
            (_, true) => (
                theme::LINE.lerp_to_gamma(theme::RAISED, 0.45),
                self.accent.lerp_to_gamma(theme::CREAM, 0.35),
                self.accent.lerp_to_gamma(theme::CREAM, heat),
            ),
            _ => {
                // Beside a board, a coloured rim is left to mean "chosen".
                let rim = if self.focusable { self.accent } else { theme::LINE };
                (theme::RAISED.lerp_to_gamma(theme::LINE, 0.55 * heat), theme::CREAM, rim.gamma_multiply(heat))
            }
        };
        painter.rect(rect, 10.0, fill, (1.5 + heat, rim), egui::StrokeKind::Inside);

        let mut room = rect.shrink2(vec2((rect.width() / 16.0).min(14.0), 0.0));
        // Where there is not room for all, the words come first.
        let (_, words) = fitting_size(&painter, &self.title, self.text_size, 0.0);
        let spare = if self.title.is_empty() || self.detail.is_some() { f32::INFINITY } else { room.width() - words };
        let for_key = self.key.as_ref().map_or(0.0, |key| 20.0 + 8.0 * key.chars().count() as f32);
        self.key = self.key.filter(|_| spare > for_key / 2.0);
        self.icon = self.icon.filter(|_| spare > for_key + (rect.height() * 0.7).min(48.0) + 12.0);
        if let Some(picture) = self.icon {
            let is_bare = self.title.is_empty() && self.key.is_none();
            let side = (rect.height() * if self.title.is_empty() && !is_bare { 0.56 } else { 0.7 })
                .min(if self.detail.is_some() && rect.width() > 300.0 { 64.0 } else { 48.0 })
                .round();
            if self.detail.is_none() && self.key.is_none() {
                let font = egui::FontId::proportional(self.text_size);
                let width = painter.layout_no_wrap(self.title.clone(), font, ink).size().x;
                room.min.x += (room.width() - width - side - 10.0).max(0.0) / 2.0;
            }
            let centre = if is_bare { rect.center() } else { room.left_center() + vec2(side / 2.0 - 2.0, 0.0) };
            let tint = Color32::WHITE.gamma_multiply(if self.enabled { 1.0 } else { 0.3 });
            picture.paint(&painter, Rect::from_center_size(centre, vec2(side, side)), tint);
            room.min.x += side + 8.0;
        }
        if let Some(key) = &self.key {
            room.max.x = keycap(&painter, room.right_center(), Align2::RIGHT_CENTER, key).left() - 4.0;
        }
        if let Some(detail) = self.detail {
            let mut job =
                egui::text::LayoutJob::simple(detail, egui::FontId::proportional(14.0), theme::MUTED, room.width());
            job.wrap.max_rows = (((room.height() - 2.0 * 7.0 - TITLE_HEIGHT) / DETAIL_LINE) as usize).max(1);
            let detail = wrap(&painter, job);
            let top = room.left_center() - vec2(0.0, (TITLE_HEIGHT + detail.size().y) / 2.0);
            let (size, _) = fitting_size(&painter, &self.title, 20.0, room.width());
            label(&painter, top, Align2::LEFT_TOP, self.title, size, ink);
            painter.galley(top + vec2(0.0, TITLE_HEIGHT), detail, theme::MUTED);
        } else {
            let anchor =
                if self.key.is_some() || self.icon.is_some() { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
            paragraph(&painter, room, anchor, self.title, self.text_size, ink);
        }
    }
}

/// Keeps the up and down arrows inside a scrolling table of buttons until its end, where egui would
/// jump to whatever lies over the rows that are out of sight. Call it before they are drawn.
pub fn step_through(gui: &Gui, buttons: &[egui::Id], columns: usize) {
    let Some(at) = buttons.iter().position(|&id| gui.ctx().memory(|memory| memory.has_focus(id))) else { return };
    let below = (at / columns < (buttons.len() - 1) / columns).then(|| (at + columns).min(buttons.len() - 1));
    let [down, up] = [egui::Key::ArrowDown, egui::Key::ArrowUp].map(|key| gui.pressed(key));
    if let Some(next) = below.filter(|_| down).or(at.checked_sub(columns).filter(|_| up)) {
        send_focus(gui, buttons[next]);
    }
}

/// Takes the place of what an arrow key would do, where egui's choice by angle is not a person's.
pub fn send_focus(gui: &Gui, to: egui::Id) {
    gui.ctx().memory_mut(|memory| {
        memory.move_focus(egui::FocusDirection::None);
        memory.request_focus(to);
    });
}
