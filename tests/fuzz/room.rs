//! What both targets start from.

use fuseflood::{
    bomber::{
        ai::bots::Level,
        arena::built_in,
        play::{ArenaChoice, BattleOptions},
        sim::prelude::Team,
    },
    drops::board::Rules,
    net::{GameChoice, Hello, Offer, PROTOCOL, Party, Person, Secret, Slot},
};

/// Each kind of game in turn.
pub fn offer(kind: u8) -> Offer {
    let arena = Box::new(built_in("classic", 0).expect("it is built in"));
    let game = match kind % 4 {
        0 => GameChoice::Battle {
            arena: ArenaChoice::Fixed(arena),
            options: BattleOptions::default(),
            has_teams: kind > 127,
        },
        1 => GameChoice::Hunt { arena, chasers: 2 },
        2 => GameChoice::Campaign { stage: 0 },
        _ => GameChoice::Versus(Rules::Splash),
    };
    Offer { game, slots: vec![Slot::Open, Slot::Open, Slot::Bot(Level::Random, Team(1))], starts_when_full: false }
}

pub fn party(others: u8) -> Party {
    Party { others: vec![Person::default(); usize::from(others % 10)], only_watches: others > 200, ..Party::default() }
}

pub fn hello(secret: Option<Secret>, passes: Vec<Secret>, others: u8) -> Hello {
    Hello { protocol: PROTOCOL, secret, passes, party: party(others) }
}
