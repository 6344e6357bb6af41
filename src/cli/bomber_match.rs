//! `bomber match`

use std::{path::PathBuf, time::Instant};

use indicatif::ProgressBar;
use serde::Serialize;

use super::{
    arguments::{RecordArgument, cannot_write},
    contest::{Contestants, ThreadsArgument, arena_by_seed},
    output::{Failure, Format, counted},
};
use crate::{
    bomber::{
        play::{MAX_ROUNDS, RoundConfig},
        ratings::{confidence_interval, elo},
        sim::bodies::Team,
        tournament::{self, Standings},
    },
    ecs::StateHash,
    replay::{Recording, Replay},
    store::printable,
};

/// Play bots against each other without a window, rotating the spawns
#[derive(clap::Args)]
pub struct Command {
    /// Two to eight of idle, random, easy, normal, hard, expert, master and exec:COMMAND
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B,…")]
    players: Vec<String>,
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
    #[command(flatten)]
    threads: ThreadsArgument,
    #[command(flatten)]
    record: RecordArgument,
}

#[derive(Serialize)]
struct Report {
    rounds: u32,
    draws: u32,
    deaths: u32,
    deaths_before_sudden_death: u32,
    ticks: u64,
    seconds: f64,
    hash: StateHash,
    players: Vec<PlayerReport>,
}

#[derive(Serialize)]
struct PlayerReport {
    name: String,
    wins: u32,
    win_rate: f64,
    /// With 95% confidence.
    win_rate_interval: [f64; 2],
    elo: i32,
    forfeit: Option<String>,
    kills: u32,
    self_kills: u32,
    team_kills: u32,
    decide_p99_us: u64,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let contestants = Contestants::named(&self.players)?;
        self.check_teams()?;
        let arena = arena_by_seed(&self.arena, self.players.len(), self.seed)?;
        let record = self.record.checked()?;
        if record.is_some() && self.rounds as usize > MAX_ROUNDS {
            return Err(Failure::BadInput(format!("--record: a replay holds at most {MAX_ROUNDS} rounds")));
        }
        let pool = self.threads.pool()?;
        let config = |seed| {
            let mut config = RoundConfig::battle(arena(seed), contestants.controllers.clone(), seed);
            config.setup.entrants.iter_mut().zip(&self.teams).for_each(|(entrant, &team)| entrant.team = Team(team));
            config
        };
        let progress = ProgressBar::new(self.rounds.into());
        let started = Instant::now();
        let standings = pool.install(|| {
            tournament::play(self.rounds, self.seed, record.is_some(), &contestants.programs, config, || {
                progress.inc(1)
            })
        });
        progress.finish_and_clear();
        let report = self.report(&contestants, &standings, started.elapsed().as_secs_f64());
        contestants.tell_forfeits("match")?;
        let saved = record.map_or(Ok(()), |path| {
            Replay::new(Recording::of_match(standings.records)).save(&path).map_err(|cause| cannot_write(&path, &cause))
        });
        let printed = format.print(&report, || report.table());
        saved.and(printed)
    }

    fn check_teams(&self) -> Result<(), Failure> {
        let (players, teams) = (self.players.len(), self.teams.len());
        Err(Failure::BadInput(match self.teams.first() {
            Some(_) if teams != players => {
                format!("--teams: there are {players} players, but {}", counted(teams, "team number"))
            }
            Some(first) if self.teams.iter().all(|team| team == first) => {
                "--teams: everyone is on the same team".to_owned()
            }
            _ => return Ok(()),
        }))
    }

    fn report(&self, contestants: &Contestants, standings: &Standings, seconds: f64) -> Report {
        let ratings = elo(&standings.outlived);
        let player = |seat: usize| {
            let tally = &standings.tallies[seat];
            PlayerReport {
                name: contestants.name(seat),
                forfeit: contestants.forfeit(seat),
                win_rate: f64::from(tally.wins) / f64::from(self.rounds),
                win_rate_interval: confidence_interval(tally.wins, self.rounds),
                elo: ratings[seat].round() as i32,
                wins: tally.wins,
                kills: tally.kills,
                self_kills: tally.self_kills,
                team_kills: tally.team_kills,
                decide_p99_us: standings.searches[seat].p99().as_micros() as u64,
            }
        };
        let players = (0..self.players.len()).map(player).collect();
        Report {
            rounds: self.rounds,
            draws: standings.draws,
            deaths: standings.deaths,
            deaths_before_sudden_death: standings.early_deaths,
            ticks: standings.ticks,
            seconds,
            hash: standings.hash,
            players,
        }
    }
}

impl Report {
    fn table(&self) -> Vec<String> {
        let width = self.players.iter().map(|player| player.name.chars().count()).max().unwrap_or(0).max(6);
        let mut lines = vec![format!(
            "{:<width$}   wins    rate  95% interval    Elo  kills  self-kills  team kills  decide p99",
            "player"
        )];
        for player in &self.players {
            let PlayerReport { wins, elo, kills, self_kills, team_kills, decide_p99_us, .. } = player;
            let (name, rate, [low, high]) =
                (printable(&player.name), 100.0 * player.win_rate, player.win_rate_interval.map(|share| 100.0 * share));
            let record = format!("{wins:>6} {rate:>6.1}% {:>13} {elo:>6}", format!("{low:.1}–{high:.1}%"));
            lines.push(format!(
                "{name:<width$} {record} {kills:>6} {self_kills:>11} {team_kills:>11} {decide_p99_us:>8} µs"
            ));
        }
        let (rounds, draws) = (counted(self.rounds as usize, "round"), counted(self.draws as usize, "draw"));
        lines.push(format!(
            "\n{rounds}, {draws}; {} of {} deaths before sudden death",
            self.deaths_before_sudden_death, self.deaths
        ));
        lines.push(format!("{} ticks in {:.2} s; hash {}", self.ticks, self.seconds, self.hash));
        lines
    }
}
