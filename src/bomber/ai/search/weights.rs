//! What the search cares about, in units of which a certain death costs 27,000.

use crate::bomber::sim::prelude::*;

/// Those that a temper changes.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// What a rival's danger is worth, in percent of its own.
    pub aggression_percent: i32,
    /// What its items are worth, in percent of [`worth_of_items`].
    pub greed_percent: i32,
    /// The same for a rival's items, and so for keeping one from a rival.
    pub envy_percent: i32,
    /// For each brick that it bombs.
    pub brick: i32,
    /// For each bomb that it lays with a rival near, whatever comes of it.
    pub attack: i32,
    /// For each step nearer a rival, and for each of its bombs, since more bombs make better traps. Below zero it keeps
    /// away, for as long as there are bricks or items.
    pub pursuit: i32,
    /// For a press, for each tick that it has passed one up.
    pub urge: i32,
}

impl Weights {
    pub const BALANCED: Self = Self {
        aggression_percent: 110,
        greed_percent: 1100,
        envy_percent: 700,
        brick: 800,
        attack: -300,
        pursuit: 10,
        urge: 13,
    };

    /// For a bot with no remote against a rival who has one. Patience loses that fight, so it takes its chances early.
    pub fn against_a_remote(self) -> Self {
        Self { aggression_percent: self.aggression_percent * 235 / 100, pursuit: self.pursuit + 30, ..self }
    }
}

/// Each step of a power is worth less than the one before.
pub fn worth_of_items(powers: &Powers, has_shield: bool, tuning: &Tuning) -> i32 {
    const STEPS: [i32; 9] = [0, 100, 185, 255, 310, 350, 380, 405, 425];
    let steps = |count: i32| STEPS[count.clamp(0, 8) as usize];
    6 * steps(i32::from(powers.bombs) - i32::from(tuning.bombs.start))
        + 2 * steps(i32::from(powers.power) - i32::from(tuning.power.start))
        + 4 * steps((powers.speed.0 - tuning.speed.start.0) / 2)
        + 400 * i32::from(powers.kick)
        + 700 * i32::from(powers.throw)
        + 1800 * i32::from(powers.remote)
        + 150 * i32::from(powers.pierce)
        + 150 * i32::from(powers.abilities != 0)
        + 1300 * i32::from(has_shield)
}

/// What one more would add to [`worth_of_items`].
pub fn worth_of_item(kind: ItemKind, powers: Powers, has_shield: bool, tuning: &Tuning) -> i32 {
    let mut after = powers;
    after.gain(kind, tuning);
    worth_of_items(&after, has_shield || kind == ItemKind::Shield, tuning) - worth_of_items(&powers, has_shield, tuning)
}
