//! The campaign: its stages in order, the lives and score of one attempt, and what is remembered.

use std::{collections::BTreeMap, sync::LazyLock};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Controller, RoundConfig};
use crate::{
    bomber::{
        arena::stage_files,
        sim::{items::hiding::Loot, prelude::*},
    },
    store::{Folder, Record},
};

const STARTING_LIVES: u8 = 3;
const POINTS_PER_SECOND_LEFT: u32 = 10;

pub struct Stage {
    /// The stem of its file. Progress is stored under it, and its messages are named after it.
    pub key: &'static str,
    pub arena: Arena,
}

pub static STAGES: LazyLock<Vec<Stage>> =
    LazyLock::new(|| stage_files().into_iter().map(|(key, arena)| Stage { key, arena }).collect());

impl Stage {
    pub fn played_on(arena: &Arena) -> Option<&'static Self> {
        STAGES.iter().find(|stage| stage.arena.name == arena.name)
    }

    pub fn boss(&self) -> Option<MonsterKind> {
        self.arena.monsters.iter().map(|monster| monster.kind).find(|kind| kind.is_boss())
    }
}

pub fn bounty(kind: MonsterKind) -> u32 {
    match kind {
        MonsterKind::Wanderer => 100,
        MonsterKind::Chaser => 200,
        MonsterKind::Drifter => 300,
        MonsterKind::Hunter => 500,
        MonsterKind::Toad | MonsterKind::Wraith | MonsterKind::Golem => 3000,
    }
}

/// One attempt at the campaign, from any stage that is open until the lives run out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CampaignRun {
    pub stage: usize,
    /// Shared by both players. One goes when nobody survives a stage.
    pub lives: u8,
    pub score: u32,
    /// By seat: the items carried out of the last stage.
    carried: Vec<Vec<ItemKind>>,
}

/// How a stage went.
pub struct StageReport {
    pub outcome: Outcome,
    pub slain: Vec<MonsterKind>,
    pub time_left: Ticks,
    /// By seat. The dead hold nothing.
    pub held: Vec<Vec<ItemKind>>,
}

impl StageReport {
    pub fn of(outcome: Outcome, world: &mut World) -> Self {
        let mut players = world.query::<(&Player, &Powers, Has<Dead>)>();
        let by_seat = players.iter(world).sort_by_key::<&Player, _>(|player| player.seat);
        Self {
            outcome,
            held: by_seat
                .map(|(_, powers, dead)| if dead { Vec::new() } else { powers.items(world.resource()) })
                .collect(),
            slain: world.query_filtered::<&Monster, With<Dead>>().iter(world).map(|monster| monster.0).collect(),
            time_left: world.resource::<Round>().time_left(world.resource::<Clock>().now).unwrap_or_default(),
        }
    }

    pub fn bounties(&self) -> u32 {
        self.slain.iter().copied().map(bounty).sum()
    }

    pub fn time_bonus(&self) -> u32 {
        if self.outcome == Outcome::Cleared { self.time_left.whole_seconds() * POINTS_PER_SECOND_LEFT } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CampaignStep {
    NextStage,
    TryAgain,
    GameOver,
    Finished,
}

impl CampaignRun {
    pub fn new(stage: usize, players: usize) -> Self {
        Self { stage, lives: STARTING_LIVES, score: 0, carried: vec![Vec::new(); players] }
    }

    pub fn players(&self) -> usize {
        self.carried.len()
    }

    pub fn round_config(&self, seed: u64) -> RoundConfig {
        let arena = &STAGES[self.stage].arena;
        let rules = arena.stage.as_ref().expect("a stage has a [stage] table");
        let mut config = RoundConfig::battle(arena.clone(), vec![Controller::Human; self.players()], seed);
        let setup = &mut config.setup;
        setup.goal = Goal::Stage;
        setup.time = Some(Ticks::from_seconds(rules.seconds.into()));
        setup.loot = Loot::Exactly(rules.items.clone());
        setup.rules.friendly_fire = false;
        for (entrant, carried) in setup.entrants.iter_mut().zip(&self.carried) {
            entrant.team = Team(0);
            entrant.kit = at_least(&rules.kit, carried);
        }
        config
    }

    /// Moves on or takes a life. Beating a boss earns one.
    pub fn conclude(&mut self, report: &StageReport, progress: &mut Progress) -> CampaignStep {
        let stage = &STAGES[self.stage];
        let points = report.bounties() + report.time_bonus();
        self.score = self.score.saturating_add(points);
        self.carried.clone_from(&report.held);
        progress.best_score = progress.best_score.max(self.score);
        if report.outcome != Outcome::Cleared {
            self.lives -= 1;
            return if self.lives == 0 { CampaignStep::GameOver } else { CampaignStep::TryAgain };
        }
        let best = progress.cleared.entry(stage.key.to_owned()).or_default();
        *best = points.max(*best);
        self.lives = self.lives.saturating_add(stage.boss().is_some().into());
        if self.stage + 1 == STAGES.len() {
            return CampaignStep::Finished;
        }
        self.stage += 1;
        CampaignStep::NextStage
    }
}

/// A stage's kit is a floor under what a player brings, so that it can be won after a death or
/// when started from the map.
fn at_least(kit: &[ItemKind], carried: &[ItemKind]) -> Vec<ItemKind> {
    let mut missing = kit.to_vec();
    for item in carried {
        if let Some(found) = missing.iter().position(|kind| kind == item) {
            missing.remove(found);
        }
    }
    [carried, &missing].concat()
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The best score on each stage that has been cleared, by its key.
    pub cleared: BTreeMap<String, u32>,
    pub best_score: u32,
}

impl Progress {
    pub fn best(&self, stage: usize) -> Option<u32> {
        self.cleared.get(STAGES[stage].key).copied()
    }

    pub fn is_open(&self, stage: usize) -> bool {
        stage == 0 || self.best(stage - 1).is_some() || self.best(stage).is_some()
    }

    /// The first stage not yet cleared, or the last.
    pub fn frontier(&self) -> usize {
        (0..STAGES.len()).find(|&stage| self.best(stage).is_none()).unwrap_or(STAGES.len() - 1)
    }
}

impl Record for Progress {
    const NAME: &'static str = "campaign";
    const FOLDER: Folder = Folder::Saves;
    const VERSION: u32 = 1;

    fn keep_best(&mut self, other: &Self) {
        self.best_score = self.best_score.max(other.best_score);
        for (stage, &score) in &other.cleared {
            let best = self.cleared.entry(stage.clone()).or_default();
            *best = score.max(*best);
        }
    }
}
