//! Finds a board in what the commands print: a drawing with numbered rows and columns, among lines of prose.

use super::source::{DOT, Source};

/// The headings of the drawings that are not boards.
const OTHER_DRAWINGS: [&str; 2] = ["Greedy scores", "Components"];

/// The first drawing as plain board text, and whatever else in the text may be a board.
pub fn split_drawing<'a>(source: &Source<'a>) -> Option<(Source<'a>, Source<'a>)> {
    let lines: Vec<&str> = source.plain.lines().collect();
    let drawing = (0..lines.len()).find_map(|top| {
        let header = lines[top].split_whitespace();
        let cols = header.enumerate().try_fold(0, |_, (col, word)| (word.parse() == Ok(col)).then_some(col + 1))?;
        let is_row = |&(row, line): &(usize, &&str)| {
            let mut words = line.split_whitespace();
            words.next().is_some_and(|label| label.parse() == Ok(row)) && words.count() == cols
        };
        let rows = lines[top + 1..].iter().enumerate().take_while(is_row).count();
        (cols > 0 && rows > usize::from(!lines[top].starts_with(' '))).then(|| &lines[top..=top + rows])
    })?;
    let rows = drawing[1..].iter().map(|line| {
        let cells = line.trim_start().trim_start_matches(char::is_numeric);
        let mark_last = |word: &str| word.strip_prefix('*').map_or(word.to_owned(), |drops| format!("{drops}*"));
        (cells, cells.split(' ').map(mark_last).collect::<Vec<_>>().join(" ").replace(DOT, "0") + "/")
    });
    let mut is_other = false;
    let prose = lines.iter().filter(|line| {
        let is_prose = line.contains(char::is_alphabetic);
        is_other = OTHER_DRAWINGS.contains(&line.trim()) || (is_other && !is_prose);
        is_other || is_prose
    });
    Some((source.only(rows), source.without(prose.chain(drawing).copied())))
}
