//! A network learns from its own play: it plays a round of games, learns from them, and plays better in the next.

use std::ops::Range;

use super::{Network, Pattern, learner::Learner};
use crate::ecs::Dice;

/// How much slower it learns at the end than at the start.
const SLOWING: f32 = 0.9;

pub struct Course {
    pub games: u64,
    /// How often it goes through each example.
    pub epochs: usize,
    pub seed: u64,
}

/// What a game's network is to learn.
pub struct Subject<const WIDTH: usize> {
    pub patterns: usize,
    pub games_a_round: u64,
    /// Plays the games of these numbers, of the course with this seed.
    pub play: fn(Network<WIDTH>, Range<u64>, u64) -> Vec<Example>,
    /// By how much a value is too high for a label.
    pub error: fn(f32, f32) -> f32,
}

pub struct Example {
    pub patterns: Vec<Pattern>,
    pub label: f32,
}

pub struct Trained {
    /// The network's file.
    pub weights: Vec<u8>,
    pub examples: usize,
    /// On examples that it had not learned from.
    pub mean_error: f32,
}

impl<const WIDTH: usize> Subject<WIDTH> {
    /// `progress` hears how much of it is done.
    pub fn train(&self, course: &Course, progress: impl Fn(f32)) -> Trained {
        let mut dice = Dice::new(course.seed);
        let (mut learner, mut in_all, mut mean_error) = (Learner::new(self.patterns, &mut dice), 0, 0.0);
        for first in (0..course.games).step_by(self.games_a_round as usize) {
            let games = first..course.games.min(first + self.games_a_round);
            let mut examples = (self.play)(learner.network(), games, course.seed);
            let done = first as f32 / course.games as f32;
            for epoch in 0..course.epochs {
                dice.shuffle(&mut examples);
                let learn = |Example { patterns, label }: &Example| {
                    learner.learn(patterns, |value| (self.error)(value, *label), 1.0 - SLOWING * done).abs()
                };
                let errors: f32 = examples.iter().map(learn).sum();
                if epoch == 0 {
                    mean_error = errors / examples.len() as f32;
                }
            }
            in_all += examples.len();
            progress(done);
        }
        Trained { weights: learner.file(), examples: in_all, mean_error }
    }
}
