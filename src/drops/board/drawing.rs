//! Finds a board in what the commands print: a drawing with numbered rows and columns, among lines of prose.

use super::source::{DOT, Source};

/// How the headings of the drawings that are not the board begin.
const OTHER_DRAWINGS: [&str; 5] = ["Greedy scores", "Components", "Term: ", "Start, with ", "Click "];

/// If there is any drawing: the first that is of a board, as plain board text, and whatever else in the text may be a board.
pub fn split_drawing<'a>(source: &Source<'a>) -> Option<(Option<Source<'a>>, Source<'a>)> {
    let lines: Vec<&str> = source.plain.lines().collect();
    let is_prose = |line: &str| line.contains(char::is_alphabetic);
    let mut is_under_heading = false;
    let is_other = |line: &&str| {
        let is_heading = OTHER_DRAWINGS.iter().any(|heading| line.starts_with(heading));
        is_under_heading = is_heading || (is_under_heading && !is_prose(line) && !line.trim().is_empty());
        is_under_heading
    };
    let others: Vec<bool> = lines.iter().map(is_other).collect();
    let drawing_at = |top: usize| {
        let header = lines[top].split_whitespace();
        let cols = header.enumerate().try_fold(0, |_, (col, word)| (word.parse() == Ok(col)).then_some(col + 1))?;
        let is_row = |&(row, line): &(usize, &&str)| {
            let mut words = line.split_whitespace();
            words.next().is_some_and(|label| label.parse() == Ok(row)) && words.count() == cols
        };
        let rows = lines[top + 1..].iter().enumerate().take_while(is_row).count();
        (cols > 0 && rows > usize::from(!lines[top].starts_with(' '))).then(|| &lines[top..=top + rows])
    };
    (0..lines.len()).find_map(drawing_at)?;
    let drawing = (0..lines.len()).filter(|&top| !others[top]).find_map(drawing_at);
    let rows = drawing.unwrap_or_default().iter().skip(1).map(|line| {
        let cells = line.trim_start().trim_start_matches(char::is_numeric);
        let mark_last = |word: &str| word.strip_prefix('*').map_or(word.to_owned(), |drops| format!("{drops}*"));
        (cells, cells.split(' ').map(mark_last).collect::<Vec<_>>().join(" ").replace(DOT, "0") + "/")
    });
    let prose = lines.iter().zip(&others).filter(|&(line, &is_other)| is_other || is_prose(line)).map(|(line, _)| line);
    Some((drawing.map(|_| source.only(rows)), source.without(prose.chain(drawing.unwrap_or_default()).copied())))
}
