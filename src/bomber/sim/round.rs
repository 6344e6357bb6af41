//! The course of a round: countdown, live play, and how it ends.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{bombs::Planned, bricks::Exit, prelude::*};

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub goal: Goal,
    pub phase: Phase,
    /// When sudden death starts, a stage is lost, or the scores are counted.
    pub deadline: Option<Tick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Be the last team alive.
    Battle,
    /// Be the team with the highest [`Score`] when the clock runs out.
    Score,
    /// Kill every monster.
    Hunt,
    /// Kill every monster, and reach the exit if there is one, before the clock runs out.
    Stage,
    /// A scenario, which is over when its last flame is out.
    Watch,
    /// Nothing ends the round.
    Endless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Countdown { left: Ticks },
    Live,
    Over { outcome: Outcome, since: Tick },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won(Team),
    Draw,
    Cleared,
    Lost,
    TimeUp,
    BurnedOut,
}

/// A player's points, as the round's mode counts them.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score(pub u32);

impl Goal {
    /// Whether players play against each other.
    pub fn is_contest(self) -> bool {
        matches!(self, Self::Battle | Self::Score)
    }

    pub fn has_sudden_death(self) -> bool {
        !matches!(self, Self::Stage | Self::Score)
    }
}

impl Round {
    pub fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over { outcome, .. } = self.phase { Some(outcome) } else { None }
    }

    /// The clock on the wall, which stops when the round does.
    pub fn time_left(&self, now: Tick) -> Option<Ticks> {
        let now = if let Phase::Over { since, .. } = self.phase { since } else { now };
        self.deadline.map(|deadline| deadline - now)
    }
}

pub fn is_live(round: Res<Round>) -> bool {
    round.phase == Phase::Live
}

pub(super) fn has_started(round: Res<Round>) -> bool {
    !matches!(round.phase, Phase::Countdown { .. })
}

pub(super) fn count_down(mut round: ResMut<Round>) {
    match round.phase {
        Phase::Countdown { left: Ticks(0 | 1) } => round.phase = Phase::Live,
        Phase::Countdown { left } => round.phase = Phase::Countdown { left: Ticks(left.0 - 1) },
        _ => {}
    }
}

pub(super) fn judge(
    clock: Res<Clock>,
    mut round: ResMut<Round>,
    players: Query<(&Player, &Position), Without<Dead>>,
    monsters: Query<(), (With<Monster>, Without<Dead>)>,
    exits: Query<&At, With<Exit>>,
    scores: Query<(&Player, &Score)>,
    fire: Query<(), Or<(With<Bomb>, With<Planned>, With<Flame>)>>,
    mut intents: Query<&mut Intent>,
) {
    if round.phase != Phase::Live {
        return;
    }
    let mut teams = players.iter().map(|(player, _)| player.team);
    let is_reached = |exit: &At| players.iter().any(|(_, position)| position.cell() == exit.0);
    let outcome = match (round.goal, teams.next()) {
        (Goal::Battle, None) => Outcome::Draw,
        (Goal::Battle, Some(team)) if teams.all(|other| other == team) => Outcome::Won(team),
        (Goal::Score, _) if round.time_left(clock.now) == Some(Ticks(0)) => highest(scores),
        (Goal::Hunt | Goal::Stage, None) => Outcome::Lost,
        (Goal::Hunt | Goal::Stage, _) if monsters.is_empty() && exits.iter().all(is_reached) => Outcome::Cleared,
        (Goal::Stage, _) if round.time_left(clock.now) == Some(Ticks(0)) => Outcome::TimeUp,
        (Goal::Watch, _) if fire.is_empty() => Outcome::BurnedOut,
        _ => return,
    };
    round.phase = Phase::Over { outcome, since: clock.now };
    for mut intent in &mut intents {
        *intent = Intent::default();
    }
}

fn highest(scores: Query<(&Player, &Score)>) -> Outcome {
    let total =
        |team: Team| scores.iter().filter(|(player, _)| player.team == team).map(|(_, score)| score.0).sum::<u32>();
    let teams = || scores.iter().map(|(player, _)| player.team);
    let leader = teams().find(|&team| teams().all(|other| other == team || total(other) < total(team)));
    leader.map_or(Outcome::Draw, Outcome::Won)
}
