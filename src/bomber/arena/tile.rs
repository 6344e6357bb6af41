//! What a cell of the arena can be, and the character that stands for it.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Direction, Grid};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tile {
    Floor,
    Steel,
    Brick,
    Ice,
    Hole,
    Arrow(Direction),
    Mortar,
}

impl Tile {
    pub fn is_wall(self) -> bool {
        matches!(self, Self::Steel | Self::Brick)
    }

    /// Whether one can stand here and live.
    pub fn is_ground(self) -> bool {
        !self.is_wall() && self != Self::Hole
    }
}

impl Grid<Tile> {
    /// Outside the map is steel.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.get(cell).copied().unwrap_or(Tile::Steel)
    }
}

/// A cell of a map, before a round has settled what is left to chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Tile(Tile),
    MaybeBrick,
    /// Numbered from 1.
    Spawn(u8),
}

const LEGEND: [(char, Symbol); 11] = [
    ('.', Symbol::Tile(Tile::Floor)),
    ('#', Symbol::Tile(Tile::Steel)),
    ('+', Symbol::Tile(Tile::Brick)),
    ('?', Symbol::MaybeBrick),
    ('~', Symbol::Tile(Tile::Ice)),
    ('O', Symbol::Tile(Tile::Hole)),
    ('^', Symbol::Tile(Tile::Arrow(Direction::Up))),
    ('>', Symbol::Tile(Tile::Arrow(Direction::Right))),
    ('v', Symbol::Tile(Tile::Arrow(Direction::Down))),
    ('<', Symbol::Tile(Tile::Arrow(Direction::Left))),
    ('m', Symbol::Tile(Tile::Mortar)),
];

impl Symbol {
    pub const FLOOR: Self = Self::Tile(Tile::Floor);
    pub const STEEL: Self = Self::Tile(Tile::Steel);

    pub fn from_character(character: char) -> Option<Self> {
        match character {
            '1'..='8' => Some(Self::Spawn(character as u8 - b'0')),
            _ => LEGEND.iter().find(|entry| entry.0 == character).map(|entry| entry.1),
        }
    }

    pub fn character(self) -> char {
        match self {
            Self::Spawn(number) => char::from(b'0' + number),
            _ => LEGEND.iter().find(|entry| entry.1 == self).expect("the legend is complete").0,
        }
    }

    /// The tile, if chance lays every brick that it can.
    pub fn at_worst(self) -> Tile {
        match self {
            Self::Tile(tile) => tile,
            Self::MaybeBrick => Tile::Brick,
            Self::Spawn(_) => Tile::Floor,
        }
    }
}
