//! The rules of a battle.

use super::Lobby;
use crate::bomber::view::prelude::*;

const MOST_WINS: i32 = 9;
const TIME_STEP: i32 = 30;
const MOST_TIME_STEPS: i32 = 10;

pub fn show(gui: &Gui, ui: &mut Ui, lobby: &mut Lobby) {
    let (words, options) = (&gui.words, &mut lobby.options);
    let ([wins], [time]) = (row_of(ui, 40.0), row_of(ui, 40.0));
    options.wins =
        stepper(gui, ui, wins, "lobby-wins", options.wins.to_string(), options.wins.into(), 1..=MOST_WINS) as u8;
    let (seconds, shown) = (i32::from(options.round_seconds), Ticks::from_seconds(options.round_seconds.into()));
    let steps = stepper(gui, ui, time, "lobby-time", shown.to_string(), seconds / TIME_STEP, 1..=MOST_TIME_STEPS);
    options.round_seconds = (steps * TIME_STEP) as u16;

    ui.add_space(4.0);
    let switches = [
        ("lobby-teams", &mut lobby.teams),
        ("lobby-friendly-fire", &mut options.friendly_fire),
        ("lobby-walk-through", &mut options.walk_through_bombs),
    ];
    for (slot, (message, is_on)) in row_of::<3>(ui, 56.0).into_iter().zip(switches) {
        *is_on ^= Button::new(message, "").lit(*is_on).at(ui, slot).clicked();
        label_centre(ui.painter(), slot.center() - vec2(0.0, 9.0), words.get(message), 16.0, theme::CREAM);
        let (state, colour) = if *is_on { ("on", theme::AMBER) } else { ("off", theme::MUTED) };
        label_centre(ui.painter(), slot.center() + vec2(0.0, 12.0), words.get(state), 14.0, colour);
    }

    let ([caption], slots) = (row_of(ui, 30.0), row_of::<{ ItemKind::VARIANTS.len() }>(ui, 56.0));
    let mut explained = words.get("lobby-items");
    for (slot, &kind) in slots.into_iter().zip(ItemKind::VARIANTS) {
        let is_on = lobby.items().contains(&kind);
        let response = Button::new(("item", kind as usize), "").lit(is_on).at(ui, slot);
        let tint = Color32::WHITE.gamma_multiply(if is_on { 1.0 } else { 0.25 });
        let face = Rect::from_center_size(slot.center(), egui::Vec2::splat(slot.width().min(46.0)));
        Picture::of("bomber/items", kind).paint(ui.painter(), face, tint);
        if response.has_focus() {
            explained = format!("{} · {}", words.of("item", kind), words.of("item-effect", kind));
        }
        if response.clicked() {
            lobby.toggle_item(kind);
        }
    }
    label(ui.painter(), caption.left_bottom(), Align2::LEFT_BOTTOM, explained, 17.0, theme::MUTED);
}
