//! Small value networks, and what trains them: a quick one over patterns for both games' searches, and a slow one over a graph.

#[cfg(feature = "train")]
mod course;
pub mod graph;
#[cfg(feature = "train")]
mod learner;
mod network;

#[cfg(feature = "train")]
pub use course::{Course, Example, Subject, Trained};
pub use network::{Network, Pattern};
