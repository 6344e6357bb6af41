//! A board as the network sees it: each cell that catches droplets, with the four that its own droplets would reach.
//! Nothing in it depends on the board's size, or changes when it is turned or mirrored.

use crate::{
    drops::{
        board::{BURSTS_PER_REFILL, Packed, Rules},
        solve::problem::Problem,
    },
    grid::{Cell, CellSet},
    neural::Pattern,
};

/// What a cell sees one way: nothing, or a cell by its drops and one fact more. On a board that is to be cleared, that is
/// whether there is another behind it. Otherwise it is whether it is in the goal, and it may be dry.
type Sight = u8;
const CLEARING_SIGHTS: usize = 1 + 4 * 2;
const MARKED_SIGHTS: usize = 1 + 5 * 2;

/// A cell's drops and all four sights make one pattern where the board is to be cleared.
const CLEARING: usize = 4 * pairs(pairs(CLEARING_SIGHTS));
/// Elsewhere there is one for each axis, by the rules and the cell's own sight.
const MARKED: usize = 2 * MARKED_SIGHTS * pairs(MARKED_SIGHTS);
/// The last is of the whole board: its kind of goal, or with a tank what is left over of the refills; and its fullest cell.
const WHOLE: usize = (3 + BURSTS_PER_REFILL as usize) * 5;
pub const PATTERNS: usize = CLEARING + MARKED + WHOLE;

pub type Patterns = smallvec::SmallVec<[Pattern; 128]>;

/// How many there are of two things out of so many, in any order.
const fn pairs(things: usize) -> usize {
    things * (things + 1) / 2
}

/// Below the [`pairs`] of however many things these two are out of.
#[inline(always)]
pub fn pair(first: usize, second: usize) -> usize {
    pairs(if first > second { first } else { second }) + if first > second { second } else { first }
}

#[derive(Clone, Copy)]
struct Seen {
    row: u8,
    col: u8,
    own: Sight,
    left: Sight,
    up: Sight,
}

/// Adds the number of each pattern on the board, below [`PATTERNS`].
#[inline(always)]
pub fn find_patterns<S: CellSet>(problem: &Problem<S>, water: &Packed<S>, patterns: &mut Patterns) {
    let mut found = |pattern: usize| patterns.push(pattern as Pattern);
    let (is_clearing, is_spread) = (problem.is_clearing(), problem.rules == Rules::Spread);
    let own = |cell: Cell| match is_clearing {
        true => water.drops(cell),
        false => 1 + water.drops(cell) + 5 * u8::from(problem.goal.holds(cell)),
    };
    let pass = |line: &mut Sight, own: Sight| std::mem::replace(line, own + 4 * u8::from(is_clearing & (*line != 0)));

    let mut cells = smallvec::SmallVec::<[Seen; 256]>::new();
    let (mut rows, mut cols) = ([0; 16], [0; 16]);
    for cell in if is_spread { problem.basin.cells } else { water.wet }.cells() {
        let (row, col, own) = (cell.row as u8 & 15, cell.col as u8 & 15, own(cell));
        cells.push(Seen {
            row,
            col,
            own,
            left: pass(&mut rows[row as usize], own),
            up: pass(&mut cols[col as usize], own),
        });
    }
    let (mut rows, mut cols) = ([0; 16], [0; 16]);
    for &Seen { row, col, own, left, up } in cells.iter().rev() {
        let across = pair(left.into(), pass(&mut rows[row as usize & 15], own).into());
        let down = pair(up.into(), pass(&mut cols[col as usize & 15], own).into());
        if is_clearing {
            found(4 * pair(across, down) + usize::from(own - 1));
        } else {
            let first = CLEARING + (usize::from(is_spread) * MARKED_SIGHTS + usize::from(own)) * pairs(MARKED_SIGHTS);
            found(first + across);
            found(first + down);
        }
    }
    let kind = match problem.tank {
        Some(_) => 3 + cells.len() % BURSTS_PER_REFILL as usize,
        None => usize::from(is_spread) + usize::from(!is_clearing),
    };
    found(CLEARING + MARKED + 5 * kind + water.least_need() as usize - 1);
}
