//! The right column: the analysis panel, or how to play while that is closed.

use bevy_egui::egui::{self, Align2, Key, Rect, Ui, vec2};

use super::{
    Session,
    insight::Insight,
    overlays::{group_colour, heat_colour, signed},
    screen::{Table, hot_button},
    session::Overlay,
};
use crate::{
    drops::{board::Rules, sim::Status},
    grid::Cell,
    shell::{
        art::Picture,
        theme,
        widgets::{Gui, icon, keycap, label, meter, paragraph, row_of, text},
        words::say,
    },
};

const LINE: f32 = 22.0;

pub fn show(gui: &Gui, ui: &mut Ui, table: &Table, session: &mut Session) {
    solver_buttons(gui, ui, table, session);
    let Some(overlay) = session.panel else { return how_to_play(gui, ui, table.cascade.rules) };
    let [scores, groups] = row_of(ui, 36.0);
    for (slot, name, tab) in
        [(scores, ("drops-scores", Key::Num1), Overlay::Scores), (groups, ("drops-groups", Key::Num2), Overlay::Groups)]
    {
        if hot_button(gui, ui, slot, session, name, true, overlay == tab) {
            session.panel = Some(tab);
        }
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    match overlay {
        Overlay::Scores => {
            terms(gui, ui, &table.insight, session.cursor.or(table.insight.best()));
            ranking(gui, ui, &table.insight, session);
        }
        Overlay::Groups => sizes(gui, ui, &table.insight),
    }
}

fn solver_buttons(gui: &Gui, ui: &mut Ui, table: &Table, session: &mut Session) {
    let ([hint, step], [auto]) = (row_of(ui, 36.0), row_of(ui, 36.0));
    let is_on = matches!(*table.status, Status::Ready | Status::Cascading);
    if hot_button(gui, ui, hint, session, ("drops-hint", Key::H), is_on, session.shows_hint) {
        session.shows_hint ^= true;
    }
    if hot_button(gui, ui, step, session, ("drops-step", Key::S), is_on, false) {
        session.auto_clicks = 1;
    }
    if hot_button(gui, ui, auto, session, ("drops-auto", Key::A), is_on, session.auto_clicks > 1) {
        session.toggle_auto_solve();
    }
}

fn heading(ui: &mut Ui, heading: String) {
    ui.add_space(8.0);
    text(ui, heading, 17.0, theme::FOAM);
    ui.add_space(2.0);
}

fn how_to_play(gui: &Gui, ui: &mut Ui, rules: Rules) {
    heading(ui, gui.words.get("drops-how"));
    for (drops, slot) in (1..).zip(row_of::<4>(ui, 78.0)) {
        icon(ui.painter(), Picture::named("drops/water").frame(drops - 1), slot.center() - vec2(0.0, 10.0), 58.0);
        label(ui.painter(), slot.center_bottom(), Align2::CENTER_BOTTOM, drops, 15.0, theme::MUTED);
    }
    text(ui, gui.words.get("drops-how-burst"), 15.0, theme::CREAM);
    text(
        ui,
        gui.words.get(if rules == Rules::Splash { "drops-how-splash" } else { "drops-how-spread" }),
        15.0,
        theme::CREAM,
    );
    heading(ui, gui.words.get("controls-title"));
    for (keys, message) in [
        (&["key-arrowleft", "key-arrowup", "key-arrowdown", "key-arrowright"][..], "drops-keys-move"),
        (&["key-space", "mouse-left"], "drops-keys-drop"),
    ] {
        let [line] = row_of(ui, 26.0);
        label(ui.painter(), line.left_center(), Align2::LEFT_CENTER, gui.words.get(message), 15.0, theme::MUTED);
        keys.iter().rev().fold(line.right_center(), |at, key| {
            keycap(ui.painter(), at, Align2::RIGHT_CENTER, &gui.words.get(key)).left_center() - vec2(3.0, 0.0)
        });
    }
}

/// The five terms of one cell's score. It takes the same room for any cell, so nothing jumps.
fn terms(gui: &Gui, ui: &mut Ui, insight: &Insight, cell: Option<Cell>) {
    let Some(cell) = cell else { return };
    heading(ui, say!(gui.words, "drops-cell", cell = cell.to_string(), bursts = insight.preview(cell).len()));
    let [block] = row_of(ui, 6.0 * LINE + 12.0);
    ui.painter().rect_filled(block, 10.0, theme::NIGHT);
    let Some(terms) = insight.scores.0[cell] else {
        return paragraph(
            ui.painter(),
            block.shrink(12.0),
            Align2::CENTER_CENTER,
            gui.words.get("drops-no-score"),
            15.0,
            theme::MUTED,
        );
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
            value if value > 0.0 => (theme::MUTED, theme::GOOD),
            value if value < 0.0 => (theme::MUTED, theme::BAD),
            _ => (theme::MUTED, theme::MUTED),
        };
        label(ui.painter(), line.left_center(), Align2::LEFT_CENTER, gui.words.get(message), 15.0, name);
        label(ui.painter(), line.right_center(), Align2::RIGHT_CENTER, signed(points), 15.0, value);
    }
}

/// Pointing at a line puts the cursor on its cell.
fn ranking(gui: &Gui, ui: &mut Ui, insight: &Insight, session: &mut Session) {
    heading(ui, gui.words.get("drops-ranking"));
    egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, LINE, insight.ranked.len(), |ui, visible| {
        for (rank, &(cell, points)) in insight.ranked.iter().enumerate().take(visible.end).skip(visible.start) {
            let [line] = row_of(ui, LINE);
            if ui.rect_contains_pointer(line) {
                session.cursor = Some(cell);
            }
            let colour = if session.cursor == Some(cell) { theme::AMBER } else { theme::CREAM };
            label(
                ui.painter(),
                line.left_center() + vec2(26.0, 0.0),
                Align2::RIGHT_CENTER,
                rank + 1,
                14.0,
                theme::MUTED,
            );
            label(ui.painter(), line.left_center() + vec2(38.0, 0.0), Align2::LEFT_CENTER, cell, 15.0, colour);
            let heat = insight.heat(points);
            meter(
                ui.painter(),
                Rect::from_x_y_ranges(line.left() + 88.0..=line.right() - 82.0, line.shrink(7.0).y_range()),
                heat,
                heat_colour(heat),
            );
            label(
                ui.painter(),
                line.right_center() - vec2(12.0, 0.0),
                Align2::RIGHT_CENTER,
                signed(points),
                15.0,
                colour,
            );
        }
    });
}

/// A bar for each group, the largest first.
fn sizes(gui: &Gui, ui: &mut Ui, insight: &Insight) {
    let mut groups: Vec<(usize, usize)> = insight.components.sizes.iter().copied().enumerate().collect();
    groups.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
    heading(ui, say!(gui.words, "drops-group-count", groups = groups.len()));
    text(ui, gui.words.get("drops-group-note"), 14.0, theme::MUTED);
    ui.add_space(6.0);
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for &(group, size) in &groups {
            let [line] = row_of(ui, LINE + 4.0);
            label(
                ui.painter(),
                line.left_center() + vec2(26.0, 0.0),
                Align2::RIGHT_CENTER,
                group,
                15.0,
                group_colour(group),
            );
            let bar = Rect::from_x_y_ranges(line.left() + 38.0..=line.right() - 84.0, line.shrink(7.0).y_range());
            meter(ui.painter(), bar, size as f32 / groups[0].1 as f32, group_colour(group));
            label(
                ui.painter(),
                line.right_center() - vec2(12.0, 0.0),
                Align2::RIGHT_CENTER,
                say!(gui.words, "drops-group-size", cells = size),
                15.0,
                theme::CREAM,
            );
        }
    });
}
