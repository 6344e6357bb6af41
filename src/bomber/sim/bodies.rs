//! Players and monsters, and the one value through which anything steers them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{bosses::Boss, prelude::*};
use crate::ecs::piece;

/// What a body tries to do in one tick. Keys, mouse, pads, bots and monsters all write this.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intent {
    pub walk: Option<Direction>,
    /// The way to go while `walk` is blocked: the older of two held directions.
    pub otherwise: Option<Direction>,
    pub bomb: bool,
    /// Throws a bomb, sets off remote ones, or uses a boss's power.
    pub second: bool,
    /// Gives up the round.
    pub resigns: bool,
}

impl Intent {
    pub fn walking(walk: Option<Direction>) -> Self {
        Self { walk, ..default() }
    }
}

/// A place at the table, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// In a free-for-all, everyone has a team of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Team(pub u8);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    pub team: Team,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Monster(pub MonsterKind);

/// How a body can move just now.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Legs {
    pub speed: Speed,
    pub through_bricks: bool,
}

/// How a body moved in the last tick.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gait {
    pub facing: Direction,
    pub moving: bool,
}

/// What every player and monster has.
pub fn body(cell: Cell, legs: Legs) -> impl Bundle {
    (Position::centre_of(cell), legs, Gait { facing: Direction::Down, moving: false }, Intent::default())
}

pub fn spawn_monster(commands: &mut Commands, id: Id, kind: MonsterKind, cell: Cell, tuning: &Tuning) {
    let legs = Legs { speed: tuning.monster_speed(kind), through_bricks: kind.drifts_through_bricks() };
    let boss = (Boss::Resting { until: Tick::START + tuning.boss_rest }, Shield { hits: tuning.boss_hits - 1 });
    let monster = (Monster(kind), body(cell, legs));
    if kind.is_boss() { commands.queue(piece(id, (monster, boss))) } else { commands.queue(piece(id, monster)) }
}
