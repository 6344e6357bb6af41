//! What both games stand on: cells, directions and rectangular grids.

mod cell;
mod table;

pub use cell::{Cell, Direction, Size};
pub use table::Grid;
