//! Reads a user's text as editors really save it, and makes it safe to show.

use std::{
    io::{self, Read},
    path::Path,
};

use crate::platform::open_file;

/// Over fifty times the text of the largest arena.
pub const MAX_TEXT_BYTES: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("is larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(u64),
    #[error("line {0}: is not UTF-8 or UTF-16 text; save it as UTF-8")]
    Encoding(usize),
}

pub fn read_text_file(path: &Path) -> Result<String, ReadError> {
    read_text(open_file(path)?)
}

pub fn read_long_text_file(path: &Path, limit: u64) -> Result<String, ReadError> {
    read_text_up_to(limit, open_file(path)?)
}

pub fn read_text(source: impl Read) -> Result<String, ReadError> {
    read_text_up_to(MAX_TEXT_BYTES, source)
}

/// Decodes UTF-8 or UTF-16, drops a byte-order mark, and ends every line with `\n`.
fn read_text_up_to(limit: u64, source: impl Read) -> Result<String, ReadError> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(ReadError::TooLarge(limit));
    }
    let text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => decode_utf16(&bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => decode_utf16(&bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).map_err(|error| {
            let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            ReadError::Encoding(good.split(|&byte| byte == b'\n').count())
        })?,
    };
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    let broken = |text: &str| ReadError::Encoding(text.split('\n').count());
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(decoded.map_err(|_| broken(&text))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(broken(&text)) }
}

/// Spells out control characters, so that a name cannot steer a terminal or break a layout.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            shown.extend(character.escape_debug());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// A place in a text, counted from 1 as editors do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}")]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    /// The place of the byte at `offset`.
    pub fn of(text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Self { line: before.split('\n').count(), column: before[line_start..].chars().count() + 1 }
    }
}

/// The ASCII twin of a full-width character, as Chinese and Japanese input methods type them.
pub fn narrow(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}
