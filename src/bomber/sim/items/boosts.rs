//! Bomb, fire and speed: the three items that add up, each to its cap.

use bevy::prelude::*;

use super::{
    Powers,
    skull::{self, Cursed},
};
use crate::bomber::{
    arena::ItemKind,
    sim::{bodies::Legs, position::Speed, tuning::Tuning},
};

pub(super) fn raise(powers: &mut Powers, kind: ItemKind, tuning: &Tuning) {
    match kind {
        ItemKind::Bomb => powers.bombs = (powers.bombs + 1).min(tuning.bombs.cap),
        ItemKind::Fire => powers.power = (powers.power + 1).min(tuning.power.cap),
        ItemKind::Speed => powers.speed = Speed(powers.speed.0 + tuning.speed_step.0).min(tuning.speed.cap),
        _ => {}
    }
}

pub fn set_player_speeds(tuning: Res<Tuning>, mut players: Query<(&mut Legs, &Powers, Option<&Cursed>)>) {
    for (mut legs, powers, cursed) in &mut players {
        legs.speed = skull::forced_speed(cursed, &tuning).unwrap_or(powers.speed);
    }
}
