//! Ten Drops: add water to cells until they burst and set each other off.

pub mod autoplay;
pub mod board;
pub mod film;
pub mod puzzles;
pub mod recording;
pub mod sim;
pub mod solve;
#[cfg(feature = "window")]
pub mod view;
