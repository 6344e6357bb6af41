//! The menu, and doing what is chosen in it or in any other dialog over the board.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{
    Session,
    challenge::{Challenge, Origin},
    commission::Order,
    lab::Carry,
    new_board::{self, Draft},
    pace::APPLAUSE_SECONDS,
    results,
    screen::Table,
    session::{Dialog, Mode, Rewind},
    sharing::copy,
};
use crate::{
    drops::{
        board::{Board, free_deal},
        puzzles::{Puzzle, Recipe},
        sim::Setup,
    },
    grid::Size,
    shell::{
        Seeds, UiSet,
        screen::{Aside, Screen},
        theme,
        widgets::{Gui, text},
    },
};

#[derive(Clone)]
pub enum Choice {
    Open(Option<Dialog>),
    Rewind(Rewind),
    Deal(Size),
    Own(Board),
    Copy,
    AutoSolve,
    ToLab,
    Aside(Aside),
    NewRun,
    Rematch,
    Level(usize),
    /// Like this one, with another seed.
    Another(Recipe),
    Go(Screen),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Dialog).run_if(in_state(Screen::Drops)));
}

fn show(
    mut commands: Commands,
    gui: Gui,
    table: Table,
    mut session: ResMut<Session>,
    mut seeds: ResMut<Seeds>,
    mut draft: Local<Option<Draft>>,
) {
    let board = &table.insight.board;
    let has_ended = session.has_ended(*table.status, table.duel.as_deref());
    if session.dialog != Some(Dialog::NewBoard) {
        *draft = None;
    }
    let choice = match session.dialog {
        Some(_) if gui.wants_back() => Some(Choice::Open(None)),
        Some(Dialog::Menu) => gui.dialog("drops-menu", 320.0, |ui| menu(&gui, ui, &table, &session)),
        Some(Dialog::NewBoard) => {
            let draft = draft.get_or_insert_with(|| Draft::of(board));
            gui.dialog("drops-new", 440.0, |ui| new_board::show(&gui, ui, draft))
        }
        None if has_ended && session.seconds_at_rest >= APPLAUSE_SECONDS / 2.0 => gui
            .dialog("drops-result", 380.0, |ui| results::show(&gui, ui, &table, &session))
            .or(gui.wants_back().then(|| ways_out(&session).swap_remove(0).1)),
        None => gui.wants_back().then_some(Choice::Open(Some(Dialog::Menu))),
    };
    let rules = table.cascade.rules;
    match choice {
        Some(Choice::Open(dialog)) => session.dialog = dialog,
        Some(Choice::Rewind(rewind)) => {
            session.dialog = None;
            commands.queue(rewind);
        }
        Some(Choice::Deal(size)) => {
            commands.queue(Session::of(Setup::Free { board: free_deal(size, rules, &mut seeds), rules }))
        }
        Some(Choice::Own(board)) => commands.queue(Session::of(Setup::Free { board, rules })),
        Some(Choice::Copy) => {
            session.dialog = None;
            copy(&gui, &mut session);
        }
        Some(Choice::ToLab) => {
            session.helped = true;
            commands.queue(Carry(Puzzle { board: board.clone(), rules }));
        }
        Some(Choice::Aside(aside)) => commands.set_state(aside),
        Some(Choice::AutoSolve) => {
            session.dialog = None;
            session.toggle_auto_solve();
        }
        Some(Choice::NewRun) => commands.queue(Session::of(Setup::Classic { seed: seeds.seed() })),
        Some(Choice::Rematch) => {
            commands.queue(Session::new(Setup::Versus { rules, seed: seeds.seed() }, session.mode))
        }
        Some(Choice::Level(index)) => commands.queue(Challenge::level(index)),
        Some(Choice::Another(recipe)) => {
            commands.queue(Order(Origin::Endless(recipe), Recipe { seed: seeds.seed(), ..recipe }))
        }
        Some(Choice::Go(screen)) => commands.set_state(screen),
        None => {}
    }
}

/// It repeats those of the sidebar's buttons that a gamepad has no button for.
fn menu(gui: &Gui, ui: &mut Ui, table: &Table, session: &Session) -> Option<Choice> {
    text(ui, gui.words.get("paused"), 32.0, theme::CREAM);
    let mut entries = vec![("resume", Choice::Open(None))];
    if session.destination(Rewind::Restart, *table.status).is_some() {
        entries.push(("drops-menu-restart", Choice::Rewind(Rewind::Restart)));
    }
    entries.extend(match session.mode {
        Mode::Classic => Some(("drops-new-run", Choice::NewRun)),
        Mode::Free => Some(("drops-menu-new-board", Choice::Open(Some(Dialog::NewBoard)))),
        Mode::Versus(_) => Some(("versus-rematch", Choice::Rematch)),
        Mode::Puzzle(_) => None,
    });
    entries.extend(session.has_history().then_some(("drops-menu-copy", Choice::Copy)));
    entries.extend(table.duel.is_none().then_some(("drops-menu-auto", Choice::AutoSolve)));
    entries.push(("open-in-lab", Choice::ToLab));
    entries.extend([("help-title", Choice::Aside(Aside::Help)), ("settings-title", Choice::Aside(Aside::Settings))]);
    entries.extend(ways_out(session));
    gui.choices(ui, theme::WATER, entries)
}

/// The way back to where the game was chosen, and to the title.
pub fn ways_out(session: &Session) -> Vec<(&'static str, Choice)> {
    let nearer = match session.mode {
        Mode::Puzzle(Challenge { origin: Origin::Lab, .. }) => Some(("to-lab", Choice::Go(Screen::DropsLab))),
        Mode::Puzzle(_) => Some(("puzzle-all", Choice::Go(Screen::Puzzles))),
        Mode::Versus(_) => Some(("versus-change", Choice::Go(Screen::Versus))),
        Mode::Classic | Mode::Free => None,
    };
    nearer.into_iter().chain([("to-title", Choice::Go(Screen::Title))]).collect()
}
