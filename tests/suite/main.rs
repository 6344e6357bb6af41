//! Every test, in one binary.

mod answers;
mod bomber;
mod commands;
mod dice;
mod drops;
mod killing;
mod layout;
mod mangled;
mod manual;
mod net;
mod neural;
mod play;
mod records;
mod replays;
mod support;
#[cfg(feature = "window")]
mod window;
mod writing;
