//! Finds a board in a list or an array of any common language: its rows are the innermost brackets.

use std::ops::Range;

use super::{
    BoardError,
    source::{CLOSERS, OPENERS, Source, is_unclosed},
};

/// The list as plain board text, if there is one.
pub fn unwrap_list<'a>(source: &Source<'a>) -> Result<Option<Source<'a>>, BoardError> {
    let text = source.plain.as_str();
    let rows: Vec<Range<usize>> = text.match_indices(OPENERS).filter_map(|(at, _)| row_at(text, at)).collect();
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Ok(None) };
    let (head, tail) = (&text[..first.start - 1], &text[last.end..]);
    let is_nested = rows.len() > 1 || head.trim_end().ends_with(['[', '{']);
    // The brackets belong to a title or a file's name, or the list is transposed.
    let is_digits = |line: &str| line.trim_start_matches([' ', '\t', ',', ';', '"']).starts_with(char::is_numeric);
    if head.lines().chain(tail.lines()).any(is_digits)
        || tail.trim_start_matches(CLOSERS).starts_with(|mark| mark == '.' || (mark == '\'' && !head.contains(mark)))
        || (!is_nested && tail.starts_with(')') && !text[first.clone()].contains(','))
    {
        return Ok(None);
    } else if is_unclosed(text) {
        return Err(BoardError::Unclosed(source.place(&text[text.trim_end().len()..][..0])));
    }
    let is_enclosed = is_unclosed(head);
    for (row, next) in rows.iter().zip(&rows[1..]) {
        // A comma and a constructor, such as `vec!` or `new int[]`, may stand between two rows.
        let between = text[row.end + 1..next.start - 1].replace("[]", "");
        if between.contains(['=', '[', ']', '{', '}', text.as_bytes()[row.end].into()])
            || between.rsplit_once(',').is_some_and(|(stray, _)| stray.contains(char::is_alphabetic))
            || numbers(&between).next().is_some()
            || (!is_enclosed && between.matches('\n').count() > 1)
        {
            return Err(BoardError::SecondBoard(source.place(&text[next.start - 1..])));
        }
    }
    let flat = &text[first.clone()];
    let cells = flat.matches(char::is_numeric).count();
    if let Some(stray) = numbers(tail).next() {
        return Err(BoardError::SecondBoard(source.place(stray)));
    } else if !is_nested && !flat.trim().contains([';', '\n']) && cells == numbers(flat).count() && fills_square(cells)
    {
        return Err(BoardError::RowsOrCells(source.place(flat)));
    }
    // In an inner list, `;` is Rust's repetition, which is refused.
    let (line_end, semicolon) = if is_nested { (" ", "?") } else { ("/", "/") };
    let plain = |row: &str| {
        let row = row.replace('\n', line_end).replace(';', semicolon).replace('\t', " ");
        row.split('/').map(|part| format!("{:1$}/", part.trim_end_matches([' ', ',']), part.len())).collect()
    };
    Ok(Some(source.only(rows.iter().map(|row| (&text[row.clone()], plain(&text[row.clone()]))))))
}

/// What the bracket at this offset holds, unless that is more brackets, a size as in `int[3][3]`, or only words.
fn row_at(text: &str, opener: usize) -> Option<Range<usize>> {
    let end = opener + 1 + text[opener + 1..].find(|mark| OPENERS.contains(&mark) || CLOSERS.contains(&mark))?;
    let (before, inside, after) = (&text[..opener], &text[opener + 1..end], text[end..].strip_prefix(CLOSERS)?);
    let is_size = text[end..].starts_with(']')
        && inside.chars().all(char::is_numeric)
        && (before.ends_with(|mark: char| mark.is_alphanumeric() || mark == ']')
            || after.starts_with(|mark: char| mark.is_alphabetic() || mark == '['));
    let is_listed = before.trim_end().ends_with(['[', '{', '(', ',']);
    (!is_size && (is_listed || numbers(inside).next().is_some())).then_some(opener + 1..end)
}

/// Digits in a name, as in `int8`, are none.
fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| !mark.is_alphanumeric()).filter(|word| word.starts_with(char::is_numeric))
}

/// A flat list of so many cells may be a square board rather than one row.
fn fills_square(cells: usize) -> bool {
    cells > 1 && cells.isqrt().pow(2) == cells
}
