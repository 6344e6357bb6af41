//! Painting and resizing an arena. Whatever is done to it, it stays one that a file can hold.

use strum::{IntoStaticStr, VariantArray};

use super::{
    Arena, ItemKind, MAX_MONSTERS, MAX_SEATS, MonsterKind, PlacedBomb, PlacedItem, PlacedMonster, Symbol, Tile,
};
use crate::grid::{Cell, Direction, Grid, Size};

pub const SMALLEST_SIDE: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// Floor also takes away whatever stands on the cell.
    Tile(Tile),
    MaybeBrick,
    Spawn,
    Bomb {
        power: u8,
        fuse_ms: u32,
    },
    Item(ItemKind),
    Monster(MonsterKind),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mirror {
    #[default]
    Off,
    Across,
    Down,
    Both,
}

impl Mirror {
    /// Whether each image is flipped top to bottom, and left to right. The far corner comes second, so
    /// that the first two spawns face each other.
    fn flips(self) -> &'static [(bool, bool)] {
        match self {
            Self::Off => &[(false, false)],
            Self::Across => &[(false, false), (false, true)],
            Self::Down => &[(false, false), (true, false)],
            Self::Both => &[(false, false), (true, true), (false, true), (true, false)],
        }
    }

    pub fn images(self, cell: Cell, size: Size) -> impl Iterator<Item = Cell> {
        let flip = |at: i32, side: i32, flipped: bool| if flipped { side - 1 - at } else { at };
        self.flips()
            .iter()
            .map(move |&(down, across)| Cell::new(flip(cell.row, size.rows, down), flip(cell.col, size.cols, across)))
    }
}

impl Arena {
    /// Walls, pillars and two spawns: something to paint on that can be played as it is.
    pub fn starter(name: &str) -> Self {
        let size = Size::new(11, 13);
        let symbol = |cell: Cell| match (cell.row, cell.col) {
            (1, 1) => Symbol::Spawn(1),
            (9, 11) => Symbol::Spawn(2),
            (row, col) if size.ring(cell) == 0 || (row % 2 == 0 && col % 2 == 0) => Symbol::STEEL,
            _ => Symbol::FLOOR,
        };
        Self::drawn(name, Grid::from_fn(size, symbol))
    }

    pub fn paint(&mut self, brush: Brush, cell: Cell, mirror: Mirror) {
        let mut painted = Vec::new();
        for (at, &(down, across)) in mirror.images(cell, self.size()).zip(mirror.flips()) {
            let is_turned = |heading| if matches!(heading, Direction::Up | Direction::Down) { down } else { across };
            match brush {
                _ if painted.contains(&at) => {}
                Brush::Tile(Tile::Arrow(heading)) if is_turned(heading) => {
                    self.daub(Brush::Tile(Tile::Arrow(heading.opposite())), at)
                }
                _ => self.daub(brush, at),
            }
            painted.push(at);
        }
        self.tidy();
    }

    /// Adds or takes away rows and columns just inside the far edges, so that a wall round it stays whole.
    pub fn resize(&mut self, size: Size) {
        let old = self.size();
        let origin =
            |at: i32, new: i32, old: i32| if at == new - 1 { Some(old - 1) } else { (at < old - 1).then_some(at) };
        self.map = Grid::from_fn(size, |cell| {
            let (row, col) = (origin(cell.row, size.rows, old.rows), origin(cell.col, size.cols, old.cols));
            let nearest = self.map[Cell::new(row.unwrap_or(old.rows - 1), col.unwrap_or(old.cols - 1))];
            if row.and(col).is_some() || (size.ring(cell) == 0 && nearest == Symbol::STEEL) {
                nearest
            } else {
                Symbol::FLOOR
            }
        });
        let moved = |at: &mut i32, new: i32, old: i32| {
            let stays = *at == old - 1 || *at < new - 1;
            *at = if *at == old - 1 { new - 1 } else { *at };
            stays
        };
        let follow = |at: &mut Cell| moved(&mut at.row, size.rows, old.rows) && moved(&mut at.col, size.cols, old.cols);
        self.bombs.retain_mut(|bomb| follow(&mut bomb.at));
        self.items.retain_mut(|item| follow(&mut item.at));
        self.monsters.retain_mut(|monster| follow(&mut monster.at));
        self.tidy();
    }

    fn daub(&mut self, brush: Brush, at: Cell) {
        let (ground, spawns) = (self.map[at].at_worst(), self.spawns().len());
        let underfoot = if ground.is_ground() { self.map[at] } else { Symbol::FLOOR };
        match brush {
            Brush::Tile(Tile::Floor) => {
                self.bombs.retain(|bomb| bomb.at != at);
                self.items.retain(|item| item.at != at);
                self.monsters.retain(|monster| monster.at != at);
                self.map[at] = Symbol::FLOOR;
            }
            Brush::Tile(tile) => self.map[at] = Symbol::Tile(tile),
            Brush::MaybeBrick => self.map[at] = Symbol::MaybeBrick,
            Brush::Spawn if spawns == MAX_SEATS || matches!(self.map[at], Symbol::Spawn(_)) => {}
            Brush::Spawn => {
                self.tidy();
                self.map[at] = Symbol::Spawn(spawns as u8 + 1);
            }
            Brush::Bomb { power, fuse_ms } => {
                self.bombs.retain(|bomb| bomb.at != at);
                self.bombs.push(PlacedBomb { at, power, planted_ms: 0, fuse_ms: Some(fuse_ms) });
                self.map[at] = underfoot;
            }
            Brush::Item(kind) => {
                self.items.retain(|item| item.at != at);
                self.items.push(PlacedItem { at, kind });
                self.map[at] = if ground == Tile::Brick { self.map[at] } else { underfoot };
            }
            Brush::Monster(kind) => {
                self.monsters.retain(|monster| monster.at != at);
                if self.monsters.len() < MAX_MONSTERS {
                    self.monsters.push(PlacedMonster { at, kind });
                    self.map[at] = underfoot;
                }
            }
        }
    }

    /// Drops what has lost its footing, and numbers the spawns without gaps.
    fn tidy(&mut self) {
        let tiles = self.tiles_at_worst();
        self.bombs.retain(|bomb| tiles[bomb.at].is_ground());
        self.items.retain(|item| tiles[item.at].is_ground() || tiles[item.at] == Tile::Brick);
        self.monsters.retain(|monster| tiles[monster.at].is_ground());
        for (number, spawn) in (1..).zip(self.spawns()) {
            self.map[spawn] = Symbol::Spawn(number);
        }
    }
}
