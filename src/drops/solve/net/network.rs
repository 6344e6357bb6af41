//! The value network, which says from a board's [patterns](super::patterns) what it will still cost.

use std::sync::LazyLock;

use super::patterns::{PATTERNS, Patterns, find_patterns};
use crate::{
    drops::{
        board::Packed,
        solve::{problem::Problem, search::Work},
    },
    grid::CellSet,
    neural,
};

pub const WIDTH: usize = 32;
const WORK_PER_PATTERN: u64 = 2;

pub struct Network(pub(super) neural::Network<WIDTH>);

impl Network {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            let weights = include_bytes!("../../../../assets/drops/network.bin");
            Network(neural::Network::from_bytes(weights, PATTERNS).expect("the weights fit"))
        });
        &SHIPPED
    }

    #[inline]
    pub fn cost_left<S: CellSet>(&self, problem: &Problem<S>, water: &Packed<S>, work: &mut Work) -> f32 {
        let mut patterns = Patterns::new();
        find_patterns(problem, water, &mut patterns);
        *work += Work(WORK_PER_PATTERN * patterns.len() as u64 + WIDTH as u64);
        self.0.value(&patterns)
    }
}
