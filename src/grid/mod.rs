//! What both games stand on: cells, directions and rectangular grids.

mod cell;
mod flood;
mod table;

pub use cell::{Cell, Direction, Size};
pub use flood::distances;
pub use table::Grid;
