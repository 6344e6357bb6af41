//! What the two networks learn from. Every board is dealt from a seed, and none comes from a file.

mod lines;
mod patterns;

pub use self::{lines::train_graph, patterns::SUBJECT};

/// So large that it never runs out.
const TANK: u32 = 1000;
