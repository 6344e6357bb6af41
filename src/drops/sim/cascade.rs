//! A click and the waves that follow it: droplets fly, land, and burst the cells that they overfill.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    modes::{Run, Status},
    versus::Duel,
};
use crate::{
    drops::board::{FULL, Rules},
    ecs::{At, CellIndex, Ids, piece},
    grid::{Cell, Direction},
};

/// What the player does in the next wave: the only way into the game.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Intent {
    #[default]
    Wait,
    Click(Cell),
    /// Go on from a cleared board of Classic, or from the first game of Versus.
    NextBoard,
}

/// The drops in a cell.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Water(pub u8);

/// A cell that the goal wants dry.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marked {}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Droplet {
    pub heading: Direction,
}

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Cascade {
    pub rules: Rules,
    /// Clicks on this board.
    pub clicks: u32,
    /// Bursts since the last click.
    pub bursts: u32,
}

/// A cell took a drop, from a click or from a droplet.
#[derive(Message, Clone, Copy, Debug)]
pub struct Landed(pub Cell);

#[derive(Message, Clone, Copy, Debug)]
pub struct Bursted {
    pub cell: Cell,
    /// Which burst of its cascade this is, from 1.
    pub combo: u32,
}

pub(super) fn take_click(
    mut intent: ResMut<Intent>,
    mut status: ResMut<Status>,
    mut cascade: ResMut<Cascade>,
    run: Option<ResMut<Run>>,
    duel: Option<Res<Duel>>,
    index: Res<CellIndex>,
    mut cells: Query<&mut Water>,
    mut landed: MessageWriter<Landed>,
) {
    let (Intent::Click(cell), Status::Ready) = (std::mem::take(&mut *intent), *status) else {
        return;
    };
    let Some(mut water) = index.get(cell).and_then(|&entity| cells.get_mut(entity).ok()) else {
        return;
    };
    if duel.is_some() && water.0 == 0 {
        return;
    }
    if let Some(mut run) = run {
        run.tank -= 1;
    }
    water.0 += 1;
    cascade.clicks += 1;
    cascade.bursts = 0;
    *status = Status::Cascading;
    landed.write(Landed(cell));
}

pub(super) fn fly_droplets(mut droplets: Query<(&Droplet, &mut At)>) {
    for (droplet, mut at) in &mut droplets {
        at.0 = at.step(droplet.heading);
    }
}

/// The order of droplets cannot matter: landing never changes whether a cell catches the next.
pub(super) fn land_droplets(
    mut commands: Commands,
    cascade: Res<Cascade>,
    index: Res<CellIndex>,
    droplets: Query<(Entity, &At), With<Droplet>>,
    mut cells: Query<&mut Water>,
    mut landed: MessageWriter<Landed>,
) {
    for (droplet, &At(cell)) in &droplets {
        if let Some(mut water) = index.get(cell).and_then(|&entity| cells.get_mut(entity).ok()) {
            if !cascade.rules.catches(water.0) {
                continue;
            }
            water.0 += 1;
            landed.write(Landed(cell));
        }
        commands.entity(droplet).despawn();
    }
}

pub(super) fn burst_cells(
    mut commands: Commands,
    mut ids: ResMut<Ids>,
    mut cascade: ResMut<Cascade>,
    mut cells: Query<(&At, &mut Water)>,
    mut bursted: MessageWriter<Bursted>,
) {
    for (&at, mut water) in cells.iter_mut().sort::<&At>().filter(|(_, water)| water.0 > FULL) {
        water.0 = 0;
        cascade.bursts += 1;
        bursted.write(Bursted { cell: at.0, combo: cascade.bursts });
        for heading in Direction::ALL {
            commands.queue(piece(ids.issue(), (at, Droplet { heading })));
        }
    }
}
