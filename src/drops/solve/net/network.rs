//! The value network: a small graph network that says how many clicks a board still needs.
//!
//! Each node starts as the sum of its features' vectors. In each round it adds what it makes of itself
//! and of the nodes beside, above and below it. A last layer reads the sum of all nodes. Only sums and
//! products in a fixed order are used, so every machine gets the same value.

use std::sync::LazyLock;

use super::graph::{FACTS, FEATURES, Graph};
use crate::{
    drops::{
        board::Packed,
        solve::{problem::Problem, search::Work},
    },
    grid::{CellSet, Direction},
};

pub const WIDTH: usize = 32;
pub const ROUNDS: usize = 3;
/// Keeps the sum of a usual board's nodes about as large as one of them.
pub const POOLING: f32 = 1.0 / 16.0;
/// The rows of each matrix, in the order of the file: the features; for each round the node itself, its
/// row and its column; the sum of the nodes, the facts, and the output.
pub const MATRICES: [usize; 4 + 3 * ROUNDS] = {
    let mut rows = [WIDTH; 4 + 3 * ROUNDS];
    (rows[0], rows[2 + 3 * ROUNDS], rows[3 + 3 * ROUNDS]) = (FEATURES, FACTS, 1);
    rows
};
const WORK_PER_NODE: u64 = 150;

type Vector = [f32; WIDTH];

pub struct Network {
    matrices: Vec<Vec<Vector>>,
}

impl Network {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../../assets/drops/network.bin")).expect("the weights fit")
        });
        &SHIPPED
    }

    /// The file is [`MATRICES`], row by row, as little-endian `f32`.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let numbers: Vec<f32> = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let mut rows = numbers.as_chunks().0.iter().copied();
        let matrices = MATRICES.iter().map(|&count| rows.by_ref().take(count).collect()).collect();
        (bytes.len() == Self::file_length()).then_some(Self { matrices })
    }

    pub fn file_length() -> usize {
        MATRICES.iter().sum::<usize>() * size_of::<Vector>()
    }

    pub fn clicks_left<S: CellSet>(&self, problem: &Problem<S>, water: &Packed<S>, work: &mut Work) -> f32 {
        let graph = Graph::new(problem, water);
        *work += Work(WORK_PER_NODE * graph.nodes.len() as u64);
        self.value(&graph)
    }

    pub fn value(&self, graph: &Graph) -> f32 {
        let [features, rounds @ .., pooled, facts, output] = &self.matrices[..] else { unreachable!("see MATRICES") };
        let embed = |indices: [u8; 7]| indices.iter().fold([0.0; WIDTH], |sum, &at| add(sum, features[at as usize]));
        let mut states: Vec<Vector> = graph.nodes.iter().map(|node| relu(embed(node.features))).collect();
        for [own, row, column] in rounds.as_chunks().0 {
            let update = |(state, links): (&Vector, [u16; 4])| {
                let along = |heading: Direction| {
                    let linked = |heading: Direction| states[usize::from(links[heading as usize])];
                    add(linked(heading), linked(heading.opposite()))
                };
                let heard = mix(mix([0.0; WIDTH], &along(Direction::Right), row), &along(Direction::Up), column);
                add(*state, relu(mix(heard, state, own)))
            };
            states = states.iter().zip(graph.nodes.iter().map(|node| node.links)).map(update).collect();
        }
        let sum = states[1..].iter().copied().fold([0.0; WIDTH], add).map(|value| value * POOLING);
        let hidden = relu(mix(mix([0.0; WIDTH], &sum, pooled), &graph.facts, facts));
        hidden.iter().zip(output[0]).map(|(value, weight)| value * weight).sum()
    }
}

#[inline]
fn add(first: Vector, second: Vector) -> Vector {
    std::array::from_fn(|index| first[index] + second[index])
}

#[inline]
fn relu(vector: Vector) -> Vector {
    vector.map(|value| value.max(0.0))
}

/// `sum` plus `input` times `matrix`.
#[inline]
fn mix(mut sum: Vector, input: &[f32], matrix: &[Vector]) -> Vector {
    for (&value, row) in input.iter().zip(matrix) {
        for index in 0..WIDTH {
            sum[index] += value * row[index];
        }
    }
    sum
}
