//! The rules of a battle.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};
use strum::VariantArray;

use super::Lobby;
use crate::{
    bomber::{arena::ItemKind, sim::time::Ticks},
    shell::{
        art::Picture,
        theme,
        widgets::{Button, Gui, label, row_of, stepper},
    },
};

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
        label(
            ui.painter(),
            slot.center() - vec2(0.0, 9.0),
            Align2::CENTER_CENTER,
            words.get(message),
            16.0,
            theme::CREAM,
        );
        let (state, colour) = if *is_on { ("on", theme::AMBER) } else { ("off", theme::MUTED) };
        label(ui.painter(), slot.center() + vec2(0.0, 12.0), Align2::CENTER_CENTER, words.get(state), 14.0, colour);
    }

    let ([caption], slots) = (row_of(ui, 30.0), row_of::<9>(ui, 56.0));
    let mut explained = words.get("lobby-items");
    for (slot, &kind) in slots.into_iter().zip(ItemKind::VARIANTS) {
        let is_on = options.items.contains(&kind);
        let response = Button::new(("item", kind as usize), "").lit(is_on).at(ui, slot);
        let tint = Color32::WHITE.gamma_multiply(if is_on { 1.0 } else { 0.25 });
        Picture::of("bomber/items", kind).paint(
            ui.painter(),
            Rect::from_center_size(slot.center(), vec2(46.0, 46.0)),
            tint,
        );
        if response.has_focus() {
            explained = format!("{} · {}", words.of("item", kind), words.of("item-effect", kind));
        }
        if response.clicked() {
            options.items.retain(|&other| other != kind);
            options.items.extend((!is_on).then_some(kind));
            options.items.sort_unstable();
        }
    }
    label(ui.painter(), caption.left_bottom(), Align2::LEFT_BOTTOM, explained, 17.0, theme::MUTED);
}
