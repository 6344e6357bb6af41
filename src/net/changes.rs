//! Intents as they travel: only where they change. A way to walk holds until the next change, and a button counts
//! for one step, so no lost packet can leave one pressed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Nonsense;
use crate::bomber::sim::{limits::LONGEST_ROUND, prelude::*};

/// A button that arrives later than this many steps is dropped rather than moved.
const STALE_PRESS: u32 = 15;
/// Several times what the fullest round has, so that only a broken host meets them.
const MOST_MOVING: usize = 512;
const MOST_CHANGES: usize = 1 << 22;
const WAYS: u8 = Direction::ALL.len() as u8 + 1;

#[derive(Clone, Copy, Debug)]
struct Change {
    step: u32,
    body: Id,
    intent: Intent,
}

/// A stretch of a [`ChangeLog`], to be sent.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Steps {
    pub from: u32,
    pub count: u32,
    /// The steps since the last change, the body, and its packed intent.
    pub changes: Vec<(u32, Id, u8)>,
}

#[derive(Clone, Debug, Default)]
pub struct ChangeLog {
    /// By step, and then by body.
    changes: Vec<Change>,
    steps: u32,
    held: Held,
}

/// What bodies go on doing. Those that stand are left out.
#[derive(Clone, Debug, Default)]
struct Held(BTreeMap<Id, Intent>);

impl Held {
    fn of(&self, body: Id) -> Intent {
        self.0.get(&body).copied().unwrap_or_default()
    }

    fn set(&mut self, body: Id, Intent { walk, otherwise, .. }: Intent) {
        if (walk, otherwise) == (None, None) {
            self.0.remove(&body);
        } else {
            self.0.insert(body, Intent { walk, otherwise, ..Intent::default() });
        }
    }
}

impl ChangeLog {
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Adds a step, in which the bodies that are not named go on as they were.
    pub fn push(&mut self, mut intents: Vec<(Id, Intent)>) {
        intents.sort_by_key(|&(body, _)| body);
        for (body, intent) in intents {
            if intent != self.held.of(body) {
                self.add(Change { step: self.steps, body, intent });
            }
        }
        self.steps += 1;
    }

    pub fn skip_to(&mut self, step: u32) {
        self.steps = self.steps.max(step);
    }

    fn add(&mut self, change: Change) {
        self.held.set(change.body, change.intent);
        self.changes.push(change);
    }

    /// As many whole steps from this one on as have no more than `most` changes, and at least one.
    pub fn since(&self, from: u32, most: usize) -> Steps {
        let from = from.min(self.steps);
        let later = &self.changes[self.changes.partition_point(|change| change.step < from)..];
        let until = later.get(most).map_or(self.steps, |left_out| left_out.step.max(from + 1));
        let mut last = from;
        let pack = |change: &Change| {
            (change.step - std::mem::replace(&mut last, change.step), change.body, pack(change.intent))
        };
        Steps {
            from,
            count: until - from,
            changes: later.iter().take_while(|change| change.step < until).map(pack).collect(),
        }
    }

    /// Takes in what is new in a stretch that the other side has sent.
    pub fn extend(&mut self, sent: &Steps, may_move: impl Fn(Id) -> bool) -> Result<(), Nonsense> {
        let until = sent.from.saturating_add(sent.count);
        if sent.from > self.steps || until > LONGEST_ROUND.0 {
            return Err(Nonsense);
        }
        let (mut step, mut last) = (sent.from, None);
        for &(wait, body, packed) in &sent.changes {
            step = step.saturating_add(wait);
            let has_room = self.held.0.len() <= MOST_MOVING && self.changes.len() < MOST_CHANGES;
            if step >= until || last.replace((step, body)) >= Some((step, body)) || !may_move(body) || !has_room {
                return Err(Nonsense);
            }
            if step >= self.steps {
                self.add(Change { step, body, intent: unpack(packed).ok_or(Nonsense)? });
            }
        }
        self.skip_to(until);
        Ok(())
    }
}

/// Reads a log step by step. Past its end everyone walks on, which is the prediction, and a change that the log gets
/// too late for its step acts in the next one that is read.
#[derive(Clone, Debug, Default)]
pub struct Cursor {
    step: u32,
    read: usize,
    held: Held,
}

impl Cursor {
    pub fn at(step: u32) -> Self {
        Self { step, ..Self::default() }
    }

    pub fn step(&self) -> u32 {
        self.step
    }

    /// The bodies whose intent changes in the next step.
    pub fn changing<'a>(&self, log: &'a ChangeLog) -> impl Iterator<Item = Id> + use<'a> {
        let now = self.step;
        log.changes[self.read..].iter().take_while(move |change| change.step <= now).map(|change| change.body)
    }

    /// Bodies that do nothing may be left out.
    pub fn next(&mut self, log: &ChangeLog) -> BTreeMap<Id, Intent> {
        let due = &log.changes[self.read..][..self.changing(log).count()];
        due.iter().for_each(|change| self.held.set(change.body, change.intent));
        let mut intents = self.held.0.clone();
        for &Change { step, body, intent } in due {
            let (pressed, is_fresh) = (intents.entry(body).or_default(), step + STALE_PRESS >= self.step);
            pressed.bomb |= intent.bomb && is_fresh;
            pressed.second |= intent.second && is_fresh;
            pressed.resigns |= intent.resigns;
        }
        self.read += due.len();
        self.step += 1;
        intents
    }
}

fn pack(Intent { walk, otherwise, bomb, second, resigns }: Intent) -> u8 {
    let way = |way: Option<Direction>| way.map_or(0, |way| way as u8 + 1);
    (way(walk) * WAYS + way(otherwise)) << 3 | u8::from(bomb) << 2 | u8::from(second) << 1 | u8::from(resigns)
}

fn unpack(packed: u8) -> Option<Intent> {
    let (ways, way) = (packed >> 3, |number: u8| number.checked_sub(1).map(|index| Direction::ALL[usize::from(index)]));
    (ways < WAYS * WAYS).then(|| Intent {
        walk: way(ways / WAYS),
        otherwise: way(ways % WAYS),
        bomb: packed & 4 != 0,
        second: packed & 2 != 0,
        resigns: packed & 1 != 0,
    })
}
