//! Many rounds of bots against each other, on as many threads as there are, with one result.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rayon::prelude::*;

use super::{
    ai::bots::Stopwatch,
    outside::Programs,
    play::{Controller, Game, InputLog, RoundConfig, RoundRecord, Tally},
    sim::prelude::*,
};
use crate::ecs::{Dice, StateHash};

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
    pub records: Vec<RoundRecord>,
}

struct RoundReport {
    outcome: Outcome,
    ticks: u32,
    deadline: Tick,
    hash: StateHash,
    players: Vec<(Player, Option<Dead>)>,
    deaths: Vec<Death>,
    searches: Vec<(Player, Duration)>,
    record: Option<RoundRecord>,
}

/// Rounds are played in batches of this many, so that memory does not grow with their number.
const BATCH: u32 = 256;

/// Plays on the current rayon pool. `config` makes a round from its seed; spawns rotate.
pub fn play(
    rounds: u32,
    seed: u64,
    is_recorded: bool,
    programs: &Programs,
    config: impl Fn(u64) -> RoundConfig + Sync,
    on_round: impl Fn() + Sync,
) -> Standings {
    let controllers = config(seed).controllers;
    let seats = controllers.len();
    let mut standings = Standings {
        draws: 0,
        deaths: 0,
        early_deaths: 0,
        ticks: 0,
        hash: StateHash::default(),
        records: Vec::new(),
        tallies: vec![Tally::default(); seats],
        searches: vec![Histogram::default(); seats],
        outlived: vec![vec![0.0; seats]; seats],
    };

    // A world takes as long to make as a short round takes to play.
    let spare_games = Mutex::new(Vec::<Game>::new());
    let spare_games = || spare_games.lock().expect("no round is played under the lock");
    let play_round = |round: u32| {
        let spare = spare_games().pop();
        let mut game = spare.unwrap_or_default();
        let mut config = config(Dice::stream(seed, round.into()).seed());
        config.setup = config.setup.without_countdown();
        config.setup.rotate_spawns(round as usize);
        game.world.insert_resource(Programs { lockstep: true, ..programs.clone() });
        if is_recorded {
            game.world.insert_resource(InputLog::default());
        }
        let report = report_round(&mut game, &config);
        spare_games().push(game);
        on_round();
        report
    };
    let mut played = 0;
    while played < rounds {
        // One process plays one round at a time, and only the first round tells whether a program wants that.
        let is_alone = controllers.iter().any(
            |player| matches!(player, Controller::Outside(id) if played == 0 || programs.list[id.0].awaits_a_round()),
        );
        let batch = played..rounds.min(played.saturating_add(if is_alone { 1 } else { BATCH }));
        played = batch.end;
        for report in batch.into_par_iter().map(play_round).collect::<Vec<_>>() {
            standings.add(report);
        }
    }

    standings
}

impl Standings {
    fn add(&mut self, report: RoundReport) {
        self.records.extend(report.record);
        self.draws += u32::from(!matches!(report.outcome, Outcome::Won(_)));
        self.ticks += u64::from(report.ticks);
        self.hash = self.hash.and(report.hash);
        let players = report.players.iter().map(|&(player, _)| player);
        Tally::add_round(&mut self.tallies, report.outcome, players, &report.deaths);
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

fn report_round(game: &mut Game, config: &RoundConfig) -> RoundReport {
    game.load(config);
    game.world.insert_resource(Stopwatch { now: Instant::now, searches: Vec::new() });
    let outcome = game.play_out();
    let record = game.world.contains_resource::<InputLog>().then(|| RoundRecord::capture(config, &mut game.world));
    let mut players = game.world.query::<(&Player, Option<&Dead>)>();
    RoundReport {
        outcome,
        ticks: game.now().0,
        deadline: game.world.resource::<Round>().deadline.unwrap_or(Tick::NEVER),
        hash: record.as_ref().map_or_else(|| game.hash(), |record| record.hash),
        record,
        players: players.iter(&game.world).map(|(&player, dead)| (player, dead.copied())).collect(),
        deaths: Death::all(&mut game.world),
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
