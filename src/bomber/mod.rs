//! Bomber: lay bombs in an arena, and be the last one standing.

pub mod ai;
pub mod analysis;
pub mod arena;
pub mod campaign;
pub mod game;
pub mod outside;
pub mod plan;
pub mod ratings;
pub mod recording;
pub mod sim;
pub mod tape;
pub mod timeline;
pub mod tournament;
#[cfg(feature = "window")]
pub mod view;
