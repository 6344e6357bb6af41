//! The greedy score of a click, and the solver that always takes the highest.

use std::cmp::Reverse;

use super::{
    problem::Problem,
    search::{Best, Search, Work},
};
use crate::{
    drops::board::{Board, FULL, Packed, Rules},
    grid::{Cell, CellSet, Grid},
};

/// A score in quarters of a point, so that ties are exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(i32);

impl Points {
    const fn whole(points: i32) -> Self {
        Self(points * 4)
    }

    pub fn value(self) -> f32 {
        self.0 as f32 / 4.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub cleared: Points,
    pub drained: Points,
    pub centre: Points,
    pub critical: Points,
    pub edge: Points,
}

impl Terms {
    pub const NAMES: [&str; 5] = ["cleared", "drained", "centre", "critical", "edge"];

    /// Dry cells have no score.
    pub fn of(board: &Board, cell: Cell, rules: Rules) -> Option<Self> {
        if !board.is_wet(cell) {
            return None;
        }
        let mut after = board.clone();
        after.click(cell, rules);
        let (mut cleared, mut drained, mut critical) = (0, 0, 0);
        for (&was, &is) in board.water.values().iter().zip(after.water.values()) {
            cleared += i32::from(was > 0 && is == 0);
            drained += i32::from(was) - i32::from(is);
            critical += i32::from(is == FULL);
        }
        let size = board.size();
        let off_centre = (2 * cell.row - size.rows).abs() + (2 * cell.col - size.cols).abs();
        let centre_in_halves = (2 * size.rows.max(size.cols) - off_centre).max(0);
        Some(Self {
            cleared: Points::whole(10 * cleared),
            drained: Points::whole(2 * drained),
            // 1.5 points a cell is three quarters for each half cell.
            centre: Points(3 * centre_in_halves),
            critical: Points::whole(-3 * critical),
            edge: Points::whole(if size.ring(cell) == 0 { -2 } else { 0 }),
        })
    }

    /// In the order of [`Self::NAMES`].
    pub fn values(self) -> [f32; 5] {
        [self.cleared, self.drained, self.centre, self.critical, self.edge].map(Points::value)
    }

    pub fn total(self) -> Points {
        Points(self.cleared.0 + self.drained.0 + self.centre.0 + self.critical.0 + self.edge.0)
    }
}

/// The terms of every cell of a board.
#[derive(Clone, Debug)]
pub struct Scores(pub Grid<Option<Terms>>);

impl Scores {
    pub fn of(board: &Board, rules: Rules) -> Self {
        Self(Grid::from_fn(board.size(), |cell| Terms::of(board, cell, rules)))
    }

    /// The wet cells from best to worst, ties in reading order.
    pub fn ranked(&self) -> Vec<(Cell, Points)> {
        let scored = self.0.iter().filter_map(|(cell, terms)| Some((cell, terms.as_ref()?.total())));
        let mut ranked: Vec<(Cell, Points)> = scored.collect();
        ranked.sort_by_key(|&(_, points)| Reverse(points));
        ranked
    }

    pub fn best(&self) -> Option<Cell> {
        self.ranked().first().map(|&(cell, _)| cell)
    }
}

/// Repeats the best click until the goal is met, which it may never be. Its answer is every click
/// that it made, and not the best on the way.
pub struct GreedySolver<S> {
    board: Board,
    problem: Problem<S>,
    played: Best,
}

impl<S: CellSet> GreedySolver<S> {
    pub fn new(board: Board, problem: Problem<S>) -> Self {
        Self { board, played: Best::new(&problem), problem }
    }
}

impl<S: CellSet> Search for GreedySolver<S> {
    fn step(&mut self, work: &mut Work) {
        let best = Scores::of(&self.board, self.problem.rules).best().expect("a goal cell is wet");
        let (wet, path) = (self.played.left_wet, &mut self.played.path);
        self.board.click(best, self.problem.rules);
        path.clicks.push(best);
        path.cost += 1 + self.problem.missed_refills(wet, S::default(), &Packed::new(&self.board)) as u32;
        self.played.left_wet = self.board.wet_goal_cells() as u32;
        *work += Work(self.board.size().area().pow(2) as u64);
    }

    fn best(&self) -> &Best {
        &self.played
    }

    fn is_finished(&self) -> bool {
        let path = &self.played.path;
        let allowance = self.problem.allowance(&Packed::new(&self.board), path.cost, path.clicks.count(), 0);
        self.played.is_solution() || allowance.clicks == 0
    }
}
