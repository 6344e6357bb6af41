//! Duels between every pair of players, over several arenas.

use super::{
    arena::Arena,
    outside::Programs,
    play::{Controller, RoundConfig},
    ratings::{elo, elo_margins},
    tournament,
};
use crate::ecs::{Dice, StateHash};

#[derive(Clone, Debug)]
pub struct League {
    /// `wins[a][b]` is how often a beat b.
    pub wins: Vec<Vec<u64>>,
    pub draws: Vec<Vec<u64>>,
    /// Of the final states of all rounds, in order.
    pub hash: StateHash,
}

/// Each pair plays `rounds` on each arena, which is made from a round's seed. All pairs have the same seeds.
pub fn play(
    players: &[Controller],
    programs: &Programs,
    arenas: &[impl Fn(u64) -> Arena + Sync],
    rounds: u32,
    seed: u64,
    on_round: impl Fn() + Sync,
) -> League {
    let nothing = vec![vec![0; players.len()]; players.len()];
    let mut league = League { wins: nothing.clone(), draws: nothing, hash: StateHash::default() };
    for (stream, arena) in (0..).zip(arenas) {
        let seed = Dice::stream(seed, stream).seed();
        for (a, b) in (0..players.len()).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let config = |seed| RoundConfig::battle(arena(seed), vec![players[a], players[b]], seed);
            let standings = tournament::play(rounds, seed, false, programs, config, &on_round);
            for (tally, (player, rival)) in standings.tallies.iter().zip([(a, b), (b, a)]) {
                league.wins[player][rival] += u64::from(tally.wins);
                league.draws[player][rival] += u64::from(standings.draws);
            }
            league.hash = league.hash.and(standings.hash);
        }
    }
    league
}

impl League {
    /// Each player's Elo, and how far its 95% interval reaches to either side.
    pub fn ratings(&self) -> Vec<(f64, f64)> {
        let row = |(wins, draws): (&Vec<u64>, &Vec<u64>)| {
            wins.iter().zip(draws).map(|(&wins, &draws)| wins as f64 + draws as f64 / 2.0).collect()
        };
        let points: Vec<Vec<f64>> = self.wins.iter().zip(&self.draws).map(row).collect();
        let ratings = elo(&points);
        let margins = elo_margins(&points, &ratings);
        ratings.into_iter().zip(margins).collect()
    }
}
