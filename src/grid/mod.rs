//! What both games stand on: cells, directions and rectangular grids.

mod bits;
mod cell;
mod flood;
mod table;

pub use bits::{Bits, CellSet, SmallBits};
pub use cell::{Cell, Direction, Size};
pub use flood::distances;
pub use table::Grid;
