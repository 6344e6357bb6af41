//! What a game is called, and its goal in words.

use super::shown::ShownGame;
use crate::drops::{board::CLICK_LIMIT, pack::Pack, play::SavedSession, view::prelude::*};

/// A picture and a name for a list of replays.
pub fn describe(saved: &SavedSession, words: &Words) -> (Picture, String) {
    let mode = saved.info().mode;
    let picture = match mode {
        Mode::Classic | Mode::Lesson(_) => Picture::named("drops/drop"),
        Mode::Free => Picture::named("drops/water").frame(3),
        Mode::Puzzle(_) => Picture::named("shell/star"),
        Mode::Versus(_) | Mode::Online(_) => Picture::named("drops/rivals").frame(1),
    };
    (picture, title(words, mode, saved.record.setup.rules()))
}

fn title(words: &Words, mode: Mode, rules: Rules) -> String {
    let name = match mode {
        Mode::Classic => return words.get("title-classic"),
        Mode::Free => return words.of("title", rules),
        Mode::Lesson(_) => return words.get("title-lesson"),
        Mode::Versus(_) | Mode::Online(_) => words.get("title-versus"),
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

/// As [`title`], but a puzzle of a pack goes by its place there.
pub fn game_title(words: &Words, game: &ShownGame, session: &Session) -> String {
    let in_pack =
        |(pack, index): (&Pack, usize)| say!(words, "pack-place", number = index + 1, count = pack.puzzles.len());
    game.place_in_pack(session).map_or_else(
        || title(words, session.mode, game.cascade.rules),
        |place| say!(words, "drops-title", name = in_pack(place), rules = words.of("rules", game.cascade.rules)),
    )
}

pub fn goal(words: &Words, game: &ShownGame) -> String {
    match *game.goal {
        _ if game.run.is_some() => words.get("drops-goal-classic"),
        _ if game.duel.is_some() => words.get("drops-goal-versus"),
        Goal::DryMost => say!(words, "drops-goal-most", clicks = CLICK_LIMIT),
        _ => say!(words, "drops-goal-dry", marks = if game.analysis.board.has_marks() { "some" } else { "none" }),
    }
}
