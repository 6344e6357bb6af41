//! Puzzles as links and as text on the clipboard, and why some text is no board.

use super::{controls::Dialog, pending_puzzle::GeneratePuzzle, prelude::*};
use crate::{
    drops::{
        board::{BoardError, MAX_SIDE},
        puzzles::named_rules,
    },
    store::{Link, LinkKind, today},
};

/// Opens the text as a puzzle, or says why it is not one.
pub struct Paste(pub String);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_pasted_boards);
}

/// The board as it was before the first click.
pub fn copy_game(commands: &mut Commands, gui: &Gui, session: &Session) {
    if let Setup::Free { board, rules } | Setup::Sandbox { board, rules } = session.setup.clone() {
        let puzzle = Puzzle { board, rules };
        let link = match session.mode {
            Mode::Puzzle(Challenge { origin: Origin::Daily(date), .. }) => {
                Link { kind: LinkKind::Daily, value: date.to_string() }
            }
            _ => link_to(&puzzle),
        };
        copy(commands, gui, &puzzle, &link);
    }
}

pub fn link_to(puzzle: &Puzzle) -> Link {
    Link { kind: LinkKind::Puzzle, value: format!("{}:{}", <&str>::from(puzzle.rules), puzzle.board) }
}

/// The link where the game knows its own address, and else the puzzle's text.
pub fn copy(commands: &mut Commands, gui: &Gui, puzzle: &Puzzle, link: &Link) {
    match &gui.host.address {
        Some(address) => gui.copy(commands, link.at(address), "link-copied"),
        None => gui.copy(commands, puzzle.to_string(), "drops-copied"),
    }
}

/// The error is the cause, in words.
pub fn open_puzzle_link(world: &mut World, value: &str) -> Result<(), String> {
    let words = world.resource::<Words>();
    let named = value.split_once(':').and_then(|(rules, board)| Some((named_rules(rules)?, board)));
    let (rules, board) = named.ok_or_else(|| words.get("link-no-rules"))?;
    let board = board.parse().map_err(|error| explain(&error, words))?;
    NewGame::unrated(Puzzle { board, rules }, Origin::Pasted).apply(world);
    Ok(())
}

/// With no date it is today's.
pub fn open_daily_link(world: &mut World, value: &str) -> Result<(), String> {
    let date = if value.is_empty() { Ok(today()) } else { value.parse() };
    let date = date.map_err(|_| world.resource::<Words>().get("link-no-date"))?;
    GeneratePuzzle(Origin::Daily(date), Recipe::daily(date)).apply(world);
    Ok(())
}

/// Links are followed on any screen, but plain text is taken for a board only where one is expected.
fn take_pasted_boards(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    cover: Res<State<Cover>>,
    session: Option<Res<Session>>,
    dialog: Option<Res<Dialog>>,
    mut arrivals: MessageReader<Arrival>,
) {
    let is_in_game =
        *screen == Screen::Drops && dialog.is_none() && session.is_some_and(|session| session.mode.has_undo());
    let is_expected = *cover == Cover::None && (is_in_game || *screen == Screen::Puzzles);
    for arrival in arrivals.read() {
        if let Arrival::Pasted(text) = arrival
            && is_expected
            && Link::find(text).is_none()
        {
            commands.queue(Paste(text.clone()));
        }
    }
}

impl Command for Paste {
    type Out = ();

    fn apply(self, world: &mut World) {
        let words = world.resource::<Words>();
        match self.0.parse::<Puzzle>().map_err(|error| explain(&error, words)) {
            Ok(puzzle) => NewGame::unrated(puzzle, Origin::Pasted).apply(world),
            Err(cause) => {
                let notice = say!(words, "puzzle-paste-failed", cause = cause);
                world.resource_mut::<Notices>().post(&notice);
            }
        }
    }
}

pub fn explain(error: &BoardError, words: &Words) -> String {
    let (place, cause) = match *error {
        BoardError::Empty => return words.get("board-empty"),
        BoardError::NotDrops { place, found } => {
            (place, say!(words, "board-not-drops", found = found.escape_debug().to_string()))
        }
        BoardError::EmptyEdge(place) => (place, words.get("board-empty-edge")),
        BoardError::RowsOrCells(place) => (place, words.get("board-rows-or-cells")),
        BoardError::SecondBoard(place) => (place, words.get("board-second")),
        BoardError::Unclosed(place) => (place, words.get("board-unclosed")),
        BoardError::StrayMark(place) => (place, words.get("board-stray-mark")),
        BoardError::Ragged { place, found, expected } => {
            (place, say!(words, "board-ragged", found = found, expected = expected))
        }
        BoardError::TooLarge(place) => (place, say!(words, "board-too-large", most = MAX_SIDE)),
    };
    say!(words, "board-error", line = place.line, column = place.column, cause = cause)
}
