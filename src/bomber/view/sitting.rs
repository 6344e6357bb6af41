//! Records the rounds of a session as they are played, and takes a recorded session up again.

use bevy::{prelude::*, window::ExitSystems};
use serde::{Deserialize, Serialize};

use super::{
    SeatLook, Session,
    cast::{Character, Pose},
    preview::arena_name,
    session::Pace,
};
use crate::{
    bomber::{
        campaign::Verdict,
        game::{Game, SavedGame},
        plan::Plan,
        recording::Take,
        sim::{
            round::Goal,
            time::{Clock, Tick, Ticks},
        },
        tournament::Tally,
    },
    shell::{
        art::Picture,
        screen::Screen,
        words::{Words, say},
    },
};

/// The most play that being killed can cost.
const AUTOSAVE: Ticks = Ticks::from_seconds(3);

/// What is stored beside the rounds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sitting {
    pub(super) seats: Vec<SeatLook>,
    /// The last round was left before its end.
    pub(super) in_round: bool,
    onward: Option<Onward>,
}

/// What it takes to play on.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Onward {
    plan: Plan,
    tallies: Vec<Tally>,
}

/// A sitting as it stands, for whoever keeps files.
#[derive(Event, Clone)]
pub struct Chronicle {
    pub id: u64,
    pub rounds: Vec<Take>,
    pub sitting: Sitting,
}

pub(super) struct Log {
    id: u64,
    finished: Vec<Take>,
    /// The round to go on with, until the screen opens.
    interrupted: Option<Take>,
    /// Of the round on the stage.
    saved_at: Tick,
}

impl Default for Log {
    fn default() -> Self {
        Self { id: rand::random(), finished: Vec::new(), interrupted: None, saved_at: Tick::START }
    }
}

impl Sitting {
    pub fn is_finished(&self) -> bool {
        self.onward.is_none()
    }

    /// For one that comes from a file.
    pub fn fits(&self, rounds: &[Take]) -> bool {
        let plays_on = |Onward { plan, tallies }: &Onward| {
            plan.can_be_resumed()
                && plan.fixture(0).check().is_ok()
                && tallies.len() == self.seats.len()
                && tallies.iter().all(Tally::is_plausible)
                && rounds.iter().all(|take| take.fixture.controllers == plan.controllers())
        };
        rounds.iter().all(|take| take.fixture.controllers.len() == self.seats.len()) && self.onward.iter().all(plays_on)
    }

    pub fn resume(self, mut rounds: Vec<Take>) -> Option<Session> {
        let Onward { plan, tallies } = self.onward?;
        let interrupted = rounds.pop_if(|_| self.in_round);
        let round = rounds.len() as u32;
        let log = Log { finished: rounds, interrupted, ..default() };
        Some(Session { tallies, round, log, ..Session::new(plan, self.seats) })
    }
}

/// A picture and a name for a list.
pub fn describe(rounds: &[Take], sitting: Option<&Sitting>, words: &Words) -> (Picture, String) {
    let setup = &rounds.last().expect("a replay has a round").fixture.setup;
    let first = sitting.and_then(|sitting| sitting.seats.first()).map_or(Character::Ember, |seat| seat.character);
    let (picture, mode) = match setup.goal {
        Goal::Battle => (first.picture(Pose::Front), "title-battle"),
        Goal::Hunt if setup.time.is_none() => (Picture::named("bomber/monsters/wanderer"), "title-lesson"),
        Goal::Hunt => (Picture::named("bomber/monsters/chaser"), "title-hunt"),
        Goal::Stage => (Picture::named("bomber/monsters/toad"), "title-campaign"),
        Goal::Watch | Goal::Endless => (Picture::named("bomber/bomb"), "title-demo"),
    };
    (picture, say!(words, "replay-name", mode = words.get(mode), place = arena_name(&setup.arena, words)))
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, save.after(ExitSystems).run_if(in_state(Screen::Bomber).and_then(on_message::<AppExit>)));
}

/// The round is played again from its intents, so no saved game depends on how components or minds are laid out.
pub(super) fn take_up_round(world: &mut World) {
    let mut session = world.resource_mut::<Session>();
    session.log.saved_at = Tick::START;
    let Some(take) = session.log.interrupted.take() else { return };
    let mut game = Game::default();
    take.play_through(&mut game.world);
    (session.fixture, session.pace) = (take.fixture, Pace::Paused);
    SavedGame::capture(&mut game.world).restore(world);
    world.insert_resource(take.intents);
}

/// Saves when a round ends, when it is paused, and every few seconds of play.
pub(super) fn keep_up(world: &mut World) {
    let (now, session) = (world.resource::<Clock>().now, world.resource::<Session>());
    let unsaved = now - session.log.saved_at;
    if session.ending.is_some() {
        if session.log.finished.len() < session.round as usize {
            let take = Take::capture(&session.fixture.clone(), world);
            world.resource_mut::<Session>().log.finished.push(take);
            save(world);
        }
    } else if (unsaved >= AUTOSAVE && session.pace != Pace::Skipping) || (session.is_paused() && unsaved > Ticks(0)) {
        save(world);
    }
}

pub(super) fn save(world: &mut World) {
    let session = world.resource::<Session>();
    let is_over = session.ending.as_ref().is_some_and(|ending| match &ending.stage {
        Some((_, verdict)) => matches!(verdict, Verdict::GameOver | Verdict::Finished),
        None => session.wins_needed().is_none() || session.match_is_won(),
    });
    let goes_on = session.plan.can_be_resumed() && !session.is_trial && !is_over;
    announce(world, goes_on);
}

/// Saves it as a game that nobody will go on with.
pub(super) fn conclude(world: &mut World) {
    announce(world, false);
}

fn announce(world: &mut World, goes_on: bool) {
    let now = world.resource::<Clock>().now;
    world.resource_scope(|world, mut session: Mut<Session>| {
        session.log.saved_at = now;
        let in_round = session.log.finished.len() < session.round as usize && now > Tick::START;
        let mut rounds = session.log.finished.clone();
        rounds.extend(in_round.then(|| Take::capture(&session.fixture, world)));
        let onward = goes_on.then(|| Onward { plan: session.plan.clone(), tallies: session.tallies.clone() });
        let sitting = Sitting { seats: session.seats.clone(), in_round, onward };
        if !rounds.is_empty() {
            world.trigger(Chronicle { id: session.log.id, rounds, sitting });
        }
    });
}
