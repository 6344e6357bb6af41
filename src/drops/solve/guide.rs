//! How a search judges a board that it has not played out.

use super::{
    net::Network,
    problem::{CLICK, Problem},
    search::Work,
};
use crate::{drops::board::Packed, grid::CellSet};

#[derive(Clone, Copy)]
pub enum Guide<'a> {
    RuleOfThumb,
    Network(&'a Network),
}

impl Guide<'_> {
    /// The clicks that remain, in sixteenths.
    #[inline]
    pub(super) fn estimate<S: CellSet>(self, problem: &Problem<S>, water: &Packed<S>, work: &mut Work) -> i32 {
        match self {
            // The network knows how far a goal is, which means nothing for one that is met or out of reach.
            Self::Network(network) if !problem.left(water).is_empty() && !problem.is_hopeless(water) => {
                ((CLICK as f32 * network.cost_left(problem, water, work)) as i32).max(CLICK * water.least_need() as i32)
            }
            _ => problem.estimate(water),
        }
    }
}
