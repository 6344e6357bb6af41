//! A round of Bomber at a guest: the host's steps as far as they have come, and a prediction from there to the present.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;

use super::clock::HostClock;
use crate::{
    bomber::{
        play::{InputLog, Inputs, Prediction, advance},
        sim::{SavedState, prelude::*},
    },
    net::{
        CHECK_EVERY, ChangeLog, Cursor, MOST_PREDICTED, Nonsense, RoundNews, RoundTag, STEP, Steps,
        datagrams::CHANGES_PER_DATAGRAM, steps_in,
    },
    play::unwatched,
};

/// An error in time that is larger than this is mended at once. A smaller one changes the speed by up to an eighth.
const LARGE_ERROR: Duration = Duration::from_millis(250);
/// What happened longer ago than so many steps makes no sound.
const RECENT: u32 = 30;

/// Of the changes in a guest's own intents.
#[derive(Clone, Copy, Debug, Default)]
pub struct InputCounts {
    pub made: u64,
    /// They did not act in the step in which the guest showed them.
    pub late: u64,
}

pub struct GuestRound {
    tag: RoundTag,
    began: Option<u64>,
    hosts: ChangeLog,
    own: ChangeLog,
    /// Both are at the last final step that has been played.
    hosts_cursor: Cursor,
    own_cursor: Cursor,
    /// How many of our steps the host has.
    acknowledged: u32,
    checksums: Vec<u32>,
    hosts_checksum: Option<(u32, u32)>,
    /// The steps that the world has played, final or not.
    shown: u32,
    time: Duration,
    pub own_bodies: Vec<Id>,
}

impl GuestRound {
    pub fn new(tag: RoundTag, so_far: &Steps) -> Result<Self, Nonsense> {
        let mut hosts = ChangeLog::default();
        hosts.extend(so_far, |_| true)?;
        Ok(Self {
            tag,
            began: None,
            hosts,
            own: ChangeLog::default(),
            hosts_cursor: Cursor::default(),
            own_cursor: Cursor::default(),
            acknowledged: 0,
            checksums: Vec::new(),
            hosts_checksum: None,
            shown: 0,
            time: Duration::ZERO,
            own_bodies: Vec::new(),
        })
    }

    pub fn hear(&mut self, news: &RoundNews) -> Result<(), Nonsense> {
        if news.tag != self.tag {
            return Ok(());
        }
        self.began = self.began.max(Some(news.began));
        self.acknowledged = self.acknowledged.max(news.received);
        self.hosts_checksum = self.hosts_checksum.max(news.checksum);
        self.hear_steps(&news.steps)
    }

    pub fn hear_steps(&mut self, steps: &Steps) -> Result<(), Nonsense> {
        self.hosts.extend(steps, |_| true)
    }

    pub fn report(&self) -> (RoundTag, u32, Steps) {
        (self.tag, self.hosts.steps(), self.own.since(self.acknowledged, CHANGES_PER_DATAGRAM))
    }

    pub fn differs(&self) -> bool {
        let ours = |count: u32| self.checksums.get((count as usize).checked_sub(1)?);
        self.hosts_checksum.is_some_and(|(count, theirs)| ours(count).is_some_and(|&ours| ours != theirs))
    }

    pub fn shown(&self) -> u32 {
        self.shown
    }

    /// From the last step that is shown to the next, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.time.saturating_sub(STEP * self.shown).div_duration_f32(STEP).min(1.0)
    }

    /// Takes back the prediction, and plays all that the host has sent.
    pub fn play_final_steps(&mut self, world: &mut World, counts: &mut InputCounts) {
        Prediction::end(world);
        self.own.skip_to(self.hosts.steps());
        while self.hosts_cursor.step() < self.hosts.steps() {
            let changing: Vec<Id> = self.own_cursor.changing(&self.own).collect();
            let (own, played) = (self.own_cursor.next(&self.own), self.hosts_cursor.next(&self.hosts));
            let is_late = |body: &&Id| {
                own.get(body).copied().unwrap_or_default() != played.get(body).copied().unwrap_or_default()
            };
            counts.made += changing.len() as u64;
            counts.late += changing.iter().filter(is_late).count() as u64;
            if self.hosts_cursor.step() + RECENT < self.hosts.steps() {
                unwatched(world, |world| advance(world, recorded(played)));
            } else {
                advance(world, recorded(played));
            }
            if self.hosts_cursor.step().is_multiple_of(CHECK_EVERY) {
                self.checksums.push(SavedState::capture(world).checksum().short());
            }
        }
        self.shown = self.hosts.steps();
    }

    pub fn follow_clock(&mut self, clock: &HostClock, elapsed: Duration, now: Duration) {
        let Some(goal) = self.began.and_then(|began| clock.round_time(began, now)) else { return };
        let steady = self.time + elapsed;
        self.time = match goal {
            _ if goal > steady + LARGE_ERROR => goal,
            _ if steady > goal + LARGE_ERROR => self.time,
            _ => goal.clamp(steady - elapsed / 8, steady + elapsed / 8),
        };
    }

    /// Brings the world to the present. `decide` is asked once for each step that has never been shown.
    pub fn predict(
        &mut self,
        world: &mut World,
        counts: &mut InputCounts,
        decide: &mut dyn FnMut(&mut World) -> Inputs,
    ) {
        if self.hosts_cursor.step() < self.hosts.steps() || !world.contains_resource::<Prediction>() {
            self.play_final_steps(world, counts);
            Prediction::begin(world);
        }
        let due = steps_in(self.time).min(self.hosts.steps() + MOST_PREDICTED).max(self.own.steps());
        let (mut hosts, mut own) = (self.hosts_cursor.clone(), self.own_cursor.clone());
        while hosts.step() < due {
            let mut intents = hosts.next(&self.hosts);
            intents.retain(|body, _| !self.own_bodies.contains(body));
            if own.step() == self.own.steps() {
                self.play_new_step(world, intents, decide);
                own.next(&self.own);
                continue;
            }
            intents.extend(own.next(&self.own));
            if own.step() > self.shown {
                advance(world, recorded(intents));
            }
        }
        self.shown = due;
    }

    fn play_new_step(
        &mut self,
        world: &mut World,
        others: BTreeMap<Id, Intent>,
        decide: &mut dyn FnMut(&mut World) -> Inputs,
    ) {
        let (mut inputs, tick) = (decide(world), world.resource::<Clock>().now);
        // Where a bot decides for our seats, every other body must be told that it stands.
        let mut bodies = world.query_filtered::<&Id, With<Intent>>();
        let foreign = bodies.iter(world).filter(|body| !self.own_bodies.contains(body));
        inputs.intents.extend(foreign.map(|&body| (body, others.get(&body).copied().unwrap_or_default())));
        advance(world, inputs);
        let mut intents = world.resource::<InputLog>().inputs(tick).intents;
        intents.retain(|(body, _)| self.own_bodies.contains(body));
        self.own.push(intents);
    }

    /// After the round's end the flames die down, and the host has nothing to say.
    pub fn play_aftermath(&mut self, world: &mut World, elapsed: Duration) {
        self.time = (self.time + elapsed).clamp(STEP * self.shown, STEP * (self.shown + MOST_PREDICTED));
        while self.shown < steps_in(self.time) {
            advance(world, recorded(BTreeMap::new()));
            self.shown += 1;
        }
    }
}

fn recorded(intents: BTreeMap<Id, Intent>) -> Inputs {
    Inputs { intents: intents.into_iter().collect(), is_recorded: true }
}
