//! Seeded chance that falls the same way on every machine.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use serde::{Deserialize, Serialize};

/// A generator whose algorithm is fixed, unlike that of `StdRng`. How `rand` draws a range or a shuffle from it is
/// not, so `tests/suite/dice.rs` pins what each method returns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many independent generators that a single seed stands for.
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self::new(Self::new(seed).seed() ^ Self::new(!stream).seed())
    }

    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }

    /// A number from 0 up to, not including, `bound`.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0.random_range(0..bound)
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        (!options.is_empty()).then(|| options[self.below(options.len() as u32) as usize])
    }

    /// The index of one weight, drawn in proportion to it. At least one must be above zero.
    pub fn weighted(&mut self, weights: &[u32]) -> usize {
        let roll = self.below(weights.iter().sum());
        let mut total = 0;
        let reached = |weight: &u32| {
            total += weight;
            roll < total
        };
        weights.iter().position(reached).expect("the roll is below the total")
    }

    pub fn shuffle<T>(&mut self, values: &mut [T]) {
        values.shuffle(&mut self.0);
    }
}
