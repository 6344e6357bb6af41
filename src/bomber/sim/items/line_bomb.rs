//! Line bomb: with a bomb underfoot, the second button lays all of a player's other bombs in a row ahead.

use bevy::prelude::*;

use super::{Grant, ItemRules, UseItems, skull};
use crate::{
    bomber::sim::{
        cell_mask::CellMask,
        prelude::*,
        terrain::{Living, bomb_cells, holds_bomb},
    },
    ecs::piece,
};

pub const RULES: ItemRules = ItemRules {
    weight: 5,
    grant: Grant::Ability,
    has_button: true,
    plugin: |app| _ = app.add_systems(GameTick, lay_lines.in_set(UseItems)),
};

/// A row ends before a wall, a hole, a bomb or a body. One that has a bomb in it uses up the press.
fn lay_lines(
    mut commands: Commands,
    mut ids: ResMut<Ids>,
    (clock, tuning): (Res<Clock>, Res<Tuning>),
    (terrain, living): (Terrain, Living),
    mut players: Query<(&Id, &Player, &Powers, &mut Intent, &Position, &Gait, Option<&Cursed>), Without<Dead>>,
    (bombs, places): (Query<&Bomb>, Query<(&At, &Motion)>),
    mut happened: MessageWriter<Happened>,
) {
    if players.iter().all(|(.., intent, _, _, _)| !intent.second) {
        return;
    }
    let mut taken = CellMask::of(bomb_cells(places).chain(living.iter().map(|body| body.cell())));
    for (_, &player, powers, mut intent, position, gait, cursed) in players.iter_mut().sort::<&Id>() {
        let is_able = powers.count(ItemKind::LineBomb, &tuning) > 0 && skull::lays_bomb(cursed, true);
        if !(intent.second && is_able && holds_bomb(places, position.cell())) {
            continue;
        }
        let live = bombs.iter().filter(|bomb| bomb.owner == Some(player)).count();
        for cell in (1..=i32::from(powers.bombs) - live as i32).map(|ahead| position.cell().steps(gait.facing, ahead)) {
            if !terrain.tile(cell).is_ground() || taken.contains(cell) {
                break;
            }
            taken.insert(cell);
            let fuse = Fuse::of_player(clock.now, powers, cursed, &tuning);
            commands.queue(piece(ids.issue(), (At(cell), Bomb::laid_by(player, powers), fuse, Motion::Resting)));
            happened.write(Happened(cell, Happening::BombLaid));
            intent.second = false;
        }
    }
}
