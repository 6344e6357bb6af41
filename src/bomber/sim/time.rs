//! Game time, counted in ticks.

use std::{
    fmt,
    ops::{Add, Sub},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 60;

/// A moment, counted from the end of the countdown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tick(pub u32);

/// A length of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Tick {
    pub const START: Self = Self(0);
    pub const NEVER: Self = Self(u32::MAX);

    /// Rounds up to a whole tick.
    pub const fn from_ms(ms: u32) -> Self {
        Self(Ticks::from_ms(ms).0)
    }

    /// Rounds down, so that [`Self::from_ms`] gives this tick back.
    pub const fn ms(self) -> u64 {
        self.0 as u64 * 1000 / TICKS_PER_SECOND as u64
    }
}

impl Ticks {
    /// Rounds up to a whole tick.
    pub const fn from_ms(ms: u32) -> Self {
        Self((ms as u64 * TICKS_PER_SECOND as u64).div_ceil(1000) as u32)
    }

    pub const fn from_seconds(seconds: u32) -> Self {
        Self(seconds * TICKS_PER_SECOND)
    }

    pub const fn whole_seconds(self) -> u32 {
        self.0.div_ceil(TICKS_PER_SECOND)
    }
}

/// As a clock shows it: `1:05`.
impl fmt::Display for Ticks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:02}", self.whole_seconds() / 60, self.whole_seconds() % 60)
    }
}

impl Add<Ticks> for Tick {
    type Output = Self;

    fn add(self, span: Ticks) -> Self {
        Self(self.0.saturating_add(span.0))
    }
}

impl Sub<Ticks> for Tick {
    type Output = Self;

    fn sub(self, span: Ticks) -> Self {
        Self(self.0.saturating_sub(span.0))
    }
}

/// The time from an earlier moment, or zero from a later one.
impl Sub for Tick {
    type Output = Ticks;

    fn sub(self, earlier: Self) -> Ticks {
        Ticks(self.0.saturating_sub(earlier.0))
    }
}

/// The tick being played, or between ticks the one played last.
#[derive(Resource, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Clock {
    pub now: Tick,
}

pub(super) fn advance_clock(mut clock: ResMut<Clock>) {
    clock.now = clock.now + Ticks(1);
}
