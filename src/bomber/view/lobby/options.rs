//! The rules of a battle.

use super::choices::{LONGEST_TIME, Lobby, MOST_WINS, TIME_STEP};
use crate::bomber::view::{cast::mode_key, prelude::*};

const ROW: f32 = 44.0;
const SWITCH: f32 = 56.0;
const SPACE: f32 = 6.0;
/// Around the rows, in their card.
const MARGINS: f32 = 28.0;

/// How the rows fold in a card of some width.
#[derive(Clone, Copy)]
pub struct Shape {
    /// 2 where the steppers and the switches each need a second line.
    folds: usize,
    item_lines: usize,
}

impl Shape {
    pub fn of(gui: &Gui, width: f32) -> Self {
        let items_across = (width - MARGINS + SPACE) / (gui.target(38.0) + SPACE);
        Self {
            folds: if width < 500.0 { 2 } else { 1 },
            item_lines: ItemKind::VARIANTS.len().div_ceil(items_across as usize),
        }
    }

    fn caption(self) -> f32 {
        20.0 + 18.0 * self.folds as f32
    }

    pub fn height(self) -> f32 {
        let rows = (1 + self.folds + self.item_lines) as f32 * (ROW + SPACE) + self.folds as f32 * (SWITCH + SPACE);
        rows + self.caption() + MARGINS - 2.0
    }
}

pub fn show(gui: &Gui, ui: &mut Ui, shape: Shape, lobby: &mut Lobby) {
    let (words, options) = (&gui.words, &mut lobby.options);
    ui.spacing_mut().item_spacing.y = SPACE;
    ui.add_space((ui.available_height() + MARGINS - shape.height()).max(0.0) / 2.0);
    let mut explained = words.of("mode-about", mode_key(options.mode));
    let is_paint = options.mode == Some(BattleMode::Paint);
    for (slot, mode) in row_of::<2>(ui, ROW).into_iter().zip([None, Some(BattleMode::Paint)]) {
        let button = gui.button(&format!("mode-{}", mode_key(mode))).icon(Picture::of("bomber/modes", mode_key(mode)));
        if button.lit(mode.is_some() == is_paint).at(ui, slot).clicked() && mode.is_some() != is_paint {
            options.mode = mode;
        }
    }
    let steppers = rows_of(ui, 2, 2 / shape.folds, ROW);
    let (wins, time) = (steppers[0], steppers[1]);
    options.wins =
        stepper(gui, ui, wins, "lobby-wins", options.wins.to_string(), options.wins.into(), 1..=MOST_WINS.into()) as u8;
    let (seconds, shown) = (options.round_seconds, Ticks::from_seconds(options.round_seconds.into()));
    let steps = stepper(
        gui,
        ui,
        time.with_min_x(time.left() + if shape.folds == 1 { GAP } else { 0.0 }),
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
    for (slot, (message, is_on)) in
        rows_of(ui, switches.len(), switches.len() / shape.folds, SWITCH).into_iter().zip(switches)
    {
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
    let items = ItemKind::VARIANTS.len();
    for (slot, &kind) in rows_of(ui, items, items.div_ceil(shape.item_lines), ROW).into_iter().zip(ItemKind::VARIANTS) {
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
    let [caption] = row_of(ui, shape.caption());
    paragraph(ui.painter(), caption, Align2::CENTER_CENTER, explained, 15.0, theme::MUTED);
}
