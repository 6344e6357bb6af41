//! Board text such as `4*40/441/013*`, as people type it, save it, or paste it from a spreadsheet.

use std::{fmt, str::FromStr};

use super::{Board, FULL, MAX_SIDE};
use crate::{
    grid::{Cell, Grid, Size},
    store::{MAX_TEXT_BYTES, Place, narrow},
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
}

#[derive(Clone, Copy, Default)]
struct Entry {
    drops: u8,
    marked: bool,
    /// An empty spreadsheet cell: dry inside the board, and padding around it.
    blank: bool,
}

struct Row {
    place: Place,
    entries: Vec<Entry>,
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        if text.len() as u64 > MAX_TEXT_BYTES {
            return Err(BoardError::TooLarge(Place::START));
        }
        let mut rows = read_rows(text)?;
        let entries = |rows: &[Row]| rows.iter().map(|row| row.entries.len()).sum::<usize>();
        let padded = entries(&rows);
        trim_padding(&mut rows);
        // Where blanks stand for dry cells, so may those that look like padding.
        let has_blank = |row: &&Row| row.entries.iter().any(|entry| entry.blank);
        if let Some(row) = rows.iter().find(has_blank).filter(|_| entries(&rows) < padded) {
            return Err(BoardError::EmptyEdge(row.place));
        }
        let expected = rows.first().ok_or(BoardError::Empty)?.entries.len();
        for (index, &Row { place, ref entries }) in rows.iter().enumerate() {
            if index >= MAX_SIDE as usize || entries.len() > MAX_SIDE as usize {
                return Err(BoardError::TooLarge(place));
            }
            if entries.len() != expected {
                return Err(BoardError::Ragged { place, found: entries.len(), expected });
            }
        }
        let size = Size::new(rows.len() as i32, expected as i32);
        let entry = |cell: Cell| rows[cell.row as usize].entries[cell.col as usize];
        Ok(Self {
            water: Grid::from_fn(size, |cell| entry(cell).drops),
            marks: Grid::from_fn(size, |cell| entry(cell).marked),
        })
    }
}

fn read_rows(text: &str) -> Result<Vec<Row>, BoardError> {
    // A board copied out of a chat may bring its code fence along.
    let is_blank = |line: &str| {
        line.trim().is_empty()
            || line.trim().strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphabetic))
    };
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !is_blank(line)).peekable();
    if lines.clone().nth(1).is_some() {
        lines.next_if(|(_, line)| is_title(line));
    }
    let mut rows = Vec::new();
    for (line, content) in lines {
        let characters: Vec<char> = content.chars().map(narrow).collect();
        let mut column = 1;
        for part in characters.split(|&character| character == '/') {
            let row = read_row(part, Place { line, column })?;
            rows.extend((!row.entries.is_empty()).then_some(row));
            column += part.len() + 1;
        }
    }
    Ok(rows)
}

/// A title has a word in it, and nothing that looks like a row with a slip in it.
fn is_title(line: &str) -> bool {
    let looks_like_drops = |field: &str| field.trim_start().starts_with(|first| ('0'..='4').contains(&narrow(first)));
    let count = |test: fn(char) -> bool| line.chars().filter(|&character| test(character)).count();
    count(char::is_alphabetic) >= count(char::is_numeric).clamp(2, 3)
        && !line.split([',', ';', '\t', '/']).any(looks_like_drops)
}

fn read_row(characters: &[char], start: Place) -> Result<Row, BoardError> {
    // After a comma, a tab is only spacing.
    let separators: &[char] =
        if characters.iter().any(|character| matches!(character, ',' | ';')) { &[',', ';'] } else { &['\t'] };
    let is_separator = |character: &char| separators.contains(character);
    let mut entries: Vec<Entry> = Vec::new();
    let mut column = start.column;
    for field in characters.split(is_separator) {
        let before = entries.len();
        for (offset, &found) in field.iter().enumerate() {
            let place = Place { column: column + offset, ..start };
            match (found, entries[before..].last_mut()) {
                ('0'..='4', _) => entries.push(Entry { drops: found as u8 - b'0', ..Entry::default() }),
                ('*', Some(entry)) if !entry.marked => entry.marked = true,
                ('*', _) => return Err(BoardError::StrayMark(place)),
                _ if found == '"' || found.is_whitespace() => {}
                _ => return Err(BoardError::NotDrops { place, found }),
            }
        }
        if entries.len() == before && characters.iter().any(is_separator) {
            entries.push(Entry { blank: true, ..Entry::default() });
        }
        column += field.len() + 1;
    }
    Ok(Row { place: start, entries })
}

/// Drops the empty rows and columns around a board, which come from indents, trailing separators
/// and wide selections.
fn trim_padding(rows: &mut Vec<Row>) {
    let first_digit = |row: &Row| row.entries.iter().position(|entry| !entry.blank);
    let last_digit = |row: &Row| row.entries.iter().rposition(|entry| !entry.blank);
    let top = rows.iter().position(|row| first_digit(row).is_some()).unwrap_or(rows.len());
    rows.drain(..top);
    while rows.pop_if(|row| first_digit(row).is_none()).is_some() {}
    let left = rows.iter().filter_map(first_digit).min().unwrap_or(0);
    let right = rows.iter().filter_map(last_digit).max().unwrap_or(0);
    for row in rows {
        row.entries.truncate(right + 1);
        row.entries.drain(..left.min(row.entries.len()));
    }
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
