//! Each seat's results over the rounds of a match.

use serde::{Deserialize, Serialize};

use crate::bomber::sim::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub kills: u32,
    pub self_kills: u32,
    pub team_kills: u32,
    #[serde(default)]
    pub deaths: u32,
    /// The sum of the rounds' scores, in a mode that has them.
    #[serde(default)]
    pub score: u32,
}

impl Tally {
    /// For one from a file: so far from overflowing that play can go on.
    pub fn is_plausible(&self) -> bool {
        let counts = [self.wins, self.kills, self.self_kills, self.team_kills, self.deaths];
        counts.iter().all(|&count| count <= u16::MAX.into()) && self.score <= u32::MAX / 2
    }

    /// Adds a finished round to the tallies, which are by seat.
    pub fn add_round(
        tallies: &mut [Self],
        outcome: Outcome,
        players: impl IntoIterator<Item = Player>,
        deaths: &[Death],
    ) {
        for player in players {
            tallies[player.seat.index()].wins += u32::from(outcome == Outcome::Won(player.team));
        }
        for &Death { player, dead } in deaths {
            tallies[player.seat.index()].deaths += 1;
            match dead.cause {
                Cause::Flame(Some(killer)) if killer == player => tallies[killer.seat.index()].self_kills += 1,
                Cause::Flame(Some(killer)) if killer.team == player.team => {
                    tallies[killer.seat.index()].team_kills += 1
                }
                Cause::Flame(Some(killer)) => tallies[killer.seat.index()].kills += 1,
                Cause::Hole => tallies[player.seat.index()].self_kills += 1,
                _ => {}
            }
        }
    }

    /// The higher stands higher on the podium.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.wins, self.score, self.kills, std::cmp::Reverse((self.deaths, self.self_kills)))
    }
}
