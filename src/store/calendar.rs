//! The one reading of the wall clock.

use jiff::{Timestamp, ZonedDateTime, civil::Date, tz::TimeZone};

/// Where the player is.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

pub fn now() -> Timestamp {
    Timestamp::now()
}

/// To the minute, where the player is.
pub fn local_time(moment: Timestamp) -> String {
    moment.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}
