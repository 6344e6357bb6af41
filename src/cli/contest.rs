//! What `bomber match` and `bomber league` share.

use std::{io::Write, path::Path};

use super::{
    arguments::{check_seats, seat_players},
    output::Failure,
};
use crate::{
    bomber::{
        arena::{Arena, GENERATED, generate, open_arena},
        outside::{Program, Programs},
        play::Controller,
    },
    store::printable,
};

#[derive(clap::Args)]
pub struct ThreadsArgument {
    /// The result is the same on any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl ThreadsArgument {
    pub fn pool(&self) -> Result<rayon::ThreadPool, Failure> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into()).build();
        pool.map_err(|error| Failure::Unavailable(format!("cannot start the threads: {error}")))
    }
}

/// Opens an arena, and gives it for each round's seed.
pub fn arena_by_seed(name: &Path, seats: usize, seed: u64) -> Result<impl Fn(u64) -> Arena + Sync + use<>, Failure> {
    let (arena, is_generated) = (open_arena(name, seed)?, name.as_os_str() == GENERATED);
    check_seats(seats, 2, &arena)?;
    Ok(move |seed| if is_generated { generate(seed) } else { arena.clone() })
}

/// Bots and programs.
pub struct Contestants {
    pub controllers: Vec<Controller>,
    pub programs: Programs,
}

impl Contestants {
    pub fn named(names: &[String]) -> Result<Self, Failure> {
        let (controllers, programs) = seat_players(names)?;
        if controllers.contains(&Controller::Human) {
            return Err(Failure::BadInput(
                "--players: a match has no window for a human; use `bomber play`".to_owned(),
            ));
        }
        Ok(Self { controllers, programs })
    }

    fn program(&self, player: usize) -> Option<&Program> {
        if let Controller::Outside(id) = self.controllers[player] { Some(&self.programs.list[id.0]) } else { None }
    }

    pub fn name(&self, player: usize) -> String {
        let built_in = || self.controllers[player].name().to_owned();
        self.program(player).map_or_else(built_in, |program| format!("exec:{}", program.command))
    }

    pub fn forfeit(&self, player: usize) -> Option<String> {
        self.program(player)?.forfeit.get().map(ToString::to_string)
    }

    pub fn tell_forfeits(&self, contest: &str) -> Result<(), Failure> {
        for player in 0..self.controllers.len() {
            if let Some(reason) = self.forfeit(player) {
                let line = format!("{} forfeited the {contest}: {reason}", self.name(player));
                writeln!(std::io::stderr(), "{}", printable(&line))?;
            }
        }
        Ok(())
    }
}
