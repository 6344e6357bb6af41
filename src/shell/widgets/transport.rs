//! The controls of anything that can be wound back and forth: a track to scrub on, and the buttons under it.

use bevy_egui::egui::{self, Color32, Key, Rect, Sense, StrokeKind, Ui, vec2};

use super::{
    Gui,
    button::{Button, button_id},
    glyph::Glyph,
    paint::{card, label_right, paragraph},
};
use crate::{
    play::Playhead,
    shell::{controls::Action, theme},
};

const BUTTON: egui::Vec2 = vec2(theme::FINGER, theme::FINGER);
const SPACE: f32 = 6.0;
const SPEED: f32 = 56.0;
/// An arrow key moves along the track in this many strides.
const STRIDES: u32 = 30;

/// Steps are whatever the game counts in, from 0.
pub struct Transport {
    pub at: u32,
    pub length: u32,
    /// The message that names the next thing worth skipping to, and its step.
    pub skip: (&'static str, Option<u32>),
    /// The message that says what the marks on the track are.
    pub key: &'static str,
    pub readout: String,
    pub accent: Color32,
}

impl Transport {
    /// On a low screen the track lies between the buttons.
    pub fn height(gui: &Gui) -> f32 {
        SPACE + (BUTTON.y + SPACE) * if gui.is_low() { 1.0 } else { 2.0 }
    }

    /// `mark` draws on the track, given where a step is along it.
    pub fn show(
        self,
        gui: &Gui,
        ui: &Ui,
        rect: Rect,
        head: &mut Playhead,
        mark: impl FnOnce(Rect, &dyn Fn(u32) -> f32),
    ) {
        card(ui.painter(), rect);
        let inside = rect.shrink(SPACE);
        let row = inside.with_min_y(inside.bottom() - BUTTON.y);
        let gear = row.with_min_x(row.right() - SPEED);
        let between = row.with_min_x(row.left() + 5.0 * (BUTTON.x + SPACE)).with_max_x(gear.left() - SPACE);
        let track = if gui.is_low() { between } else { inside.with_max_y(row.top() - SPACE) };
        self.track(ui, track, head, mark);
        let mut caption = self.key;
        let mut button = |place: u8, id: &'static str, message: &'static str, glyph: Glyph| {
            let slot = Rect::from_min_size(row.min + vec2(f32::from(place) * (BUTTON.x + SPACE), 0.0), BUTTON);
            let button = Button::new(id, "").icon(glyph.picture()).accent(self.accent);
            let response = button.first(id == "transport-play").at(ui, slot);
            if response.hovered() || (response.has_focus() && gui.uses_pad()) {
                caption = message;
            }
            response.clicked()
        };
        if button(0, "transport-start", "transport-start", Glyph::ToStart) {
            head.stop_at(0);
        }
        if button(1, "transport-back", "transport-back", Glyph::StepBack) {
            head.stop_at(self.at.saturating_sub(1));
        }
        let (message, glyph) =
            if head.is_playing { ("transport-pause", Glyph::Pause) } else { ("transport-play", Glyph::Play) };
        if button(2, "transport-play", message, glyph) || gui.did(Action::Freeze) {
            head.is_playing ^= true;
            head.sought = (head.is_playing && self.at >= self.length).then_some(0);
        }
        if button(3, "transport-step", "transport-step", Glyph::StepOn) || gui.did(Action::StepOn) {
            head.stop_at(self.length.min(self.at + 1));
        }
        if button(4, "transport-skip", self.skip.0, Glyph::Skip) {
            head.stop_at(self.skip.1.unwrap_or(self.length));
        }
        if Button::new("transport-speed", format!("{}×", head.speed()))
            .small()
            .accent(self.accent)
            .at(ui, gear)
            .clicked()
        {
            head.next_speed();
        }
        if gui.is_compact() {
            let corner = track.right_bottom() - vec2(8.0, 10.0);
            label_right(ui.painter(), corner, self.readout, 14.0, theme::CREAM);
            return;
        }
        let readout =
            label_right(ui.painter(), between.right_center() - vec2(6.0, 0.0), self.readout, 17.0, theme::CREAM);
        let room = between.with_max_x(readout.left()).shrink2(vec2(SPACE, 0.0));
        if room.width() > 80.0 {
            paragraph(ui.painter(), room, egui::Align2::LEFT_CENTER, gui.words.get(caption), 14.0, theme::MUTED);
        }
    }

    fn track(&self, ui: &Ui, rect: Rect, head: &mut Playhead, mark: impl FnOnce(Rect, &dyn Fn(u32) -> f32)) {
        let (id, span) = (button_id("transport-track"), rect.shrink2(vec2(10.0, 0.0)).x_range());
        let response = ui.interact(rect, id, Sense::click_and_drag());
        if let Some(pointer) = response.interact_pointer_pos() {
            response.request_focus();
            head.stop_at(egui::remap_clamp(pointer.x, span, 0.0..=self.length as f32).round() as u32);
        }
        if response.has_focus() && !response.gained_focus() {
            let arrows = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
            let [back, on] =
                [Key::ArrowLeft, Key::ArrowRight].map(|key| ui.input(|input| input.num_presses(key)) as u32);
            let stride = self.length.div_ceil(STRIDES);
            if back != on {
                head.stop_at(self.length.min((self.at + on * stride).saturating_sub(back * stride)));
            }
        }
        let x = |step: u32| egui::lerp(span, step as f32 / self.length.max(1) as f32);
        let rim = if response.has_focus() { self.accent } else { Color32::TRANSPARENT };
        let painter = ui.painter();
        painter.rect(rect, 8.0, theme::NIGHT, (2.0, rim), StrokeKind::Inside);
        let played = painter.with_clip_rect(rect.with_max_x(x(self.at)));
        played.rect_filled(rect, 8.0, self.accent.gamma_multiply(0.16));
        mark(rect, &x);
        let shape = Rect::from_center_size(egui::pos2(x(self.at), rect.center().y), vec2(4.0, rect.height() + 6.0));
        painter.rect_filled(shape, 2.0, theme::CREAM);
    }
}
