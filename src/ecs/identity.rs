//! Who and where a game's entities are.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Grid, Size};

/// Names an entity of the game across saving and restoring, which Bevy's `Entity` does not.
/// Where the order of entities matters, systems sort by it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(pub u32);

/// Hands out ids in rising order.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ids(u32);

impl Ids {
    pub fn issue(&mut self) -> Id {
        self.0 += 1;
        Id(self.0)
    }
}

/// The cell that an entity is in.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deref, Serialize, Deserialize)]
pub struct At(pub Cell);

/// Finds the entity that is each cell of the board. It is derived, so never saved.
#[derive(Resource, Deref)]
pub struct CellIndex(Grid<Entity>);

impl CellIndex {
    /// Indexes the entities that have a `Ground` component, one to each cell.
    pub fn rebuild<Ground: Component>(world: &mut World) {
        let mut cells = world.query_filtered::<(Entity, &At), With<Ground>>();
        let last = cells.iter(world).map(|(_, at)| at.0).max().unwrap_or_default();
        let mut index = Grid::filled(Size::new(last.row + 1, last.col + 1), Entity::PLACEHOLDER);
        for (entity, at) in cells.iter(world) {
            index[at.0] = entity;
        }
        world.insert_resource(Self(index));
    }
}

/// Spawns an entity of the game with the next id.
pub fn spawn_piece(world: &mut World, bundle: impl Bundle) -> EntityWorldMut<'_> {
    let id = world.resource_mut::<Ids>().issue();
    world.spawn((id, bundle))
}

/// Empties the world of whichever game it holds, and starts the ids again.
pub fn despawn_game(world: &mut World) {
    let pieces: Vec<Entity> = world.query_filtered::<Entity, With<Id>>().iter(world).collect();
    for piece in pieces {
        world.despawn(piece);
    }
    world.insert_resource(Ids::default());
}
