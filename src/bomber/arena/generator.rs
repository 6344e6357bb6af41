//! Seeded arenas for eight. One quarter is drawn and mirrored, so that no corner is favoured.

use strum::VariantArray;

use super::{Arena, GENERATED, Symbol, Theme, Tile, dig_distances, flaws};
use crate::{
    ecs::Dice,
    grid::{Cell, Direction, Grid, Size},
    store::Place,
};

const SIZE: Size = Size::new(13, 17);
const MIDDLE: Cell = Cell::new(SIZE.rows / 2, SIZE.cols / 2);
/// Opposite spawns come in pairs, so that a few players start far apart.
const SPAWNS: [[i32; 2]; 8] = [[1, 1], [11, 15], [1, 15], [11, 1], [3, 5], [9, 11], [3, 11], [9, 5]];
/// Kept clear around the quarter's two spawns, for the first bomb.
const YARDS: [[i32; 2]; 6] = [[1, 1], [1, 2], [2, 1], [3, 5], [3, 6], [4, 5]];

pub fn generate(seed: u64) -> Arena {
    let mut dice = Dice::new(seed);
    loop {
        let theme = dice.pick(Theme::VARIANTS).unwrap_or_default();
        let mut map = mirror(&draw_quarter(theme, &mut dice));
        for (number, spawn) in (1..).zip(SPAWNS) {
            map[spawn.into()] = Symbol::Spawn(number);
        }
        let arena = Arena { theme, ..Arena::new("Random", map, (GENERATED, Place::START)) };
        if flaws(&arena).is_empty() && has_no_sealed_rooms(&arena) {
            return arena;
        }
    }
}

fn draw_quarter(theme: Theme, dice: &mut Dice) -> Grid<Symbol> {
    let pillar_chance = 70 + dice.below(31);
    let wall_chance = dice.below(14);
    let special_chance = 8 + dice.below(14);
    let mut quarter = Grid::from_fn(Size::new(MIDDLE.row + 1, MIDDLE.col + 1), |cell| {
        let is_pillar = cell.row % 2 == 0 && cell.col % 2 == 0;
        let is_crossing = cell.row % 2 == 1 && cell.col % 2 == 1;
        Symbol::Tile(match theme {
            _ if cell.row == 0 || cell.col == 0 => Tile::Steel,
            Theme::Garden | Theme::Glacier if is_pillar && dice.percent(special_chance) => Tile::Hole,
            _ if is_pillar && dice.percent(pillar_chance) => Tile::Steel,
            _ if !is_crossing && dice.percent(wall_chance) => Tile::Steel,
            Theme::Glacier if dice.percent(2 * special_chance) => Tile::Ice,
            // An arrow on the line of the mirror would have to point both ways.
            Theme::Foundry if is_crossing && dice.percent(2 * special_chance) => {
                Tile::Arrow(if dice.percent(50) { Direction::Right } else { Direction::Down })
            }
            Theme::Foundry if is_pillar => Tile::Mortar,
            _ if dice.percent(12) => Tile::Floor,
            _ => return Symbol::MaybeBrick,
        })
    });
    for yard in YARDS {
        quarter[yard.into()] = Symbol::FLOOR;
    }
    quarter
}

fn mirror(quarter: &Grid<Symbol>) -> Grid<Symbol> {
    Grid::from_fn(SIZE, |cell| {
        let source = Cell::new(cell.row.min(SIZE.rows - 1 - cell.row), cell.col.min(SIZE.cols - 1 - cell.col));
        match quarter[source] {
            Symbol::Tile(Tile::Arrow(Direction::Right)) if source.col != cell.col => {
                Symbol::Tile(Tile::Arrow(Direction::Left))
            }
            Symbol::Tile(Tile::Arrow(Direction::Down)) if source.row != cell.row => {
                Symbol::Tile(Tile::Arrow(Direction::Up))
            }
            symbol => symbol,
        }
    })
}

fn has_no_sealed_rooms(arena: &Arena) -> bool {
    let tiles = arena.tiles_at_worst();
    let reach = dig_distances(&tiles, [SPAWNS[0].into()]);
    tiles.iter().all(|(cell, tile)| reach[cell].is_some() || matches!(tile, Tile::Steel | Tile::Hole))
}
