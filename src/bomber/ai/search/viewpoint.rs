//! The patch as one mover sees it: itself in the middle, turned and mirrored so that its rival lies below it, and no further
//! to the right than below. The network then learns each shape once, and not eight times.

use crate::bomber::{
    ai::model::{Patch, SPOTS, Spot, Spots},
    sim::prelude::*,
};

/// The steps that it sees, and the cells within them.
const SIGHT: usize = 4;
pub const PLACES: usize = 2 * SIGHT * (SIGHT + 1) + 1;

/// By turn and [`Spot::offset`]: a place below [`PLACES`]. The middle is 0, and its neighbours come next.
static TURNS: [[u8; SPOTS]; 8] = {
    let (mut turns, mut place, mut steps) = ([[0; SPOTS]; 8], 0, 0);
    while steps <= SIGHT as i32 {
        let mut cell = 0;
        while cell < (2 * steps + 1).pow(2) {
            let (rows, cols, mut turn) = (cell / (2 * steps + 1) - steps, cell % (2 * steps + 1) - steps, 0);
            while turn < 8 && rows.abs() + cols.abs() == steps {
                let (down, right) = if turn & 4 == 0 { (rows, cols) } else { (cols, rows) };
                let (down, right) =
                    (if turn & 1 == 0 { down } else { -down }, if turn & 2 == 0 { right } else { -right });
                let [a, b, c] = Spot::offset(down, right);
                (turns[turn][a], turns[turn][b], turns[turn][c]) = (place, place, place);
                turn += 1;
            }
            place += (turn > 0) as u8;
            cell += 1;
        }
        steps += 1;
    }
    turns
};

#[derive(Clone, Copy)]
pub struct Viewpoint {
    spot: Spot,
    places: &'static [u8; SPOTS],
    seen: Spots,
    /// How far the rival is below, and to the right.
    pub below: usize,
    pub aside: usize,
}

impl Viewpoint {
    #[inline(always)]
    pub fn new(patch: Patch, spot: Spot, rival: Spot) -> Self {
        let (here, there) = (patch.cell(spot), patch.cell(rival));
        let [rows, cols] = [there.row.abs_diff(here.row), there.col.abs_diff(here.col)].map(|apart| apart as usize);
        let turn =
            usize::from(there.row < here.row) + 2 * usize::from(there.col < here.col) + 4 * usize::from(rows < cols);
        Self { spot, places: &TURNS[turn], seen: spot.within(SIGHT), below: rows.max(cols), aside: rows.min(cols) }
    }

    /// Of those cells that it sees.
    #[inline(always)]
    pub fn places(self, cells: Spots) -> impl Iterator<Item = usize> {
        self.spot.offsets(cells & self.seen).map(|offset| self.places[offset % SPOTS].into())
    }

    /// Below 4.
    #[inline(always)]
    pub fn way(&self, way: Direction) -> usize {
        let Cell { row, col } = Cell::new(0, 0).step(way);
        usize::from(self.places[Spot::offset(row, col)[0]]) - 1
    }
}
