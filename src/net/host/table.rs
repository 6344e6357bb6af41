//! The match that a room is playing, of either game.

use std::time::Duration;

use super::{
    bomber::BomberTable,
    link::{Link, Outbox},
    members::Members,
    versus::VersusTable,
};
use crate::{
    bomber::outside::Programs,
    net::{Entry, GameChoice, MemberId},
};

pub enum Table {
    Bomber(Box<BomberTable>),
    Versus(Box<VersusTable>),
}

impl Table {
    pub fn new(game: &GameChoice, players: Vec<Entry>, programs: &Programs, seed: u64, now: Duration) -> Self {
        match (game, game.plan(&players)) {
            (&GameChoice::Versus(rules), _) => Self::Versus(Box::new(VersusTable::new(players, rules, seed, now))),
            (_, plan) => {
                let plan = plan.expect("every other game is Bomber");
                Self::Bomber(Box::new(BomberTable::new(plan, players, programs.clone(), seed, now)))
            }
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Bomber(table) => table.is_over(),
            Self::Versus(table) => table.is_over(),
        }
    }

    /// All that it takes to follow the match from its start.
    pub fn send_to(&mut self, id: MemberId, link: &mut Link, outbox: &mut Outbox) {
        match self {
            Self::Bomber(table) => table.send_to(id, link, outbox),
            Self::Versus(table) => outbox.tell(link.peer, &table.so_far()),
        }
    }

    pub fn update(&mut self, now: Duration, members: &mut Members, outbox: &mut Outbox) {
        match self {
            Self::Bomber(table) => table.update(now, members, outbox),
            Self::Versus(table) => table.update(now, members, outbox),
        }
    }
}
