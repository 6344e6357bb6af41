//! How far ahead of the host a guest must play, for its inputs to be there in time.

use std::{collections::VecDeque, time::Duration};

use crate::net::{Echo, millis};

/// Two seconds' worth, in a round.
const SAMPLES: usize = 60;
/// Inputs are timed for all but the slowest tenth of datagrams.
const PERCENTILE: usize = 90;
/// Beyond that, the next datagram can still make up for one that is lost.
const MARGIN: Duration = Duration::from_millis(25);
const LONGEST_FRAME: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct HostClock {
    /// The host's time when a datagram arrived, less ours when it was sent, in milliseconds.
    offsets: VecDeque<i64>,
    offset: Option<i64>,
    latest: u64,
    ping: Option<Duration>,
    /// A step is played up to this long after it is due.
    frame: Duration,
}

impl HostClock {
    pub fn hear(&mut self, echo: Echo, now: Duration) {
        if echo.sent <= self.latest || echo.sent > millis(now) {
            return;
        }
        self.latest = echo.sent;
        let ping = now.saturating_sub(Duration::from_millis(echo.sent + u64::from(echo.held)));
        self.ping = Some(self.ping.map_or(ping, |before| (before * 7 + ping) / 8));
        self.offsets.push_back((echo.arrived as i64).saturating_sub(echo.sent as i64));
        self.offsets.drain(..self.offsets.len().saturating_sub(SAMPLES));
        let mut sorted = Vec::from(self.offsets.clone());
        let place = sorted.len() * PERCENTILE / 100;
        self.offset = Some(*sorted.select_nth_unstable(place).1);
    }

    /// It believes a slow frame sooner than a quick one.
    pub fn note_frame(&mut self, length: Duration) {
        let (length, weight) = (length.min(LONGEST_FRAME), if length > self.frame { 4 } else { 32 });
        self.frame = (self.frame * (weight - 1) + length) / weight;
    }

    pub fn ping(&self) -> u16 {
        millis(self.ping.unwrap_or_default()).try_into().unwrap_or(u16::MAX)
    }

    /// The time that the guest should be showing of a round that the host began then.
    pub fn round_time(&self, began: u64, now: Duration) -> Option<Duration> {
        let arrival = millis(now).saturating_add_signed(self.offset?);
        Some(Duration::from_millis(arrival.saturating_sub(began)) + self.frame + MARGIN)
    }
}
