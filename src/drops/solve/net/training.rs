//! Trains the value network on its own play: it plays a round of games, learns from them, and plays better in the next.
//!
//! A board touches only a few of the weights, so each example is a step of Adagrad on those alone.

use rayon::prelude::*;

use super::{
    Network,
    examples::{Example, play_out},
    network::{Layers, Vector, WIDTH, relu},
    patterns::PATTERNS,
};
use crate::ecs::Dice;

const GAMES_A_ROUND: u64 = 5000;
const PATTERNS_RATE: f32 = 0.05;
const LAYERS_RATE: f32 = 0.02;
/// An error counts as at most this many clicks, so that long games on large boards do not drown out the rest.
const LARGEST_ERROR: f32 = 1.5;

pub struct Course {
    pub games: u64,
    /// How often it goes through each round's boards.
    pub epochs: usize,
    pub seed: u64,
}

pub struct Trained {
    /// For [`Network::from_bytes`].
    pub weights: Vec<u8>,
    pub examples: usize,
    /// In clicks, on the last round's boards before it learned from them.
    pub mean_error: f32,
}

/// `progress` hears how much of it is done.
pub fn train(course: &Course, progress: impl Fn(f32)) -> Trained {
    let mut dice = Dice::new(course.seed);
    let (mut learner, mut network) = (Learner::new(&mut dice), None);
    let mut trained = Trained { weights: Vec::new(), examples: 0, mean_error: 0.0 };
    for first in (0..course.games).step_by(GAMES_A_ROUND as usize) {
        let games = (first..course.games.min(first + GAMES_A_ROUND)).into_par_iter();
        let mut examples: Vec<Example> =
            games.flat_map_iter(|game| play_out(network.as_ref(), &mut Dice::stream(course.seed, game))).collect();
        let errors = examples.iter().map(|example| (learner.read(example).2 - example.cost).abs());
        trained.mean_error = errors.sum::<f32>() / examples.len() as f32;
        trained.examples += examples.len();
        let done = first as f32 / course.games as f32;
        for _ in 0..course.epochs {
            dice.shuffle(&mut examples);
            examples.iter().for_each(|example| learner.learn(example, 1.0 - 0.8 * done));
        }
        trained.weights = Network::file(&learner.patterns, learner.layers);
        network = Network::from_bytes(&trained.weights);
        progress(done);
    }
    trained
}

struct Learner {
    patterns: Vec<Vector>,
    layers: Layers,
    /// The sums of each weight's squared gradients.
    pattern_squares: Vec<Vector>,
    layer_squares: Layers,
}

impl Learner {
    fn new(dice: &mut Dice) -> Self {
        let mut random = |reach: f32| std::array::from_fn(|_| reach * (dice.below(2001) as f32 / 1000.0 - 1.0));
        let (mut layers, mut layer_squares) = (Layers::default(), Layers::default());
        layers.rows().for_each(|row| *row = random(0.35));
        layer_squares.rows().for_each(|row| *row = [1.0; WIDTH]);
        let patterns = (0..PATTERNS).map(|_| random(0.02)).collect();
        Self { patterns, layers, pattern_squares: vec![[0.1; WIDTH]; PATTERNS], layer_squares }
    }

    /// The sum of the patterns, the hidden layer and the value.
    fn read(&self, example: &Example) -> (Vector, Vector, f32) {
        let add =
            |sum: Vector, &pattern: &u16| std::array::from_fn(|at| sum[at] + self.patterns[usize::from(pattern)][at]);
        let sum = example.patterns.iter().fold([0.0; WIDTH], add);
        let (hidden, value) = self.layers.read(&sum);
        (sum, hidden, value)
    }

    fn learn(&mut self, example: &Example, pace: f32) {
        let (sum, hidden, value) = self.read(example);
        let (error, layers) = ((value - example.cost).clamp(-LARGEST_ERROR, LARGEST_ERROR), &self.layers);
        let of_hidden: Vector =
            std::array::from_fn(|at| if hidden[at] > 0.0 { error * layers.output[at] } else { 0.0 });
        let of_sum: Vector = std::array::from_fn(|at| {
            let through_hidden: f32 =
                layers.hidden[at].iter().zip(of_hidden).map(|(weight, slope)| weight * slope).sum();
            error * layers.direct[at] + if sum[at] > 0.0 { through_hidden } else { 0.0 }
        });
        let mut slopes = Layers {
            hidden: sum.map(|input| of_hidden.map(|slope| slope * relu(input))),
            bias: of_hidden,
            output: hidden.map(|input| error * input),
            direct: sum.map(|input| error * input),
        };
        for ((row, squares), slopes) in self.layers.rows().zip(self.layer_squares.rows()).zip(slopes.rows()) {
            descend(row, squares, slopes, pace * LAYERS_RATE);
        }
        for pattern in example.patterns.iter().copied().map(usize::from) {
            descend(&mut self.patterns[pattern], &mut self.pattern_squares[pattern], &of_sum, pace * PATTERNS_RATE);
        }
    }
}

fn descend(weights: &mut Vector, squares: &mut Vector, slopes: &Vector, rate: f32) {
    for at in 0..WIDTH {
        squares[at] += slopes[at] * slopes[at];
        weights[at] -= rate * slopes[at] / squares[at].sqrt();
    }
}
