//! A small value network over patterns, for both games' searches, and what trains one.

#[cfg(feature = "train")]
mod course;
#[cfg(feature = "train")]
mod learner;
mod network;

#[cfg(feature = "train")]
pub use course::{Course, Example, Subject, Trained};
pub use network::{Network, Pattern};
