//! A second look at a small board that is to be cleared: a graph network reads its wet cells along their rows and columns, and
//! says by how much the pattern network is out.

use std::sync::LazyLock;

use super::patterns::pair;
use crate::{
    drops::{
        board::{BURSTS_PER_REFILL, FULL, Packed},
        solve::{
            problem::{CLICK, Problem},
            search::Work,
        },
    },
    grid::{CellSet, SmallBits},
    neural::graph::{Graph, GraphNetwork, KINDS, Place},
};

const WORK_PER_CELL: u64 = 300;
/// In its row or its column a cell is alone, one of two, an end of more, or between others. It has two such stands, in any order.
const STANDS: usize = 4 * 5 / 2;
const _: () = assert!(KINDS == FULL as usize * STANDS * (1 + BURSTS_PER_REFILL as usize));

pub fn can_read<S: CellSet>(problem: &Problem<S>) -> bool {
    problem.is_clearing() && SmallBits::fits(problem.size)
}

/// The pattern network's `estimate`, made better.
pub fn correct<S: CellSet>(problem: &Problem<S>, water: &Packed<S>, estimate: i32, work: &mut Work) -> i32 {
    static SHIPPED: LazyLock<GraphNetwork> = LazyLock::new(|| {
        GraphNetwork::from_bytes(include_bytes!("../../../../assets/drops/graph.bin")).expect("the weights fit")
    });
    if water.wet.is_empty() {
        return estimate;
    }
    *work += Work(WORK_PER_CELL * u64::from(water.wet.count()));
    let error = CLICK as f32 * SHIPPED.value(&graph(problem, water));
    (estimate + error.round() as i32).max(CLICK * problem.bound(water) as i32)
}

/// Like the patterns, it is the same for a board that is turned or mirrored.
pub fn graph<S: CellSet>(problem: &Problem<S>, water: &Packed<S>) -> Graph {
    let cells = Vec::from_iter(water.wet.cells());
    let lines = (0..)
        .zip(&cells)
        .flat_map(|(node, cell)| [cell.row, problem.size.rows + cell.col].map(|line| Place { line: line as u8, node }));
    let mut graph = Graph { kinds: Vec::new(), places: lines.collect() };
    graph.places.sort_by_key(|place| place.line);

    let mut stands = vec![[0; 2]; cells.len()];
    for line in graph.lines() {
        for (at, place) in line.iter().enumerate() {
            let stand = (line.len() - 1).min(2) + usize::from(at > 0 && at + 1 < line.len());
            stands[usize::from(place.node)][usize::from(i32::from(place.line) >= problem.size.rows)] = stand;
        }
    }
    let tank = problem.tank.map_or(0, |_| 1 + cells.len() % BURSTS_PER_REFILL as usize);
    let kind = |(&cell, [across, down]): (_, [usize; 2])| {
        ((tank * STANDS + pair(across, down)) * usize::from(FULL) + usize::from(water.drops(cell) - 1)) as u8
    };
    graph.kinds = cells.iter().zip(stands).map(kind).collect();
    graph
}
