//! Each seat's results over the rounds of a match.

use serde::{Deserialize, Serialize};

use crate::bomber::sim::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
