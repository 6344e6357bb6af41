//! When each mover has to choose its next move. The model asks after every move, so this is kept apart and of a fixed size.

use crate::bomber::sim::prelude::*;

/// The most movers that a model can have.
const MOST: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Turns {
    /// By mover. The dead never choose.
    ticks: [Tick; MOST],
    /// Those whose turn has come.
    due: Indices,
}

/// Some places among the movers, a bit for each. It yields the lowest first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Indices(u32);

impl Turns {
    pub(super) fn new(firsts: impl Iterator<Item = Tick>, now: Tick) -> Self {
        let mut turns = Self { ticks: [Tick::NEVER; MOST], due: Indices::default() };
        for (index, first) in firsts.enumerate() {
            *turns.ticks.get_mut(index).expect("a model has no more movers") = first;
        }
        turns.come_to(now);
        turns
    }

    #[inline(always)]
    pub fn of(&self, index: usize) -> Tick {
        self.ticks[index % MOST]
    }

    #[inline(always)]
    pub(super) fn due(&self) -> Indices {
        self.due
    }

    #[inline(always)]
    pub(super) fn soonest(&self) -> Tick {
        Tick(self.ticks.iter().fold(u32::MAX, |soonest, tick| soonest.min(tick.0)))
    }

    #[inline(always)]
    pub(super) fn come_to(&mut self, now: Tick) {
        self.due = Indices::such_that(self.ticks.iter().map(|tick| tick.0 <= now.0));
    }

    /// To a tick that is still to come.
    #[inline(always)]
    pub(super) fn put_off(&mut self, index: usize, until: Tick) {
        self.ticks[index % MOST] = until;
        self.due.0 &= !(1 << index);
    }

    /// Unless it is sooner already.
    #[inline(always)]
    pub(super) fn bring_forward(&mut self, index: usize, to: Tick) {
        self.ticks[index % MOST] = self.of(index).min(to);
    }
}

impl Indices {
    /// It is told of each mover in turn.
    #[inline(always)]
    pub(super) fn such_that(are_so: impl DoubleEndedIterator<Item = bool>) -> Self {
        Self(are_so.rev().fold(0, |bits, is_so| 2 * bits + u32::from(is_so)))
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, index: usize) {
        self.0 |= 1 << index;
    }
}

impl Iterator for Indices {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then_some(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}
