//! What the people at the window have chosen to play, and the rounds that it turns into.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    campaign::{CampaignRun, STAGES},
    config::{Controller, RoundConfig},
};
use crate::{
    bomber::{
        ai::bots::{Level, Temper},
        arena::{Kind, generate, scene},
        sim::{items::hiding::Loot, prelude::*, setup::DEFAULT_ROUND_TIME},
    },
    ecs::Dice,
};

/// Of a hunt that is started from a menu.
pub const HUNT_CHASERS: usize = 4;
/// The minds and the spawns have the streams before it.
const ARENA_STREAM: u64 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MatchPlan {
    Battle {
        arena: ArenaChoice,
        players: Vec<(Controller, Team)>,
        options: BattleOptions,
    },
    Hunt {
        arena: Arena,
        players: Vec<Controller>,
        chasers: usize,
    },
    Campaign(CampaignRun),
    #[serde(skip)]
    Scenario(Arena),
    /// A first round for one person, with a coach.
    #[serde(skip)]
    Lesson,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ArenaChoice {
    Fixed(Box<Arena>),
    /// A new one every round.
    Generated,
    /// One of these, drawn for each round.
    Among(Vec<Arena>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BattleOptions {
    pub wins: u8,
    /// The match is over after so many, and not before, whatever the wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u16>,
    pub round_seconds: u16,
    pub items: Vec<ItemKind>,
    /// An arena that asks for it has it either way.
    pub walk_through_bombs: bool,
    pub friendly_fire: bool,
    pub mode: Option<BattleMode>,
    /// By seat.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tempers: Vec<Temper>,
    /// The bots whose level follows how the people do.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub matching: Vec<Seat>,
}

impl Default for BattleOptions {
    fn default() -> Self {
        Self {
            wins: 3,
            rounds: None,
            round_seconds: DEFAULT_ROUND_TIME.whole_seconds() as u16,
            items: ItemKind::VARIANTS.to_vec(),
            walk_through_bombs: false,
            friendly_fire: true,
            mode: None,
            tempers: Vec::new(),
            matching: Vec::new(),
        }
    }
}

impl MatchPlan {
    /// A free-for-all with the default options.
    pub fn quick_battle(arena: ArenaChoice, players: &[Controller], wins: u8) -> Self {
        let players = (0..).zip(players).map(|(seat, &controller)| (controller, Team(seat))).collect();
        Self::Battle { arena, players, options: BattleOptions { wins, ..BattleOptions::default() } }
    }

    /// By seat.
    pub fn controllers(&self) -> Vec<Controller> {
        match self {
            Self::Battle { players, .. } => players.iter().map(|&(controller, _)| controller).collect(),
            Self::Hunt { players, .. } => players.clone(),
            Self::Campaign(run) => vec![Controller::Human; run.players()],
            Self::Scenario(_) => Vec::new(),
            Self::Lesson => vec![Controller::Human],
        }
    }

    /// Whether any bot's level follows how the people do.
    pub fn has_matching_bots(&self) -> bool {
        matches!(self, Self::Battle { options, .. } if !options.matching.is_empty())
    }

    pub(super) fn match_bots(&mut self, level: Level) {
        let Self::Battle { players, options, .. } = self else { return };
        for seat in &options.matching {
            if let Some((Controller::Bot(old), _)) = players.get_mut(seat.index()) {
                *old = level;
            }
        }
    }

    /// Whether it can be saved and taken up again. A program's seat cannot: no file may start one.
    pub fn can_be_resumed(&self) -> bool {
        self.goes_on() && self.controllers().contains(&Controller::Human) && !self.has_programs()
    }

    /// Whether it is of a kind that has further rounds, and has one left.
    pub(super) fn goes_on(&self) -> bool {
        match self {
            Self::Battle { .. } | Self::Hunt { .. } => true,
            Self::Campaign(run) => run.stage < STAGES.len() && run.lives > 0,
            Self::Scenario(_) | Self::Lesson => false,
        }
    }

    /// For one from a file: whether every round that it can make is sound.
    pub fn is_playable(&self) -> bool {
        let has_room = match self {
            Self::Battle { arena: ArenaChoice::Among(arenas), players, .. } => {
                !arenas.is_empty() && arenas.iter().all(|arena| arena.check_seats(players.len()).is_ok())
            }
            _ => true,
        };
        has_room && self.round_config(0).check().is_ok()
    }

    fn has_programs(&self) -> bool {
        self.controllers().iter().any(|player| matches!(player, Controller::Outside(_)))
    }

    pub fn round_config(&self, seed: u64) -> RoundConfig {
        match self {
            Self::Battle { arena, players, options } => {
                let arena = match arena {
                    ArenaChoice::Fixed(arena) => (**arena).clone(),
                    ArenaChoice::Generated => generate(seed),
                    ArenaChoice::Among(arenas) => {
                        arenas[Dice::stream(seed, ARENA_STREAM).below(arenas.len() as u32) as usize].clone()
                    }
                };
                let mut config = RoundConfig::battle(arena, self.controllers(), seed);
                let setup = &mut config.setup;
                setup.entrants.iter_mut().zip(players).for_each(|(entrant, &(_, team))| entrant.team = team);
                setup.time = Some(Ticks::from_seconds(options.round_seconds.into()));
                // A program may know only the items that the protocol had when it was written.
                let is_known = |kind: &ItemKind| !self.has_programs() || ItemKind::ORIGINAL.contains(kind);
                setup.draw_items(options.items.iter().copied().filter(is_known).collect());
                setup.rules.walk_through_bombs |= options.walk_through_bombs;
                setup.rules.friendly_fire = options.friendly_fire;
                setup.set_mode(options.mode);
                config.tempers.clone_from(&options.tempers);
                config
            }
            Self::Hunt { arena, players, chasers } => RoundConfig::hunt(arena.clone(), players.clone(), *chasers, seed),
            Self::Campaign(run) => run.round_config(seed),
            Self::Lesson => {
                let mut lesson = RoundConfig::hunt(scene("lesson"), self.controllers(), 0, seed);
                lesson.setup.loot = Loot::Exactly(vec![ItemKind::Fire]);
                lesson.setup.time = None;
                RoundConfig { setup: lesson.setup.without_countdown(), ..lesson }
            }
            Self::Scenario(arena) => RoundConfig::scenario(arena.clone(), seed),
        }
    }
}
