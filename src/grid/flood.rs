//! Breadth-first flood fill.

use std::collections::VecDeque;

use super::{Cell, Grid, Size};

/// The steps from the nearest start to each cell. `may_enter` is asked about a cell of the grid and
/// the steps that it would take to get there.
pub fn distances(
    size: Size,
    starts: impl IntoIterator<Item = Cell>,
    may_enter: impl Fn(Cell, u32) -> bool,
) -> Grid<Option<u32>> {
    let mut steps = Grid::filled(size, None);
    let mut frontier: VecDeque<(Cell, u32)> = starts.into_iter().map(|start| (start, 0)).collect();
    frontier.iter().for_each(|&(start, _)| steps[start] = Some(0));
    while let Some((cell, so_far)) = frontier.pop_front() {
        for next in cell.neighbours() {
            if steps.get(next) == Some(&None) && may_enter(next, so_far + 1) {
                steps[next] = Some(so_far + 1);
                frontier.push_back((next, so_far + 1));
            }
        }
    }
    steps
}
