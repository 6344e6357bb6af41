//! What is said beside the board when a game is over, and where one can go from there.

use super::{
    choice::{Choice, ways_out, ways_out_of_room},
    pace::{APPLAUSE_SECONDS, Pacing},
    prelude::*,
    scoreboard,
    shown::ShownGame,
    stars::{clicks_and_time, clock, paint_stars},
};
use crate::drops::{play::LESSON_BOARDS, puzzles::NEAR_PAR, solved::BestClicks};
use crate::{play::InRoom, store::today};

type Entries = Vec<(&'static str, Choice)>;

/// Whether the game has ended, and its last board has had its moment.
pub fn are_due(game: &ShownGame, mode: Mode, pacing: &Pacing) -> bool {
    let goes_on =
        matches!(mode, Mode::Lesson(index) if index + 1 < LESSON_BOARDS.len() || *game.status == Status::Spent);
    mode.has_ended(*game.status, game.duel.as_deref()) && !goes_on && pacing.seconds_at_rest >= APPLAUSE_SECONDS / 2.0
}

pub fn show(gui: &Gui, ui: &mut Ui, game: &ShownGame, session: &Session, room: Option<InRoom>) -> Option<Choice> {
    let (words, board, clicks) = (&gui.words, &game.analysis.board, game.cascade.clicks);
    let heading = |ui: &mut Ui, title: String| text(ui, title, if gui.is_compact() { 24.0 } else { 32.0 }, theme::FOAM);
    let summary =
        |ui: &mut Ui, summary: String| text(ui, summary, if gui.is_compact() { 16.0 } else { 18.0 }, theme::CREAM);
    let mut entries: Entries = Vec::new();
    if let Mode::Lesson(_) = session.mode {
        heading(ui, words.get("lesson-done"));
        summary(ui, words.get("first-lesson-done"));
        entries.extend([("first-lesson-classic", Choice::NewRun), ("title-puzzles", Choice::Go(Screen::Puzzles))]);
    } else if let Some(run) = &game.run {
        heading(ui, words.get("drops-run-over"));
        summary(ui, say!(words, "drops-run-summary", level = run.level, score = run.score, combo = run.best_combo));
        if game.bests.score > 0 {
            text(ui, say!(words, "drops-best", score = game.bests.score, level = game.bests.level), 16.0, theme::AMBER);
        }
        entries.push(("drops-new-run", Choice::NewRun));
    } else if let Some(duel) = &game.duel {
        let verdict = duel.leader().map(|winner| scoreboard::about(words, "versus-won", session.mode, winner));
        heading(ui, verdict.unwrap_or_else(|| words.get("versus-drawn")));
        for side in Side::BOTH {
            let [slot] = row_of(ui, 56.0);
            scoreboard::card(ui.painter(), slot, words, session.mode, (duel, side), duel.leader() == Some(side));
        }
        if let Some(room) = room {
            return gui.choices(ui, theme::WATER, ways_out_of_room(room, true));
        }
        entries.push(("versus-rematch", Choice::Rematch));
    } else if *game.status == Status::Spent {
        heading(ui, words.get("drops-out-of-clicks"));
        summary(ui, say!(words, "drops-dry-summary", dry = board.dry_goal_cells(), cells = board.goal_cells().count()));
    } else if let Mode::Puzzle(Challenge { par: Par::Proven(par), .. }) = session.mode {
        heading(ui, words.get(if clicks == par && !session.helped { "puzzle-perfect" } else { "drops-won" }));
        let star = if gui.is_compact() { 44.0 } else { 72.0 };
        let (mut result, [slot]) = (BestClicks::default(), row_of(ui, star + 4.0));
        result.record(clicks, None, session.helped);
        paint_stars(ui.painter(), slot.center(), star, result.stars(par));
        summary(ui, say!(words, "puzzle-summary", clicks = clicks, par = par, time = clock(session.seconds())));
        if clicks > par {
            text(ui, say!(words, "puzzle-stars-note", par = par, near = par + NEAR_PAR), 15.0, theme::MUTED);
        }
    } else {
        heading(ui, words.get("drops-won"));
        summary(ui, say!(words, "drops-won-summary", clicks = clicks));
    }
    standing(gui, ui, game, session);
    if session.helped {
        text(ui, words.get("drops-helped"), 16.0, theme::VIOLET);
    }
    entries.extend(match session.mode {
        Mode::Free => Some(("drops-next-board", Choice::Deal(board.size()))),
        Mode::Puzzle(Challenge { origin: Origin::Level(index), .. }) if index + 1 < LEVELS.len() => {
            Some(("puzzle-next-level", Choice::Start(NewGame::level(index + 1))))
        }
        Mode::Puzzle(Challenge { origin: Origin::Endless(recipe), .. }) => {
            Some(("puzzle-another", Choice::Another(recipe)))
        }
        _ => game
            .place_in_pack(session)
            .and_then(|(pack, index)| pack.puzzles.get(index + 1))
            .map(|next| ("pack-next", Choice::Start(NewGame::unrated(next.clone(), Origin::Pasted)))),
    });
    let mut looking_back = Entries::new();
    looking_back
        .extend((session.mode.has_help() && session.moves_made() > 0).then_some(("review-title", Choice::Review)));
    looking_back.extend(match session.mode {
        Mode::Classic => Some(("share-result", Choice::ShareRun)),
        Mode::Puzzle(_) => Some(("share-result", Choice::ShareResult)),
        _ => None,
    });
    let rewinds = [("drops-menu-restart", Rewind::Restart), ("drops-menu-undo", Rewind::Undo)];
    let possible = rewinds.into_iter().filter(|&(_, rewind)| session.can(rewind));
    let (ways_out, others) = (
        ways_out(session.mode, game.place_in_pack(session).map(|place| place.0), true),
        looking_back.into_iter().chain(possible.map(|(message, rewind)| (message, Choice::Rewind(rewind)))),
    );
    // With nothing to go on to, the way back is the main choice.
    if entries.is_empty() {
        entries.extend(ways_out.into_iter().chain(others));
    } else {
        entries.extend(others.chain(ways_out));
    }
    gui.choices(ui, theme::WATER, entries)
}

/// A puzzle's best, if that is not this game; and after a day's puzzle, the streak.
fn standing(gui: &Gui, ui: &mut Ui, game: &ShownGame, session: &Session) {
    let (Mode::Puzzle(Challenge { origin, .. }), Some(puzzle)) = (session.mode, session.puzzle()) else { return };
    let best = match origin {
        Origin::Level(index) => game.solved.level(&LEVELS[index]),
        Origin::Daily(date) => game.solved.day(date),
        _ => game.solved.other(&puzzle),
    };
    if best.shown().is_some_and(|shown| shown != (game.cascade.clicks, Some(session.seconds()))) {
        text(ui, say!(gui.words, "puzzle-best", result = clicks_and_time(&gui.words, best)), 15.0, theme::AMBER);
    }
    if origin == Origin::Daily(today()) {
        text(ui, say!(gui.words, "dailies-streak-of", days = game.solved.streak(today())), 16.0, theme::AMBER);
    }
}
