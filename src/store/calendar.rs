//! The one reading of the wall clock.

use jiff::{Timestamp, civil::Date};

use crate::platform::wall_clock;

/// Where the player is.
pub fn today() -> Date {
    wall_clock(now()).date()
}

pub fn now() -> Timestamp {
    Timestamp::now()
}

/// To the minute, where the player is.
pub fn local_time(moment: Timestamp) -> String {
    wall_clock(moment).strftime("%Y-%m-%d %H:%M").to_string()
}
