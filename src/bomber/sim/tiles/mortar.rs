//! A mortar throws a bomb to a random free cell. It picks the cell as soon as it is loaded, so that
//! players and the forecast can see where the bomb will fall without knowing the dice.

use bevy::prelude::*;

use crate::bomber::sim::{
    cell_mask::CellMask,
    prelude::*,
    setup::Chance,
    terrain::{Living, bomb_cells},
    tuning::Rules,
};

/// How long a bomb whose fuse a mortar stopped lies where it lands.
pub const LANDING_FUSE: Ticks = Ticks::from_ms(40);

fn awaits_aim(at: &At, motion: &Motion, terrain: &Terrain) -> bool {
    *motion == Motion::Resting && terrain.tile(at.0) == Tile::Mortar
}

pub fn has_bomb_to_aim(terrain: Terrain, bombs: Query<(&At, &Motion)>) -> bool {
    bombs.iter().any(|(at, motion)| awaits_aim(at, motion, &terrain))
}

pub fn aim_mortars(
    clock: Res<Clock>,
    tuning: Res<Tuning>,
    rules: Res<Rules>,
    mut chance: ResMut<Chance>,
    terrain: Terrain,
    living: Living,
    mut bombs: Query<(&Id, &At, &mut Motion, &mut Fuse)>,
) {
    let grounded = bomb_cells(bombs.iter().map(|(_, at, motion, _)| (at, motion)));
    let taken = CellMask::of(grounded.chain(living.iter().map(|position| position.cell())));
    let is_free = |&cell: &Cell| matches!(terrain.tile(cell), Tile::Floor | Tile::Ice) && !taken.contains(cell);
    let free: Vec<Cell> = terrain.size().cells().filter(is_free).collect();
    for (_, at, mut motion, mut fuse) in bombs.iter_mut().sort::<&Id>() {
        if awaits_aim(at, &motion, &terrain)
            && let Some(target) = chance.pick(&free)
        {
            *motion = load(&mut fuse, target, clock.now, *rules, &tuning);
        }
    }
}

/// A remote bomb goes on waiting for its button.
pub fn load(fuse: &mut Fuse, target: Cell, now: Tick, rules: Rules, tuning: &Tuning) -> Motion {
    let fires = now + tuning.mortar_delay;
    if rules.mortars_stop_fuses && !fuse.awaits_remote() {
        *fuse = Fuse { due: fires + tuning.mortar_flight + LANDING_FUSE, lit_by: None, ..*fuse };
    }
    Motion::Loaded { target, fires }
}

/// The flight of a lobbed bomb. If its target is taken by then, it bounces on the way it flew.
pub fn launch(from: Cell, target: Cell, now: Tick, tuning: &Tuning) -> Motion {
    let across = from.direction_to(Cell::new(from.row, target.col));
    let heading = across.or(from.direction_to(target)).unwrap_or(Direction::Right);
    Motion::Flying { from, heading, left: now, lands: now + tuning.mortar_flight, bounces: 0 }
}
