//! A mortar throws a bomb to a random free cell. It picks the cell as soon as it is loaded, so that
//! players and the forecast can see where the bomb will fall without knowing the dice.

use bevy::prelude::*;

use crate::{
    bomber::{
        arena::Tile,
        sim::{
            setup::Chance,
            terrain::{Living, Terrain, holds_bomb},
            time::{Clock, Tick},
            travel::Motion,
            tuning::Tuning,
        },
    },
    ecs::{At, Id},
    grid::{Cell, Direction},
};

pub fn aim_mortars(
    clock: Res<Clock>,
    tuning: Res<Tuning>,
    mut chance: ResMut<Chance>,
    terrain: Terrain,
    living: Living,
    mut bombs: Query<(&Id, &At, &mut Motion)>,
) {
    let waits_in_mortar = |at: &At, motion: &Motion| *motion == Motion::Resting && terrain.tile(at.0) == Tile::Mortar;
    if !bombs.iter().any(|(_, at, motion)| waits_in_mortar(at, motion)) {
        return;
    }
    let is_free = |&cell: &Cell| {
        matches!(terrain.tile(cell), Tile::Floor | Tile::Ice)
            && !holds_bomb(bombs.iter().map(|(_, at, motion)| (at, motion)), cell)
            && living.iter().all(|position| position.cell() != cell)
    };
    let free: Vec<Cell> = terrain.size().cells().filter(is_free).collect();
    for (_, at, mut motion) in bombs.iter_mut().sort::<&Id>() {
        if waits_in_mortar(at, &motion)
            && let Some(target) = chance.pick(&free)
        {
            *motion = Motion::Loaded { target, fires: clock.now + tuning.mortar_delay };
        }
    }
}

/// The flight of a lobbed bomb. If its target is taken by then, it bounces on the way it flew.
pub fn launch(from: Cell, target: Cell, now: Tick, tuning: &Tuning) -> Motion {
    let across = from.direction_to(Cell::new(from.row, target.col));
    let heading = across.or(from.direction_to(target)).unwrap_or(Direction::Right);
    Motion::Flying { from, heading, left: now, lands: now + tuning.mortar_flight, bounces: 0 }
}
