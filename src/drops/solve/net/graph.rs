//! A board as the network sees it: the cells that catch droplets, each linked to those that its own
//! droplets would reach. Nothing in it depends on the board's size.

use crate::{
    drops::{
        board::{Packed, Rules},
        solve::problem::{Problem, shortfall},
    },
    grid::{Cell, CellSet, Direction},
};

/// By rules, whether the cell is in the goal, and its drops.
const KINDS: usize = 2 * 2 * 5;
/// What lies on one side: by its drops and whether it touches, or nothing.
const SIGHTS: usize = 5 * 2 + 1;
/// By how many nodes share the row or column.
const CROWDS: usize = 6;
pub const FEATURES: usize = KINDS + 2 * (SIGHTS + CROWDS) + 1;
pub const FACTS: usize = 9;

#[derive(Clone, Copy)]
pub struct Node {
    /// Indices below [`FEATURES`].
    pub features: [u8; 7],
    /// By [`Direction`].
    pub links: [u16; 4],
}

pub struct Graph {
    /// The first stands for the edge of the board.
    pub nodes: Vec<Node>,
    /// Of the whole board.
    pub facts: [f32; FACTS],
}

impl Graph {
    pub fn new<S: CellSet>(problem: &Problem<S>, water: &Packed<S>) -> Self {
        let is_spread = problem.rules == Rules::Spread;
        let cells: Vec<Cell> = if is_spread { problem.basin.cells } else { water.wet }.cells().collect();
        let mut nodes = vec![Node { features: [FEATURES as u8 - 1; 7], links: [0; 4] }; cells.len() + 1];
        // The latest node of each row and of each column, and how many they have.
        let mut lines = [[(0, 0); 16]; 2];
        for (node, cell) in (1..).zip(&cells) {
            for (axis, line, back) in [(0, cell.row, Direction::Left), (1, cell.col, Direction::Up)] {
                let (latest, crowd) = lines[axis][line as usize];
                lines[axis][line as usize] = (node, crowd + 1);
                if latest > 0 {
                    nodes[node].links[back as usize] = latest as u16;
                    nodes[latest].links[back.opposite() as usize] = node as u16;
                }
            }
        }
        for (Node { features, links }, &cell) in nodes[1..].iter_mut().zip(&cells) {
            let on_axis = |axis: usize, feature: usize| KINDS + axis * (SIGHTS + CROWDS) + feature;
            let sight = |heading: Direction| {
                let seen = usize::from(links[heading as usize]).checked_sub(1).map(|index| cells[index]);
                let look = |seen: Cell| 2 * usize::from(water.drops(seen)) + usize::from(seen == cell.step(heading));
                on_axis(usize::from(heading.offset().0 != 0), seen.map_or(SIGHTS - 1, look))
            };
            let crowd = |axis: usize, line: i32| on_axis(axis, SIGHTS + lines[axis][line as usize].1.min(CROWDS) - 1);
            let role = 2 * usize::from(is_spread) + usize::from(problem.goal.meets(S::only(cell)));
            let [up, right, down, left] = Direction::ALL.map(sight);
            let kind = 5 * role + usize::from(water.drops(cell));
            *features = [kind, up, right, down, left, crowd(0, cell.row), crowd(1, cell.col)].map(|index| index as u8);
        }
        let flag = |is_so: bool| f32::from(u8::from(is_so));
        let facts = [
            1.0,
            flag(is_spread),
            flag(problem.is_clearing()),
            flag(problem.is_clearing()) * shortfall(water) as f32 / 8.0,
            problem.bound(water) as f32 / 8.0,
            problem.left(water).count() as f32 / 16.0,
            flag(water.least_need() > 1),
            flag(water.least_need() > 2),
            flag(water.least_need() > 3),
        ];
        Self { nodes, facts }
    }
}
