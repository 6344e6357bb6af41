//! `bomber league`

use std::{cmp::Reverse, path::PathBuf, time::Instant};

use indicatif::ProgressBar;
use serde::Serialize;

use super::{
    contest::{Contestants, ThreadsArgument, arena_by_seed},
    output::{Failure, Format, counted},
};
use crate::{
    bomber::league::{self, League},
    ecs::StateHash,
    store::printable,
};

const MOST_PLAYERS: usize = 32;

/// Play every pair of players on several arenas, and rate them
#[derive(clap::Args)]
pub struct Command {
    /// Two to 32 of idle, random, easy, normal, hard, expert, master and exec:COMMAND
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B,…")]
    players: Vec<String>,
    /// Built-in names or files; random is a new arena every round
    #[arg(long, value_delimiter = ',', value_name = "A,B,…", default_value = "classic,duel,meadow,random")]
    arenas: Vec<PathBuf>,
    /// For each pair on each arena; an even number gives both each spawn as often
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: ThreadsArgument,
}

#[derive(Serialize)]
struct Report {
    rounds: u64,
    seconds: f64,
    hash: StateHash,
    /// In the order of `--players`.
    players: Vec<PlayerReport>,
}

#[derive(Serialize)]
struct PlayerReport {
    name: String,
    elo: i32,
    /// With 95% confidence.
    elo_interval: [i32; 2],
    wins: u64,
    draws: u64,
    losses: u64,
    wins_against: Vec<u64>,
    forfeit: Option<String>,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let (contestants, players) = (Contestants::named(&self.players)?, self.players.len());
        if !(2..=MOST_PLAYERS).contains(&players) {
            return Err(Failure::BadInput(format!(
                "--players: this needs 2 to {MOST_PLAYERS} players, but has {players}"
            )));
        }
        let arenas = self.arenas.iter().map(|name| arena_by_seed(name, 2, self.seed)).collect::<Result<Vec<_>, _>>()?;
        let pool = self.threads.pool()?;
        let rounds = (players * (players - 1) / 2) as u64 * arenas.len() as u64 * u64::from(self.rounds);
        let (progress, started) = (ProgressBar::new(rounds), Instant::now());
        let Contestants { controllers, programs } = &contestants;
        let league = pool.install(|| {
            league::play(controllers, programs, &arenas, self.rounds.into(), self.seed, || progress.inc(1))
        });
        progress.finish_and_clear();
        let seconds = started.elapsed().as_secs_f64();
        let report = Report { rounds, seconds, hash: league.hash, players: PlayerReport::all(&contestants, &league) };
        contestants.tell_forfeits("league")?;
        format.print(&report, || report.table())
    }
}

impl PlayerReport {
    fn all(contestants: &Contestants, league: &League) -> Vec<Self> {
        let report = |(player, (elo, margin)): (usize, (f64, f64))| Self {
            name: contestants.name(player),
            elo: elo.round() as i32,
            elo_interval: [elo - margin, elo + margin].map(|end| end.round() as i32),
            wins: league.wins[player].iter().sum(),
            draws: league.draws[player].iter().sum(),
            losses: league.wins.iter().map(|theirs| theirs[player]).sum(),
            wins_against: league.wins[player].clone(),
            forfeit: contestants.forfeit(player),
        };
        league.ratings().into_iter().enumerate().map(report).collect()
    }
}

impl Report {
    /// The strongest first, with the wins and losses against each rank.
    fn table(&self) -> Vec<String> {
        let mut ranked: Vec<_> = self.players.iter().enumerate().collect();
        ranked.sort_by_key(|(_, player)| Reverse(player.elo));
        let width = self.players.iter().map(|player| player.name.chars().count()).max().unwrap_or(0).max(6);
        let ranks: String = (1..=ranked.len()).map(|rank| format!(" {:>9}", format!("v {rank}"))).collect();
        let mut lines = vec![format!("    {:<width$}    Elo  95% interval    won  drawn   lost{ranks}", "player")];
        for (rank, &(index, player)) in (1..).zip(&ranked) {
            let PlayerReport { elo, elo_interval: [low, high], wins, draws, losses, .. } = player;
            let against = |&(rival, theirs): &(usize, &PlayerReport)| {
                let score = format!("{}–{}", player.wins_against[rival], theirs.wins_against[index]);
                format!(" {:>9}", if rival == index { "·" } else { &score })
            };
            let (name, interval) = (printable(&player.name), format!("{low}–{high}"));
            let scores: String = ranked.iter().map(against).collect();
            lines.push(format!(
                "{rank:>2}  {name:<width$} {elo:>6} {interval:>13} {wins:>6} {draws:>6} {losses:>6}{scores}"
            ));
        }
        lines.push(format!(
            "\n{} in {:.2} s; hash {}",
            counted(self.rounds as usize, "round"),
            self.seconds,
            self.hash
        ));
        lines
    }
}
