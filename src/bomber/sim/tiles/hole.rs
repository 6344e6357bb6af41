//! A hole kills whoever walks into it, shielded or not. `travel` drops bombs into it.

use bevy::prelude::*;

use crate::bomber::sim::{harm::Hit, prelude::*};

pub fn swallow_bodies(
    terrain: Terrain,
    bodies: Query<(Entity, &Position), Without<Dead>>,
    mut hits: MessageWriter<Hit>,
) {
    for (body, position) in &bodies {
        if terrain.tile(position.cell()) == Tile::Hole {
            hits.write(Hit { body, cause: Cause::Hole });
        }
    }
}
