//! The panel's page of solvers: they are compared in a table, and the chosen one's plan is listed.

use super::parts::heading;
use crate::drops::view::{
    advice::{SolverPlan, SolverPlans},
    controls::Cursor,
    prelude::*,
    shown::ShownGame,
};

/// Where the table's columns end, from the left of a row.
const CLICKS: f32 = 126.0;
const TIME: f32 = 196.0;
const PROVEN: f32 = 254.0;

pub fn show(gui: &Gui, ui: &mut Ui, game: &ShownGame, cursor: &mut Cursor, plans: &mut SolverPlans) {
    let [header] = row_of(ui, 22.0);
    let measure = if game.run.is_some() { "plans-tank-left" } else { "drops-clicks" };
    for (message, right) in [(measure, CLICKS), ("plans-time", TIME), ("plans-proven", PROVEN)] {
        let at = header.left_center() + vec2(right, 2.0);
        label_right(ui.painter(), at, gui.words.get(message), 14.0, theme::MUTED);
    }
    for &solver in Solver::VARIANTS {
        let [row] = row_of(ui, gui.target(30.0));
        let button = Button::new(("solver", <&str>::from(solver)), "").accent(theme::WATER).unfocusable();
        if button.lit(plans.solver == solver).at(ui, row).clicked() {
            plans.solver = solver;
        }
        let name = gui.words.of("solver", solver);
        label_left(ui.painter(), row.left_center() + vec2(10.0, 0.0), name, 15.0, theme::CREAM);
        match plans.opinion(solver) {
            Some(opinion) => result(gui, ui, row, opinion),
            None => {
                let at = row.left_center() + vec2(PROVEN, 0.0);
                label_right(ui.painter(), at, gui.words.get("plans-not-run"), 14.0, theme::FADED);
            }
        }
        ui.add_space(1.0);
    }
    ui.add_space(4.0);
    let ([next, compare], is_ready) = (row_of(ui, gui.target(34.0)), game.is_ready());
    let (next, compare) = (next.with_max_x(next.right() - 3.0), compare.with_min_x(compare.left() + 3.0));
    if game.button(gui, ui, next, ("plans-next", Action::NextSolver), true, false) {
        plans.solver = next_of(Solver::VARIANTS, plans.solver);
    }
    if !plans.is_thinking() {
        plans.compares |= game.button(gui, ui, compare, ("plans-compare", Action::RunAll), is_ready, false);
    } else if game.button(gui, ui, compare, ("plans-stop", Action::RunAll), true, true) {
        plans.stop();
    }
    ui.add_space(4.0);
    let [note] = row_of(ui, 54.0);
    paragraph(ui.painter(), note, Align2::LEFT_TOP, gui.words.of("solver-note", plans.solver), 14.0, theme::MUTED);
    if let Some(plan) = plans.plan() {
        heading(ui, plan.verdict(&gui.words));
        clicks(gui, ui, plan, cursor);
    }
}

fn result(gui: &Gui, ui: &Ui, row: Rect, opinion: &SolverPlan) {
    let cell = |right: f32, text: String, colour| {
        label_right(ui.painter(), row.left_center() + vec2(right, 0.0), text, 15.0, colour);
    };
    if opinion.is_solution() {
        cell(
            CLICKS,
            opinion.tank().map_or(opinion.remaining().len(), |tank| tank.left as usize).to_string(),
            theme::CREAM,
        );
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

/// Pointing at a click puts the cursor on its cell.
fn clicks(gui: &Gui, ui: &mut Ui, plan: &SolverPlan, cursor: &mut Cursor) {
    const ACROSS: usize = 3;
    let rows = plan.clicks().len().div_ceil(ACROSS);
    let height = gui.target(26.0);
    list(gui, ui, height, rows, |ui, visible| {
        for row in visible {
            let clicks = plan.clicks().iter().enumerate().skip(row * ACROSS);
            for (slot, (index, &cell)) in row_of::<ACROSS>(ui, height).into_iter().zip(clicks) {
                if ui.rect_contains_pointer(slot) {
                    cursor.0 = Some(cell);
                }
                let (fill, ink) = match index.cmp(&plan.played) {
                    std::cmp::Ordering::Less => (theme::NIGHT, theme::LINE),
                    std::cmp::Ordering::Equal => (theme::GOOD, theme::NIGHT),
                    std::cmp::Ordering::Greater => (theme::NIGHT, theme::CREAM),
                };
                let painter = ui.painter();
                painter.rect_filled(slot, 7.0, fill);
                let number = ink.lerp_to_gamma(fill, 0.35);
                label_left(painter, slot.left_center() + vec2(7.0, 0.0), index + 1, 14.0, number);
                label_left(painter, slot.left_center() + vec2(29.0, 0.0), cell, 15.0, ink);
            }
        }
    });
}
