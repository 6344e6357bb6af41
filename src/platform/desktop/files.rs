//! Listing, writing and moving files.

use std::{
    ffi::OsStr,
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use atomic_write_file::AtomicWriteFile;

const LOCK_RETRY: Duration = Duration::from_millis(2);
const LOCK_TRIES: u32 = 1000;

/// The files directly in a folder, by name, less hidden ones. A folder that is not there is empty.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut files: Vec<PathBuf> = visible.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    files
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether it will be gone when the game next starts.
pub fn is_temporary(_: &Path) -> bool {
    false
}

pub fn open_file(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}

/// All of it or none, making the folder if need be. A link stays a link, and a file keeps its permissions.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = destination(path)?;
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Changes nothing: where the folder is missing, it tries the nearest one above.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let path = destination(path)?;
    let folder = path.ancestors().skip(1).find(|folder| folder.symlink_metadata().is_ok()).unwrap_or(Path::new("."));
    AtomicWriteFile::open(folder.join(path.file_name().unwrap_or_default()))?.discard()
}

/// Where the path's links lead. Renaming a new file into place would replace a link, a device or a read-only file.
fn destination(path: &Path) -> io::Result<PathBuf> {
    // The text has what `file_name` leaves out: the end of `folder/` or `folder/.`.
    let ends_with = |name: &OsStr| path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes());
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a plain file")),
        Ok(found) if found.permissions().readonly() => Err(io::Error::other("it is read-only")),
        // A ring of links ends here.
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(cause),
        _ if !path.file_name().is_some_and(ends_with) => Err(io::Error::other("it names a folder, not a file")),
        _ => fs::read_link(path).map_or(Ok(path.to_owned()), |target| destination(&path.with_file_name(target))),
    }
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

/// Held until it is dropped, or the process dies. Where there are no locks, or another copy hangs with
/// this one, saving goes ahead without.
pub fn take_turn(folder: &Path) -> Option<File> {
    fs::create_dir_all(folder).ok()?;
    let lock = File::create(folder.join(".lock")).ok()?;
    for _ in 0..LOCK_TRIES {
        match lock.try_lock() {
            Ok(()) => return Some(lock),
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY),
            Err(TryLockError::Error(_)) => break,
        }
    }
    None
}
