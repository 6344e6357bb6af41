//! The things of the game that have a name and an explanation, for Help and for a first meeting.

use super::{
    cast::curse_picture,
    sprites::{ground_picture, tile_overlay},
};
use crate::bomber::{sim::items::skull::Curse, view::prelude::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Item(ItemKind),
    Curse(Curse),
    Tile(Tile),
    Exit,
    /// Of sudden death.
    Warning,
    Monster(MonsterKind),
    Cart,
}

impl Thing {
    pub const TILES: [Self; 9] = [
        Self::Tile(Tile::Floor),
        Self::Tile(Tile::Steel),
        Self::Tile(Tile::Brick),
        Self::Tile(Tile::Ice),
        Self::Tile(Tile::Hole),
        Self::Tile(Tile::Arrow(Direction::Right)),
        Self::Tile(Tile::Mortar),
        Self::Exit,
        Self::Warning,
    ];

    /// All arrows are one thing.
    pub fn of_tile(tile: Tile) -> Self {
        Self::Tile(if let Tile::Arrow(_) = tile { Tile::Arrow(Direction::Right) } else { tile })
    }

    /// The message of its name. With `help-` in front, it is that of its explanation.
    pub fn message(self) -> String {
        let (family, member): (&str, &str) = match self {
            Self::Item(kind) => ("item", kind.into()),
            Self::Curse(curse) => ("curse", curse.into()),
            Self::Tile(tile) => ("tile", tile.into()),
            Self::Exit => ("tile", "exit"),
            Self::Warning => ("tile", "warning"),
            Self::Monster(kind) => ("monster", kind.into()),
            Self::Cart => ("revenge", "cart"),
        };
        format!("{family}-{member}")
    }

    /// From the bottom up.
    pub fn pictures(self) -> Vec<Picture> {
        let ground = |tile| ground_picture(Theme::Garden, Cell::new(1, 1), tile, Tile::Floor);
        match self {
            Self::Item(kind) => vec![Picture::of("bomber/items", kind)],
            Self::Curse(curse) => vec![curse_picture(curse)],
            Self::Tile(tile) => [ground(tile)].into_iter().chain(tile_overlay(tile)).collect(),
            Self::Exit => vec![ground(Tile::Floor), Picture::named("bomber/tiles/exit").frame(1)],
            Self::Warning => vec![ground(Tile::Floor), Picture::named("bomber/tiles/warning")],
            Self::Monster(kind) => vec![Picture::of("bomber/monsters", kind)],
            Self::Cart => vec![Picture::named("bomber/modes/revenge")],
        }
    }
}
