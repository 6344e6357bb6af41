//! A user's text, with whatever is not the board blanked out of it. What is left keeps its place, for errors.

use serde::de::IgnoredAny;

use super::BoardError;
use crate::store::{Place, narrow};

pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];
/// What stands for the dot of a dry cell in a drawing.
pub const DOT: char = '~';
/// `drops click` and `drops solve` print the board that they leave after this.
const LEAVING: &str = ", leaving ";

pub struct Source<'a> {
    original: &'a str,
    /// One ASCII byte for each character of the original. The methods take slices of it.
    pub plain: String,
}

impl<'a> Source<'a> {
    pub fn new(original: &'a str) -> Result<Self, BoardError> {
        let ascii = |character| match narrow(character) {
            '·' => DOT,
            '“' | '”' | '‘' | '’' => '"',
            kept if kept.is_ascii() && (!kept.is_whitespace() || matches!(kept, '\n' | '\t')) => kept,
            other if other.is_whitespace() => ' ',
            other if other.is_alphabetic() => 'a',
            _ => '?',
        };
        let source = Self { original, plain: original.chars().map(ascii).collect::<String>().replace(r"\n", "/ ") };
        let source = source.without(source.comments()).json_board()?;
        let bursts = source.plain.lines().filter_map(|line| Some(&line[..line.find(LEAVING)? + LEAVING.len()]));
        Ok(source.without(bursts.chain(source.declaration()).chain(source.number_suffixes())))
    }

    /// Past the spaces that the part starts with, which may be something blanked out.
    pub fn place(&self, part: &str) -> Place {
        let found = self.original.char_indices().nth(self.offset(part.trim_start_matches(' ')));
        Place::of(self.original, found.map_or(self.original.len(), |(offset, _)| offset))
    }

    pub fn not_drops(&self, part: &str) -> BoardError {
        let found = self.original.chars().nth(self.offset(part)).map_or(' ', narrow);
        BoardError::NotDrops { place: self.place(part), found }
    }

    pub fn without<'p>(&self, parts: impl IntoIterator<Item = &'p str>) -> Self {
        let mut plain = self.plain.clone();
        for part in parts {
            plain.replace_range(self.offset(part)..self.offset(part) + part.len(), &" ".repeat(part.len()));
        }
        Self { plain, ..*self }
    }

    /// Nothing but these parts, in order, each with the text that takes its place.
    pub fn only<'p>(&self, parts: impl IntoIterator<Item = (&'p str, String)>) -> Self {
        let pad = |plain: String, (part, text): (&str, String)| {
            let gap = " ".repeat(self.offset(part).saturating_sub(plain.len()));
            plain + &gap + &text
        };
        Self { plain: parts.into_iter().fold(String::new(), pad), ..*self }
    }

    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.plain.as_ptr().addr()
    }

    /// Outside code a comment must have a word in it, so that `440 // 441` and `#N/A` are none.
    fn comments(&self) -> impl Iterator<Item = &str> {
        let is_code = self.plain.contains(OPENERS);
        let mut rest = self.plain.as_str();
        std::iter::from_fn(move || {
            let is_worded =
                |text: &str| text.strip_prefix(' ').is_some_and(|text| text.starts_with(char::is_alphabetic));
            let is_comment = |text: &str| {
                let mut remarks = ["#", "//", "%", "--", "/*"].iter().filter_map(|mark| text.strip_prefix(mark));
                text.starts_with("```") || remarks.any(|remark| is_code || is_worded(remark))
            };
            let start = (0..rest.len()).map(|at| &rest[at..]).find(|text| is_comment(text))?;
            let length = match start.get(..2) {
                Some("/*") => start.find("*/").map(|end| end + 2),
                Some("``") => start.find(|mark: char| mark != '`' && !mark.is_alphabetic()),
                _ => start.find('\n'),
            };
            let (comment, after) = start.split_at(length.unwrap_or(start.len()));
            rest = after;
            Some(comment)
        })
    }

    /// The value that a command's JSON gives as its board.
    fn json_board(self) -> Result<Self, BoardError> {
        let Some(key) = ["\"board\"", "\"after\""].into_iter().find(|&key| self.plain.contains(key)) else {
            return Ok(self);
        };
        let mut values = self.plain.split(key).skip(1).filter_map(|rest| {
            let rest = rest.trim_start().strip_prefix(':')?;
            let mut json = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
            json.next()?.ok().map(|_| &rest[..json.byte_offset()])
        });
        match (values.next(), values.next()) {
            (_, Some(second)) => Err(BoardError::SecondBoard(self.place(second))),
            (Some(value), _) => Ok(self.only([(value, value.to_owned())])),
            _ => Ok(self.without([])),
        }
    }

    /// Such as `int board[3][3] =`, but not the start of a title such as `Level = 2`.
    fn declaration(&self) -> Option<&str> {
        let (before, after) = self.plain.split_at(self.plain.find('=')? + 1);
        let name = before.lines().last()?.trim_start();
        let is_title = after.trim_start_matches(' ').starts_with(char::is_numeric) && self.plain.trim().contains('\n');
        (name.starts_with(char::is_alphabetic) && !is_unclosed(before) && !is_title).then_some(name)
    }

    /// What follows the digit in `4.`, `4.000e+00` or `4u8`.
    fn number_suffixes(&self) -> impl Iterator<Item = &str> {
        let words = self.plain.split(|mark: char| !mark.is_alphanumeric() && !matches!(mark, '.' | '+' | '_'));
        words.filter_map(|word| word.strip_prefix(char::is_numeric)).filter(|suffix| {
            let kind = suffix.strip_prefix('.').map_or(*suffix, |zeros| zeros.trim_start_matches('0'));
            ["", "e+00", "E+00", "u8", "_u8", "i8", "u32", "i32", "usize"].contains(&kind)
        })
    }
}

pub fn is_unclosed(text: &str) -> bool {
    text.matches(OPENERS).count() > text.matches(CLOSERS).count()
}
