//! The page keeps files in the browser's storage. It tells of a failure later, as an `Arrival`.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
};

use super::page;

thread_local! {
    /// Those that were last dropped or chosen. Their paths are absolute, and no stored file's is.
    static GIVEN: RefCell<BTreeMap<PathBuf, Vec<u8>>> = RefCell::default();
}

/// Forgets those that came before.
pub(super) fn hold_for_now(files: Vec<(String, Vec<u8>)>) -> Vec<PathBuf> {
    GIVEN.set(files.into_iter().map(|(name, bytes)| (Path::new("/").join(name), bytes)).collect());
    GIVEN.with_borrow(|given| given.keys().cloned().collect())
}

pub fn is_temporary(path: &Path) -> bool {
    path.has_root()
}

pub fn user_folders() -> [PathBuf; 2] {
    Default::default()
}

pub fn data_folders(_name: &str, _flatpak: &str) -> Vec<PathBuf> {
    Vec::new()
}

fn all_files() -> impl Iterator<Item = PathBuf> {
    let given: Vec<PathBuf> = GIVEN.with_borrow(|given| given.keys().cloned().collect());
    page::list_files().into_iter().map(PathBuf::from).chain(given)
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = all_files().filter(|path| path.parent() == Some(folder)).collect();
    files.sort();
    files
}

pub fn exists(path: &Path) -> bool {
    all_files().any(|other| other == path)
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let given = GIVEN.with_borrow(|given| given.get(path).cloned());
    given.or_else(|| page::read_file(&path.to_string_lossy())).ok_or(io::ErrorKind::NotFound.into())
}

pub fn open_file(path: &Path) -> io::Result<impl Read + use<>> {
    read(path).map(Cursor::new)
}

pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    page::write_file(&path.to_string_lossy(), bytes);
    Ok(())
}

pub fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    write_file(to, &read(from)?)?;
    discard(from);
    Ok(())
}

pub fn discard(path: &Path) {
    page::remove_file(&path.to_string_lossy());
}

/// Tabs need no turns: a record is read and written within one call, and only one tab is played in at a time.
pub fn take_turn(_folder: &Path) -> Option<()> {
    None
}
