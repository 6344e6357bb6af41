//! `bomber match`

use std::{path::PathBuf, time::Instant};

use indicatif::ProgressBar;
use serde::Serialize;

use super::{
    arguments::check_seats,
    output::{Failure, Format, counted},
};
use crate::{
    bomber::{
        arena::{GENERATED, generate, open_arena},
        game::{Controller, Fixture},
        sim::bodies::Team,
        tournament::{self, Standings},
    },
    ecs::StateHash,
};

/// Play bots against each other without a window, rotating the spawns
#[derive(clap::Args)]
pub struct Command {
    /// Two to eight of idle, random, easy and normal
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B,…")]
    players: Vec<Controller>,
    /// A team number for each player, such as 1,1,2,2 [default: everyone alone]
    #[arg(long, value_delimiter = ',', value_name = "T,T,…")]
    teams: Vec<u8>,
    /// A built-in name or a file; random is a new arena every round
    #[arg(long, default_value = "classic")]
    arena: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The result is the same on any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

#[derive(Serialize)]
struct Report {
    rounds: u32,
    draws: u32,
    ticks: u64,
    seconds: f64,
    hash: StateHash,
    players: Vec<PlayerReport>,
}

#[derive(Serialize)]
struct PlayerReport {
    name: &'static str,
    wins: u32,
    kills: u32,
    self_kills: u32,
    team_kills: u32,
    decide_p99_us: u64,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        self.check_players()?;
        let arena = open_arena(&self.arena, self.seed)?;
        check_seats(self.players.len(), 2, &arena)?;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into()).build();
        let pool = pool.map_err(|error| Failure::Unavailable(format!("cannot start the threads: {error}")))?;
        let fixture = |seed| {
            let arena = if self.arena.as_os_str() == GENERATED { generate(seed) } else { arena.clone() };
            let mut fixture = Fixture::battle(arena, self.players.clone(), seed);
            fixture.setup.entrants.iter_mut().zip(&self.teams).for_each(|(entrant, &team)| entrant.team = Team(team));
            fixture
        };
        let progress = ProgressBar::new(self.rounds.into());
        let started = Instant::now();
        let standings = pool.install(|| tournament::play(self.rounds, self.seed, fixture, || progress.inc(1)));
        progress.finish_and_clear();
        let report = self.report(&standings, started.elapsed().as_secs_f64());
        format.print(&report, || report.table())
    }

    fn check_players(&self) -> Result<(), Failure> {
        let (players, teams) = (self.players.len(), self.teams.len());
        Err(Failure::BadInput(match self.teams.first() {
            _ if self.players.contains(&Controller::Human) => {
                "--players: a match has no window for a human; use `bomber play`".to_owned()
            }
            Some(_) if teams != players => {
                format!("--teams: there are {players} players, but {}", counted(teams, "team number"))
            }
            Some(first) if self.teams.iter().all(|team| team == first) => {
                "--teams: everyone is on the same team".to_owned()
            }
            _ => return Ok(()),
        }))
    }

    fn report(&self, standings: &Standings, seconds: f64) -> Report {
        let player = |(seat, controller): (usize, &Controller)| {
            let tally = &standings.tallies[seat];
            PlayerReport {
                name: controller.name(),
                wins: tally.wins,
                kills: tally.kills,
                self_kills: tally.self_kills,
                team_kills: tally.team_kills,
                decide_p99_us: standings.search_p99[seat].as_micros() as u64,
            }
        };
        let players = self.players.iter().enumerate().map(player).collect();
        Report {
            rounds: self.rounds,
            draws: standings.draws,
            ticks: standings.ticks,
            seconds,
            hash: standings.hash,
            players,
        }
    }
}

impl Report {
    fn table(&self) -> Vec<String> {
        let mut lines = vec!["player    wins   kills  self-kills  team kills  decide p99".to_owned()];
        lines.extend(self.players.iter().map(
            |PlayerReport { name, wins, kills, self_kills, team_kills, decide_p99_us }| {
                format!("{name:<7} {wins:>6} {kills:>7} {self_kills:>11} {team_kills:>11} {decide_p99_us:>8} µs")
            },
        ));
        let (rounds, draws) = (counted(self.rounds as usize, "round"), counted(self.draws as usize, "draw"));
        lines.push(format!("\n{rounds}, {draws}; {} ticks in {:.2} s; hash {}", self.ticks, self.seconds, self.hash));
        lines
    }
}
