//! A match, a hunt or a run of the campaign, in progress: what lasts from round to round.

use bevy::prelude::*;

use super::{
    BomberRecords,
    campaign::{CampaignRun, CampaignStep, Progress, StageReport},
    config::{Controller, RoundConfig},
    input_log::InputLog,
    plan::{ArenaChoice, BattleOptions, MatchPlan},
    prediction::Prediction,
    record::{Onward, RoundRecord, SaveInfo, SavedMatch},
    rewatch::Rewatch,
    seats::{SeatDevices, SeatLook},
    standing::{Attendance, Standing},
    tally::Tally,
};
use crate::{
    bomber::{
        ai::bots::{Bot, Level},
        sim::prelude::*,
    },
    play::{Autosave, Device, InProgress, unwatched},
};

const ARENA_DRAWS: u64 = 32;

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
    pub attendance: Attendance,
    /// A person has taken a seat that a bot played for part of this round.
    has_changed_hands: bool,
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
            attendance: Attendance::Offline,
            has_changed_hands: false,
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
        let SaveInfo { seats, in_round, onward, .. } = *info?;
        let Onward { plan, tallies } = onward?;
        let interrupted = rounds.pop_if(|_| in_round);
        Some(Self { tallies, finished: rounds, interrupted, ..Self::new(plan, seats) })
    }

    pub fn joined(
        Standing { plan, tallies, finished }: Standing,
        seats: Vec<SeatLook>,
        attendance: Attendance,
    ) -> Self {
        Self { tallies, finished, attendance, ..Self::new(plan, seats) }
    }

    /// Without the earlier rounds.
    pub fn standing(&self) -> Standing {
        Standing::for_guests(self.plan.clone(), self.tallies.clone(), &self.config)
    }

    pub fn finished(&self) -> &[RoundRecord] {
        &self.finished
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
        match &self.plan {
            MatchPlan::Battle { options: BattleOptions { rounds: Some(rounds), .. }, .. } => {
                self.finished.len() >= (*rounds).into()
            }
            _ => self.wins_needed().is_some_and(|needed| self.tallies.iter().any(|tally| tally.wins >= needed)),
        }
    }

    /// Of a battle that is over: the side with the most wins, or else a draw.
    pub fn final_outcome(&self) -> Option<Outcome> {
        let most = self.tallies.iter().map(|tally| tally.wins).max().filter(|_| self.is_won())?;
        let seats = self.config.setup.entrants.iter().zip(&self.tallies);
        let mut leaders = seats.filter(|(_, tally)| tally.wins == most).map(|(entrant, _)| entrant.team);
        Some(leaders.next().filter(|&first| leaders.all(|other| other == first)).map_or(Outcome::Draw, Outcome::Won))
    }

    /// Loads a round that the host has made, with the controllers that play on this machine.
    pub fn load_hosts_round(&mut self, world: &mut World, config: RoundConfig, controllers: Vec<Controller>) {
        world.remove_resource::<Rewatch>();
        Prediction::forget(world);
        world.insert_resource(InputLog::default());
        RoundConfig { controllers, ..config.clone() }.load(world);
        self.config = config;
        self.ending = None;
    }

    /// Loads the round that was left, or else the next. [`super::advance`] then plays it.
    pub fn begin_round(&mut self, world: &mut World, seed: u64) {
        world.remove_resource::<Rewatch>();
        self.ending = None;
        self.has_changed_hands = false;
        self.plan.match_bots(world.get_resource::<BomberRecords>().map_or(Level::Easy, BomberRecords::matched_level));
        // Where the arena is drawn, it is not the same twice running.
        let last = self.finished.last().map(|round| &round.config.setup.arena);
        let mut draws = (0..ARENA_DRAWS).map(|draw| self.plan.round_config(seed.wrapping_add(draw)));
        let is_drawn = matches!(self.plan, MatchPlan::Battle { arena: ArenaChoice::Among(_), .. });
        let fresh = draws.find(|config| !is_drawn || Some(&config.setup.arena) != last);
        self.config = fresh.unwrap_or_else(|| self.plan.round_config(seed));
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
        let deaths = Death::all(world);
        Tally::add_round(&mut self.tallies, outcome, world.query::<&Player>().iter(world).copied(), &deaths);
        for (player, score) in world.query::<(&Player, &Score)>().iter(world) {
            self.tallies[player.seat.index()].score += score.0;
        }
        let mut stage = None;
        if let MatchPlan::Campaign(run) = &mut self.plan {
            let report = StageReport::of(outcome, world);
            let step = match self.attendance {
                Attendance::Watching => run.conclude(&report, &mut Progress::default()),
                _ => run.conclude(&report, &mut world.get_resource_or_init::<Progress>()),
            };
            stage = Some((report, step));
        }
        if !self.is_trial && !self.has_changed_hands && self.attendance == Attendance::Offline {
            let round = *world.resource::<Round>();
            let mut records = world.get_resource_or_init::<BomberRecords>();
            records.add_round(&self.config, round);
            if self.plan.has_matching_bots() {
                records.adjust_matched_level(&self.config, outcome);
            }
        }
        self.ending = Some(Ending { outcome, stage });
        self.finished.push(RoundRecord::capture(&self.config, world));
        true
    }

    /// Gives the first bot's seat in a battle to a person, from this tick on.
    pub fn take_over(&mut self, world: &mut World, device: Device) -> Option<Seat> {
        let MatchPlan::Battle { players, .. } = &mut self.plan else { return None };
        let is_alive = |seat: usize, world: &mut World| {
            world.query_filtered::<&Player, Without<Dead>>().iter(world).any(|player| player.seat.index() == seat)
        };
        let bots = (0..players.len()).filter(|&seat| matches!(players[seat].0, Controller::Bot(_)));
        let seat = bots.min_by_key(|&seat| !is_alive(seat, world))?;
        self.has_changed_hands = world.resource::<Clock>().now > Tick::START;
        players[seat].0 = Controller::Human;
        self.config.controllers[seat] = Controller::Human;
        self.seats[seat].hands = Some(SeatDevices::One(device));
        let (body, _) =
            world.query::<(Entity, &Player)>().iter(world).find(|(_, player)| player.seat.index() == seat)?;
        world.entity_mut(body).remove::<Bot>();
        Some(Seat(seat as u8))
    }

    pub fn is_decided(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| match &ending.stage {
            Some((_, step)) => matches!(step, CampaignStep::GameOver | CampaignStep::Finished),
            None => self.wins_needed().is_none() || self.is_won(),
        })
    }

    fn is_in_round(&self, world: &World) -> bool {
        self.ending.is_none() && Prediction::last_final_tick(world) > Tick::START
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
        self.plan.can_be_resumed() && !self.is_trial && self.attendance == Attendance::Offline
    }

    fn to_saved(&self, world: &mut World, goes_on: bool) -> SavedMatch {
        Rewatch::end(world);
        Prediction::end(world);
        let in_round = self.is_in_round(world);
        let mut rounds = self.finished.clone();
        rounds.extend(in_round.then(|| RoundRecord::capture(&self.config, world)));
        let onward = goes_on.then(|| Onward { plan: self.plan.clone(), tallies: self.tallies.clone() });
        SavedMatch {
            rounds,
            info: Some(Box::new(SaveInfo { seats: self.seats.clone(), is_trial: self.is_trial, in_round, onward })),
        }
    }
}
