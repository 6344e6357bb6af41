//! How tests outside the program ask for readings, and get them.

use std::{
    env,
    io::{self, Write},
};

pub fn is_probed() -> bool {
    env::var_os("FUSEFLOOD_PROBE").is_some()
}

/// With commas between.
pub fn probed_buttons() -> Option<String> {
    env::var("FUSEFLOOD_PROBE_BUTTONS").ok()
}

pub fn report(json: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{json}")
}
