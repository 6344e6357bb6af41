//! The right column: the analysis panel, or how to play while that is closed.

mod groups;
mod plans;
mod values;

use bevy_egui::egui::{Align2, Key, Ui, vec2};

use super::{
    Session,
    advice::Advisor,
    heat::Heat,
    screen::{Table, hot_button},
    session::Tab,
};
use crate::{
    drops::{board::Rules, sim::Status},
    shell::{
        art::Picture,
        theme,
        widgets::{Gui, icon, keycap, label, meter, next_of, row_of, text},
    },
};

const LINE: f32 = 22.0;

pub fn show(gui: &Gui, ui: &mut Ui, table: &Table, session: &mut Session, advisor: &mut Advisor, heat: &mut Heat) {
    solver_buttons(gui, ui, table, session, advisor);
    let Some(open) = session.panel else { return how_to_play(gui, ui, table.cascade.rules) };
    let tabs = [
        ("drops-values", Key::Num1, Tab::Heat),
        ("drops-groups", Key::Num2, Tab::Groups),
        ("drops-plans", Key::Num3, Tab::Plans),
    ];
    for (slot, (message, key, tab)) in row_of::<3>(ui, 36.0).into_iter().zip(tabs) {
        let button = gui.button(message).small().accent(theme::WATER).unfocusable().lit(open == tab);
        if button.at(ui, slot).clicked() || (session.dialog.is_none() && gui.pressed(key)) {
            session.panel = Some(tab);
        }
    }
    if session.dialog.is_none() && gui.pressed(Key::Num0) {
        session.panel = Some(next_of(&tabs.map(|(.., tab)| tab), open));
    }
    if open != Tab::Heat {
        ui.spacing_mut().item_spacing.y = 2.0;
    }
    match open {
        Tab::Heat => values::show(gui, ui, &table.insight, session, heat),
        Tab::Groups => groups::show(gui, ui, &table.insight),
        Tab::Plans => plans::show(gui, ui, table, session, advisor),
    }
}

fn solver_buttons(gui: &Gui, ui: &mut Ui, table: &Table, session: &mut Session, advisor: &Advisor) {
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
    if let Some(share) = advisor.plan().and_then(|plan| plan.progress()) {
        meter(ui.painter(), auto.with_min_y(auto.bottom() - 4.0).shrink2(vec2(10.0, 0.0)), share, theme::WATER);
    }
}

fn heading(ui: &mut Ui, heading: String) {
    ui.add_space(8.0);
    text(ui, heading, 17.0, theme::FOAM);
    ui.add_space(2.0);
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
        label(ui.painter(), line.left_center(), Align2::LEFT_CENTER, gui.words.get(message), 15.0, theme::MUTED);
        keys.iter().rev().fold(line.right_center(), |at, key| {
            keycap(ui.painter(), at, Align2::RIGHT_CENTER, &gui.words.get(key)).left_center() - vec2(3.0, 0.0)
        });
    }
}
