//! What sets the levels apart.

use super::Level;
use crate::bomber::sim::time::Ticks;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub thinks_every: Ticks,
    pub thinks_on_arrival: Ticks,
    /// How old someone else's bomb is before the bot sees it.
    pub notices_after: Ticks,
    /// Whether it sees that one bomb will set off another.
    pub foresees_chains: bool,
    /// Whether it doubts an escape that leads past an opponent, who may block it.
    pub doubts_escapes: bool,
    /// The time that it likes to have in hand at a flame.
    pub margin: Ticks,
    /// How often, when in no danger, it lets a thought go by.
    pub dawdle_percent: u32,
    /// How often it takes a chance to bomb an opponent.
    pub attack_percent: u32,
    /// In ticks of walking.
    pub item_worth: i32,
    /// What it gives up, in ticks of walking, to be one step nearer an opponent.
    pub pursuit: i32,
    /// How much a tick of walking counts while it is in danger.
    pub haste_percent: i32,
    /// Whether bricks and items come before any opponent.
    pub digs_first: bool,
    /// Whether it bombs an opponent only to shut them in.
    pub only_traps: bool,
    /// Only the upper levels have tactics.
    pub cunning: Option<Cunning>,
}

/// Scores are in the units of room: a player who can go anywhere has 1000.
#[derive(Clone, Copy, Debug)]
pub struct Cunning {
    /// Rivals within this many cells are taken as threats.
    pub wariness: u32,
    /// How far it imagines a rival walking and laying bombs.
    pub threat_steps: usize,
    /// How far it looks for a better place to lay a bomb.
    pub ambush_steps: u32,
    /// The harm that makes such a place worth walking to.
    pub ambush: i32,
    pub expected_reaction: Ticks,
    /// The cost of a step that some threat would make fatal.
    pub risk: i32,
    /// The worth of leaving a rival no way out.
    pub kill: i32,
    /// What its own room is worth to it, and what a rival's is.
    pub caution_percent: i32,
    pub aggression_percent: i32,
    /// The worth of keeping to its errand.
    pub errand: i32,
    /// The cost of sharing a cell with a rival, among the last cells of sudden death.
    pub crowding: i32,
    /// The cost of a deed that does no plain good.
    pub thrift: i32,
    /// What `risk` and `thrift` become in sudden death.
    pub late_risk: i32,
    pub late_thrift: i32,
}

impl Skill {
    /// The levels that do not think have none. `master` has one for when it cannot search.
    pub fn of(level: Level) -> Option<Self> {
        match level {
            Level::Idle | Level::Random => None,
            Level::Easy => Some(Self::EASY),
            Level::Normal => Some(Self::NORMAL),
            Level::Hard => Some(Self::HARD),
            Level::Expert | Level::Master => Some(Self::EXPERT),
        }
    }

    pub const EASY: Self = Self {
        thinks_every: Ticks(24),
        thinks_on_arrival: Ticks(24),
        notices_after: Ticks(36),
        foresees_chains: false,
        doubts_escapes: false,
        margin: Ticks(4),
        dawdle_percent: 35,
        attack_percent: 35,
        ..Self::NORMAL
    };

    pub const NORMAL: Self = Self {
        thinks_every: Ticks(10),
        thinks_on_arrival: Ticks(3),
        notices_after: Ticks(10),
        foresees_chains: true,
        doubts_escapes: true,
        margin: Ticks(12),
        dawdle_percent: 0,
        attack_percent: 70,
        item_worth: 170,
        pursuit: 13,
        haste_percent: 200,
        digs_first: false,
        only_traps: false,
        cunning: None,
    };

    pub const HARD: Self = Self {
        thinks_every: Ticks(8),
        notices_after: Ticks(8),
        margin: Ticks(4),
        attack_percent: 100,
        cunning: Some(Cunning {
            threat_steps: 1,
            ambush_steps: 2,
            ambush: 80,
            risk: 500,
            thrift: 40,
            late_risk: 150,
            late_thrift: -10,
            caution_percent: 50,
            ..Cunning::EXPERT
        }),
        ..Self::NORMAL
    };

    pub const EXPERT: Self = Self {
        thinks_every: Ticks(4),
        thinks_on_arrival: Ticks(1),
        notices_after: Ticks(0),
        margin: Ticks(3),
        item_worth: 600,
        pursuit: 8,
        haste_percent: 100,
        cunning: Some(Cunning::EXPERT),
        ..Self::HARD
    };
}

impl Cunning {
    /// In sudden death a bomb is cheaper, since saving it leads only to a draw.
    pub fn desperate(self) -> Self {
        Self { risk: self.late_risk, thrift: self.late_thrift, ..self }
    }

    const EXPERT: Self = Self {
        wariness: 5,
        threat_steps: 2,
        ambush_steps: 4,
        ambush: 200,
        expected_reaction: Ticks(4),
        risk: 2000,
        kill: 900,
        caution_percent: 120,
        aggression_percent: 150,
        errand: 100,
        crowding: 450,
        thrift: 90,
        late_risk: 2000,
        late_thrift: 70,
    };
}
