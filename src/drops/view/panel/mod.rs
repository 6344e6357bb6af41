//! The right column: the analysis panel, or how to play while that is closed.

mod groups;
mod parts;
mod plans;
mod values;

use self::parts::heading;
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
    let Some(open) = switches.panel else { return how_to_play(gui, ui, game.cascade.rules) };
    let tabs = [
        ("drops-values", Key::Num1, Tab::Heat),
        ("drops-groups", Key::Num2, Tab::Groups),
        ("drops-plans", Key::Num3, Tab::Plans),
    ];
    for (slot, (message, key, tab)) in row_of::<3>(ui, 36.0).into_iter().zip(tabs) {
        let button = gui.button(message).small().accent(theme::WATER).unfocusable().lit(open == tab);
        if button.at(ui, slot).clicked() || game.pressed(gui, key) {
            switches.panel = Some(tab);
        }
    }
    if game.pressed(gui, Key::Num0) {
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
    let ([hint, step], [auto]) = (row_of(ui, 36.0), row_of(ui, 36.0));
    let is_on = !game.is_over();
    if game.button(gui, ui, hint, ("drops-hint", Key::H), is_on, switches.shows_hint) {
        switches.shows_hint ^= true;
    }
    if game.button(gui, ui, step, ("drops-step", Key::S), is_on, false) {
        switches.auto_clicks = 1;
    }
    if game.button(gui, ui, auto, ("drops-auto", Key::A), is_on, switches.auto_clicks > 1) {
        switches.toggle_auto_solve();
    }
    if let Some(share) = plans.plan().and_then(|plan| plan.progress()) {
        meter(ui.painter(), auto.with_min_y(auto.bottom() - 4.0).shrink2(vec2(10.0, 0.0)), share, theme::WATER);
    }
}

pub fn how_to_play(gui: &Gui, ui: &mut Ui, rules: Rules) {
    heading(ui, gui.words.get("drops-how"));
    for (drops, slot) in (1..).zip(row_of::<4>(ui, 78.0)) {
        icon(ui.painter(), Picture::named("drops/water").frame(drops - 1), slot.center() - vec2(0.0, 10.0), 58.0);
        label(ui.painter(), slot.center_bottom(), Align2::CENTER_BOTTOM, drops, 15.0, theme::MUTED);
    }
    text(ui, gui.words.get("drops-how-burst"), 15.0, theme::CREAM);
    text(ui, gui.words.of("drops-how", rules), 15.0, theme::CREAM);
    heading(ui, gui.words.get("controls-heading"));
    let (moves, drops): (&[&str], &[&str]) = match gui.uses_pad() {
        true => (&["pad-stick"], &["cap-south"]),
        false => (&["key-arrowleft", "key-arrowup", "key-arrowdown", "key-arrowright"], &["key-space", "mouse-left"]),
    };
    for (keys, message) in [(moves, "drops-keys-move"), (drops, "drops-keys-drop")] {
        let [line] = row_of(ui, 26.0);
        label_left(ui.painter(), line.left_center(), gui.words.get(message), 15.0, theme::MUTED);
        keys.iter().rev().fold(line.right_center(), |at, key| {
            keycap(ui.painter(), at, Align2::RIGHT_CENTER, &gui.words.get(key)).left_center() - vec2(3.0, 0.0)
        });
    }
}
