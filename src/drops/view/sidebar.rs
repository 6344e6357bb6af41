//! The left column: which game this is, how it stands, and its buttons.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Key, Rect, Ui, vec2};

use super::{
    Session,
    screen::{Table, hot_button},
    session::{Dialog, Rewind},
};
use crate::{
    drops::{
        board::{CLICK_LIMIT, Rules},
        sim::{Goal, Run},
    },
    shell::{
        art::Picture,
        theme,
        widgets::{Gui, figure, icon, label, row_of, text},
        words::say,
    },
};

/// The tank is drawn full at this many drops; it holds any number.
const TANK_MARKS: u32 = 20;

pub fn show(commands: &mut Commands, gui: &Gui, ui: &mut Ui, table: &Table, session: &mut Session) {
    let (title, goal) = match (table.run.is_some(), table.cascade.rules) {
        (true, _) => ("title-classic", "drops-goal-classic"),
        (false, Rules::Splash) => ("title-splash", "drops-goal-dry"),
        (false, Rules::Spread) => ("title-spread", "drops-goal-dry"),
    };
    let board = table.board.read();
    text(ui, gui.words.get(title), 26.0, theme::WATER);
    if *table.goal == Goal::DryMost {
        text(ui, say!(gui.words, "drops-goal-most", clicks = CLICK_LIMIT), 15.0, theme::AMBER);
    } else {
        text(ui, say!(gui.words, goal, marks = if board.has_marks() { "some" } else { "none" }), 15.0, theme::MUTED);
    }
    ui.add_space(6.0);

    let [first, second] = row_of(ui, 74.0);
    if let Some(run) = &table.run {
        figure(ui.painter(), first, gui.words.get("drops-level"), run.level);
        figure(ui.painter(), second, gui.words.get("score"), run.score);
        let height = ui.available_height() - 52.0;
        let [slot] = row_of(ui, height);
        tank(gui, ui, slot, run);
    } else {
        figure(ui.painter(), first, gui.words.get("drops-clicks"), table.cascade.clicks);
        figure(
            ui.painter(),
            second,
            gui.words.get("drops-dry"),
            format!("{} / {}", board.dry_goal_cells(), board.goal_cells().count()),
        );
        ui.add_space(6.0);
        free_play_buttons(commands, gui, ui, table, session);
    }
    let bottom = ui.max_rect().with_min_y(ui.max_rect().bottom() - 42.0);
    if gui.button("menu").key(gui.words.get("key-escape")).accent(theme::WATER).unfocusable().at(ui, bottom).clicked() {
        session.dialog = Some(Dialog::Menu);
    }
}

fn free_play_buttons(commands: &mut Commands, gui: &Gui, ui: &mut Ui, table: &Table, session: &mut Session) {
    let ([undo, redo], [restart], [new_board]) = (row_of(ui, 40.0), row_of(ui, 40.0), row_of(ui, 40.0));
    for (slot, name, rewind) in [
        (undo, ("drops-undo", Key::Z), Rewind::Undo),
        (redo, ("drops-redo", Key::Y), Rewind::Redo),
        (restart, ("drops-restart", Key::R), Rewind::Restart),
    ] {
        if hot_button(gui, ui, slot, session, name, session.destination(rewind, *table.status).is_some(), false) {
            commands.queue(rewind);
        }
    }
    if hot_button(gui, ui, new_board, session, ("drops-new-board", Key::N), true, false) {
        session.dialog = Some(Dialog::NewBoard);
    }
}

fn tank(gui: &Gui, ui: &Ui, slot: Rect, run: &Run) {
    let painter = ui.painter();
    let glass = Align2::LEFT_CENTER
        .align_size_within_rect(vec2(96.0, slot.height().min(460.0) - 16.0), slot.shrink2(vec2(14.0, 0.0)));
    let drops = ui.ctx().animate_value_with_time("tank".into(), run.tank.min(TANK_MARKS) as f32, 0.25);
    let inside = glass.shrink(7.0);
    let height_of = |drops: f32| inside.bottom() - inside.height() * drops / TANK_MARKS as f32;
    let colour = if run.tank <= 2 { theme::BAD } else { theme::WATER };
    painter.rect(glass, 26.0, theme::NIGHT, (3.0, theme::LINE), egui::StrokeKind::Inside);
    let water = painter.with_clip_rect(inside.with_min_y(height_of(drops)));
    water.rect_filled(inside, 20.0, colour.lerp_to_gamma(theme::CREAM, 0.55));
    painter.with_clip_rect(inside.with_min_y(height_of(drops) + 5.0)).rect_filled(inside, 20.0, colour);
    painter.rect_filled(
        Rect::from_x_y_ranges(inside.left() + 9.0..=inside.left() + 17.0, inside.shrink(22.0).y_range()),
        4.0,
        theme::CREAM.gamma_multiply(0.2),
    );
    for mark in 1..TANK_MARKS {
        let length = if mark % 5 == 0 { 24.0 } else { 11.0 };
        painter.hline(
            inside.right() - length - 4.0..=inside.right() - 4.0,
            height_of(mark as f32),
            (1.5, theme::CREAM.gamma_multiply(0.35)),
        );
    }
    let beside = egui::pos2((glass.right() + slot.right()) / 2.0, slot.center().y);
    icon(painter, Picture::named("drops/drop").frame((run.tank == 0).into()), beside - vec2(0.0, 62.0), 52.0);
    label(
        painter,
        beside,
        Align2::CENTER_CENTER,
        run.tank,
        60.0,
        if run.tank <= 2 { theme::BAD } else { theme::CREAM },
    );
    label(
        painter,
        beside + vec2(0.0, 44.0),
        Align2::CENTER_CENTER,
        say!(gui.words, "drops-tank", drops = run.tank),
        16.0,
        theme::MUTED,
    );
}
