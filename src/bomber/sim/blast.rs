//! Turns each detonation into flames.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    bodies::Player,
    bombs::Bomb,
    fuse::Detonated,
    items::pierce,
    terrain::Terrain,
    time::{Clock, Tick},
    tuning::Tuning,
};
use crate::{
    bomber::arena::Tile,
    ecs::{At, Id, Ids},
    grid::{Cell, Direction},
};

/// One blast's fire in one cell. Blasts that cross each leave their own.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flame {
    pub lit: Tick,
    /// The first tick in which it no longer burns.
    pub out: Tick,
    pub source: Id,
    pub owner: Option<Player>,
    pub part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Centre,
    Arm(Direction),
    Tip(Direction),
}

#[derive(Message, Clone, Copy, Debug)]
pub struct BrickHit(pub Cell);

/// Visits the bomb's cell and its four rays. The forecast uses this too, so the two cannot differ.
pub fn trace_blast(origin: Cell, bomb: Bomb, tile: impl Fn(Cell) -> Tile, mut burn: impl FnMut(Cell, Part)) {
    burn(origin, Part::Centre);
    for heading in Direction::ALL {
        let mut cell = origin.step(heading);
        let mut goes_on = tile(cell) != Tile::Steel;
        for reach in 1..=bomb.power {
            if !goes_on {
                break;
            }
            let next = cell.step(heading);
            goes_on = reach < bomb.power && pierce::passes(bomb, tile(cell)) && tile(next) != Tile::Steel;
            burn(cell, if goes_on { Part::Arm(heading) } else { Part::Tip(heading) });
            cell = next;
        }
    }
}

/// Bricks are only reported here, so all bombs of a tick see the map as it stood before it.
pub(super) fn propagate_blasts(
    mut commands: Commands,
    mut ids: ResMut<Ids>,
    clock: Res<Clock>,
    tuning: Res<Tuning>,
    terrain: Terrain,
    mut detonations: MessageReader<Detonated>,
    mut brick_hits: MessageWriter<BrickHit>,
) {
    for &Detonated { id, at, bomb, .. } in detonations.read() {
        trace_blast(
            at,
            bomb,
            |cell| terrain.tile(cell),
            |cell, part| {
                let flame =
                    Flame { lit: clock.now, out: clock.now + tuning.flame, source: id, owner: bomb.owner, part };
                commands.spawn((ids.issue(), At(cell), flame));
                if terrain.tile(cell) == Tile::Brick {
                    brick_hits.write(BrickHit(cell));
                }
            },
        );
    }
}

pub(super) fn put_out_flames(mut commands: Commands, clock: Res<Clock>, flames: Query<(Entity, &Flame)>) {
    for (entity, flame) in &flames {
        if flame.out <= clock.now {
            commands.entity(entity).despawn();
        }
    }
}
