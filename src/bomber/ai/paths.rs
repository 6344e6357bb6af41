//! Safe paths: walks that enter no dangerous cell, and take no account of time.

use std::collections::VecDeque;

use pathfinding::prelude::astar;

use super::{forecast::Forecast, survey::Survey};
use crate::grid::{Cell, Grid};

#[derive(Clone, Copy)]
pub struct SafeGround<'a> {
    pub survey: &'a Survey,
    pub forecast: &'a Forecast,
    pub through_bricks: bool,
}

impl SafeGround<'_> {
    pub fn is_safe(&self, cell: Cell) -> bool {
        self.survey.is_walkable(cell, self.through_bricks) && !self.forecast.is_dangerous(cell)
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        cell.neighbours().into_iter().filter(|&next| self.is_safe(next))
    }

    /// A shortest safe path to any of the goals by breadth-first search, with both ends.
    /// It may start in danger.
    pub fn shortest_path(&self, from: Cell, goals: &[Cell]) -> Option<Vec<Cell>> {
        self.shortest_path_traced(from, goals, |_| {})
    }

    /// As [`Self::shortest_path`], reporting each cell as it leaves the queue.
    pub fn shortest_path_traced(&self, from: Cell, goals: &[Cell], mut visit: impl FnMut(Cell)) -> Option<Vec<Cell>> {
        let mut came_from = Grid::filled(self.survey.tiles.size(), None);
        let mut frontier = VecDeque::from([from]);
        while let Some(cell) = frontier.pop_front() {
            visit(cell);
            if goals.contains(&cell) {
                let mut path: Vec<Cell> = std::iter::successors(Some(cell), |&cell| came_from[cell]).collect();
                path.reverse();
                return Some(path);
            }
            for next in self.neighbours(cell) {
                if next != from && came_from[next].is_none() {
                    came_from[next] = Some(cell);
                    frontier.push_back(next);
                }
            }
        }
        None
    }

    /// A path as short as [`Self::shortest_path`]'s, by A*.
    pub fn astar_path(&self, from: Cell, goals: &[Cell]) -> Option<Vec<Cell>> {
        self.astar_path_traced(from, goals, |_| {})
    }

    /// As [`Self::astar_path`], reporting each cell as it leaves the priority queue.
    pub fn astar_path_traced(&self, from: Cell, goals: &[Cell], mut visit: impl FnMut(Cell)) -> Option<Vec<Cell>> {
        let steps = |&cell: &Cell| self.neighbours(cell).map(|next| (next, 1));
        let estimate = |cell: &Cell| goals.iter().map(|goal| goal.distance(*cell)).min().unwrap_or(0);
        let is_goal = |cell: &Cell| {
            visit(*cell);
            goals.contains(cell)
        };
        astar(&from, steps, estimate, is_goal).map(|(path, _)| path)
    }
}
