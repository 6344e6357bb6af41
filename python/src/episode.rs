//! What the package needs of a game.

use std::any::Any;

use fuseflood::replay::Replay;

/// The sizes of what goes in and out of an episode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub agents: usize,
    /// Of one agent's observation: planes, rows and columns.
    pub planes: [usize; 3],
    pub actions: usize,
}

/// How a step left one agent.
#[derive(Clone, Copy, Default)]
pub struct Report {
    pub reward: f32,
    pub is_done: bool,
}

/// Only the game that saved it knows its type.
pub type Saved = dyn Any + Send + Sync;

pub trait Episode: Send + Sync {
    fn shape(&self) -> Shape;

    /// Another with the same settings.
    fn sibling(&self) -> Box<dyn Episode>;

    fn restart(&mut self, seed: u64);

    /// With an action for each agent, which is below [`Shape::actions`]. Once all agents are done it does nothing.
    fn step(&mut self, actions: &[i64], reports: &mut [Report]);

    fn is_over(&self) -> bool;

    /// Fills in every agent's planes, which start as zeros, and its mask.
    fn observe(&mut self, planes: &mut [f32], masks: &mut [i8]);

    fn state(&mut self, agent: usize) -> serde_json::Value;

    fn save(&mut self) -> Box<Saved>;

    /// `None` if it was saved with other settings.
    fn restore(&mut self, saved: &Saved) -> Option<()>;

    fn replay(&mut self) -> Replay;
}
