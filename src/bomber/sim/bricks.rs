//! Bricks, and what lies under them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{blast::BrickHit, prelude::*};
use crate::ecs::CellIndex;

/// The item under a brick. Nothing in `ai` may read this.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hides(pub ItemKind);

/// The way out of a stage, under a brick. It opens when the last monster is dead.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exit {}

pub(super) fn destroy_bricks(
    index: Res<CellIndex>,
    mut hits: MessageReader<BrickHit>,
    mut tiles: Query<&mut Tile>,
    mut happened: MessageWriter<Happened>,
) {
    for &BrickHit(cell) in hits.read() {
        if tiles.get_mut(index[cell]).is_ok_and(|mut tile| tile.set_if_neq(Tile::Floor)) {
            happened.write(Happened(cell, Happening::BrickBroke));
        }
    }
}
