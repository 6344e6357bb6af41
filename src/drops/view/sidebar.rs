//! The left column: which game this is, how it stands, and its buttons.

use super::{Dialog, Switches, prelude::*, scoreboard, sharing::copy, shown::ShownGame, tank};
use crate::drops::{board::CLICK_LIMIT, play::SavedSession};

/// For the way to the menu, and above it the mark of a run that was helped.
const FOOT: f32 = 76.0;

pub fn show(
    commands: &mut Commands,
    gui: &Gui,
    ui: &mut Ui,
    game: &ShownGame,
    session: &Session,
    switches: &mut Switches,
) {
    standing(gui, ui, game, session.mode);
    if session.mode.has_undo() {
        history_buttons(commands, gui, ui, game, session, switches);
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
        label_centre(ui.painter(), note, gui.words.get("drops-helped"), 15.0, theme::VIOLET);
    } else if game.run.is_some() && game.bests.score > 0 {
        let best = say!(gui.words, "drops-best", score = game.bests.score, level = game.bests.level);
        label_centre(ui.painter(), note, best, 15.0, theme::AMBER);
    }
    if gui.button("menu").key(gui.key_name(Key::Escape)).accent(theme::WATER).unfocusable().at(ui, bottom).clicked() {
        commands.insert_resource(Dialog::Menu);
    }
}

/// The part that a replay shows too.
pub fn standing(gui: &Gui, ui: &mut Ui, game: &ShownGame, mode: Mode) {
    text(ui, title(&gui.words, mode, game.cascade.rules), 26.0, theme::WATER);
    let colour = if *game.goal == Goal::DryMost { theme::AMBER } else { theme::MUTED };
    text(ui, goal(&gui.words, game), 15.0, colour);
    ui.add_space(6.0);
    if let Some(run) = &game.run {
        let [level, score] = row_of(ui, 74.0);
        figure(ui.painter(), level, gui.words.get("drops-level"), run.level);
        figure(ui.painter(), score, gui.words.get("score"), run.score);
        let height = ui.available_height() - FOOT;
        let [slot] = row_of(ui, height);
        tank::show(gui, ui, slot, run);
    } else if let Some(duel) = &game.duel {
        sides(gui, ui, (duel, *game.status), mode);
    } else {
        tally(gui, ui, game, mode);
    }
}

/// A picture and a name for a list of replays.
pub fn describe(saved: &SavedSession, words: &Words) -> (Picture, String) {
    let mode = saved.info().mode;
    let picture = match mode {
        Mode::Classic => Picture::named("drops/drop"),
        Mode::Free => Picture::named("drops/water").frame(3),
        Mode::Puzzle(_) => Picture::named("shell/star"),
        Mode::Versus(_) => Picture::named("drops/rivals").frame(1),
    };
    (picture, title(words, mode, saved.record.setup.rules()))
}

fn title(words: &Words, mode: Mode, rules: Rules) -> String {
    let name = match mode {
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

fn goal(words: &Words, game: &ShownGame) -> String {
    match *game.goal {
        _ if game.run.is_some() => words.get("drops-goal-classic"),
        _ if game.duel.is_some() => words.get("drops-goal-versus"),
        Goal::DryMost => say!(words, "drops-goal-most", clicks = CLICK_LIMIT),
        _ => say!(words, "drops-goal-dry", marks = if game.analysis.board.has_marks() { "some" } else { "none" }),
    }
}

fn sides(gui: &Gui, ui: &mut Ui, (duel, status): (&Duel, Status), mode: Mode) {
    let [number, turns] = row_of(ui, 74.0);
    figure(ui.painter(), number, gui.words.get("versus-game"), format!("{} / {}", duel.games.len(), Side::BOTH.len()));
    figure(ui.painter(), turns, gui.words.get("versus-turns-left"), duel.turns_left().div_ceil(2));
    ui.add_space(10.0);
    for side in Side::BOTH {
        let [slot] = row_of(ui, 84.0);
        let is_to_play = status != Status::Won && duel.side() == side;
        scoreboard::card(ui.painter(), slot, &gui.words, mode, (duel, side), is_to_play);
    }
}

fn tally(gui: &Gui, ui: &mut Ui, game: &ShownGame, mode: Mode) {
    let (board, [clicks, second]) = (game.board.read(), row_of(ui, 74.0));
    figure(ui.painter(), clicks, gui.words.get("drops-clicks"), game.cascade.clicks);
    let (caption, value) = match mode {
        Mode::Puzzle(Challenge { par: Par::Proven(par), .. }) => ("drops-par", par.to_string()),
        Mode::Puzzle(Challenge { par: Par::Sought, .. }) => ("drops-par", "…".to_owned()),
        _ => ("drops-dry", format!("{} / {}", board.dry_goal_cells(), board.goal_cells().count())),
    };
    figure(ui.painter(), second, gui.words.get(caption), value);
    ui.add_space(6.0);
}

fn history_buttons(
    commands: &mut Commands,
    gui: &Gui,
    ui: &mut Ui,
    game: &ShownGame,
    session: &Session,
    switches: &mut Switches,
) {
    let ([undo, redo], [restart, share]) = (row_of(ui, 40.0), row_of(ui, 40.0));
    for (slot, name, rewind) in [
        (undo, ("drops-undo", Key::Z), Rewind::Undo),
        (redo, ("drops-redo", Key::Y), Rewind::Redo),
        (restart, ("drops-restart", Key::R), Rewind::Restart),
    ] {
        if game.button(gui, ui, slot, name, session.can(rewind), false) {
            commands.queue(rewind);
        }
    }
    let name = (if switches.copied { "drops-copied" } else { "drops-copy" }, Key::C);
    if game.button(gui, ui, share, name, true, switches.copied) {
        copy(gui, &session.setup, switches);
    }
    if session.mode == Mode::Free {
        let [slot] = row_of(ui, 40.0);
        if game.button(gui, ui, slot, ("drops-new-board", Key::N), true, false) {
            commands.insert_resource(Dialog::NewBoard);
        }
    }
}
