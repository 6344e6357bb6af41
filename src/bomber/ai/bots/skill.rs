//! What sets the levels apart. They all think the same way, but not equally fast or well.

use crate::bomber::sim::time::Ticks;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub thinks_every: Ticks,
    pub thinks_on_arrival: Ticks,
    /// How old someone else's bomb is before the bot sees it.
    pub notices_after: Ticks,
    /// Whether it sees that one bomb will set off another.
    pub foresees_chains: bool,
    /// The time that it likes to have in hand at a flame.
    pub margin: Ticks,
    /// How often, when in no danger, it lets a thought go by.
    pub dawdle_percent: u32,
    /// How often it takes a chance to bomb an opponent.
    pub attack_percent: u32,
}

impl Skill {
    pub const EASY: Self = Self {
        thinks_every: Ticks(24),
        thinks_on_arrival: Ticks(24),
        notices_after: Ticks(36),
        foresees_chains: false,
        margin: Ticks(4),
        dawdle_percent: 35,
        attack_percent: 35,
    };

    pub const NORMAL: Self = Self {
        thinks_every: Ticks(10),
        thinks_on_arrival: Ticks(3),
        notices_after: Ticks(10),
        foresees_chains: true,
        margin: Ticks(12),
        dawdle_percent: 0,
        attack_percent: 70,
    };
}
