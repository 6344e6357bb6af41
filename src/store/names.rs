//! The names of files.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::read_long_text_file;
use crate::platform::{exists, write_file};

const LONGEST_NAME: usize = 60;

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Replays and backups are the only JSON that the game reads from files.
pub fn is_json(path: &Path) -> bool {
    has_extension(path, "json")
}

/// The first of the names, numbered from 1, that no file has.
pub fn free_name(numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(numbered).find(|path| !exists(path)).expect("some number is free")
}

/// Makes any text the name of a plain, visible file on every system.
pub fn plain_name(text: &str) -> String {
    let plain = |sign: char| if sign.is_alphanumeric() || " -.".contains(sign) { sign } else { '_' };
    let surplus = text.chars().count().saturating_sub(LONGEST_NAME);
    let name: String = text.chars().skip(surplus).map(plain).collect();
    let name = name.trim_matches([' ', '.']);
    let stem = name.split('.').next().unwrap_or_default().trim_end_matches(|sign: char| sign.is_ascii_digit());
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem.trim_end().to_lowercase().as_str());
    if is_device || name.is_empty() { format!("_{name}") } else { name.to_owned() }
}

/// Writes over nothing: the name gets a number if another text has it. A text that is there already is not added again.
pub fn add_file(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    let name = plain_name(name);
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let numbered = (2..).map(|number| format!("{stem}-{number}{extension}"));
    // A file may hold the same text in a longer encoding.
    let holds_it = |path: &Path| read_long_text_file(path, 4 * text.len() as u64 + 4).is_ok_and(|found| found == text);
    let mut paths = [name.clone()].into_iter().chain(numbered).map(|name| folder.join(name));
    let path = paths.find(|path| !exists(path) || holds_it(path)).expect("some number is free");
    if !exists(&path) {
        write_file(&path, text.as_bytes())?;
    }
    Ok(path)
}
