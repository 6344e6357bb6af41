//! The clicks that clearing a board under Splash must take. docs/solvers.md has the arguments in full.

use crate::{
    drops::board::{Packed, PackedWave},
    grid::{
        CellSet,
        Direction::{self, Down, Left, Right, Up},
    },
};

/// The drops that the wet cells need in order to burst, less the most that they can give each other.
///
/// Of the 2k droplets that k wet cells send along their row or column, the last but one to burst
/// loses one and the last loses both, so at most 2k − 3 are caught, and none if k is 1. Wetting a
/// dry cell adds at least one: it needs five drops, and adds at most two to its row and two to its column.
#[inline(always)]
pub fn shortfall<S: CellSet>(water: &Packed<S>) -> i32 {
    let [with_one, with_two] = water.wet.lines();
    (2 * with_one + with_two) as i32 - water.surplus(water.wet) as i32
}

/// The lines that lose a droplet more than [`shortfall`] allows for, because their ends are too full.
///
/// To lose no more, a line's two ends must burst last. Before that they catch three of its droplets if it has three wet
/// cells, and four if it has more.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spill {
    pub certain: u32,
    /// Wetting a cell beyond an end can save a row and a column at once. This many wettings would save all the others.
    pub or_wettings: u32,
}

impl Spill {
    #[inline(always)]
    pub fn of<S: CellSet>(water: &Packed<S>, board: S) -> Self {
        let [rows, columns] = [spilling(water, board, Right), spilling(water, board, Down)];
        Self { certain: rows[0] + columns[0], or_wettings: rows[1].max(columns[1]) }
    }
}

/// How many of the lines that run this way spill: those with both ends on the board's edge, and the others.
#[inline(always)]
fn spilling<S: CellSet>(water: &Packed<S>, board: S, along: Direction) -> [u32; 2] {
    let (wet, one, two) = (water.wet, water.within(1), water.within(2));
    let (after, before) = (wet.beyond(along), wet.beyond(along.opposite()));
    let (first, inner, last) = (wet & !after, wet & after & before, wet & !before);
    // What is known of a line is carried to its last cell.
    let has_three = inner.beyond(along);
    let has_four = (inner & has_three).beyond(along);
    let (first_one, first_two) = ((first & one).beyond(along), (first & two).beyond(along));
    let spills = last & (has_three & first_one & one | has_four & (first_one & two | first_two & one));
    let spans = (wet & !board.shifted(along)).beyond(along) & !board.shifted(along.opposite());
    [(spills & spans).count(), (spills & !spans).count()]
}

/// What the board lacks beyond its `shortfall`, droplets in flight included, for the sake of its inner cells: those that end
/// no line. They are fed best if the ends burst early, and the board as a whole if they burst last. So a line with an
/// inner cell fails one of the two, and the clicks are at least a mean of the shortfalls, weighted one to two, and more.
#[inline(always)]
pub fn inner_loss<S: CellSet>(surge: &PackedWave<S>, shortfall: i32) -> u32 {
    let water = &surge.water;
    let wet = water.wet;
    let inner = wet & wet.beyond(Up) & wet.beyond(Right) & wet.beyond(Down) & wet.beyond(Left);
    let outer = wet ^ inner;
    // The cells whose droplets of each heading fly towards an inner cell.
    let [up, right, down, left] = [inner.beyond(Down), inner.beyond(Left), inner.beyond(Up), inner.beyond(Right)];
    let sent = S::total([outer & up, outer & right, outer & down, outer & left]);
    let flying =
        S::total([surge.flying[0] & up, surge.flying[1] & right, surge.flying[2] & down, surge.flying[3] & left]);
    let [with_one, with_two] = inner.lines();
    let inner_shortfall = (2 * with_one + with_two) as i32 - (water.surplus(inner) + sent + flying) as i32;
    ((inner_shortfall - shortfall + 2 * with_one as i32).max(0) as u32).div_ceil(3)
}
