//! The moves from a board that look best.

use crate::{
    drops::solve::{moves::Outcome, problem::CLICK},
    grid::CellSet,
};

const LENGTH: usize = 24;
/// The lowest of many guesses is too low, so a click that is guessed counts for more than one that is made.
const GUESS_PERCENT: i32 = 110;

#[derive(Clone, Copy)]
pub struct Choice<S> {
    pub outcome: Outcome<S>,
    /// Of the board that it leaves.
    pub estimate: i32,
}

impl<S> Choice<S> {
    pub fn price(&self) -> i32 {
        100 * CLICK * self.outcome.cost as i32 + GUESS_PERCENT * self.estimate
    }
}

/// Cheapest first. No two leave the same board.
#[derive(Default)]
pub struct Shortlist<S>(Vec<Choice<S>>);

impl<S: CellSet> Shortlist<S> {
    pub fn offer(&mut self, choice: Choice<S>) {
        let (water, place) = (choice.outcome.water, self.0.partition_point(|other| other.price() <= choice.price()));
        if place < LENGTH && self.0[..place].iter().all(|other| other.outcome.water != water) {
            self.0.retain(|other| other.outcome.water != water);
            self.0.insert(place, choice);
            self.0.truncate(LENGTH);
        }
    }

    /// It is left empty.
    pub fn take(&mut self) -> Vec<Choice<S>> {
        std::mem::take(&mut self.0)
    }
}
