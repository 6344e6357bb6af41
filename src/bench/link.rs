//! A seeded model of the link between a guest and its host.

use std::{collections::BTreeMap, time::Duration};

use crate::{ecs::Dice, net::Packet};

/// Of IP, UDP and QUIC, with an acknowledgement, on every packet.
const OVERHEAD_BYTES: usize = 65;
const SEGMENT_BYTES: usize = 1150;
/// QUIC sends so many segments at first, and twice as many after each round trip.
const FIRST_WINDOW: usize = 10;
const BURST: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    pub round_trip: Duration,
    /// Each packet's journey is up to half of this shorter or longer.
    pub jitter: Duration,
    pub loss_percent: u32,
    /// Beside that loss, nothing passes either way for one second in every so long.
    pub burst_every: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    ToHost,
    ToGuest,
}

pub struct Link {
    pub conditions: Conditions,
    dice: Dice,
    burst_phase: Duration,
    /// By arrival, and then by the order of sending.
    in_flight: BTreeMap<(Duration, u64), (Way, Packet)>,
    sent: u64,
    /// By way: nothing reliable arrives before this.
    stream_arrival: [Duration; 2],
    pub bytes: u64,
}

impl Link {
    pub fn new(conditions: Conditions, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let burst_phase = Duration::from_millis(dice.below(1_000_000).into());
        Self {
            conditions,
            dice,
            burst_phase,
            in_flight: BTreeMap::new(),
            sent: 0,
            stream_arrival: [Duration::ZERO; 2],
            bytes: 0,
        }
    }

    /// When a packet that is sent now arrives, if it does.
    fn journey(&mut self, bytes: usize, now: Duration) -> Option<Duration> {
        let Conditions { round_trip, jitter, loss_percent, burst_every } = self.conditions;
        self.bytes += (bytes + OVERHEAD_BYTES) as u64;
        let is_in_burst =
            burst_every.is_some_and(|every| (now + self.burst_phase).as_nanos() % every.as_nanos() < BURST.as_nanos());
        let delay = round_trip.saturating_sub(jitter) / 2 + jitter * self.dice.below(1001) / 1000;
        (!self.dice.percent(loss_percent) && !is_in_burst).then_some(now + delay)
    }

    /// It is sent again, a little over a round trip later, for as long as it is lost.
    pub fn reliable_journey(&mut self, bytes: usize, mut now: Duration) -> Duration {
        loop {
            match self.journey(bytes, now) {
                Some(arrival) => return arrival,
                None => now += self.conditions.round_trip * 5 / 4 + Duration::from_millis(10),
            }
        }
    }

    pub fn send(&mut self, way: Way, packet: Packet, now: Duration) {
        let arrival = match &packet {
            Packet::Datagram(bytes) => self.journey(bytes.len(), now),
            Packet::Reliable(bytes) => {
                for (index, segment) in bytes.chunks(SEGMENT_BYTES).enumerate() {
                    let sent = now + self.conditions.round_trip * (index / FIRST_WINDOW + 1).ilog2();
                    let arrival = self.reliable_journey(segment.len(), sent);
                    self.stream_arrival[way as usize] = self.stream_arrival[way as usize].max(arrival);
                }
                Some(self.stream_arrival[way as usize])
            }
        };
        self.sent += 1;
        self.in_flight.extend(arrival.map(|arrival| ((arrival, self.sent), (way, packet))));
    }

    pub fn next_arrival(&mut self, now: Duration) -> Option<(Way, Packet)> {
        self.in_flight.first_entry().filter(|first| first.key().0 <= now).map(|first| first.remove())
    }

    pub fn cut(&mut self) {
        self.in_flight.clear();
        self.stream_arrival = [Duration::ZERO; 2];
    }
}
