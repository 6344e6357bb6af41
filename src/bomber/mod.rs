//! Bomber: lay bombs in an arena, and be the last one standing.

pub mod ai;
pub mod analysis;
pub mod arena;
pub mod league;
pub mod outside;
pub mod play;
pub mod ratings;
pub mod sim;
pub mod tournament;
#[cfg(feature = "window")]
pub mod view;
