//! Analysis and solvers. They work on [`super::board::Board`] values and never touch the game.

mod components;
mod greedy;

pub use components::Components;
pub use greedy::{GreedySolver, Points, Scores, Terms};

use super::board::{Board, FULL};

/// No solution is shorter than this: something must burst before any wet cell dries.
pub fn lower_bound(board: &Board) -> u32 {
    let fullest = board.water.values().iter().copied().max().unwrap_or(0);
    if board.goal_is_met() { 0 } else { u32::from(FULL + 1 - fullest) }
}
