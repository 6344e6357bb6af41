//! Linux, Windows and macOS.

#[cfg(feature = "window")]
mod background;
mod files;
mod folders;
#[cfg(feature = "window")]
mod font;
mod network;
#[cfg(feature = "window")]
mod probe;
#[cfg(feature = "window")]
mod screen;
#[cfg(feature = "window")]
mod sound;
#[cfg(feature = "window")]
mod transfer;

use jiff::{Timestamp, civil::DateTime, tz::TimeZone};

#[cfg(feature = "window")]
pub use self::{
    background::{Background, Writing},
    font::chinese_font,
    probe::{is_probed, probed_buttons, report},
    screen::ScreenHold,
    sound::{Stream, play_sound},
    transfer::plugin,
};
pub use self::{
    files::{check_writable, discard, exists, files_in, is_temporary, move_file, open_file, take_turn, write_file},
    folders::{data_folders, user_folders},
    network::{NetworkTask, announce_room, is_kept_local, on_loopback, run_relay, watch_nearby_rooms},
};

pub fn wall_clock(moment: Timestamp) -> DateTime {
    TimeZone::system().to_datetime(moment)
}
