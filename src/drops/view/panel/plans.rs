//! The panel's page of solvers: they are compared in a table, and the chosen one's plan is listed.

use bevy_egui::egui::{self, Align2, Key, Rect, Ui, vec2};
use strum::VariantArray;

use super::heading;
use crate::{
    drops::{
        sim::Status,
        solve::Solver,
        view::{
            Session,
            advice::{Advisor, Opinion},
            screen::{Table, hot_button},
        },
    },
    shell::{
        theme,
        widgets::{Button, Gui, label, meter, next_of, paragraph, row_of},
        words::say,
    },
};

/// Where the table's columns end, from the left of a row.
const CLICKS: f32 = 126.0;
const TIME: f32 = 196.0;
const PROVEN: f32 = 254.0;

pub fn show(gui: &Gui, ui: &mut Ui, table: &Table, session: &mut Session, advisor: &mut Advisor) {
    let [header] = row_of(ui, 22.0);
    for (message, right) in [("drops-clicks", CLICKS), ("plans-time", TIME), ("plans-proven", PROVEN)] {
        let at = header.left_center() + vec2(right, 2.0);
        label(ui.painter(), at, Align2::RIGHT_CENTER, gui.words.get(message), 13.0, theme::MUTED);
    }
    for &solver in Solver::VARIANTS {
        let [row] = row_of(ui, 30.0);
        let button = Button::new(("solver", <&str>::from(solver)), "").accent(theme::WATER).unfocusable();
        if button.lit(advisor.solver == solver).at(ui, row).clicked() {
            advisor.solver = solver;
        }
        let name = gui.words.of("solver", solver);
        label(ui.painter(), row.left_center() + vec2(10.0, 0.0), Align2::LEFT_CENTER, name, 15.0, theme::CREAM);
        match advisor.opinion(solver) {
            Some(opinion) => result(gui, ui, row, opinion),
            None => {
                let at = row.left_center() + vec2(PROVEN, 0.0);
                label(ui.painter(), at, Align2::RIGHT_CENTER, gui.words.get("plans-not-run"), 14.0, theme::FADED);
            }
        }
        ui.add_space(1.0);
    }
    ui.add_space(4.0);
    let ([next, compare], is_ready) = (row_of(ui, 34.0), *table.status == Status::Ready);
    let (next, compare) = (next.with_max_x(next.right() - 3.0), compare.with_min_x(compare.left() + 3.0));
    if hot_button(gui, ui, next, session, ("plans-next", Key::Num4), true, false) {
        advisor.solver = next_of(Solver::VARIANTS, advisor.solver);
    }
    if !advisor.is_thinking() {
        advisor.compares |= hot_button(gui, ui, compare, session, ("plans-compare", Key::Num5), is_ready, false);
    } else if hot_button(gui, ui, compare, session, ("plans-stop", Key::Num5), true, true) {
        advisor.stop();
    }
    ui.add_space(4.0);
    let [note] = row_of(ui, 54.0);
    paragraph(ui.painter(), note, Align2::LEFT_TOP, gui.words.of("solver-note", advisor.solver), 14.0, theme::MUTED);
    if let Some(plan) = advisor.plan() {
        heading(ui, verdict(gui, table, plan));
        list(ui, plan, session);
    }
}

fn result(gui: &Gui, ui: &Ui, row: Rect, opinion: &Opinion) {
    let cell = |right: f32, text: String, colour| {
        label(ui.painter(), row.left_center() + vec2(right, 0.0), Align2::RIGHT_CENTER, text, 15.0, colour);
    };
    if opinion.is_solution() {
        cell(CLICKS, opinion.remaining().len().to_string(), theme::CREAM);
    } else {
        cell(CLICKS, "–".to_owned(), theme::MUTED);
    }
    let time = match opinion.time().as_secs_f32() {
        seconds if seconds < 0.9995 => say!(gui.words, "plans-ms", ms = (seconds * 1000.0).ceil()),
        seconds => say!(gui.words, "plans-seconds", seconds = format!("{seconds:.1}")),
    };
    cell(TIME, time, theme::CREAM);
    match opinion.progress() {
        Some(share) => {
            let bar = Rect::from_min_size(row.left_center() + vec2(PROVEN - 44.0, -3.0), vec2(44.0, 6.0));
            meter(ui.painter(), bar, share, theme::WATER);
        }
        None if opinion.is_optimal() => cell(PROVEN, gui.words.get("plans-yes"), theme::GOOD),
        None => cell(PROVEN, gui.words.get("plans-no"), theme::MUTED),
    }
}

fn verdict(gui: &Gui, table: &Table, plan: &Opinion) -> String {
    let clicks = plan.remaining().len();
    if plan.is_optimal() {
        say!(gui.words, "plans-optimal", clicks = clicks)
    } else if plan.is_solution() {
        say!(gui.words, "plans-solved", clicks = clicks, least = plan.lower_bound())
    } else {
        say!(gui.words, "plans-partial", dry = plan.dry_goal_cells(), cells = table.insight.board.goal_cells().count())
    }
}

/// Pointing at a click puts the cursor on its cell.
fn list(ui: &mut Ui, plan: &Opinion, session: &mut Session) {
    const ACROSS: usize = 3;
    let rows = plan.clicks().len().div_ceil(ACROSS);
    egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, 26.0, rows, |ui, visible| {
        for row in visible {
            let clicks = plan.clicks().iter().enumerate().skip(row * ACROSS);
            for (slot, (index, &cell)) in row_of::<ACROSS>(ui, 26.0).into_iter().zip(clicks) {
                if ui.rect_contains_pointer(slot) {
                    session.cursor = Some(cell);
                }
                let (fill, ink) = match index.cmp(&plan.played) {
                    std::cmp::Ordering::Less => (theme::NIGHT, theme::LINE),
                    std::cmp::Ordering::Equal => (theme::GOOD, theme::NIGHT),
                    std::cmp::Ordering::Greater => (theme::NIGHT, theme::CREAM),
                };
                let painter = ui.painter();
                painter.rect_filled(slot, 7.0, fill);
                let number = ink.lerp_to_gamma(fill, 0.35);
                label(painter, slot.left_center() + vec2(7.0, 0.0), Align2::LEFT_CENTER, index + 1, 13.0, number);
                label(painter, slot.left_center() + vec2(29.0, 0.0), Align2::LEFT_CENTER, cell, 15.0, ink);
            }
        }
    });
}
