//! A match, a hunt or a run of the campaign, in progress: what lasts from round to round.

use bevy::prelude::*;

use super::{
    CampaignRun, CampaignStep, Controller, InputLog, MatchPlan, Progress, RoundConfig, RoundRecord, SaveInfo,
    SavedMatch, SeatLook, StageReport, Tally, record::Onward,
};
use crate::{
    bomber::sim::prelude::*,
    play::{Autosave, InProgress, unwatched},
};

#[derive(Resource)]
pub struct Match {
    pub plan: MatchPlan,
    /// By seat.
    pub seats: Vec<SeatLook>,
    pub tallies: Vec<Tally>,
    /// Of the round that is being played.
    pub config: RoundConfig,
    pub ending: Option<Ending>,
    /// It was started from the Lab, and leads back there.
    pub is_trial: bool,
    finished: Vec<RoundRecord>,
    /// The round that was left, until it is taken up.
    interrupted: Option<RoundRecord>,
    autosave: Autosave,
}

pub struct Ending {
    pub outcome: Outcome,
    /// For a stage of the campaign.
    pub stage: Option<(StageReport, CampaignStep)>,
}

impl Match {
    pub fn new(plan: MatchPlan, seats: Vec<SeatLook>) -> Self {
        Self {
            tallies: vec![Tally::default(); seats.len()],
            config: plan.round_config(0),
            ending: None,
            is_trial: false,
            finished: Vec::new(),
            interrupted: None,
            autosave: Autosave::default(),
            plan,
            seats,
        }
    }

    pub fn with_default_seats(plan: MatchPlan) -> Self {
        let seats = SeatLook::defaults(&plan.controllers());
        Self::new(plan, seats)
    }

    /// `None` if it cannot be continued.
    pub fn resume(SavedMatch { mut rounds, info }: SavedMatch) -> Option<Self> {
        let SaveInfo { seats, in_round, onward } = *info?;
        let Onward { plan, tallies } = onward?;
        let interrupted = rounds.pop_if(|_| in_round);
        Some(Self { tallies, finished: rounds, interrupted, ..Self::new(plan, seats) })
    }

    /// Another with the same plan and players.
    pub fn rematch(&self) -> Self {
        let plan = match &self.plan {
            MatchPlan::Campaign(run) => MatchPlan::Campaign(CampaignRun::new(run.stage, run.players())),
            plan => plan.clone(),
        };
        Self { is_trial: self.is_trial, ..Self::new(plan, self.seats.clone()) }
    }

    /// From 1.
    pub fn round(&self) -> usize {
        self.finished.len() + usize::from(self.ending.is_none())
    }

    pub fn has_people(&self) -> bool {
        self.config.controllers.contains(&Controller::Human)
    }

    /// The rounds that win a battle.
    pub fn wins_needed(&self) -> Option<u32> {
        if let MatchPlan::Battle { options, .. } = &self.plan { Some(options.wins.into()) } else { None }
    }

    pub fn is_won(&self) -> bool {
        self.wins_needed().is_some_and(|needed| self.tallies.iter().any(|tally| tally.wins >= needed))
    }

    /// Loads the round that was left, or else the next. [`super::advance`] then plays it.
    pub fn begin_round(&mut self, world: &mut World, seed: u64) {
        self.ending = None;
        self.config = self.plan.round_config(seed);
        if self.wins_needed().is_some() {
            self.config.setup.rotate_spawns(self.finished.len());
        }
        world.insert_resource(InputLog::default());
        // It is played again from its intents, so no saved game depends on how components or minds are laid out.
        if let Some(round) = self.interrupted.take() {
            unwatched(world, |world| round.play_through(world));
            self.config = round.config;
        } else {
            self.config.load(world);
        }
    }

    /// Counts the round's outcome if it has a new one, and says so. That cannot be undone, so call it only for a
    /// tick that is final.
    pub fn settle(&mut self, world: &mut World) -> bool {
        let Some(outcome) = world.resource::<Round>().outcome().filter(|_| self.ending.is_none()) else { return false };
        Tally::add_round(&mut self.tallies, outcome, world.query::<(&Player, Option<&Dead>)>().iter(world));
        let mut stage = None;
        if let MatchPlan::Campaign(run) = &mut self.plan {
            let report = StageReport::of(outcome, world);
            let step = run.conclude(&report, &mut world.get_resource_or_init::<Progress>());
            stage = Some((report, step));
        }
        self.ending = Some(Ending { outcome, stage });
        self.finished.push(RoundRecord::capture(&self.config, world));
        true
    }

    pub fn is_decided(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| match &ending.stage {
            Some((_, step)) => matches!(step, CampaignStep::GameOver | CampaignStep::Finished),
            None => self.wins_needed().is_none() || self.is_won(),
        })
    }

    fn is_in_round(&self, world: &World) -> bool {
        self.ending.is_none() && world.resource::<Clock>().now > Tick::START
    }
}

impl InProgress for Match {
    type Saved = SavedMatch;

    fn autosave(&mut self) -> &mut Autosave {
        &mut self.autosave
    }

    fn has_begun(&self, world: &World) -> bool {
        !self.finished.is_empty() || self.is_in_round(world)
    }

    fn is_over(&self, _: &World) -> bool {
        self.is_decided()
    }

    fn can_be_resumed(&self) -> bool {
        self.plan.can_be_resumed() && !self.is_trial
    }

    fn to_saved(&self, world: &mut World, goes_on: bool) -> SavedMatch {
        let in_round = self.is_in_round(world);
        let mut rounds = self.finished.clone();
        rounds.extend(in_round.then(|| RoundRecord::capture(&self.config, world)));
        let onward = goes_on.then(|| Onward { plan: self.plan.clone(), tallies: self.tallies.clone() });
        SavedMatch { rounds, info: Some(Box::new(SaveInfo { seats: self.seats.clone(), in_round, onward })) }
    }
}
