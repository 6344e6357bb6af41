//! The value network, which says what a board will still cost.
//!
//! It adds up a vector for each of the board's [patterns](super::patterns), and two small layers read the sum. The vectors
//! are whole numbers, and the rest is sums and products in a fixed order, so every machine gets the same value.

use std::sync::LazyLock;

use super::patterns::{PATTERNS, find_patterns};
use crate::{
    drops::{
        board::Packed,
        solve::{problem::Problem, search::Work},
    },
    grid::CellSet,
};

pub const WIDTH: usize = 32;
/// What a stored number is divided by. A sum is at most 32,767 of these parts.
const PARTS: f32 = 256.0;
const LAYER_PARTS: f32 = 4096.0;
const WORK_PER_PATTERN: u64 = 2;

pub type Vector = [f32; WIDTH];

#[derive(Clone)]
pub struct Network {
    patterns: Vec<[i16; WIDTH]>,
    layers: Layers,
}

/// What reads the sum. A part of it goes straight to the output, since most of a large board's cost simply adds up.
#[derive(Clone, Copy, Default)]
pub struct Layers {
    pub hidden: [Vector; WIDTH],
    pub bias: Vector,
    pub output: Vector,
    pub direct: Vector,
}

impl Layers {
    const ROWS: usize = WIDTH + 3;

    pub fn rows(&mut self) -> impl Iterator<Item = &mut Vector> {
        self.hidden.iter_mut().chain([&mut self.bias, &mut self.output, &mut self.direct])
    }

    /// The hidden layer, and the value.
    #[inline]
    pub fn read(&self, sum: &Vector) -> (Vector, f32) {
        let mut hidden = self.bias;
        for (&value, row) in sum.iter().zip(&self.hidden) {
            let value = relu(value);
            (0..WIDTH).for_each(|index| hidden[index] += value * row[index]);
        }
        let hidden = hidden.map(relu);
        (hidden, (0..WIDTH).map(|index| hidden[index] * self.output[index] + sum[index] * self.direct[index]).sum())
    }
}

#[inline]
pub fn relu(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

impl Network {
    pub const FILE_LENGTH: usize = (PATTERNS + Layers::ROWS) * WIDTH * size_of::<i16>();

    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../../assets/drops/network.bin")).expect("the weights fit")
        });
        &SHIPPED
    }

    /// The file is the patterns' vectors and then the layers' rows, as little-endian `i16`.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let numbers: Vec<i16> = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        let (patterns, stored) = numbers.as_chunks::<WIDTH>().0.split_at_checked(PATTERNS)?;
        let mut layers = Layers::default();
        layers.rows().zip(stored).for_each(|(row, stored)| *row = stored.map(|parts| f32::from(parts) / LAYER_PARTS));
        (bytes.len() == Self::FILE_LENGTH).then(|| Self { patterns: patterns.to_vec(), layers })
    }

    /// For [`Self::from_bytes`].
    #[cfg(feature = "train")]
    pub fn file(patterns: &[Vector], mut layers: Layers) -> Vec<u8> {
        let patterns = patterns.iter().flatten().map(|weight| weight * PARTS);
        let layers = layers.rows().flat_map(|row| *row).map(|weight| weight * LAYER_PARTS);
        patterns.chain(layers).flat_map(|parts| (parts.round() as i16).to_le_bytes()).collect()
    }

    #[inline]
    pub fn cost_left<S: CellSet>(&self, problem: &Problem<S>, water: &Packed<S>, work: &mut Work) -> f32 {
        let (mut sum, mut patterns) = ([0_i16; WIDTH], 0);
        find_patterns(problem, water, |pattern| {
            let vector = &self.patterns[pattern];
            (0..WIDTH).for_each(|index| sum[index] = sum[index].saturating_add(vector[index]));
            patterns += 1;
        });
        *work += Work(WORK_PER_PATTERN * patterns + WIDTH as u64);
        self.layers.read(&sum.map(|parts| f32::from(parts) / PARTS)).1
    }
}
