//! Who and where a game's entities are.

use std::collections::BTreeMap;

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

/// The entities that restoring an earlier state emptied. Playing on takes them up again by their ids, so whatever
/// a view has put on them outlives a rollback.
#[derive(Resource, Default)]
pub struct Vacated(pub(crate) BTreeMap<Id, Entity>);

impl Vacated {
    /// Despawns those that were not taken up.
    pub fn despawn(world: &mut World) {
        for entity in std::mem::take(&mut world.get_resource_or_init::<Self>().0).into_values() {
            world.despawn(entity);
        }
    }
}

/// Spawns an entity of the game with the next id.
pub fn spawn_piece(world: &mut World, bundle: impl Bundle) -> EntityWorldMut<'_> {
    let id = world.resource_mut::<Ids>().issue();
    world.spawn((id, bundle))
}

/// A command that spawns an entity in the middle of a game, in the place of the [`Vacated`] one if there is one.
pub fn piece(id: Id, bundle: impl Bundle) -> impl Command<Out = ()> {
    move |world: &mut World| match world.resource_mut::<Vacated>().0.remove(&id) {
        Some(entity) => _ = world.entity_mut(entity).insert((id, bundle)),
        None => _ = world.spawn((id, bundle)),
    }
}

/// Empties the world of whichever game it holds, and starts the ids again.
pub fn despawn_game(world: &mut World) {
    let pieces: Vec<Entity> = world.query_filtered::<Entity, With<Id>>().iter(world).collect();
    for piece in pieces {
        world.despawn(piece);
    }
    Vacated::despawn(world);
    world.insert_resource(Ids::default());
}
