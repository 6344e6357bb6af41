//! Bombs, and the laying of them by players and by scenarios.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    cell_mask::CellMask,
    items::skull,
    prelude::*,
    terrain::{bomb_cells, holds_bomb},
};
use crate::ecs::piece;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bomb {
    /// A scenario's or a boss's bomb has none.
    pub owner: Option<Player>,
    pub power: u8,
    pub pierces: bool,
}

impl Bomb {
    pub fn ownerless(power: u8) -> Self {
        Self { owner: None, power, pierces: false }
    }

    pub fn laid_by(player: Player, powers: &Powers) -> Self {
        Self { owner: Some(player), power: powers.power, pierces: powers.pierce }
    }
}

/// A scenario's bomb that has not been planted yet.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Planned {
    pub at: Tick,
    pub power: u8,
    pub fuse: Ticks,
}

pub(super) fn plant_scenario_bombs(
    mut commands: Commands,
    clock: Res<Clock>,
    planned: Query<(Entity, &At, &Planned)>,
    bombs: Query<(&At, &Motion)>,
) {
    let mut due: Vec<_> = planned.iter().filter(|(.., plan)| plan.at <= clock.now).collect();
    if due.is_empty() {
        return;
    }
    due.sort_by_key(|(.., plan)| plan.at);
    let mut taken = CellMask::of(bomb_cells(bombs));
    for (entity, at, plan) in due {
        if !taken.contains(at.0) {
            taken.insert(at.0);
            let bomb = (Bomb::ownerless(plan.power), Fuse::burning(clock.now, plan.fuse), Motion::Resting);
            commands.entity(entity).remove::<Planned>().insert(bomb);
        }
    }
}

#[derive(SystemParam)]
pub(super) struct PlayerBombs<'w, 's> {
    commands: Commands<'w, 's>,
    ids: ResMut<'w, Ids>,
    clock: Res<'w, Clock>,
    pub tuning: Res<'w, Tuning>,
    bombs: Query<'w, 's, &'static Bomb>,
    pub places: Query<'w, 's, (&'static At, &'static Motion)>,
    happened: MessageWriter<'w, Happened>,
}

impl PlayerBombs<'_, '_> {
    /// Counted from those on the board, so none can be lost or gained.
    pub fn free(&self, player: Player, powers: &Powers) -> i32 {
        i32::from(powers.bombs) - self.bombs.iter().filter(|bomb| bomb.owner == Some(player)).count() as i32
    }

    pub fn lay(&mut self, cell: Cell, player: Player, powers: &Powers, cursed: Option<&Cursed>) {
        let fuse = Fuse::of_player(self.clock.now, powers, cursed, &self.tuning);
        self.commands.queue(piece(self.ids.issue(), (At(cell), Bomb::laid_by(player, powers), fuse, Motion::Resting)));
        self.happened.write(Happened(cell, Happening::BombLaid));
    }
}

/// By a player, or for one by its curse.
pub(super) fn is_button_pressed(players: Query<(&Intent, Option<&Cursed>), Without<Dead>>) -> bool {
    players.iter().any(|(intent, cursed)| intent.second || skull::lays_bomb(cursed, intent.bomb))
}

pub(super) fn lay_bombs(
    mut bombs: PlayerBombs,
    terrain: Terrain,
    players: Query<(&Id, &Player, &Intent, &Position, &Powers, Option<&Cursed>), Without<Dead>>,
) {
    let mut layers: Vec<_> =
        players.iter().filter(|&(_, _, intent, .., cursed)| skull::lays_bomb(cursed, intent.bomb)).collect();
    layers.sort_by_key(|&(id, ..)| id);
    let mut taken: Vec<Cell> = Vec::new();
    for (_, &player, _, position, powers, cursed) in layers {
        let cell = position.cell();
        // A player whom steel has just landed on dies only at the end of the tick.
        let has_room = terrain.tile(cell).is_ground() && !holds_bomb(bombs.places, cell) && !taken.contains(&cell);
        if has_room && bombs.free(player, powers) > 0 {
            taken.push(cell);
            bombs.lay(cell, player, powers, cursed);
        }
    }
}
