//! The board as a small value, for solvers, deals and text. The game itself is `sim`.

mod click;
mod deal;
mod drawing;
mod lists;
mod packed;
mod position;
mod source;
mod text;

pub use click::{Burst, Rules};
pub use deal::{classic_deal, even_deal, free_deal, scatter_marks, thin_deal, versus_deal};
pub use packed::{Outline, Packed, PackedWave};
pub use position::Position;
use serde::{Deserialize, Serialize};
pub use text::BoardError;

use crate::grid::{Cell, Grid, Size};

/// The most that a cell holds without bursting.
pub const FULL: u8 = 4;
/// In Classic, so many bursts of one cascade put a drop back in the tank.
pub const BURSTS_PER_REFILL: u32 = 3;
/// The most rows, and the most columns, of a board.
pub const MAX_SIDE: i32 = 16;
pub const DEFAULT_SIZE: Size = Size::new(6, 6);
/// The clicks allowed to a solver, and to a player whose goal cannot be met.
pub const CLICK_LIMIT: u32 = 50;

/// It is stored as its text, so that no file can hold one that is not valid.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    pub water: Grid<u8>,
    pub marks: Grid<bool>,
}

impl Board {
    pub fn unmarked(water: Grid<u8>) -> Self {
        Self { marks: water.map(|_| false), water }
    }

    pub fn resized(&self, size: Size) -> Self {
        Self { water: self.water.resized(size), marks: self.marks.resized(size) }
    }

    pub fn size(&self) -> Size {
        self.water.size()
    }

    pub fn is_wet(&self, cell: Cell) -> bool {
        self.water.get(cell).is_some_and(|&drops| drops > 0)
    }

    pub fn has_marks(&self) -> bool {
        self.marks.values().contains(&true)
    }

    /// The cells that must end dry: the marked ones, or all if none is.
    pub fn goal_cells(&self) -> impl Iterator<Item = Cell> {
        let all = !self.has_marks();
        self.marks.cells_where(move |&marked| marked || all)
    }

    pub fn dry_goal_cells(&self) -> usize {
        self.goal_cells().filter(|&cell| !self.is_wet(cell)).count()
    }

    pub fn wet_goal_cells(&self) -> usize {
        self.goal_cells().filter(|&cell| self.is_wet(cell)).count()
    }

    pub fn goal_is_met(&self) -> bool {
        self.goal_cells().all(|cell| !self.is_wet(cell))
    }

    /// Whether the goal is certainly out of reach. Under Spread, of two cells that touch, the one
    /// that bursts last wets the other, so once either is wet they are never dry together again.
    pub fn goal_is_impossible(&self, rules: Rules) -> bool {
        let all = !self.has_marks();
        let is_goal = |cell: Cell| self.marks.get(cell).is_some_and(|&marked| marked || all);
        let doomed = |cell: Cell| self.is_wet(cell) && cell.neighbours().into_iter().any(is_goal);
        rules == Rules::Spread && self.goal_cells().any(doomed)
    }
}
