//! Paint: flames colour the floor, the dead come back, and the most floor wins.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ApplyModes, ModeRules};
use crate::{
    bomber::sim::{prelude::*, revival::Reviver, round::is_live},
    ecs::{CellIndex, as_one},
};

pub const RESPAWN: Ticks = Ticks::from_seconds(3);

pub const RULES: ModeRules = ModeRules {
    is_scored: true,
    equip: |player| {
        let spawn = player.get::<Position>().expect("a player has a place").cell();
        player.insert(PaintPlayer { spawn });
    },
    plugin: |app| {
        let is_painting = any_with_component::<PaintPlayer>.and_then(is_live);
        app.add_systems(GameTick, as_one((paint_floor, respawn)).in_set(ApplyModes).run_if(is_painting));
    },
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PaintPlayer {
    pub spawn: Cell,
}

/// On a tile: whose flame was there last.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Painted(pub Player);

/// A cell that two sides' flames reach in one tick stays as it was.
fn paint_floor(
    mut commands: Commands,
    clock: Res<Clock>,
    index: Res<CellIndex>,
    flames: Query<(&At, &Flame)>,
    tiles: Query<(&Tile, Option<&Painted>)>,
    mut scores: Query<(&Player, &mut Score)>,
) {
    let fresh = flames.iter().filter(|(_, flame)| flame.lit == clock.now);
    let mut strokes: Vec<(Cell, Player)> = fresh.filter_map(|(at, flame)| Some((at.0, flame.owner?))).collect();
    strokes.sort_unstable_by_key(|&(cell, owner)| (cell, owner.seat));
    for strokes in strokes.chunk_by(|first, second| first.0 == second.0) {
        let (cell, owner) = strokes[0];
        let Ok((tile, before)) = tiles.get(index[cell]) else { continue };
        if tile.is_ground() && strokes.iter().all(|(_, other)| other.team == owner.team) {
            commands.entity(index[cell]).insert(Painted(owner));
            for (&player, mut score) in &mut scores {
                score.0 = score.0 + u32::from(player == owner) - u32::from(before == Some(&Painted(player)));
            }
        }
    }
}

fn respawn(mut reviver: Reviver, clock: Res<Clock>, dead: Query<(Entity, &Id, &Player, &Dead, &PaintPlayer)>) {
    for (body, _, &player, &dead, painter) in dead.iter().sort::<&Id>() {
        if dead.since + RESPAWN <= clock.now && dead.cause != Cause::Resigned {
            reviver.revive(body, Death { player, dead }, painter.spawn);
        }
    }
}
