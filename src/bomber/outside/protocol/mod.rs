//! The JSON that a program reads and writes. It is a promise to outside programs, so it has types
//! of its own, which change only by gaining keys.

pub mod ending;
pub mod reply;
pub mod rules;
pub mod state;

use serde::{Deserialize, Serialize};

use crate::grid::Direction;

pub fn line(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("it is plain data") + "\n"
}

/// In the order of [`Direction::ALL`].
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    Up,
    Right,
    Down,
    Left,
}

impl From<Direction> for Way {
    fn from(direction: Direction) -> Self {
        [Self::Up, Self::Right, Self::Down, Self::Left][direction as usize]
    }
}

impl From<Way> for Direction {
    fn from(way: Way) -> Self {
        Self::ALL[way as usize]
    }
}
