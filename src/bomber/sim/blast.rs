//! Turns each detonation into flames.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{fuse::Detonated, items::pierce, prelude::*};
use crate::ecs::piece;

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

/// What ended a ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Steel,
    Brick,
    /// It went as far as the bomb's power.
    Spent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ray {
    pub origin: Cell,
    pub heading: Direction,
    /// The last cell that it burns, which is the origin if it burns none.
    pub end: Cell,
    pub stop: Stop,
}

/// Visits the bomb's cell and its four rays. The forecast uses this too, so the two cannot differ.
#[inline]
pub fn trace_blast(origin: Cell, bomb: Bomb, tile: impl Fn(Cell) -> Tile, burn: impl FnMut(Cell, Part)) {
    trace_rays(origin, bomb, tile, burn, |_| {});
}

/// As [`trace_blast`], also telling how each ray ended.
#[inline]
pub fn trace_rays(
    origin: Cell,
    bomb: Bomb,
    tile: impl Fn(Cell) -> Tile,
    mut burn: impl FnMut(Cell, Part),
    mut on_ray: impl FnMut(Ray),
) {
    burn(origin, Part::Centre);
    for heading in Direction::ALL {
        let (mut end, mut reach) = (origin, 0);
        let mut stop = (tile(origin.step(heading)) == Tile::Steel).then_some(Stop::Steel);
        while stop.is_none() && reach < bomb.power {
            (end, reach) = (end.step(heading), reach + 1);
            stop = match () {
                () if !pierce::passes(bomb, tile(end)) => Some(Stop::Brick),
                () if reach == bomb.power => Some(Stop::Spent),
                () => (tile(end.step(heading)) == Tile::Steel).then_some(Stop::Steel),
            };
            burn(end, if stop.is_none() { Part::Arm(heading) } else { Part::Tip(heading) });
        }
        on_ray(Ray { origin, heading, end, stop: stop.unwrap_or(Stop::Spent) });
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
        let burn = |cell, part| {
            let flame = Flame { lit: clock.now, out: clock.now + tuning.flame, source: id, owner: bomb.owner, part };
            commands.queue(piece(ids.issue(), (At(cell), flame)));
            if terrain.tile(cell) == Tile::Brick {
                brick_hits.write(BrickHit(cell));
            }
        };
        trace_blast(at, bomb, |cell| terrain.tile(cell), burn);
    }
}

pub(super) fn put_out_flames(mut commands: Commands, clock: Res<Clock>, flames: Query<(Entity, &Flame)>) {
    for (entity, flame) in &flames {
        if flame.out <= clock.now {
            commands.entity(entity).despawn();
        }
    }
}
