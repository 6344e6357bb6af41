//! What can be painted with, and which of it is in hand.

use crate::bomber::{
    arena::{Brush, Mirror},
    view::{
        cast::Pose,
        prelude::*,
        sprites::{ground_picture, tile_overlay},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Chooses cells and bodies for the overlays.
    Pick,
    Paint(Brush),
}

pub struct Tools {
    pub tool: Tool,
    pub mirror: Mirror,
    /// Of the bots on the spawns.
    pub level: Level,
    pub power: u8,
    pub fuse_ms: u32,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            tool: Tool::Paint(Brush::Tile(Tile::Brick)),
            mirror: Mirror::Off,
            level: Level::Normal,
            power: 2,
            fuse_ms: 3000,
        }
    }
}

impl Tools {
    pub fn bomb(&self) -> Tool {
        Tool::Paint(Brush::Bomb { power: self.power, fuse_ms: self.fuse_ms })
    }

    /// What every arena needs, the special tiles, the items and the monsters.
    pub fn groups(&self) -> [Vec<Tool>; 4] {
        let tile = |tile| Tool::Paint(Brush::Tile(tile));
        let [floor, steel, brick] = [Tile::Floor, Tile::Steel, Tile::Brick].map(tile);
        [
            vec![
                Tool::Pick,
                floor,
                steel,
                brick,
                Tool::Paint(Brush::MaybeBrick),
                Tool::Paint(Brush::Spawn),
                self.bomb(),
            ],
            [Tile::Ice, Tile::Hole, Tile::Mortar]
                .into_iter()
                .chain(Direction::ALL.map(Tile::Arrow))
                .map(tile)
                .collect(),
            ItemKind::VARIANTS.iter().map(|&kind| Tool::Paint(Brush::Item(kind))).collect(),
            MonsterKind::VARIANTS.iter().map(|&kind| Tool::Paint(Brush::Monster(kind))).collect(),
        ]
    }
}

impl Tool {
    /// The message of its name. With `help-` in front, it is that of its description.
    pub fn message(self) -> String {
        let (family, member): (&str, &str) = match self {
            Self::Pick => ("tool", "pick"),
            Self::Paint(Brush::Tile(Tile::Floor)) => ("tool", "eraser"),
            Self::Paint(Brush::MaybeBrick) => ("tool", "chance"),
            Self::Paint(Brush::Spawn) => ("tool", "spawn"),
            Self::Paint(Brush::Bomb { .. }) => ("tool", "bomb"),
            Self::Paint(Brush::Tile(tile)) => ("tile", tile.into()),
            Self::Paint(Brush::Item(kind)) => ("item", kind.into()),
            Self::Paint(Brush::Monster(kind)) => ("monster", kind.into()),
        };
        format!("{family}-{member}")
    }

    /// From the bottom up.
    pub fn pictures(self, theme: Theme) -> Vec<Picture> {
        let ground = |tile| ground_picture(theme, Cell::new(1, 1), tile, Tile::Floor);
        match self {
            Self::Pick => vec![Glyph::Pointer.picture()],
            Self::Paint(Brush::Tile(Tile::Floor)) => vec![Glyph::Eraser.picture()],
            Self::Paint(Brush::Tile(tile @ Tile::Arrow(_))) => vec![ground(tile)],
            Self::Paint(Brush::Tile(tile)) => [ground(tile)].into_iter().chain(tile_overlay(tile)).collect(),
            Self::Paint(Brush::MaybeBrick) => vec![ground(Tile::Brick)],
            Self::Paint(Brush::Spawn) => vec![Character::Ember.picture(Pose::Front)],
            Self::Paint(Brush::Bomb { .. }) => vec![ground(Tile::Floor), Picture::named("bomber/bomb")],
            Self::Paint(Brush::Item(kind)) => vec![Picture::of("bomber/items", kind)],
            Self::Paint(Brush::Monster(kind)) => vec![Picture::of("bomber/monsters", kind)],
        }
    }
}
