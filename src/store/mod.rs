//! The only door to files: users' boards and arenas, and what the game remembers.

mod calendar;
mod merging;
mod records;
mod text;

use std::path::{Path, PathBuf};

pub use calendar::{local_time, now, today};
pub use records::{Folder, Record, Store, StoreError, check_writable, set_aside, write_file};
pub use text::{MAX_TEXT_BYTES, Place, ReadError, narrow, printable, read_text, read_text_file, read_text_up_to};

/// The files directly in a folder, by name, less hidden ones. A folder that is not there is empty.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut files: Vec<PathBuf> = visible.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    files
}

/// Replays are the only JSON that the game reads from files.
pub fn is_json(path: &Path) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case("json"))
}
