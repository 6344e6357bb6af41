//! A pack: a title and some puzzles, as text and as a link.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    board::{BoardError, Rules},
    puzzles::{Puzzle, named_rules},
};
use crate::store::{Link, LinkKind, narrow};

pub const MOST_PUZZLES: usize = 100;
pub const LONGEST_TITLE: usize = 60;
const HEADING: &str = "Ten Drops pack";
/// In a link, between the puzzles, and between them and the title.
const BETWEEN: &str = "_";
const BEFORE_TITLE: &str = "__";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    pub title: String,
    pub puzzles: Vec<Puzzle>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackError {
    #[error("the pack has no boards")]
    Empty,
    #[error("a pack has at most {MOST_PUZZLES} boards")]
    TooMany,
    #[error("a pack's title has at most {LONGEST_TITLE} characters")]
    LongTitle,
    #[error("board {number}: {cause}")]
    Board { number: usize, cause: BoardError },
    #[error("board {0} has nothing to dry")]
    AlreadyMet(usize),
}

/// What some text holds, if it may be either.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleOrPack {
    Puzzle(Puzzle),
    Pack(Pack),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleOrPackError {
    #[error(transparent)]
    Puzzle(BoardError),
    #[error(transparent)]
    Pack(PackError),
}

impl FromStr for PuzzleOrPack {
    type Err = PuzzleOrPackError;

    /// It is a pack if its heading says so, or if it is no board and reads as several.
    fn from_str(text: &str) -> Result<Self, PuzzleOrPackError> {
        if worded_lines(text).next().is_some_and(|(_, line)| after_heading(line).is_some()) {
            return text.parse().map(Self::Pack).map_err(PuzzleOrPackError::Pack);
        }
        let several = || text.parse::<Pack>().ok().filter(|pack| pack.puzzles.len() > 1).map(Self::Pack);
        text.parse().map(Self::Puzzle).or_else(|error| several().ok_or(PuzzleOrPackError::Puzzle(error)))
    }
}

impl fmt::Display for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{HEADING}: {}", self.title)?;
        self.puzzles.iter().try_for_each(|puzzle| write!(f, "\n{}", puzzle.key()))
    }
}

impl FromStr for Pack {
    type Err = PackError;

    fn from_str(text: &str) -> Result<Self, PackError> {
        let (first, line) = worded_lines(text).next().ok_or(PackError::Empty)?;
        let title =
            after_heading(line).or((!is_board_line(line) && line.contains(char::is_alphabetic)).then_some(line));
        let lines = text.lines().enumerate().skip(first + usize::from(title.is_some()));
        let boards = split_boards(lines.filter(|&(_, line)| !is_remark(line)));
        Self::checked(title.unwrap_or_default(), boards.into_iter().map(|board| board.read()))
    }
}

impl Pack {
    pub fn link(&self) -> Link {
        let puzzles: Vec<String> = self.puzzles.iter().map(|puzzle| puzzle.key().replace(' ', ":")).collect();
        Link { kind: LinkKind::Pack, value: format!("{}{BEFORE_TITLE}{}", puzzles.join(BETWEEN), self.title) }
    }

    pub fn from_link(value: &str) -> Result<Self, PackError> {
        let (puzzles, title) = value.split_once(BEFORE_TITLE).unwrap_or((value, ""));
        let puzzles = puzzles.split(BETWEEN).filter(|puzzle| !puzzle.is_empty());
        Self::checked(
            title,
            puzzles.map(|puzzle| BoardLines { top: 0, rules: None, text: String::new() }.with(puzzle).read()),
        )
    }

    fn checked(title: &str, puzzles: impl Iterator<Item = Result<Puzzle, BoardError>>) -> Result<Self, PackError> {
        let title = clean_title(title);
        let check = |(number, puzzle): (usize, Result<Puzzle, BoardError>)| match puzzle {
            _ if number > MOST_PUZZLES => Err(PackError::TooMany),
            Ok(puzzle) if puzzle.board.goal_is_met() => Err(PackError::AlreadyMet(number)),
            puzzle => puzzle.map_err(|cause| PackError::Board { number, cause }),
        };
        match (1..).zip(puzzles).map(check).collect::<Result<Vec<_>, _>>()? {
            _ if title.chars().count() > LONGEST_TITLE => Err(PackError::LongTitle),
            puzzles if puzzles.is_empty() => Err(PackError::Empty),
            puzzles => Ok(Self { title, puzzles }),
        }
    }
}

/// On one line, with single spaces.
pub fn clean_title(title: &str) -> String {
    title
        .split(|sign: char| sign.is_whitespace() || sign.is_control())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

fn is_remark(line: &str) -> bool {
    ["```", "# "].iter().any(|mark| line.trim_start().starts_with(mark))
}

/// With their numbers from 0.
fn worded_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.lines().map(str::trim).enumerate().filter(|&(_, line)| !line.is_empty() && !is_remark(line))
}

fn after_heading(line: &str) -> Option<&str> {
    let (heading, title) = line.split_once([':', '：']).unwrap_or((line, ""));
    clean_title(heading).eq_ignore_ascii_case(HEADING).then_some(title)
}

/// The rules that a line begins with, and the rest of it, with spaces in their place.
fn split_rules(line: &str) -> (Option<Rules>, String) {
    let rest = line.trim_start().trim_start_matches(|sign: char| sign.is_ascii_alphabetic()).trim_start_matches(':');
    let word = &line[..line.len() - rest.len()];
    named_rules(word).map_or((None, line.to_owned()), |rules| (Some(rules), " ".repeat(word.chars().count()) + rest))
}

/// Whether it is a whole board: it names its rules, or has a slash between two rows.
fn is_board_line(line: &str) -> bool {
    let (rules, rest) = split_rules(line);
    let rest: String = rest.chars().map(narrow).collect();
    let rows = rest.split('/').filter(|row| row.trim_start().starts_with(char::is_numeric)).count();
    rest.trim_start().starts_with(char::is_numeric) && (rules.is_some() || rows > 1)
}

/// The lines of one board.
struct BoardLines {
    /// The lines above it.
    top: usize,
    rules: Option<Rules>,
    text: String,
}

impl BoardLines {
    fn with(mut self, line: &str) -> Self {
        let (rules, rest) = split_rules(line);
        self.rules = rules.or(self.rules);
        self.text += &(rest + "\n");
        self
    }

    fn read(self) -> Result<Puzzle, BoardError> {
        let puzzle: Puzzle = self.text.parse().map_err(|error: BoardError| error.below(self.top))?;
        Ok(Puzzle { rules: self.rules.unwrap_or(puzzle.rules), ..puzzle })
    }
}

/// A board is one whole line, or lines up to an empty one. A line of words above it may name its rules.
fn split_boards<'t>(lines: impl Iterator<Item = (usize, &'t str)>) -> Vec<BoardLines> {
    let (mut boards, mut open, mut rules) = (Vec::new(), None::<BoardLines>, None);
    for (top, line) in lines {
        let has_row = split_rules(line).1.trim_start().starts_with(|sign: char| !sign.is_alphabetic());
        if !has_row || is_board_line(line) {
            boards.extend(open.take());
        }
        if !has_row {
            rules = named_rules(line).or(rules);
            continue;
        }
        let board =
            open.take().unwrap_or_else(|| BoardLines { top, rules: rules.take(), text: String::new() }).with(line);
        if is_board_line(line) {
            boards.push(board)
        } else {
            open = Some(board)
        }
        if boards.len() > MOST_PUZZLES {
            break;
        }
    }
    boards.extend(open);
    boards
}
