//! Every test, in one binary.

mod bomber;
mod commands;
mod drops;
mod records;
mod support;
#[cfg(feature = "window")]
mod window;
