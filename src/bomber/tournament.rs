//! Many rounds of bots against each other, on as many threads as there are, with one result.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use rayon::prelude::*;

use super::{
    ai::bots::Stopwatch,
    game::{Fixture, Game},
    sim::{
        bodies::Player,
        harm::{Cause, Dead},
        round::Outcome,
    },
};
use crate::ecs::{Dice, StateHash};

/// One seat's results.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub kills: u32,
    pub self_kills: u32,
    pub team_kills: u32,
}

impl Tally {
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
    /// Of live play, in all rounds together.
    pub ticks: u64,
    /// Of the final states of all rounds, in order.
    pub hash: StateHash,
    pub tallies: Vec<Tally>,
    /// By seat: the time within which 99 of 100 searches ended.
    pub search_p99: Vec<Duration>,
}

struct RoundReport {
    outcome: Outcome,
    ticks: u32,
    hash: StateHash,
    players: Vec<(Player, Option<Dead>)>,
    searches: Vec<(Player, Duration)>,
}

/// Rounds are played in batches of this many, so that memory does not grow with their number.
const BATCH: u32 = 256;

/// Plays on the current rayon pool. `fixture` makes a round from its seed; spawns rotate.
pub fn play(rounds: u32, seed: u64, fixture: impl Fn(u64) -> Fixture + Sync, on_round: impl Fn() + Sync) -> Standings {
    let seats = fixture(seed).controllers.len();
    let mut standings = Standings {
        draws: 0,
        ticks: 0,
        hash: StateHash::of(&()),
        tallies: vec![Tally::default(); seats],
        search_p99: Vec::new(),
    };
    let mut searches = vec![Histogram::default(); seats];
    let play_round = |game: &mut Game, round: u32| {
        let mut fixture = fixture(Dice::stream(seed, round.into()).seed());
        fixture.setup = fixture.setup.without_countdown();
        fixture.setup.rotate_spawns(round as usize);
        let report = report_round(game, &fixture);
        on_round();
        report
    };
    for first in (0..rounds).step_by(BATCH as usize) {
        let batch = first..rounds.min(first.saturating_add(BATCH));
        for report in batch.into_par_iter().map_init(Game::default, play_round).collect::<Vec<_>>() {
            standings.draws += u32::from(!matches!(report.outcome, Outcome::Won(_)));
            standings.ticks += u64::from(report.ticks);
            standings.hash = StateHash::of(&(standings.hash, report.hash));
            Tally::add_round(
                &mut standings.tallies,
                report.outcome,
                report.players.iter().map(|(player, dead)| (player, dead.as_ref())),
            );
            report.searches.iter().for_each(|&(player, spent)| searches[player.seat.index()].add(spent));
        }
    }
    standings.search_p99 = searches.iter().map(Histogram::p99).collect();
    standings
}

fn report_round(game: &mut Game, fixture: &Fixture) -> RoundReport {
    game.load(fixture);
    game.world.insert_resource(Stopwatch { now: Instant::now, searches: Vec::new() });
    let outcome = game.play_out();
    let mut players = game.world.query::<(&Player, Option<&Dead>)>();
    RoundReport {
        outcome,
        ticks: game.now().0,
        hash: game.hash(),
        players: players.iter(&game.world).map(|(&player, dead)| (player, dead.copied())).collect(),
        searches: std::mem::take(&mut game.world.resource_mut::<Stopwatch>().searches),
    }
}

/// How many searches took each whole number of microseconds.
#[derive(Clone, Default)]
struct Histogram(std::collections::BTreeMap<u64, u64>);

impl Histogram {
    fn add(&mut self, spent: Duration) {
        *self.0.entry(spent.as_micros() as u64).or_default() += 1;
    }

    fn p99(&self) -> Duration {
        let rank = (self.0.values().sum::<u64>() * 99).div_ceil(100);
        let mut seen = 0;
        let reached = self.0.iter().find(|&(_, count)| {
            seen += count;
            seen >= rank
        });
        Duration::from_micros(reached.map_or(0, |(&micros, _)| micros))
    }
}
