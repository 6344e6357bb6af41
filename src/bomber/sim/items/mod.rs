//! Items: how they appear, burn, are collected and scatter. What each does is in its own file.

pub mod boosts;
pub mod hiding;
pub mod kick;
pub mod pierce;
pub mod remote;
pub mod shield;
pub mod skull;
pub mod throw;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Happened, Happening,
    blast::Flame,
    bricks::Hides,
    cell_mask::CellMask,
    harm::Dead,
    position::{Position, Speed},
    setup::Chance,
    terrain::Terrain,
    time::Clock,
    tuning::Tuning,
};
use crate::{
    bomber::arena::{ItemKind, Tile},
    ecs::{At, Id, Ids},
    grid::Cell,
};

/// An item lying on the floor.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item(pub ItemKind);

/// What a player's items add up to.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Powers {
    pub bombs: u8,
    pub power: u8,
    pub speed: Speed,
    pub kick: bool,
    pub throw: bool,
    pub remote: bool,
    pub pierce: bool,
}

impl Powers {
    pub fn starting(tuning: &Tuning) -> Self {
        let Tuning { bombs, power, speed, .. } = tuning;
        Self {
            bombs: bombs.start,
            power: power.start,
            speed: speed.start,
            kick: false,
            throw: false,
            remote: false,
            pierce: false,
        }
    }

    /// The shield and the skull are components of their own, and change nothing here.
    pub fn gain(&mut self, kind: ItemKind, tuning: &Tuning) {
        match kind {
            ItemKind::Bomb | ItemKind::Fire | ItemKind::Speed => boosts::raise(self, kind, tuning),
            ItemKind::Kick => self.kick = true,
            ItemKind::Throw => self.throw = true,
            ItemKind::Remote => self.remote = true,
            ItemKind::Pierce => self.pierce = true,
            ItemKind::Shield | ItemKind::Skull => {}
        }
    }

    /// How many of an item it takes to get these powers.
    pub fn count(&self, kind: ItemKind, tuning: &Tuning) -> usize {
        match kind {
            ItemKind::Bomb => self.bombs.saturating_sub(tuning.bombs.start).into(),
            ItemKind::Fire => self.power.saturating_sub(tuning.power.start).into(),
            ItemKind::Speed => ((self.speed.0 - tuning.speed.start.0) / tuning.speed_step.0).max(0) as usize,
            ItemKind::Kick => self.kick.into(),
            ItemKind::Throw => self.throw.into(),
            ItemKind::Remote => self.remote.into(),
            ItemKind::Pierce => self.pierce.into(),
            ItemKind::Shield | ItemKind::Skull => 0,
        }
    }

    pub fn items(&self, tuning: &Tuning) -> Vec<ItemKind> {
        let kinds = <ItemKind as strum::VariantArray>::VARIANTS.iter();
        kinds.flat_map(|&kind| std::iter::repeat_n(kind, self.count(kind, tuning))).collect()
    }
}

pub(super) fn burn_items(
    mut commands: Commands,
    items: Query<(Entity, &At), With<Item>>,
    flames: Query<&At, With<Flame>>,
    mut happened: MessageWriter<Happened>,
) {
    let burning = CellMask::of(flames.iter().map(|at| at.0));
    for (item, at) in &items {
        if burning.contains(at.0) {
            commands.entity(item).despawn();
            happened.write(Happened(at.0, Happening::ItemBurned));
        }
    }
}

/// A hidden item appears once its brick is gone and the flame is out.
pub(super) fn reveal_items(
    mut commands: Commands,
    mut ids: ResMut<Ids>,
    hiding_places: Query<(Entity, &At, &Tile, &Hides)>,
    flames: Query<&At, With<Flame>>,
) {
    let burning = CellMask::of(flames.iter().map(|at| at.0));
    let mut uncovered: Vec<_> =
        hiding_places.iter().filter(|&(_, at, &tile, _)| tile == Tile::Floor && !burning.contains(at.0)).collect();
    uncovered.sort_by_key(|&(_, at, ..)| at);
    for (tile, &at, _, &Hides(kind)) in uncovered {
        commands.entity(tile).remove::<Hides>();
        commands.spawn((ids.issue(), at, Item(kind)));
    }
}

/// Of two players who reach an item in one tick, the one nearer its centre gets it.
pub(super) fn collect_items(
    mut commands: Commands,
    clock: Res<Clock>,
    tuning: Res<Tuning>,
    mut chance: ResMut<Chance>,
    items: Query<(Entity, &At, &Item)>,
    mut players: Query<(Entity, &Id, &Position, &mut Powers), Without<Dead>>,
    mut happened: MessageWriter<Happened>,
) {
    let is_reached = |at: &At| players.iter().any(|(_, _, position, _)| position.cell() == at.0);
    let mut reached: Vec<_> = items.iter().filter(|(_, at, _)| is_reached(at)).collect();
    reached.sort_by_key(|&(_, at, _)| at);
    for (item, &At(cell), &Item(kind)) in reached {
        let centre = Position::centre_of(cell);
        let nearest = players
            .iter_mut()
            .filter(|(_, _, position, _)| position.cell() == cell)
            .min_by_key(|&(_, &id, position, _)| ((position.x - centre.x).abs() + (position.y - centre.y).abs(), id));
        let Some((player, _, _, mut powers)) = nearest else { continue };
        match kind {
            ItemKind::Shield => _ = commands.entity(player).insert(shield::Shield::ITEM),
            ItemKind::Skull => _ = commands.entity(player).insert(skull::Cursed::draw(clock.now, &tuning, &mut chance)),
            _ => powers.gain(kind, &tuning),
        }
        commands.entity(item).despawn();
        happened.write(Happened(cell, Happening::ItemTaken(kind)));
    }
}

/// Spreads the items of those who died in this tick over empty floor.
pub(super) fn scatter_items(
    mut commands: Commands,
    mut ids: ResMut<Ids>,
    mut chance: ResMut<Chance>,
    clock: Res<Clock>,
    tuning: Res<Tuning>,
    terrain: Terrain,
    dead: Query<(&Id, &Dead, &Powers)>,
    cluttered: Query<&At, Or<(Without<Tile>, With<Hides>)>>,
) {
    if dead.iter().all(|(_, dead, _)| dead.since != clock.now) {
        return;
    }
    let cluttered = CellMask::of(cluttered.iter().map(|at| at.0));
    let is_empty = |&cell: &Cell| terrain.tile(cell) == Tile::Floor && !cluttered.contains(cell);
    let mut empty: Vec<Cell> = terrain.size().cells().filter(is_empty).collect();
    chance.shuffle(&mut empty);
    let just_died = dead.iter().sort::<&Id>().filter(|(_, dead, _)| dead.since == clock.now);
    for (kind, cell) in just_died.flat_map(|(_, _, powers)| powers.items(&tuning)).zip(empty) {
        commands.spawn((ids.issue(), At(cell), Item(kind)));
    }
}
