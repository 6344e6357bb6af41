//! `bomber play`

use std::path::PathBuf;

use super::{
    arguments::{RecordArgument, check_seats, seat_players},
    output::Failure,
    window,
};
use crate::{
    Launch,
    bomber::{
        ai::bots::Level,
        arena::{GENERATED, open_arena},
        play::{ArenaChoice, Controller, MatchPlan},
    },
};

const DEFAULT_SEATS: usize = 4;

/// Open the window straight into a match
#[derive(clap::Args)]
pub struct Command {
    /// A built-in name or a file. One with bombs and no spawns, such as chain, plays out by itself
    #[arg(long, default_value = "classic")]
    arena: PathBuf,
    /// Each is human, idle, random, easy, normal, hard, expert, master or exec:COMMAND [default: human and up to three normal]
    #[arg(long, value_delimiter = ',', value_name = "A,B,…")]
    players: Vec<String>,
    /// Play together against this many chasers, instead of against each other
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=32))]
    chasers: Option<u8>,
    /// Rounds to win the match
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "chasers")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=9))]
    wins: u8,
    /// Makes the match repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    record: RecordArgument,
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        let seed = self.seed.unwrap_or_else(rand::random);
        let arena = open_arena(&self.arena, seed)?;
        let (mut players, programs) = seat_players(&self.players)?;
        let spawns = arena.spawns().len();
        let is_hunt = self.chasers.is_some() || (!arena.monsters.is_empty() && self.players.len() < 2);
        let plan = if spawns == 0 && !arena.bombs.is_empty() && self.players.is_empty() && !is_hunt {
            MatchPlan::Scenario(arena)
        } else {
            if players.is_empty() {
                players.push(Controller::Human);
                players
                    .resize(if is_hunt { 1 } else { spawns.clamp(2, DEFAULT_SEATS) }, Controller::Bot(Level::Normal));
            }
            check_seats(players.len(), if is_hunt { 1 } else { 2 }, &arena)?;
            match is_hunt {
                true => MatchPlan::Hunt { arena, players, chasers: self.chasers.unwrap_or(0).into() },
                false if self.arena.as_os_str() == GENERATED => {
                    MatchPlan::quick_battle(ArenaChoice::Generated, &players, self.wins)
                }
                false => MatchPlan::quick_battle(ArenaChoice::Fixed(Box::new(arena)), &players, self.wins),
            }
        };
        window::open(Launch::Bomber(Box::new(plan), programs), seed, self.record.checked()?)
    }
}
