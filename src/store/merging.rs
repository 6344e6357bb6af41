//! Two running copies of the game share their files: each writes in turn, and only what it changed.

use std::{
    fs::{self, File, TryLockError},
    path::Path,
    thread,
    time::Duration,
};

use toml::{Table, Value};

const LOCK_RETRY: Duration = Duration::from_millis(2);
const LOCK_TRIES: u32 = 1000;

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

/// Does to `theirs` what was done to `before` to make `after`.
pub fn apply_changes(before: &Table, after: Table, theirs: &mut Table) {
    theirs.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, value) in after {
        match (before.get(&key), value, theirs.get_mut(&key)) {
            (Some(old), new, _) if *old == new => {}
            (old, Value::Table(new), Some(Value::Table(inner))) => {
                apply_changes(old.and_then(Value::as_table).unwrap_or(&Table::new()), new, inner)
            }
            (_, new, _) => _ = theirs.insert(key, new),
        }
    }
}
