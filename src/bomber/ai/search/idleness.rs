//! How long a bot has done nothing. A search always finds that what is worth doing can as well be done a moment later, and
//! that any step is a little less safe than none, so without this two players can stand side by side for a whole round.

use serde::{Deserialize, Serialize};

use super::weights::Weights;
use crate::bomber::sim::prelude::*;

/// In the end the urge to press outweighs any hold on a rival.
const MOST_URGE: i32 = 20_000;
const PRESS_GRACE: Ticks = Ticks::from_seconds(1);
/// The same for setting off its remote bombs. A rival's danger is what holds it back, so these grow with its aggression.
const MOST_REMOTE_URGE: i32 = 30_000;
const REMOTE_GRACE: Ticks = Ticks::from_seconds(3);
const REMOTE_URGE_A_TICK: i32 = 40;
/// What is added to each weight, in percent, by the time that it has gained nothing for so long after the grace.
const BRICK_PERCENT: i32 = 750;
const GREED_PERCENT: i32 = 225;
const PURSUIT_PERCENT: i32 = 750;
const AGGRESSION_PERCENT: i32 = 35;
const LONGEST: Ticks = Ticks::from_seconds(15);
const GAIN_GRACE: Ticks = Ticks::from_seconds(4);
/// After so long with no gain, its plan for digging is one that the search will not follow.
const STUCK: Ticks = Ticks(330);

/// What the bot's next press would be worth, if it came at once.
#[derive(Clone, Copy)]
pub struct Urge {
    pub worth: i32,
    /// Whether only the second button will do.
    pub is_to_set_off: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Idleness {
    /// When it last pressed a button, or had none to press.
    pressed: Tick,
    /// When it last bombed a brick or stepped to an item.
    gained: Tick,
}

impl Idleness {
    pub fn since(now: Tick) -> Self {
        Self { pressed: now, gained: now }
    }

    /// After a move that is begun now. It `passes` if it could have pressed a button, and does not.
    pub fn after(self, passes: bool, gains: bool, now: Tick) -> Self {
        Self { pressed: if passes { self.pressed } else { now }, gained: if gains { now } else { self.gained } }
    }

    pub fn is_stuck(self, now: Tick) -> bool {
        now >= self.gained + STUCK
    }

    /// `waiting` is when it laid the oldest of its remote bombs. While one waits it is not urged to lay more, or it would
    /// wall itself in with them.
    pub fn urge(self, weights: &Weights, waiting: Option<Tick>, now: Tick) -> Urge {
        let Some(laid) = waiting else {
            let worth = (weights.urge * (now - PRESS_GRACE - self.pressed).0 as i32).min(MOST_URGE);
            return Urge { worth, is_to_set_off: false };
        };
        let worth = (REMOTE_URGE_A_TICK * (now - REMOTE_GRACE - laid).0 as i32).min(MOST_REMOTE_URGE);
        Urge { worth: worth * weights.aggression_percent.max(100) / 100, is_to_set_off: true }
    }

    pub fn weights(self, usual: &Weights, now: Tick) -> Weights {
        let idle = (now - GAIN_GRACE - self.gained).min(LONGEST);
        let grown = |weight: i32, percent: i32| weight + weight * percent / 100 * idle.0 as i32 / LONGEST.0 as i32;
        Weights {
            brick: grown(usual.brick, BRICK_PERCENT),
            greed_percent: grown(usual.greed_percent, GREED_PERCENT),
            pursuit: grown(usual.pursuit, PURSUIT_PERCENT),
            aggression_percent: grown(usual.aggression_percent, AGGRESSION_PERCENT),
            ..*usual
        }
    }
}
