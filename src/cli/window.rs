//! The way into the window, for the commands that open one.

use std::path::PathBuf;

use super::output::Failure;
use crate::Launch;

#[cfg(feature = "window")]
pub fn open(launch: Launch, seed: u64, record: Option<PathBuf>) -> Result<(), Failure> {
    crate::app::run(launch, seed, record).map_err(|missing| Failure::Unavailable(missing.to_string()))
}

#[cfg(not(feature = "window"))]
pub fn open(_: Launch, _: u64, _: Option<PathBuf>) -> Result<(), Failure> {
    Err(Failure::Unavailable(
        "this build has no window; build it again without --no-default-features, or see --help".to_owned(),
    ))
}
