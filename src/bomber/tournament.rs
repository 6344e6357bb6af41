//! Many rounds of bots against each other, on as many threads as there are, with one result.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use rayon::prelude::*;

use super::{
    ai::bots::Stopwatch,
    game::{Fixture, Game},
    outside::Programs,
    recording::Take,
    sim::{
        bodies::Player,
        harm::{Cause, Dead},
        round::{Outcome, Round},
        time::Tick,
    },
    tape::Tape,
};
use crate::ecs::{Dice, StateHash};

/// One seat's results.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub kills: u32,
    pub self_kills: u32,
    pub team_kills: u32,
}

impl Tally {
    /// For one from a file: so far from overflowing that play can go on.
    pub fn is_plausible(&self) -> bool {
        [self.wins, self.kills, self.self_kills, self.team_kills].iter().all(|&count| count <= u16::MAX.into())
    }

    /// Adds a finished round to the tallies, which are by seat.
    pub fn add_round<'a>(
        tallies: &mut [Self],
        outcome: Outcome,
        players: impl IntoIterator<Item = (&'a Player, Option<&'a Dead>)>,
    ) {
        for (&player, dead) in players {
            tallies[player.seat.index()].wins += u32::from(outcome == Outcome::Won(player.team));
            match dead.map(|dead| dead.cause) {
                Some(Cause::Flame(Some(killer))) if killer == player => tallies[killer.seat.index()].self_kills += 1,
                Some(Cause::Flame(Some(killer))) if killer.team == player.team => {
                    tallies[killer.seat.index()].team_kills += 1
                }
                Some(Cause::Flame(Some(killer))) => tallies[killer.seat.index()].kills += 1,
                Some(Cause::Hole) => tallies[player.seat.index()].self_kills += 1,
                _ => {}
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Standings {
    pub draws: u32,
    pub deaths: u32,
    /// Before sudden death started.
    pub early_deaths: u32,
    /// Of live play, in all rounds together.
    pub ticks: u64,
    /// Of the final states of all rounds, in order.
    pub hash: StateHash,
    pub tallies: Vec<Tally>,
    /// By seat.
    pub searches: Vec<Histogram>,
    /// How often each seat outlived each opponent, with half for dying in the same tick.
    pub outlived: Vec<Vec<f64>>,
    /// The rounds in order, if they were recorded.
    pub takes: Vec<Take>,
}

struct RoundReport {
    outcome: Outcome,
    ticks: u32,
    deadline: Tick,
    hash: StateHash,
    players: Vec<(Player, Option<Dead>)>,
    searches: Vec<(Player, Duration)>,
    take: Option<Take>,
}

/// Rounds are played in batches of this many, so that memory does not grow with their number.
const BATCH: u32 = 256;

/// Plays on the current rayon pool. `fixture` makes a round from its seed; spawns rotate.
pub fn play(
    rounds: u32,
    seed: u64,
    records: bool,
    programs: &Programs,
    fixture: impl Fn(u64) -> Fixture + Sync,
    on_round: impl Fn() + Sync,
) -> Standings {
    let seats = fixture(seed).controllers.len();
    let mut standings = Standings {
        draws: 0,
        deaths: 0,
        early_deaths: 0,
        ticks: 0,
        hash: StateHash::default(),
        takes: Vec::new(),
        tallies: vec![Tally::default(); seats],
        searches: vec![Histogram::default(); seats],
        outlived: vec![vec![0.0; seats]; seats],
    };

    let play_round = |game: &mut Game, round: u32| {
        let mut fixture = fixture(Dice::stream(seed, round.into()).seed());
        fixture.setup = fixture.setup.without_countdown();
        fixture.setup.rotate_spawns(round as usize);
        game.world.insert_resource(Programs { lockstep: true, ..programs.clone() });
        if records {
            game.world.insert_resource(Tape::default());
        }
        let report = report_round(game, &fixture);
        on_round();
        report
    };
    for first in (0..rounds).step_by(BATCH as usize) {
        let batch = first..rounds.min(first.saturating_add(BATCH));
        for report in batch.into_par_iter().map_init(Game::default, play_round).collect::<Vec<_>>() {
            standings.add(report);
        }
    }

    standings
}

impl Standings {
    fn add(&mut self, report: RoundReport) {
        self.takes.extend(report.take);
        self.draws += u32::from(!matches!(report.outcome, Outcome::Won(_)));
        self.ticks += u64::from(report.ticks);
        self.hash = self.hash.and(report.hash);
        Tally::add_round(
            &mut self.tallies,
            report.outcome,
            report.players.iter().map(|(player, dead)| (player, dead.as_ref())),
        );
        report.searches.iter().for_each(|&(player, spent)| self.searches[player.seat.index()].add(spent));
        let end = |dead: Option<Dead>| dead.map_or(Tick::NEVER, |dead| dead.since);
        for &(player, dead) in &report.players {
            self.deaths += u32::from(dead.is_some());
            self.early_deaths += u32::from(end(dead) < report.deadline);
            for &(other, theirs) in report.players.iter().filter(|(other, _)| other.team != player.team) {
                self.outlived[player.seat.index()][other.seat.index()] +=
                    f64::from(end(dead).cmp(&end(theirs)) as i8 + 1) / 2.0;
            }
        }
    }
}

fn report_round(game: &mut Game, fixture: &Fixture) -> RoundReport {
    game.load(fixture);
    game.world.insert_resource(Stopwatch { now: Instant::now, searches: Vec::new() });
    let outcome = game.play_out();
    let take = game.world.contains_resource::<Tape>().then(|| Take::capture(fixture, &mut game.world));
    let mut players = game.world.query::<(&Player, Option<&Dead>)>();
    RoundReport {
        outcome,
        ticks: game.now().0,
        deadline: game.world.resource::<Round>().deadline.unwrap_or(Tick::NEVER),
        hash: take.as_ref().map_or_else(|| game.hash(), |take| take.hash),
        take,
        players: players.iter(&game.world).map(|(&player, dead)| (player, dead.copied())).collect(),
        searches: std::mem::take(&mut game.world.resource_mut::<Stopwatch>().searches),
    }
}

/// How many searches took each number of microseconds, rounded up.
#[derive(Clone, Debug, Default)]
pub struct Histogram(std::collections::BTreeMap<u64, u64>);

impl Histogram {
    fn add(&mut self, spent: Duration) {
        *self.0.entry((spent.as_nanos() as u64).div_ceil(1000)).or_default() += 1;
    }

    pub fn total(&self) -> Duration {
        Duration::from_micros(self.0.iter().map(|(micros, count)| micros * count).sum())
    }

    /// The time within which 99 of 100 searches ended.
    pub fn p99(&self) -> Duration {
        let rank = (self.0.values().sum::<u64>() * 99).div_ceil(100);
        let mut seen = 0;
        let reached = self.0.iter().find(|&(_, count)| {
            seen += count;
            seen >= rank
        });
        Duration::from_micros(reached.map_or(0, |(&micros, _)| micros))
    }
}
