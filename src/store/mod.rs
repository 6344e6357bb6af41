//! What is in files and links: users' boards and arenas, and what the game remembers.

mod backup;
mod calendar;
mod link;
mod merging;
mod names;
mod records;
mod text;

pub use backup::{Backup, BackupError};
pub use calendar::{local_time, now, today};
pub use link::{Link, LinkKind};
pub use names::{add_file, free_name, has_extension, is_json, plain_name};
pub use records::{Folder, Record, Store, StoreError, set_aside};
pub use text::{MAX_TEXT_BYTES, Place, ReadError, narrow, printable, read_long_text_file, read_text, read_text_file};
