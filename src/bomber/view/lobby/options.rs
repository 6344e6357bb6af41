//! The rules of a battle.

use super::choices::{LONGEST_TIME, Lobby, MOST_WINS, TIME_STEP};
use crate::bomber::view::{cast::mode_key, prelude::*};

/// Of all its rows.
const HEIGHT: f32 = 250.0;

pub fn show(gui: &Gui, ui: &mut Ui, lobby: &mut Lobby) {
    let (words, options) = (&gui.words, &mut lobby.options);
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.add_space((ui.available_height() - HEIGHT).max(0.0) / 2.0);
    let mut explained = words.of("mode-about", mode_key(options.mode));
    let is_paint = options.mode == Some(BattleMode::Paint);
    for (slot, mode) in row_of::<2>(ui, 44.0).into_iter().zip([None, Some(BattleMode::Paint)]) {
        let button = gui.button(&format!("mode-{}", mode_key(mode))).icon(Picture::of("bomber/modes", mode_key(mode)));
        if button.lit(mode.is_some() == is_paint).at(ui, slot).clicked() && mode.is_some() != is_paint {
            options.mode = mode;
        }
    }
    let [wins, time] = row_of(ui, 44.0);
    options.wins =
        stepper(gui, ui, wins, "lobby-wins", options.wins.to_string(), options.wins.into(), 1..=MOST_WINS.into()) as u8;
    let (seconds, shown) = (options.round_seconds, Ticks::from_seconds(options.round_seconds.into()));
    let steps = stepper(
        gui,
        ui,
        time.with_min_x(time.left() + GAP),
        "lobby-time",
        shown.to_string(),
        (seconds / TIME_STEP).into(),
        1..=(LONGEST_TIME / TIME_STEP).into(),
    );
    options.round_seconds = steps as u16 * TIME_STEP;
    let had_revenge = options.mode == Some(BattleMode::Revenge);
    let mut has_revenge = had_revenge;
    let switches = [
        ("lobby-revenge", &mut has_revenge),
        ("lobby-teams", &mut lobby.teams),
        ("lobby-friendly-fire", &mut options.friendly_fire),
        ("lobby-walk-through", &mut options.walk_through_bombs),
    ];
    for (slot, (message, is_on)) in row_of::<4>(ui, 56.0).into_iter().zip(switches) {
        let response = Button::new(message, "").lit(*is_on).at(ui, slot);
        *is_on ^= response.clicked();
        label_centre(ui.painter(), slot.center() - vec2(0.0, 9.0), words.get(message), 15.0, theme::CREAM);
        let (state, colour) = if *is_on { ("on", theme::AMBER) } else { ("off", theme::MUTED) };
        label_centre(ui.painter(), slot.center() + vec2(0.0, 12.0), words.get(state), 14.0, colour);
        if response.has_focus() {
            explained = words.get(&format!("{message}-about"));
        }
    }
    if has_revenge != had_revenge {
        options.mode = has_revenge.then_some(BattleMode::Revenge);
    }
    for (slot, &kind) in row_of::<{ ItemKind::VARIANTS.len() }>(ui, 44.0).into_iter().zip(ItemKind::VARIANTS) {
        let is_on = lobby.items().contains(&kind);
        let response = Button::new(("item", kind as usize), "").lit(is_on).at(ui, slot);
        let tint = Color32::WHITE.gamma_multiply(if is_on { 1.0 } else { 0.25 });
        Picture::of("bomber/items", kind).paint(
            ui.painter(),
            Rect::from_center_size(slot.center(), vec2(38.0, 38.0)),
            tint,
        );
        if response.has_focus() {
            explained = format!("{} · {}", words.of("item", kind), words.of("item-effect", kind));
        }
        if response.clicked() {
            lobby.toggle_item(kind);
        }
    }
    let [caption] = row_of(ui, 38.0);
    paragraph(ui.painter(), caption, Align2::CENTER_CENTER, explained, 15.0, theme::MUTED);
}
