//! How the round is won, in words.

use super::scene::Scene;
use crate::bomber::{
    play::Stage,
    view::{cast::mode_key, prelude::*},
};

pub fn goal(words: &Words, scene: &Scene, game: &Match) -> String {
    let setup = &game.config.setup;
    match &game.plan {
        MatchPlan::Battle { options, .. } => {
            let round =
                say!(words, &format!("goal-{}", mode_key(setup.mode)), teams = u8::from(game.config.has_teams()));
            match options.rounds {
                Some(rounds) => say!(words, "goal-rounds", round = round, rounds = rounds),
                None => say!(words, "goal-battle", round = round, wins = options.wins),
            }
        }
        MatchPlan::Lesson => words.get("title-lesson-detail"),
        MatchPlan::Hunt { .. } => words.get("goal-hunt"),
        MatchPlan::Campaign(_) if scene.monsters_left() == 0 => words.get("goal-exit"),
        MatchPlan::Campaign(_) => {
            Stage::played_on(&setup.arena).map(|stage| words.of("stage", stage.key)).unwrap_or_default()
        }
        MatchPlan::Scenario(_) => words.get("scenario-note"),
    }
}
