//! Ten Drops: add water to cells until they burst and set each other off.

pub mod autoplay;
pub mod board;
pub mod handout;
pub mod pack;
pub mod packs;
pub mod play;
pub mod puzzles;
pub mod review;
pub mod sim;
pub mod solve;
pub mod solved;
#[cfg(feature = "window")]
pub mod view;
