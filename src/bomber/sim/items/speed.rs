//! Speed: a player walks faster, up to a cap.

use bevy::prelude::*;

use super::{Grant, ItemRules, skull};
use crate::bomber::sim::prelude::*;

pub const RULES: ItemRules = ItemRules::new(
    16,
    Grant::Step {
        gain: |powers, tuning| powers.speed = Speed(powers.speed.0 + tuning.speed_step.0).min(tuning.speed.cap),
        count: |powers, tuning| ((powers.speed.0 - tuning.speed.start.0) / tuning.speed_step.0).max(0) as usize,
    },
);

pub fn set_player_speeds(tuning: Res<Tuning>, mut players: Query<(&mut Legs, &Powers, Option<&Cursed>)>) {
    for (mut legs, powers, cursed) in &mut players {
        legs.speed = skull::forced_speed(cursed, &tuning).unwrap_or(powers.speed);
    }
}
