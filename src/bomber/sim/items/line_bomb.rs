//! Line bomb: with a bomb underfoot, the second button lays all of a player's other bombs in a row ahead.

use bevy::prelude::*;

use super::{Grant, ItemRules, UseItems, skull};
use crate::bomber::sim::{
    bombs::PlayerBombs,
    prelude::*,
    terrain::{Living, holds_bomb},
};

pub const RULES: ItemRules = ItemRules {
    weight: 5,
    grant: Grant::Ability,
    has_button: true,
    plugin: |app| _ = app.add_systems(GameTick, lay_lines.in_set(UseItems)),
};

/// A row ends before a wall, a hole, a bomb or a body. One that has a bomb in it uses up the press.
fn lay_lines(
    mut bombs: PlayerBombs,
    (terrain, living): (Terrain, Living),
    mut players: Query<(&Id, &Player, &Powers, &mut Intent, &Position, &Gait, Option<&Cursed>), Without<Dead>>,
) {
    let mut layers: Vec<_> = players.iter_mut().filter(|(_, _, _, intent, ..)| intent.second).collect();
    layers.sort_by_key(|&(id, ..)| id);
    let mut taken: Vec<Cell> = Vec::new();
    for (_, &player, powers, mut intent, position, gait, cursed) in layers {
        let is_able = powers.count(ItemKind::LineBomb, &bombs.tuning) > 0 && skull::lays_bomb(cursed, true);
        if !(is_able && holds_bomb(bombs.places, position.cell())) {
            continue;
        }
        for cell in (1..=bombs.free(player, powers)).map(|ahead| position.cell().steps(gait.facing, ahead)) {
            let is_occupied = holds_bomb(bombs.places, cell) || living.iter().any(|body| body.cell() == cell);
            if !terrain.tile(cell).is_ground() || is_occupied || taken.contains(&cell) {
                break;
            }
            taken.push(cell);
            bombs.lay(cell, player, powers, cursed);
            intent.second = false;
        }
    }
}
