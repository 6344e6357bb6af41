//! What people have won: rounds against each level of bot, and the quickest clear of each stage.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    campaign::{STAGES, Stage},
    config::{Controller, RoundConfig},
    game::Game,
    record::SavedMatch,
};
use crate::{
    bomber::{ai::bots::Level, sim::prelude::*},
    play::WinCount,
    store::{Folder, Record},
};

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BomberRecords {
    /// The replays that were there before this record have been counted.
    pub has_old_replays: bool,
    /// By the name of the strongest bot on another side.
    rounds: BTreeMap<String, WinCount>,
    /// By the stage's key.
    quickest: BTreeMap<String, Ticks>,
    /// Of the bots that match the people.
    matched: Option<Level>,
}

impl BomberRecords {
    pub fn against(&self, level: Level) -> WinCount {
        self.rounds.get(<&str>::from(level)).copied().unwrap_or_default()
    }

    pub fn quickest(&self, stage: usize) -> Option<Ticks> {
        self.quickest.get(STAGES[stage].key).copied()
    }

    pub fn matched_level(&self) -> Level {
        self.matched.unwrap_or(Level::OPPONENTS[0])
    }

    /// One level up for a win and one down for a loss, so that between the ends there are as many of each.
    pub fn adjust_matched_level(&mut self, config: &RoundConfig, outcome: Outcome) {
        let Outcome::Won(winners) = outcome else { return };
        let level = self.matched_level();
        let mut levels = Level::OPPONENTS.iter().copied();
        let next = match config.has_person_in(winners) {
            true => levels.find(|&other| other > level),
            false => levels.rfind(|&other| other < level),
        };
        self.matched = next.or(Some(level));
    }

    /// One that has not ended counts for nothing.
    pub fn add_round(&mut self, config: &RoundConfig, round: Round) {
        let Phase::Over { outcome, since } = round.phase else { return };
        let seats = || config.setup.entrants.iter().map(|entrant| entrant.team).zip(config.controllers.iter().copied());
        let rivals = seats().filter_map(|(team, controller)| match controller {
            Controller::Bot(level) if !config.has_person_in(team) => Some(level),
            _ => None,
        });
        let strongest = rivals.max();
        if let Some(level) =
            strongest.filter(|_| round.goal.is_contest() && config.controllers.contains(&Controller::Human))
        {
            let is_won = matches!(outcome, Outcome::Won(team) if config.has_person_in(team));
            self.rounds.entry(<&str>::from(level).to_owned()).or_default().add(is_won);
        }
        let stage = Stage::played_on(&config.setup.arena);
        if let Some(stage) = stage.filter(|_| (round.goal, outcome) == (Goal::Stage, Outcome::Cleared)) {
            self.note_time(stage.key, since - Tick::START);
        }
    }

    /// A replay holds no outcomes, so it is played through.
    pub fn add_replay(&mut self, saved: &SavedMatch) {
        let mut game = Game::default();
        for round in saved
            .rounds
            .iter()
            .filter(|round| round.config.controllers.contains(&Controller::Human) && !saved.is_trial())
        {
            game.world.clear_trackers();
            round.play_through(&mut game.world);
            self.add_round(&round.config, *game.world.resource());
        }
    }

    fn note_time(&mut self, stage: &str, time: Ticks) {
        let best = self.quickest.entry(stage.to_owned()).or_insert(time);
        *best = time.min(*best);
    }
}

impl Record for BomberRecords {
    const NAME: &'static str = "bomber-records";
    const FOLDER: Folder = Folder::Saves;
    const VERSION: u32 = 1;

    fn keep_best(&mut self, other: &Self) {
        self.has_old_replays |= other.has_old_replays;
        self.matched = self.matched.or(other.matched);
        WinCount::keep_most(&mut self.rounds, &other.rounds);
        other.quickest.iter().for_each(|(stage, &time)| self.note_time(stage, time));
    }
}
