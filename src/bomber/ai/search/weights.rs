//! What the search cares about, in the units of room: a player who can go anywhere has 1000.

use crate::bomber::sim::prelude::*;

/// Those that a temper changes.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// What a rival's room is worth, in percent of its own.
    pub aggression_percent: i32,
    /// What its items are worth, in percent of [`worth_of_items`].
    pub greed_percent: i32,
    /// For each brick that it bombs.
    pub brick: i32,
    /// For having a bomb in hand while a rival is near, and for each one more.
    pub first_bomb: i32,
    pub spare_bomb: i32,
    /// For each step nearer a rival, and for each of its bombs, since more bombs make better traps. Below zero it keeps
    /// away, for as long as there are bricks or items.
    pub pursuit: i32,
}

impl Weights {
    pub const BALANCED: Self =
        Self { aggression_percent: 140, greed_percent: 750, brick: 350, first_bomb: 200, spare_bomb: 90, pursuit: 4 };
}

pub const SHIELD: i32 = 900;

/// Each step of a power is worth less than the one before.
pub fn worth_of_items(powers: &Powers, has_shield: bool, tuning: &Tuning) -> i32 {
    const STEPS: [i32; 9] = [0, 100, 185, 255, 310, 350, 380, 405, 425];
    let steps = |count: i32| STEPS[count.clamp(0, 8) as usize];
    4 * steps(i32::from(powers.bombs) - i32::from(tuning.bombs.start))
        + 3 * steps(i32::from(powers.power) - i32::from(tuning.power.start))
        + 6 * steps((powers.speed.0 - tuning.speed.start.0) / 2)
        + 400 * i32::from(powers.kick)
        + 300 * i32::from(powers.throw)
        + 900 * i32::from(powers.remote)
        + 150 * i32::from(powers.pierce)
        + 150 * i32::from(powers.abilities != 0)
        + SHIELD * i32::from(has_shield)
}
