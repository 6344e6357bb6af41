//! What is won and lost: Classic's tank and levels, and the goal of Free play.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    cascade::{Bursted, Cascade, Droplet, Intent, Water},
    setup::BoardReader,
};
use crate::{
    drops::board::{BURSTS_PER_REFILL, CLICK_LIMIT, classic_deal},
    ecs::{At, Dice},
    grid::Cell,
};

const STARTING_TANK: u32 = 10;
const POINTS_PER_COMBO: u32 = 10;
const POINTS_PER_LEVEL: u32 = 100;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// At rest, waiting for a click.
    Ready,
    Cascading,
    /// The goal is met, or a game of Versus is over.
    Won,
    /// The tank, or the click limit, has run out.
    Spent,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Spent)
    }
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Dry every marked cell.
    DryAll,
    /// They cannot all be dry, so dry as many as possible within [`CLICK_LIMIT`] clicks.
    DryMost,
    /// No state of the board ends the game by itself.
    None,
}

/// A run of Classic. The other modes have none.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub tank: u32,
    pub level: u32,
    pub score: u32,
    pub best_combo: u32,
    pub(super) dice: Dice,
}

impl Run {
    pub(super) fn new(seed: u64) -> Self {
        Self { tank: STARTING_TANK, level: 1, score: 0, best_combo: 0, dice: Dice::new(seed) }
    }
}

/// A drop went back into the tank, earned by the burst in this cell or by a cleared board.
#[derive(Message, Clone, Copy, Debug)]
pub struct TankRefilled(pub Option<Cell>);

pub(super) fn deal_next_level(
    intent: Res<Intent>,
    mut run: If<ResMut<Run>>,
    mut status: ResMut<Status>,
    mut cascade: ResMut<Cascade>,
    mut cells: Query<(&At, &mut Water)>,
) {
    if (*intent, *status) != (Intent::NextBoard, Status::Won) {
        return;
    }
    run.level += 1;
    let board = classic_deal(run.level, &mut run.dice);
    for (at, mut water) in &mut cells {
        water.0 = board.water[at.0];
    }
    *cascade = Cascade { rules: cascade.rules, ..default() };
    *status = Status::Ready;
}

pub(super) fn reward_bursts(
    mut run: If<ResMut<Run>>,
    mut bursts: MessageReader<Bursted>,
    mut refilled: MessageWriter<TankRefilled>,
) {
    for burst in bursts.read() {
        run.score += POINTS_PER_COMBO * burst.combo;
        run.best_combo = run.best_combo.max(burst.combo);
        if burst.combo % BURSTS_PER_REFILL == 0 {
            run.tank += 1;
            refilled.write(TankRefilled(Some(burst.cell)));
        }
    }
}

/// Waits for the board to rest, so that the tank's last drop can still clear it.
pub(super) fn judge(
    mut status: ResMut<Status>,
    goal: Res<Goal>,
    cascade: Res<Cascade>,
    run: Option<ResMut<Run>>,
    board: BoardReader,
    droplets: Query<(), With<Droplet>>,
    mut refilled: MessageWriter<TankRefilled>,
) {
    if *status != Status::Cascading || !droplets.is_empty() {
        return;
    }
    let met = *goal != Goal::None && board.read().goal_is_met();
    *status = match run {
        Some(mut run) if met => {
            run.tank += 1;
            run.score += POINTS_PER_LEVEL * run.level;
            refilled.write(TankRefilled(None));
            Status::Won
        }
        Some(run) if run.tank == 0 => Status::Spent,
        None if met => Status::Won,
        None if *goal == Goal::DryMost && cascade.clicks >= CLICK_LIMIT => Status::Spent,
        _ => Status::Ready,
    };
}
