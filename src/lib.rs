//! Fuse & Flood: two games of chain reactions, Bomber and Ten Drops.
//!
//! The stable interface is the `fuseflood` program: its commands, flags, JSON and files. The hidden
//! modules are visible only so that the test suite can drive them, and may change in any release.

#![forbid(unsafe_code)]
// Bevy systems declare what they touch in their parameters, which makes those many and long.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

#[cfg(feature = "window")]
#[doc(hidden)]
pub mod app;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod bench;
#[doc(hidden)]
pub mod bomber;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[doc(hidden)]
pub mod drops;
#[doc(hidden)]
pub mod ecs;
#[doc(hidden)]
pub mod grid;
mod launch;
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod neural;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod replay;
#[cfg(feature = "window")]
#[doc(hidden)]
pub mod shell;
#[doc(hidden)]
pub mod store;

#[cfg(target_family = "wasm")]
pub use app::run;
#[cfg(not(target_family = "wasm"))]
pub use cli::run;
#[doc(hidden)]
pub use launch::Launch;
