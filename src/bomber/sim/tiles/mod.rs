//! The special tiles, one to a file.

pub mod arrow;
pub mod hole;
pub mod ice;
pub mod mortar;
