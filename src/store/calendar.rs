//! The one reading of the wall clock.

use jiff::{ZonedDateTime, civil::Date};

/// Where the player is.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}
