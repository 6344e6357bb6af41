//! Puzzles, runs and results for the clipboard.

use super::{captions::game_title, prelude::*, shown::ShownGame, stars::clock};
use crate::{
    drops::puzzles::{MOST_STARS, stars},
    store::{Link, LinkKind, today},
};

/// The board as it was before the first click.
pub fn copy_game(commands: &mut Commands, gui: &Gui, session: &Session) {
    session.puzzle().into_iter().for_each(|puzzle| copy(commands, gui, &puzzle, &link_to_game(session, &puzzle)));
}

fn link_to_game(session: &Session, puzzle: &Puzzle) -> Link {
    match session.mode {
        Mode::Puzzle(Challenge { origin: Origin::Daily(date), .. }) => {
            Link { kind: LinkKind::Daily, value: date.to_string() }
        }
        _ => link_to(puzzle),
    }
}

pub fn link_to(puzzle: &Puzzle) -> Link {
    Link { kind: LinkKind::Puzzle, value: format!("{}:{}", <&str>::from(puzzle.rules), puzzle.board) }
}

pub fn copy(commands: &mut Commands, gui: &Gui, puzzle: &Puzzle, link: &Link) {
    copy_link_or_text(commands, gui, link, puzzle.to_string(), "drops-copied");
}

/// The link where the game knows its own address, and else the text, with this notice.
pub fn copy_link_or_text(commands: &mut Commands, gui: &Gui, link: &Link, text: String, notice: &'static str) {
    match &gui.host.address {
        Some(address) => gui.copy(commands, link.at(address), "link-copied"),
        None => gui.copy(commands, text, notice),
    }
}

/// Where the game does not know its own address, a link still opens when it is pasted into the game.
fn with_link(gui: &Gui, lines: Vec<String>, link: &Link) -> String {
    format!("{}\n{}", lines.join("\n"), link.at(gui.host.address.as_deref().unwrap_or_default()))
}

/// It gives away no click: for each there is only a sign of how much it burst.
pub fn copy_result(commands: &mut Commands, gui: &Gui, game: &ShownGame, session: &Session) {
    let (Mode::Puzzle(Challenge { origin, par }), Some(puzzle)) = (session.mode, session.puzzle()) else { return };
    let (words, clicks, time) = (&gui.words, game.cascade.clicks, clock(session.seconds()));
    let date = if let Origin::Daily(date) = origin { format!(" · {date}") } else { String::new() };
    let mut lines = vec![format!("{} · {}{date}", words.get("game-drops"), game_title(words, game, session))];
    lines.push(match par {
        Par::Proven(par) => {
            let signs: String = (0..MOST_STARS).map(|star| if star < stars(clicks, par) { '★' } else { '☆' }).collect();
            format!("{signs} {}", say!(words, "puzzle-summary", clicks = clicks, par = par, time = time))
        }
        _ => format!("{} · {time}", say!(words, "puzzle-clicks", clicks = clicks)),
    });
    lines.extend(session.finished_boards().pop().map(|mut played| {
        let sign = |&cell: &Cell| match played.start.click(cell).len() {
            0 => '💧',
            1..5 => '💦',
            _ => '🌊',
        };
        played.clicks.iter().map(sign).collect()
    }));
    lines.extend(session.helped.then(|| words.get("drops-helped")));
    lines.extend(
        (origin == Origin::Daily(today()))
            .then(|| say!(words, "dailies-streak-of", days = game.solved.streak(today()))),
    );
    gui.copy(commands, with_link(gui, lines, &link_to_game(session, &puzzle)), "share-copied");
}

pub fn copy_run(commands: &mut Commands, gui: &Gui, game: &ShownGame, session: &Session) {
    let (Setup::Classic { seed }, Some(run), words) = (&session.setup, &game.run, &gui.words) else { return };
    let seed = seed.to_string();
    let mut lines = vec![format!("{} · {}", words.get("game-drops"), say!(words, "seed-title", seed = seed.clone()))];
    if *game.status == Status::Spent {
        lines.push(say!(words, "drops-run-summary", level = run.level, score = run.score, combo = run.best_combo));
        lines.extend(session.helped.then(|| words.get("drops-helped")));
    }
    gui.copy(commands, with_link(gui, lines, &Link { kind: LinkKind::Classic, value: seed }), "share-copied");
}
