//! Analysis and solvers. They work on [`super::board::Board`] values and never touch the game.

mod annealing;
mod beam;
mod bound;
mod cascade;
mod components;
mod descent;
mod generator;
mod greedy;
mod guide;
mod job;
mod mcts;
mod moves;
pub mod net;
mod opponent;
mod path;
mod pool;
mod problem;
mod proof;
mod proving;
mod rating;
mod search;

pub use components::Components;
pub use generator::{Generator, MOST_PAR, Proven, Wish};
pub use greedy::{Scores, Terms};
pub use guide::Guide;
pub use job::{Answer, Budget, Job, Request, Solver, TankAfter};
pub use opponent::{Opponent, VersusTurn};
pub use rating::{Difficulty, MOST_SOLUTIONS, Rating};
pub use search::Work;
