//! The last line of a round, for a program that asked for it.

use serde::Serialize;

use crate::bomber::sim::{harm::Cause, prelude::*};

#[derive(Serialize)]
pub struct Ending {
    outcome: &'static str,
    tick: Tick,
    you: Seat,
    death: Option<Demise>,
}

#[derive(Serialize)]
struct Demise {
    tick: Tick,
    cause: &'static str,
    by: Option<Seat>,
}

impl Ending {
    pub fn of(outcome: Outcome, tick: Tick, player: Player, dead: Option<&Dead>) -> Self {
        let outcome = match outcome {
            Outcome::Won(team) if team == player.team => "won",
            Outcome::Cleared => "won",
            Outcome::Won(_) | Outcome::Lost | Outcome::TimeUp => "lost",
            Outcome::Draw | Outcome::BurnedOut => "draw",
        };
        Self { outcome, tick, you: player.seat, death: dead.map(Demise::of) }
    }
}

impl Demise {
    fn of(dead: &Dead) -> Self {
        let (cause, by) = match dead.cause {
            Cause::Flame(owner) => ("flame", owner.map(|owner| owner.seat)),
            Cause::Monster(_) => ("monster", None),
            Cause::Hole => ("hole", None),
            Cause::Steel => ("steel", None),
            Cause::Resigned => ("resigned", None),
        };
        Self { tick: dead.since, cause, by }
    }
}
