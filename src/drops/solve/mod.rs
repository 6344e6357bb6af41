//! Analysis and solvers. They work on [`super::board::Board`] values and never touch the game.

mod astar;
mod beam;
mod components;
mod generator;
mod greedy;
mod guide;
mod job;
mod mcts;
mod moves;
pub mod net;
mod opponent;
mod problem;
mod search;

pub use components::Components;
pub use generator::{Generator, MOST_PAR, Proven};
pub use greedy::Scores;
pub use guide::Guide;
pub use job::{Answer, Budget, Job, Request, Solver};
pub use opponent::{Opponent, VersusTurn};
pub use search::Work;
