//! Two running copies of the game share their files: each writes in turn, and only what it changed.

use toml::{Table, Value};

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
