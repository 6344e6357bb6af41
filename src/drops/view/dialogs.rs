//! The menu, the choice of a new board, and the result.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Ui},
};

use super::{
    Play, Session,
    screen::Table,
    session::{APPLAUSE_SECONDS, Dialog, Rewind},
};
use crate::{
    drops::{
        board::{Board, BoardError, MAX_SIDE, free_deal},
        sim::{Setup, Status},
    },
    grid::Size,
    shell::{
        Seeds, UiSet,
        screen::Screen,
        theme,
        widgets::{Gui, button_id, row_of, stepper, text},
        words::{Words, say},
    },
};

/// Four characters for each cell of the largest board, and room for a title.
const LONGEST_TEXT: usize = 2000;

#[derive(Clone)]
enum Choice {
    Open(Option<Dialog>),
    Rewind(Rewind),
    Deal(Size),
    Own(Board),
    Hint,
    AutoSolve,
    NewRun,
    Title,
}

/// What is being typed into the New board dialog.
struct Draft {
    size: Size,
    text: String,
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
    let has_ended = *table.status == Status::Spent || (*table.status == Status::Won && !session.is_classic());
    if session.dialog != Some(Dialog::NewBoard) {
        *draft = None;
    }
    let choice = match session.dialog {
        Some(_) if gui.wants_back() => Some(Choice::Open(None)),
        Some(Dialog::Menu) => gui.dialog("drops-menu", 320.0, |ui| menu(&gui, ui, &table, &session)),
        Some(Dialog::NewBoard) => {
            let draft = draft.get_or_insert_with(|| Draft { size: board.size(), text: board.to_string() });
            gui.dialog("drops-new", 440.0, |ui| new_board(&gui, ui, draft))
        }
        None if has_ended && session.seconds_at_rest >= APPLAUSE_SECONDS / 2.0 => gui
            .dialog("drops-result", 380.0, |ui| result(&gui, ui, &table))
            .or(gui.wants_back().then_some(Choice::Title)),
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
            commands.queue(Play(Setup::Free { board: free_deal(size, rules, &mut seeds), rules }))
        }
        Some(Choice::Own(board)) => commands.queue(Play(Setup::Free { board, rules })),
        Some(Choice::Hint) => (session.dialog, session.shows_hint) = (None, true),
        Some(Choice::AutoSolve) => {
            session.dialog = None;
            session.toggle_auto_solve();
        }
        Some(Choice::NewRun) => commands.queue(Play(Setup::Classic { seed: seeds.seed() })),
        Some(Choice::Title) => commands.set_state(Screen::Title),
        None => {}
    }
}

/// It repeats the sidebar's buttons, which a gamepad cannot reach.
fn menu(gui: &Gui, ui: &mut Ui, table: &Table, session: &Session) -> Option<Choice> {
    text(ui, gui.words.get("paused"), 32.0, theme::CREAM);
    let mut entries = vec![("resume", Choice::Open(None))];
    if session.is_classic() {
        entries.push(("drops-new-run", Choice::NewRun));
    } else {
        let rewinds =
            [("drops-menu-undo", Rewind::Undo), ("drops-menu-redo", Rewind::Redo), ("drops-menu-restart", Rewind::Restart)];
        let possible = rewinds.into_iter().filter(|&(_, rewind)| session.destination(rewind, *table.status).is_some());
        entries.extend(possible.map(|(message, rewind)| (message, Choice::Rewind(rewind))));
        entries.push(("drops-menu-new-board", Choice::Open(Some(Dialog::NewBoard))));
    }
    entries.extend([("drops-menu-hint", Choice::Hint), ("drops-menu-auto", Choice::AutoSolve), ("to-title", Choice::Title)]);
    gui.choices(ui, theme::WATER, entries)
}

fn result(gui: &Gui, ui: &mut Ui, table: &Table) -> Option<Choice> {
    let (words, board, clicks) = (&gui.words, &table.insight.board, table.cascade.clicks);
    let (title, summary) = match (&table.run, *table.status) {
        (Some(run), _) => (
            "drops-run-over",
            say!(words, "drops-run-summary", level = run.level, score = run.score, combo = run.best_combo),
        ),
        (None, Status::Won) => ("drops-won", say!(words, "drops-won-summary", clicks = clicks)),
        (None, _) => (
            "drops-out-of-clicks",
            say!(words, "drops-dry-summary", dry = board.dry_goal_cells(), cells = board.goal_cells().count()),
        ),
    };
    text(ui, words.get(title), 36.0, theme::FOAM);
    text(ui, summary, 18.0, theme::CREAM);
    let mut entries = match table.run {
        Some(_) => vec![("drops-new-run", Choice::NewRun)],
        None => vec![("drops-next-board", Choice::Deal(board.size()))],
    };
    if table.run.is_none() && clicks > 0 {
        entries.extend([
            ("drops-menu-restart", Choice::Rewind(Rewind::Restart)),
            ("drops-menu-undo", Choice::Rewind(Rewind::Undo)),
        ]);
    }
    entries.push(("to-title", Choice::Title));
    gui.choices(ui, theme::WATER, entries)
}

fn new_board(gui: &Gui, ui: &mut Ui, draft: &mut Draft) -> Option<Choice> {
    text(ui, gui.words.get("drops-new-board"), 32.0, theme::CREAM);
    for (message, side) in [("drops-rows", &mut draft.size.rows), ("drops-columns", &mut draft.size.cols)] {
        let [slot] = row_of(ui, 38.0);
        *side = stepper(ui, slot, &gui.words.get(message), side.to_string(), *side, 1..=MAX_SIDE);
    }
    let deal = gui.button("drops-deal").accent(theme::WATER).primary().show(ui).clicked();

    ui.add_space(10.0);
    text(ui, gui.words.get("drops-own-note"), 15.0, theme::MUTED);
    egui::ScrollArea::vertical().max_height(84.0).show(ui, |ui| {
        let field =
            egui::TextEdit::multiline(&mut draft.text).id("board-text".into()).font(egui::FontId::proportional(17.0));
        let field = ui.add(field.char_limit(LONGEST_TEXT).desired_rows(3).desired_width(f32::INFINITY).margin(8));
        // The field would keep the arrows for itself, and a gamepad has no Tab to leave it by.
        for (key, neighbour) in [(egui::Key::ArrowUp, "drops-deal"), (egui::Key::ArrowDown, "back")] {
            if field.has_focus() && !field.gained_focus() && gui.pressed(key) {
                ui.memory_mut(|memory| memory.request_focus(button_id(neighbour)));
            }
        }
    });
    let own = draft.text.parse::<Board>();
    if let Err(error) = &own {
        text(ui, explain(error, &gui.words), 15.0, theme::BAD);
    }
    let [cancel, play] = row_of(ui, 46.0);
    let cancelled = gui.button("back").accent(theme::WATER).at(ui, cancel).clicked();
    let plays = gui.button("drops-play-own").accent(theme::WATER).enabled(own.is_ok()).at(ui, play).clicked();
    deal.then_some(Choice::Deal(draft.size))
        .or(own.ok().filter(|_| plays).map(Choice::Own))
        .or(cancelled.then_some(Choice::Open(None)))
}

fn explain(error: &BoardError, words: &Words) -> String {
    let (place, cause) = match *error {
        BoardError::Empty => return words.get("board-empty"),
        BoardError::NotDrops { place, found } => {
            (place, say!(words, "board-not-drops", found = found.escape_debug().to_string()))
        }
        BoardError::StrayMark(place) => (place, words.get("board-stray-mark")),
        BoardError::Ragged { place, found, expected } => {
            (place, say!(words, "board-ragged", found = found, expected = expected))
        }
        BoardError::TooLarge(place) => (place, say!(words, "board-too-large", most = MAX_SIDE)),
    };
    say!(words, "board-error", line = place.line, column = place.column, cause = cause)
}
