//! What the search cares about, in units of which a certain death costs 27,000.

use crate::bomber::sim::prelude::*;

const DARING_FROM: Tick = Tick::from_ms(45_000);
const DARING_RISE: Ticks = Ticks::from_seconds(45);

/// Those that change with a temper, or in the course of a round.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// What a rival's danger is worth, in percent of its own.
    pub aggression_percent: i32,
    /// What a slight danger of its own costs, in percent of the usual. A certain death always costs all.
    pub fear_percent: i32,
    /// How far it takes a rival in its own cell to share its fate. At 100 only the difference of their dangers is a gain, and
    /// above that the cell is one to leave.
    pub shared_fate_percent: i32,
    /// What its items are worth, in percent of [`worth_of_items`].
    pub greed_percent: i32,
    /// The same for a rival's items, and so for keeping one from a rival.
    pub envy_percent: i32,
    /// For each brick that it bombs.
    pub brick: i32,
    /// The lure of a brick that is about to break, for the item that it may hide.
    pub breaking_brick: i32,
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
        fear_percent: 100,
        shared_fate_percent: 0,
        greed_percent: 1650,
        envy_percent: 800,
        brick: 800,
        breaking_brick: 3000,
        attack: -300,
        pursuit: 10,
        urge: 13,
    };

    /// For a bot with no remote against a rival who has one. Patience loses that fight, so it takes its chances early.
    pub fn against_a_remote(self) -> Self {
        Self { aggression_percent: self.aggression_percent * 235 / 100, pursuit: self.pursuit + 30, ..self }
    }

    /// Two careful players can spar until the last cell, so the longer a round has lasted, the more it wants a kill. Two who
    /// can `both_throw` seldom trap each other and would share that cell for a draw, so only then does it also fear less,
    /// and keep out of the rival's cell, where any bomb is one for both.
    pub fn daring(self, now: Tick, both_throw: bool) -> Self {
        let risen = (now - DARING_FROM).min(DARING_RISE);
        let share = |most: i32| most * risen.0 as i32 / DARING_RISE.0 as i32;
        let (aggression, attack, fear, shared_fate) = if both_throw { (400, 700, -70, 130) } else { (160, 280, 0, 0) };
        Self {
            aggression_percent: self.aggression_percent + share(aggression),
            fear_percent: self.fear_percent + share(fear),
            shared_fate_percent: self.shared_fate_percent + share(shared_fate),
            attack: self.attack + share(attack),
            pursuit: self.pursuit + share(20),
            ..self
        }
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
