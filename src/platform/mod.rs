//! The only code that tells a desktop from a browser. Both folders offer the same names.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(feature = "window")]
mod host;
#[cfg(feature = "window")]
mod mix;
#[cfg(feature = "window")]
mod task;

#[cfg(feature = "window")]
pub use self::{
    host::{Arrival, Host, Transfer},
    mix::{BLOCK_FRAMES, Block, Mix, SAMPLE_RATE},
    task::{Report, Task},
};
#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
