//! The panel's page of values: what the heat map shows, and the cells in its order.

use super::parts::{LINE, heading};
use crate::drops::view::{
    analysis::BoardAnalysis,
    controls::Cursor,
    heat::{Heat, Source, signed},
    overlays::heat_colour,
    prelude::*,
    shown::ShownGame,
};

pub fn show(gui: &Gui, ui: &mut Ui, game: &ShownGame, cursor: &mut Cursor, heat: &mut Heat) {
    for (slot, &source) in row_of::<3>(ui, gui.target(30.0)).into_iter().zip(Source::VARIANTS) {
        let button =
            Button::new(("heat", <&str>::from(source)), gui.words.of("solver", source)).small().accent(theme::AMBER);
        if button.unfocusable().lit(heat.source == source).at(ui, slot).clicked() {
            heat.source = source;
        }
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    if game.pressed(gui, Action::NextSolver) {
        heat.source = next_of(Source::VARIANTS, heat.source);
    }
    match heat.source {
        Source::Greedy => terms(gui, ui, &game.analysis, cursor.0.or(heat.best())),
        source => text(ui, gui.words.of("heat-note", source), 14.0, theme::MUTED),
    }
    ranking(gui, ui, heat, cursor);
}

/// The five terms of one cell's score. It takes the same room for any cell, so nothing jumps.
fn terms(gui: &Gui, ui: &mut Ui, analysis: &BoardAnalysis, cell: Option<Cell>) {
    let Some(cell) = cell else { return };
    heading(ui, say!(gui.words, "drops-cell", cell = cell.to_string(), bursts = analysis.preview(cell).len()));
    let [block] = row_of(ui, 6.0 * LINE + 12.0);
    ui.painter().rect_filled(block, 10.0, theme::NIGHT);
    let Some(terms) = analysis.scores.0[cell] else {
        let caption = gui.words.get("drops-no-score");
        return paragraph(ui.painter(), block.shrink(12.0), Align2::CENTER_CENTER, caption, 15.0, theme::MUTED);
    };
    let lines = [
        ("term-cleared", terms.cleared),
        ("term-drained", terms.drained),
        ("term-centre", terms.centre),
        ("term-critical", terms.critical),
        ("term-edge", terms.edge),
        ("term-total", terms.total()),
    ];
    for (row, (message, points)) in (0_u8..).zip(lines) {
        let line =
            Rect::from_min_size(block.min + vec2(12.0, 6.0 + f32::from(row) * LINE), vec2(block.width() - 24.0, LINE));
        let (name, value) = match points.value() {
            _ if row == 5 => (theme::CREAM, theme::CREAM),
            value if value > 0.0 => (theme::MUTED, gui.settings.palette().gain),
            value if value < 0.0 => (theme::MUTED, gui.settings.palette().loss),
            _ => (theme::MUTED, theme::MUTED),
        };
        label_left(ui.painter(), line.left_center(), gui.words.get(message), 15.0, name);
        label_right(ui.painter(), line.right_center(), signed(points.value()), 15.0, value);
    }
}

/// Pointing at a line puts the cursor on its cell.
fn ranking(gui: &Gui, ui: &mut Ui, heat: &Heat, cursor: &mut Cursor) {
    heading(ui, gui.words.of("heat-ranking", heat.source));
    list(gui, ui, LINE, heat.ranked.len(), |ui, visible| {
        for (rank, &(cell, value)) in heat.ranked.iter().enumerate().take(visible.end).skip(visible.start) {
            let [line] = row_of(ui, LINE);
            if ui.rect_contains_pointer(line) {
                cursor.0 = Some(cell);
            }
            let colour = if cursor.0 == Some(cell) { theme::AMBER } else { theme::CREAM };
            label_right(ui.painter(), line.left_center() + vec2(26.0, 0.0), rank + 1, 14.0, theme::MUTED);
            label_left(ui.painter(), line.left_center() + vec2(38.0, 0.0), cell, 15.0, colour);
            let warmth = heat.warmth(value);
            meter(
                ui.painter(),
                Rect::from_x_y_ranges(line.left() + 88.0..=line.right() - 82.0, line.shrink(7.0).y_range()),
                warmth,
                heat_colour(warmth),
            );
            let at = line.right_center() - vec2(12.0, 0.0);
            label_right(ui.painter(), at, heat.caption(value, false), 15.0, colour);
        }
    });
}
