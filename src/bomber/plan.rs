//! What the people at the window have chosen to play, and the rounds that it turns into.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    arena::{Arena, ItemKind, generate, scene},
    campaign::{Expedition, STAGES},
    game::{Controller, Fixture},
    sim::{bodies::Team, items::hiding::Loot, setup::DEFAULT_ROUND_TIME, time::Ticks},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Plan {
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
    Campaign(Expedition),
    #[serde(skip)]
    Scenario(Arena),
    /// A first round for one person, with a coach.
    #[serde(skip)]
    Lesson,
    /// Exactly this round, to be looked at and not played.
    #[serde(skip)]
    Exhibit(Box<Fixture>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ArenaChoice {
    Fixed(Box<Arena>),
    /// A new one every round.
    Generated,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BattleOptions {
    pub wins: u8,
    pub round_seconds: u16,
    pub items: Vec<ItemKind>,
    /// An arena that asks for it has it either way.
    pub walk_through_bombs: bool,
    pub friendly_fire: bool,
}

impl Default for BattleOptions {
    fn default() -> Self {
        Self {
            wins: 3,
            round_seconds: DEFAULT_ROUND_TIME.whole_seconds() as u16,
            items: ItemKind::VARIANTS.to_vec(),
            walk_through_bombs: false,
            friendly_fire: true,
        }
    }
}

impl Plan {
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
            Self::Campaign(expedition) => vec![Controller::Human; expedition.players()],
            Self::Scenario(_) => Vec::new(),
            Self::Lesson => vec![Controller::Human],
            Self::Exhibit(fixture) => fixture.controllers.clone(),
        }
    }

    /// Whether it can be saved and taken up again. A program's seat cannot: no file may start one.
    pub fn can_be_resumed(&self) -> bool {
        let is_sound = match self {
            Self::Battle { .. } | Self::Hunt { .. } => true,
            Self::Campaign(expedition) => expedition.stage < STAGES.len() && expedition.lives > 0,
            Self::Scenario(_) | Self::Lesson | Self::Exhibit(_) => false,
        };
        let players = self.controllers();
        is_sound
            && players.contains(&Controller::Human)
            && !players.iter().any(|player| matches!(player, Controller::Outside(_)))
    }

    pub fn fixture(&self, seed: u64) -> Fixture {
        match self {
            Self::Battle { arena, players, options } => {
                let arena = match arena {
                    ArenaChoice::Fixed(arena) => (**arena).clone(),
                    ArenaChoice::Generated => generate(seed),
                };
                let mut fixture = Fixture::battle(arena, self.controllers(), seed);
                let setup = &mut fixture.setup;
                setup.entrants.iter_mut().zip(players).for_each(|(entrant, &(_, team))| entrant.team = team);
                setup.time = Some(Ticks::from_seconds(options.round_seconds.into()));
                setup.loot = Loot::Drawn(options.items.clone());
                setup.rules.walk_through_bombs |= options.walk_through_bombs;
                setup.rules.friendly_fire = options.friendly_fire;
                fixture
            }
            Self::Hunt { arena, players, chasers } => Fixture::hunt(arena.clone(), players.clone(), *chasers, seed),
            Self::Campaign(expedition) => expedition.fixture(seed),
            Self::Lesson => {
                let mut lesson = Fixture::hunt(scene("lesson"), self.controllers(), 0, seed);
                (lesson.setup.loot, lesson.setup.time) = (Loot::Exactly(vec![ItemKind::Fire]), None);
                Fixture { setup: lesson.setup.without_countdown(), ..lesson }
            }
            Self::Scenario(arena) => Fixture::scenario(arena.clone(), seed),
            Self::Exhibit(fixture) => (**fixture).clone(),
        }
    }
}
