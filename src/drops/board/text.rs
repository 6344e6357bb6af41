//! Board text such as `4*40/441/013*`, as people type it, save it, or paste it from a spreadsheet.

use std::{fmt, str::FromStr};

use super::{Board, FULL, MAX_SIDE, drawing::split_drawing, lists::unwrap_list, source::Source};
use crate::{
    grid::{Cell, Grid, Size},
    store::{MAX_TEXT_BYTES, Place},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("the board is empty; write rows of digits, such as 440/441/010")]
    Empty,
    #[error("{place}: {found:?} is not a number of drops; a cell holds 0 to {FULL}")]
    NotDrops { place: Place, found: char },
    #[error("{0}: '*' must follow the digit of the cell that it marks")]
    StrayMark(Place),
    #[error("{place}: this row has {found} cells, but the first has {expected}")]
    Ragged { place: Place, found: usize, expected: usize },
    #[error("{0}: a board has at most {MAX_SIDE} rows and {MAX_SIDE} columns")]
    TooLarge(Place),
    #[error("{0}: an empty row or column at the edge may or may not be part of the board; write 0 in the dry cells")]
    EmptyEdge(Place),
    #[error("{0}: this could be one row or several; write one digit for each cell, and / between rows")]
    RowsOrCells(Place),
    #[error("{0}: this could be a second board or more of the first; give one board, with no empty line in it")]
    SecondBoard(Place),
    #[error("{0}: the text ends before its brackets are closed")]
    Unclosed(Place),
}

impl BoardError {
    /// For a board that has so many lines above it.
    pub fn below(mut self, lines: usize) -> Self {
        match &mut self {
            Self::Empty => {}
            Self::NotDrops { place, .. }
            | Self::Ragged { place, .. }
            | Self::StrayMark(place)
            | Self::TooLarge(place)
            | Self::EmptyEdge(place)
            | Self::RowsOrCells(place)
            | Self::SecondBoard(place)
            | Self::Unclosed(place) => place.line += lines,
        }
        self
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    drops: u8,
    marked: bool,
    /// An empty spreadsheet cell, which inside the board is dry.
    blank: bool,
}

struct Row<'t> {
    text: &'t str,
    entries: Vec<Entry>,
}

const SPACING: [char; 3] = [' ', '"', '\''];

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        if text.len() as u64 > MAX_TEXT_BYTES {
            return Err(BoardError::TooLarge(Place::START));
        }
        let source = Source::new(text)?;
        let Some((drawing, rest)) = split_drawing(&source) else {
            return read_board(&unwrap_list(&source)?.unwrap_or(source));
        };
        let Some(drawing) = drawing else { return read_board(&rest) };
        let drawn = read_board(&drawing)?;
        match read_board(&rest) {
            Err(BoardError::Empty) => Ok(drawn),
            written if written.as_ref() == Ok(&drawn) => Ok(drawn),
            _ => Err(BoardError::SecondBoard(rest.place(rest.plain.trim_start()))),
        }
    }
}

fn read_board(source: &Source) -> Result<Board, BoardError> {
    let mut texts = row_texts(source)?;
    let is_stray = |mark| !"01234*,;\t".contains(mark) && !SPACING.contains(&mark);
    if let Some(stray) = texts.iter().find_map(|text| text.matches(is_stray).next()) {
        return Err(source.not_drops(stray));
    }
    for separators in [&[';'][..], &[';', ',', '\t'], &[';', ',', '\t', ' ']] {
        texts = split_rows(source, &texts, separators)?;
    }
    let mut rows: Vec<Row> = texts.into_iter().map(|text| read_row(source, text)).collect::<Result<_, _>>()?;
    trim_separators(source, &mut rows)?;
    let expected = rows[0].entries.len();
    for (index, Row { text, entries }) in rows.iter().enumerate() {
        if index >= MAX_SIDE as usize || entries.len() > MAX_SIDE as usize {
            return Err(BoardError::TooLarge(source.place(text)));
        }
        if entries.len() != expected {
            return Err(BoardError::Ragged { place: source.place(text), found: entries.len(), expected });
        }
    }
    let size = Size::new(rows.len() as i32, expected as i32);
    let entry = |cell: Cell| rows[cell.row as usize].entries[cell.col as usize];
    Ok(Board {
        water: Grid::from_fn(size, |cell| entry(cell).drops),
        marks: Grid::from_fn(size, |cell| entry(cell).marked),
    })
}

/// What line ends and slashes divide, below the title.
fn row_texts<'t>(source: &'t Source) -> Result<Vec<&'t str>, BoardError> {
    let is_blank = |text: &str| text.trim_matches(SPACING).is_empty();
    let is_whole_board = |line: &str| line.rsplit_once('/').is_some_and(|(_, last)| last.contains(char::is_numeric));
    let mut lines = source.plain.lines().skip_while(|line| is_blank(line)).peekable();
    if source.plain.trim().contains('\n') {
        lines.next_if(|line| is_title(line));
    }
    let (mut rows, mut fresh_starts, mut previous) = (Vec::new(), Vec::new(), "");
    for line in lines {
        let parts: Vec<&str> = line.split('/').filter(|part| !is_blank(part)).collect();
        let follows_board = parts.len() > 1 && is_whole_board(previous);
        fresh_starts
            .extend(parts.first().copied().filter(|_| !rows.is_empty() && (is_blank(previous) || follows_board)));
        rows.extend(parts);
        previous = line;
    }
    let is_double_spaced = rows.len() > 2 && fresh_starts.len() + 1 == rows.len();
    match fresh_starts.first() {
        Some(second) if !is_double_spaced => Err(BoardError::SecondBoard(source.place(second))),
        _ => Ok(rows),
    }
}

/// A title has a word in it, and nothing that looks like a row with a slip in it.
fn is_title(line: &str) -> bool {
    let looks_like_drops = |field: &str| field.trim_start().starts_with(['0', '1', '2', '3', '4']);
    line.matches(char::is_alphabetic).count() >= line.matches(char::is_numeric).count().clamp(2, 3)
        && !line.split([',', ';', '\t', '/']).any(looks_like_drops)
}

/// Separators with several cells between them divide rows, unless something else already does.
fn split_rows<'t>(source: &Source, texts: &[&'t str], separators: &[char]) -> Result<Vec<&'t str>, BoardError> {
    let mut rows = Vec::new();
    for &text in texts {
        let parts = text.split(separators).filter(|part| !part.trim().trim_matches(SPACING).is_empty());
        match parts.clone().any(|part| part.matches(char::is_numeric).count() > 1) {
            true if texts.len() > 1 && parts.clone().count() > 1 => {
                return Err(BoardError::RowsOrCells(source.place(text)));
            }
            true => rows.extend(parts),
            false => rows.push(text),
        }
    }
    Ok(rows)
}

fn read_row<'t>(source: &Source, text: &'t str) -> Result<Row<'t>, BoardError> {
    // After a comma, a tab is only spacing.
    let separators: &[char] = if text.contains([',', ';']) { &[',', ';'] } else { &['\t'] };
    let mut entries: Vec<Entry> = Vec::new();
    for field in text.split(separators) {
        let before = entries.len();
        for mark in field.matches(|mark: char| mark == '*' || mark.is_numeric()) {
            match (mark.parse(), entries[before..].last_mut()) {
                (Ok(drops), _) => entries.push(Entry { drops, ..Entry::default() }),
                (_, Some(entry)) if !entry.marked => entry.marked = true,
                _ => return Err(BoardError::StrayMark(source.place(mark))),
            }
        }
        if entries.len() == before {
            entries.push(Entry { blank: true, ..Entry::default() });
        }
    }
    Ok(Row { text, entries })
}

/// Drops the blanks that stray separators leave around a board. A sheet has none: its blanks may be dry cells.
fn trim_separators(source: &Source, rows: &mut Vec<Row>) -> Result<(), BoardError> {
    let first_digit = |row: &Row| row.entries.iter().position(|entry| !entry.blank);
    let last_digit = |row: &Row| row.entries.iter().rposition(|entry| !entry.blank);
    let has_blank = |row: &&Row| row.entries.iter().any(|entry| entry.blank);
    let count = |rows: &[Row]| rows.iter().map(|row| row.entries.len()).sum::<usize>();
    let is_sheet = rows.iter().all(|row| row.entries.len() == rows[0].entries.len());
    let (untrimmed, in_sheet) = (count(rows), rows.iter().find(has_blank).filter(|_| is_sheet).map(|row| row.text));
    let top = rows.iter().position(|row| first_digit(row).is_some()).ok_or(BoardError::Empty)?;
    rows.drain(..top);
    while rows.pop_if(|row| first_digit(row).is_none()).is_some() {}
    let left = rows.iter().filter_map(first_digit).min().unwrap_or(0);
    let right = rows.iter().filter_map(last_digit).max().unwrap_or(0);
    for row in rows.iter_mut() {
        row.entries.truncate(right + 1);
        row.entries.drain(..left.min(row.entries.len()));
    }
    let doubtful = rows.iter().find(has_blank).map(|row| row.text).or(in_sheet).filter(|_| count(rows) < untrimmed);
    doubtful.map_or(Ok(()), |text| Err(BoardError::EmptyEdge(source.place(text))))
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, drops) in self.water.iter() {
            let separator = if cell.col == 0 && cell.row > 0 { "/" } else { "" };
            let mark = if self.marks[cell] { "*" } else { "" };
            write!(f, "{separator}{drops}{mark}")?;
        }
        Ok(())
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

impl TryFrom<String> for Board {
    type Error = BoardError;

    fn try_from(text: String) -> Result<Self, BoardError> {
        text.parse()
    }
}
