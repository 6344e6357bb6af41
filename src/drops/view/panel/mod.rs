//! The analysis panel.

mod groups;
mod parts;
mod plans;
mod values;

use super::{
    advice::SolverPlans,
    controls::{Cursor, Switches, Tab},
    heat::Heat,
    prelude::*,
    shown::ShownGame,
};

pub fn show(
    gui: &Gui,
    ui: &mut Ui,
    game: &ShownGame,
    switches: &mut Switches,
    cursor: &mut Cursor,
    plans: &mut SolverPlans,
    heat: &mut Heat,
) {
    solver_buttons(gui, ui, game, switches, plans);
    let Some(open) = switches.panel else { return };
    let tabs = [
        ("drops-values", Action::Values, Tab::Heat),
        ("drops-groups", Action::Groups, Tab::Groups),
        ("drops-plans", Action::Plans, Tab::Plans),
    ];
    for (slot, (message, action, tab)) in row_of::<3>(ui, gui.target(36.0)).into_iter().zip(tabs) {
        let button = gui.button(message).small().accent(theme::WATER).unfocusable().lit(open == tab);
        if button.at(ui, slot).clicked() || game.pressed(gui, action) {
            switches.panel = Some(tab);
        }
    }
    if game.pressed(gui, Action::NextPage) {
        switches.panel = Some(next_of(&tabs.map(|(.., tab)| tab), open));
    }
    if open != Tab::Heat {
        ui.spacing_mut().item_spacing.y = 2.0;
    }
    match open {
        Tab::Heat => values::show(gui, ui, game, cursor, heat),
        Tab::Groups => groups::show(gui, ui, &game.analysis),
        Tab::Plans => plans::show(gui, ui, game, cursor, plans),
    }
}

fn solver_buttons(gui: &Gui, ui: &mut Ui, game: &ShownGame, switches: &mut Switches, plans: &SolverPlans) {
    let [row] = row_of(ui, gui.target(36.0));
    let (step, auto) = split_left(row, row.width() * 0.4);
    let is_on = !game.is_over();
    if game.button(gui, ui, step, ("drops-step", Action::Step), is_on, false) {
        switches.auto_clicks = 1;
    }
    if game.button(gui, ui, auto, ("drops-auto", Action::AutoSolve), is_on, switches.auto_clicks > 1) {
        switches.toggle_auto_solve();
    }
    if let Some(share) = plans.plan().and_then(|plan| plan.progress()) {
        meter(ui.painter(), auto.with_min_y(auto.bottom() - 4.0).shrink2(vec2(10.0, 0.0)), share, theme::WATER);
    }
}
