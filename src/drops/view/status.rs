//! The strip beside the board: which game this is, how it stands, and the buttons that are often needed.

use super::{
    captions::game_title,
    controls::{Dialog, HintStep, Switches},
    review::open_review,
    scoreboard,
    sharing::copy_game,
    shown::ShownGame,
    tank,
};
use crate::drops::{play::LESSON_BOARDS, view::prelude::*};

/// How many [`standing`] takes.
pub fn chips_of(game: &ShownGame) -> usize {
    if game.duel.is_some() { 4 } else { 2 + usize::from(game.run.is_some()) }
}

/// The part that a replay shows too. The tank comes last, and fills what the strip has to spare.
pub fn standing(gui: &Gui, ui: &Ui, chips: &[Rect], spare: Option<Rect>, game: &ShownGame, session: &Session) {
    let (words, painter, mode) = (&gui.words, ui.painter(), session.mode);
    card(painter, chips[0]);
    let (name, note) =
        if session.helped { chips[0].split_top_bottom_at_fraction(0.58) } else { (chips[0], Rect::NOTHING) };
    paragraph(
        painter,
        name.shrink2(vec2(6.0, 2.0)),
        Align2::CENTER_CENTER,
        game_title(words, game, session),
        18.0,
        theme::WATER,
    );
    if session.helped {
        label_centre(painter, note.center() - vec2(0.0, 3.0), words.get("drops-helped"), 14.0, theme::VIOLET);
    }
    let board = game.board.read();
    let clicks = ("drops-clicks", game.cascade.clicks.to_string());
    let figures = match (mode, &game.run, &game.duel) {
        (Mode::Classic, Some(run), _) => [("drops-level", run.level.to_string()), ("score", run.score.to_string())],
        (_, _, Some(duel)) => [
            ("versus-game", format!("{} / {}", duel.games.len(), Side::BOTH.len())),
            ("versus-turns-left", duel.turns_left().div_ceil(2).to_string()),
        ],
        (Mode::Lesson(index), ..) => [("drops-lesson", format!("{} / {}", index + 1, LESSON_BOARDS.len())), clicks],
        (Mode::Puzzle(Challenge { par: Par::Proven(par), .. }), ..) => [clicks, ("drops-par", par.to_string())],
        (Mode::Puzzle(Challenge { par: Par::Sought, .. }), ..) => [clicks, ("drops-par", "…".to_owned())],
        _ => [clicks, ("drops-dry", format!("{} / {}", board.dry_goal_cells(), board.goal_cells().count()))],
    };
    // A phone's last line is one wide chip, which the two sides share.
    let chips = match *chips {
        [title, figures, first, last] if last.width() > 2.0 * first.width() => {
            [[title, figures.union(first)], parts_of(last, 6.0)].concat()
        }
        _ => chips.to_vec(),
    };
    for (slot, (message, value)) in parts_of::<2>(chips[1], 6.0).into_iter().zip(figures) {
        figure(painter, slot, words.get(message), value);
    }
    if let Some(run) = &game.run {
        let last = chips[chips.len() - 1];
        tank::show(gui, ui, spare.map_or(last, |spare| last.union(spare)), run);
    }
    for (duel, (side, &chip)) in
        game.duel.iter().flat_map(|duel| Side::BOTH.into_iter().zip(&chips[2..]).map(move |seat| (duel, seat)))
    {
        scoreboard::card(painter, chip, words, mode, (duel, side), *game.status != Status::Won && duel.side() == side);
    }
}

/// How many [`buttons`] takes.
pub fn button_chips(mode: Mode) -> usize {
    usize::from(mode.has_help()) + usize::from(mode.has_undo() || mode == Mode::Classic)
}

/// Also hears the keys of what is otherwise in the menu or the panel.
pub fn buttons(
    commands: &mut Commands,
    gui: &Gui,
    ui: &Ui,
    chips: &[Rect],
    game: &ShownGame,
    session: &Session,
    switches: &mut Switches,
) {
    let is_pressed = |button: Button, glyph: Glyph, action: Action, slot: Rect, enabled: bool| {
        let button = button.icon(glyph.picture()).key(gui.key_of(action)).accent(theme::WATER).unfocusable();
        button.enabled(enabled).at(ui, slot).clicked() || (enabled && game.pressed(gui, action))
    };
    if session.mode.has_help() {
        let message = match switches.hint {
            None => "drops-hint",
            Some(HintStep::Area) => "hint-which-cell",
            Some(HintStep::Cell) => "hint-whole-plan",
            Some(HintStep::Plan) => "hint-hide",
        };
        let hint = Button::new("drops-hint", gui.words.get(message)).lit(switches.hint.is_some());
        let hint = if switches.hint.is_some() { hint.small() } else { hint };
        if is_pressed(hint, Glyph::Hint, Action::Hint, chips[0].shrink2(vec2(0.0, 3.0)), !game.is_over()) {
            switches.next_hint();
        }
        if switches.panel.is_none() && !game.is_over() {
            if game.pressed(gui, Action::Step) {
                switches.auto_clicks = 1;
            } else if game.pressed(gui, Action::AutoSolve) {
                switches.toggle_auto_solve();
            }
        }
    }
    if session.mode == Mode::Classic {
        let review = gui.button("review-last").icon(Glyph::Rewatch.picture()).accent(theme::WATER).unfocusable();
        if review
            .enabled(session.has_earlier_board() || game.is_over())
            .at(ui, chips[1].shrink2(vec2(0.0, 3.0)))
            .clicked()
        {
            commands.queue(open_review);
        }
    }
    if !session.mode.has_undo() {
        return;
    }
    let ways = [
        ("drops-undo", Glyph::Undo, Action::Undo, Rewind::Undo),
        ("drops-redo", Glyph::Redo, Action::Redo, Rewind::Redo),
    ];
    for (slot, (id, glyph, action, rewind)) in
        parts_of::<2>(chips[1].shrink2(vec2(0.0, 3.0)), 6.0).into_iter().zip(ways)
    {
        if is_pressed(Button::new(id, ""), glyph, action, slot, session.can(rewind)) {
            commands.queue(rewind);
        }
    }
    if game.pressed(gui, Action::Restart) {
        commands.queue(Rewind::Restart);
    } else if game.pressed(gui, Action::Copy) {
        copy_game(commands, gui, session);
    } else if game.pressed(gui, Action::NewBoard) && session.mode == Mode::Free {
        commands.insert_resource(Dialog::NewBoard);
    }
}
