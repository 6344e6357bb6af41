//! A web page. `page` lists what its scripts in `src/web` do for the game.

mod background;
mod files;
mod network;
mod page;
mod transfer;

use std::{collections::BTreeSet, io};

use jiff::{Timestamp, civil::DateTime, tz::Offset};
use wasm_bindgen::prelude::*;

pub use self::{
    background::{Background, Writing},
    files::{
        data_folders, discard, exists, files_in, is_temporary, move_file, open_file, take_turn, user_folders,
        write_file,
    },
    network::{NetworkTask, announce_room, is_kept_local, on_loopback, watch_nearby_rooms},
    page::{is_worker, probed_buttons, ready, show_panic},
    transfer::plugin,
};
use super::Mix;

/// The page brings one that was cut to the characters of the game's texts.
pub fn chinese_font(_: &BTreeSet<char>) -> Option<(Vec<u8>, u32)> {
    Some((page::chinese_font(), 0))
}

/// In CSS pixels, and never nothing.
pub fn canvas_size() -> [u32; 2] {
    let canvas = page::canvas();
    [canvas.client_width(), canvas.client_height()].map(|side| side.unsigned_abs().max(1))
}

/// By the browser's own tables of time zones, which spares the download ours.
pub fn wall_clock(moment: Timestamp) -> DateTime {
    let minutes_behind = js_sys::Date::new(&(moment.as_millisecond() as f64).into()).get_timezone_offset();
    Offset::from_seconds((-60.0 * minutes_behind) as i32).unwrap_or(Offset::UTC).to_datetime(moment)
}

pub fn is_probed() -> bool {
    probed_buttons().is_some()
}

pub fn report(json: &str) -> io::Result<()> {
    page::report(json);
    Ok(())
}

pub fn play_sound(mix: impl Mix) {
    let mut has_begun = false;
    let pull = move |is_music: bool, blocks: usize| -> Vec<f32> {
        if !std::mem::replace(&mut has_begun, true) {
            mix.stop_effects();
        }
        let next = |_| if is_music { mix.next_music() } else { mix.next_effects() };
        (0..blocks).map_while(next).flatten().flatten().collect()
    };
    page::start_sound(Closure::<dyn FnMut(bool, usize) -> Vec<f32>>::new(pull).into_js_value());
}

/// Keeps the screen from blanking until it is dropped.
pub struct ScreenHold(());

impl ScreenHold {
    pub fn take() -> Self {
        page::keep_screen_on(true);
        Self(())
    }
}

impl Drop for ScreenHold {
    fn drop(&mut self) {
        page::keep_screen_on(false);
    }
}
