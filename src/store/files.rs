//! Listing, writing and moving files.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

/// The files directly in a folder, by name, less hidden ones. A folder that is not there is empty.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut files: Vec<PathBuf> = visible.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    files
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Replays are the only JSON that the game reads from files.
pub fn is_json(path: &Path) -> bool {
    has_extension(path, "json")
}

/// The first of the names, numbered from 1, that no file has.
pub fn free_name(numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(numbered).find(|path| !path.exists()).expect("some number is free")
}

/// All of it or none, making the folder if need be.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = begin_file(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Leaves whatever is at the path as it is.
pub fn check_writable(path: &Path) -> io::Result<()> {
    begin_file(path)?.discard()
}

fn begin_file(path: &Path) -> io::Result<AtomicWriteFile> {
    // Renaming a new file into place would replace a device, such as /dev/null.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it is not a plain file"));
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    AtomicWriteFile::open(path)
}

/// Makes the folder if need be.
pub fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::rename(from, to)
}

/// For a file that does no harm if it stays.
pub fn discard(path: &Path) {
    _ = fs::remove_file(path);
}
