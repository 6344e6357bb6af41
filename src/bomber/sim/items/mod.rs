//! Items: how they appear, burn, are collected and scatter. What each does is in its own file.

pub mod hiding;
mod powers;

use bevy::prelude::*;
pub use powers::Powers;
use serde::{Deserialize, Serialize};

use super::{bricks::Hides, cell_mask::CellMask, prelude::*, setup::Chance, terrain::Living};
use crate::{
    bomber::arena::with_items,
    ecs::{Dice, piece},
};

/// An item lying on the floor.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item(pub ItemKind);

macro_rules! item_files {
    ($($kind:ident in $file:ident,)*) => {
        $(pub mod $file;)*

        impl ItemKind {
            pub fn rules(self) -> &'static ItemRules {
                &[$($file::RULES,)*][self as usize]
            }
        }
    };
}
with_items!(item_files);

/// What an item's file says of it, as its `RULES`.
pub struct ItemRules {
    /// How often it turns up.
    pub weight: u32,
    pub grant: Grant,
    /// The second button uses it, and the message `coach-KEY` says how.
    pub has_button: bool,
    /// Adds its systems, as a rule to [`UseItems`].
    pub plugin: fn(&mut App),
}

impl ItemRules {
    const fn new(weight: u32, grant: Grant) -> Self {
        Self { weight, grant, has_button: false, plugin: |_| {} }
    }
}

/// What picking it up gives.
pub enum Grant {
    /// It adds up. `count` is how many of it those powers took.
    Step { gain: fn(&mut Powers, &Tuning), count: fn(&Powers, &Tuning) -> usize },
    /// It is held or not, in a field that the first release had.
    Flag(fn(&mut Powers) -> &mut bool),
    /// It is held or not, and [`Powers::count`] tells.
    Ability,
    /// It is no power, so it is not dropped at death or carried to the next stage.
    Component(fn(&mut EntityCommands, Tick, &Tuning, &mut Dice)),
}

/// The part of a tick after bombs are laid, and before the second button throws one or sets one off. It runs only if someone
/// presses a button.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct UseItems;

pub(super) fn has_timed_effect(bodies: Query<(), Or<(With<shield::Invulnerable>, With<Cursed>)>>) -> bool {
    !bodies.is_empty()
}

pub(super) fn has_broken_hiding_place(hiding_places: Query<&Tile, With<Hides>>) -> bool {
    hiding_places.iter().any(|&tile| tile == Tile::Floor)
}

pub(super) fn is_item_reached(items: Query<&At, With<Item>>, bodies: Living) -> bool {
    items.iter().any(|at| bodies.iter().any(|position| position.cell() == at.0))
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
    let burning = std::cell::LazyCell::new(|| CellMask::of(flames.iter().map(|at| at.0)));
    let mut uncovered: Vec<_> =
        hiding_places.iter().filter(|&(_, at, &tile, _)| tile == Tile::Floor && !burning.contains(at.0)).collect();
    uncovered.sort_by_key(|&(_, at, ..)| at);
    for (tile, &at, _, &Hides(kind)) in uncovered {
        commands.entity(tile).remove::<Hides>();
        commands.queue(piece(ids.issue(), (at, Item(kind))));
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
        match kind.rules().grant {
            Grant::Component(give) => give(&mut commands.entity(player), clock.now, &tuning, &mut chance),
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
        commands.queue(piece(ids.issue(), (At(cell), Item(kind))));
    }
}
