//! Ten Drops: add water to cells until they burst and set each other off.

pub mod autoplay;
pub mod board;
pub mod play;
pub mod puzzles;
pub mod sim;
pub mod solve;
#[cfg(feature = "window")]
pub mod view;
