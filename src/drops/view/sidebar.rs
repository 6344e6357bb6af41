//! The left column: which game this is, how it stands, and its buttons.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Key, Ui, vec2};

use super::{
    Session,
    challenge::{Challenge, Origin, Par},
    scoreboard,
    screen::{Table, hot_button},
    session::{Dialog, Mode, Rewind},
    sharing::copy,
    tank,
};
use crate::{
    drops::{
        board::CLICK_LIMIT,
        puzzles::LEVELS,
        sim::{Duel, Goal, Side, Status},
    },
    shell::{
        theme,
        widgets::{Gui, figure, foot_of, label, row_of, text},
        words::{Words, say},
    },
};

/// For the way to the menu, and above it the mark of a run that was helped.
const FOOT: f32 = 76.0;

pub fn show(commands: &mut Commands, gui: &Gui, ui: &mut Ui, table: &Table, session: &mut Session) {
    standing(gui, ui, table, session);
    if session.has_history() {
        history_buttons(commands, gui, ui, table, session);
    }
    if let Mode::Puzzle(Challenge { origin: Origin::Level(index), .. }) = session.mode
        && let Some(lesson) = &LEVELS[index].lesson
    {
        ui.add_space(10.0);
        text(ui, gui.words.get(&format!("lesson-{lesson}")), 18.0, theme::FOAM);
    }
    let bottom = foot_of(ui.max_rect());
    let note = bottom.center_top() - vec2(0.0, 17.0);
    if session.helped {
        label(ui.painter(), note, Align2::CENTER_CENTER, gui.words.get("drops-helped"), 15.0, theme::VIOLET);
    } else if table.run.is_some() && table.bests.score > 0 {
        let best = say!(gui.words, "drops-best", score = table.bests.score, level = table.bests.level);
        label(ui.painter(), note, Align2::CENTER_CENTER, best, 15.0, theme::AMBER);
    }
    if gui.button("menu").key(gui.key_name(Key::Escape)).accent(theme::WATER).unfocusable().at(ui, bottom).clicked() {
        session.dialog = Some(Dialog::Menu);
    }
}

/// The part that a replay shows too.
pub fn standing(gui: &Gui, ui: &mut Ui, table: &Table, session: &Session) {
    text(ui, title(&gui.words, session), 26.0, theme::WATER);
    let colour = if *table.goal == Goal::DryMost { theme::AMBER } else { theme::MUTED };
    text(ui, goal(&gui.words, table), 15.0, colour);
    ui.add_space(6.0);
    if let Some(run) = &table.run {
        let [level, score] = row_of(ui, 74.0);
        figure(ui.painter(), level, gui.words.get("drops-level"), run.level);
        figure(ui.painter(), score, gui.words.get("score"), run.score);
        let height = ui.available_height() - FOOT;
        let [slot] = row_of(ui, height);
        tank::show(gui, ui, slot, run);
    } else if let Some(duel) = &table.duel {
        sides(gui, ui, (duel, *table.status), session);
    } else {
        tally(gui, ui, table, session);
    }
}

pub fn title(words: &Words, session: &Session) -> String {
    let rules = session.setup.rules();
    let name = match session.mode {
        Mode::Classic => return words.get("title-classic"),
        Mode::Free => return words.of("title", rules),
        Mode::Versus(_) => words.get("title-versus"),
        Mode::Puzzle(challenge) => match challenge.origin {
            Origin::Level(index) => say!(words, "puzzle-level", number = index + 1),
            Origin::Daily(_) => words.get("puzzle-daily"),
            Origin::Endless(_) => words.get("puzzle-endless"),
            Origin::Lab => words.get("puzzle-own"),
            Origin::Pasted => words.get("puzzle-pasted"),
        },
    };
    say!(words, "drops-title", name = name, rules = words.of("rules", rules))
}

fn goal(words: &Words, table: &Table) -> String {
    match *table.goal {
        _ if table.run.is_some() => words.get("drops-goal-classic"),
        _ if table.duel.is_some() => words.get("drops-goal-versus"),
        Goal::DryMost => say!(words, "drops-goal-most", clicks = CLICK_LIMIT),
        _ => say!(words, "drops-goal-dry", marks = if table.insight.board.has_marks() { "some" } else { "none" }),
    }
}

fn sides(gui: &Gui, ui: &mut Ui, (duel, status): (&Duel, Status), session: &Session) {
    let [game, turns] = row_of(ui, 74.0);
    figure(ui.painter(), game, gui.words.get("versus-game"), format!("{} / {}", duel.games.len(), Side::BOTH.len()));
    figure(ui.painter(), turns, gui.words.get("versus-turns-left"), duel.turns_left().div_ceil(2));
    ui.add_space(10.0);
    for side in Side::BOTH {
        let [slot] = row_of(ui, 84.0);
        scoreboard::card(
            ui.painter(),
            slot,
            &gui.words,
            session,
            (duel, side),
            status != Status::Won && duel.side() == side,
        );
    }
}

fn tally(gui: &Gui, ui: &mut Ui, table: &Table, session: &Session) {
    let (board, [clicks, second]) = (table.board.read(), row_of(ui, 74.0));
    figure(ui.painter(), clicks, gui.words.get("drops-clicks"), table.cascade.clicks);
    let (caption, value) = match session.mode {
        Mode::Puzzle(Challenge { par: Par::Proven(par), .. }) => ("drops-par", par.to_string()),
        Mode::Puzzle(Challenge { par: Par::Sought, .. }) => ("drops-par", "…".to_owned()),
        _ => ("drops-dry", format!("{} / {}", board.dry_goal_cells(), board.goal_cells().count())),
    };
    figure(ui.painter(), second, gui.words.get(caption), value);
    ui.add_space(6.0);
}

fn history_buttons(commands: &mut Commands, gui: &Gui, ui: &mut Ui, table: &Table, session: &mut Session) {
    let ([undo, redo], [restart, share]) = (row_of(ui, 40.0), row_of(ui, 40.0));
    for (slot, name, rewind) in [
        (undo, ("drops-undo", Key::Z), Rewind::Undo),
        (redo, ("drops-redo", Key::Y), Rewind::Redo),
        (restart, ("drops-restart", Key::R), Rewind::Restart),
    ] {
        if hot_button(gui, ui, slot, session, name, session.destination(rewind, *table.status).is_some(), false) {
            commands.queue(rewind);
        }
    }
    let name = (if session.copied { "drops-copied" } else { "drops-copy" }, Key::C);
    if hot_button(gui, ui, share, session, name, true, session.copied) {
        copy(gui, session);
    }
    if session.mode == Mode::Free {
        let [slot] = row_of(ui, 40.0);
        if hot_button(gui, ui, slot, session, ("drops-new-board", Key::N), true, false) {
            session.dialog = Some(Dialog::NewBoard);
        }
    }
}
