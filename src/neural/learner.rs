//! A position touches only a few of a network's weights, so each example is a step of Adagrad on those alone.

use std::array::from_fn;

use super::network::{HIDDEN, LARGEST, Layers, Network, Pattern, dot};
use crate::ecs::Dice;

const PATTERNS_RATE: f32 = 0.05;
const LAYERS_RATE: f32 = 0.02;

pub struct Learner<const WIDTH: usize> {
    patterns: Vec<[f32; WIDTH]>,
    layers: Layers<WIDTH>,
    /// For each vector and each row of the layers, the sum of its slopes' mean squares.
    pattern_squares: Vec<f64>,
    hidden_squares: [f64; WIDTH],
    other_squares: [f64; 3],
}

impl<const WIDTH: usize> Learner<WIDTH> {
    pub fn new(patterns: usize, dice: &mut Dice) -> Self {
        let mut random = |reach: f32| reach * (dice.below(2001) as f32 / 1000.0 - 1.0);
        Self {
            layers: Layers::from_fn(|| random(2.0 / (WIDTH as f32).sqrt())),
            patterns: (0..patterns).map(|_| from_fn(|_| random(0.02))).collect(),
            pattern_squares: vec![0.1; patterns],
            hidden_squares: [1.0; WIDTH],
            other_squares: [1.0; 3],
        }
    }

    /// For [`Network::from_bytes`].
    pub fn file(&self) -> Vec<u8> {
        Network::file(&self.patterns, &self.layers)
    }

    pub fn network(&self) -> Network<WIDTH> {
        Network::from_bytes(&self.file(), self.patterns.len()).expect("the file is its own")
    }

    /// `error` says by how much a value is too high, and that is returned. `pace` goes from 1 down to 0.
    pub fn learn(&mut self, patterns: &[Pattern], error: impl FnOnce(f32) -> f32, pace: f32) -> f32 {
        let mut sum = [0.0; WIDTH];
        for &pattern in patterns {
            let vector = &self.patterns[usize::from(pattern)];
            (0..WIDTH).for_each(|at| sum[at] += vector[at]);
        }
        let (layers, rate) = (&mut self.layers, pace * LAYERS_RATE);
        let (hidden, value) = layers.read(&sum);
        let error = error(value);
        let of_hidden: [f32; HIDDEN] = from_fn(|at| if hidden[at] > 0.0 { error * layers.output[at] } else { 0.0 });
        let (of_hidden, mut of_sum) = (Slopes::new(of_hidden), layers.direct.map(|weight| error * weight));
        for at in (0..WIDTH).filter(|&at| sum[at] > 0.0) {
            of_sum[at] += dot(&layers.hidden[at], &of_hidden.slopes);
            of_hidden.descend(sum[at], &mut layers.hidden[at], &mut self.hidden_squares[at], rate);
        }
        let [bias, output, direct] = &mut self.other_squares;
        of_hidden.descend(1.0, &mut layers.bias, bias, rate);
        Slopes::new(hidden).descend(error, &mut layers.output, output, rate);
        Slopes::new(sum).descend(error, &mut layers.direct, direct, rate);
        let of_sum = Slopes::new(of_sum);
        for pattern in patterns.iter().copied().map(usize::from) {
            let vector = &mut self.patterns[pattern];
            of_sum.descend(1.0, vector, &mut self.pattern_squares[pattern], pace * PATTERNS_RATE);
            *vector = vector.map(|weight| weight.clamp(-LARGEST, LARGEST));
        }
        error
    }
}

struct Slopes<const LENGTH: usize> {
    slopes: [f32; LENGTH],
    mean_square: f32,
}

impl<const LENGTH: usize> Slopes<LENGTH> {
    fn new(slopes: [f32; LENGTH]) -> Self {
        Self { slopes, mean_square: dot(&slopes, &slopes) / LENGTH as f32 }
    }

    /// Along the slopes times `factor`.
    #[inline(always)]
    fn descend(&self, factor: f32, weights: &mut [f32; LENGTH], squares: &mut f64, rate: f32) {
        *squares += f64::from(factor * factor * self.mean_square);
        let stride = rate * factor / (*squares as f32).sqrt();
        (0..LENGTH).for_each(|at| weights[at] -= stride * self.slopes[at]);
    }
}
