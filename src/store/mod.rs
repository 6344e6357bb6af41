//! The only door to files: users' boards and arenas, and what the game remembers.

mod calendar;
mod files;
mod merging;
mod records;
mod text;

pub use calendar::{local_time, now, today};
pub use files::{check_writable, discard, files_in, free_name, has_extension, is_json, move_file, write_file};
pub use records::{Folder, Record, Store, StoreError, set_aside};
pub use text::{MAX_TEXT_BYTES, Place, ReadError, narrow, printable, read_long_text_file, read_text, read_text_file};
