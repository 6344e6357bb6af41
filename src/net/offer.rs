//! What the host sets up: the seats, and the game that is played in them.

use serde::{Deserialize, Serialize};

use super::{MemberId, Person};
use crate::{
    bomber::{
        ai::bots::Level,
        arena::MAX_SEATS,
        outside::ProgramId,
        play::{ArenaChoice, BattleOptions, CampaignRun, Controller, MatchPlan, STAGES},
        sim::prelude::*,
    },
    drops::board::Rules,
};

/// In rounds. Whoever joins is sent all that have been played.
pub const LONGEST_MATCH: u16 = 200;
/// Of an arena that is drawn from many, guests are shown so many.
const ARENAS_SHOWN: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub game: GameChoice,
    pub slots: Vec<Slot>,
    /// The first match starts by itself, once every slot is taken.
    pub starts_when_full: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    Open,
    Bot(Level, Team),
    /// The next of those that the host's command line names.
    Program,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GameChoice {
    Battle { arena: ArenaChoice, options: BattleOptions, has_teams: bool },
    Hunt { arena: Box<Arena>, chasers: usize },
    Campaign { stage: usize },
    Versus(Rules),
}

/// A seat that is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub holder: Holder,
    pub person: Person,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Holder {
    /// And which of its people.
    Member(MemberId, usize),
    Bot(Level),
    Program,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    TooFewPlayers,
    OneSide,
    TooFewSpawns { spawns: usize, seats: usize },
    NotReady,
}

impl Entry {
    pub fn member(&self) -> Option<MemberId> {
        if let Holder::Member(id, _) = self.holder { Some(id) } else { None }
    }
}

impl GameChoice {
    /// Those of the seated who play it. The rest watch.
    pub fn players(&self, lineup: Vec<Option<Entry>>) -> Vec<Entry> {
        let seated = lineup.into_iter().flatten();
        match self {
            Self::Battle { .. } | Self::Hunt { .. } => seated.collect(),
            Self::Campaign { .. } => seated.filter(|entry| entry.member().is_some()).take(2).collect(),
            Self::Versus(_) => {
                let (people, bots): (Vec<Entry>, Vec<Entry>) = seated.partition(|entry| entry.member().is_some());
                people.into_iter().chain(bots).take(2).collect()
            }
        }
    }

    pub(super) fn obstacle(&self, players: &[Entry]) -> Option<Obstacle> {
        let spawns = |arena: &Arena| arena.spawns().len();
        let (fewest, spawns) = match self {
            Self::Battle { arena: ArenaChoice::Fixed(arena), .. } => (2, spawns(arena)),
            Self::Battle { arena: ArenaChoice::Among(arenas), .. } => (2, arenas.iter().map(spawns).max().unwrap_or(0)),
            Self::Battle { arena: ArenaChoice::Generated, .. } => (2, spawns(&crate::bomber::arena::generate(0))),
            Self::Hunt { arena, .. } => (1, spawns(arena)),
            Self::Campaign { .. } => (1, MAX_SEATS),
            Self::Versus(_) => (2, MAX_SEATS),
        };
        let is_one_side = players.iter().all(|entry| entry.person.team == players[0].person.team);
        match players.len() {
            seats if seats < fewest => Some(Obstacle::TooFewPlayers),
            seats if seats > spawns => Some(Obstacle::TooFewSpawns { spawns, seats }),
            _ => (self.has_teams() && is_one_side).then_some(Obstacle::OneSide),
        }
    }

    pub fn has_teams(&self) -> bool {
        matches!(self, Self::Battle { has_teams: true, .. })
    }

    /// For a game of Bomber that has no obstacle.
    pub(super) fn plan(&self, players: &[Entry]) -> Option<MatchPlan> {
        let mut programs = (0..).map(ProgramId);
        let controllers = players.iter().map(|entry| match entry.holder {
            Holder::Member(..) => Controller::Human,
            Holder::Bot(level) => Controller::Bot(level),
            Holder::Program => Controller::Outside(programs.next().expect("it is endless")),
        });
        Some(match self.clone() {
            Self::Battle { mut arena, options, has_teams } => {
                if let ArenaChoice::Among(arenas) = &mut arena {
                    arenas.retain(|arena| arena.spawns().len() >= players.len());
                }
                let teams =
                    (0..).zip(players).map(|(seat, entry)| if has_teams { entry.person.team } else { Team(seat) });
                MatchPlan::Battle { arena, players: controllers.zip(teams).collect(), options }
            }
            Self::Hunt { arena, chasers } => MatchPlan::Hunt { arena: *arena, players: controllers.collect(), chasers },
            Self::Campaign { stage } => MatchPlan::Campaign(CampaignRun::new(stage, players.len())),
            Self::Versus(_) => return None,
        })
    }

    /// As guests are shown it.
    pub(super) fn in_brief(&self) -> Self {
        let mut brief = self.clone();
        if let Self::Battle { arena: ArenaChoice::Among(arenas), .. } = &mut brief {
            arenas.truncate(ARENAS_SHOWN);
        }
        brief
    }

    pub(super) fn is_sound(&self) -> bool {
        match self {
            Self::Battle { arena: ArenaChoice::Among(arenas), .. } => (1..=ARENAS_SHOWN).contains(&arenas.len()),
            Self::Campaign { stage } => *stage < STAGES.len(),
            _ => true,
        }
    }
}
