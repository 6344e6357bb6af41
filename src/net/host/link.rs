//! The host's end of a member's connection, and what waits to go out.

use std::time::Duration;

use super::{Output, PeerId};
use crate::net::{Echo, Farewell, GuestDatagram, Nonsense, Notice, Packet, Request, RoomState, RoundTag, millis};

/// A rate, with a burst that may come at once.
struct Allowance {
    each: Duration,
    burst: u32,
    /// When all that has been used will have been earned.
    paid_at: Duration,
}

impl Allowance {
    fn new(each_millis: u64, burst: u32) -> Self {
        Self { each: Duration::from_millis(each_millis), burst, paid_at: Duration::ZERO }
    }

    fn take(&mut self, now: Duration) -> Result<(), Nonsense> {
        let paid_at = self.paid_at.max(now) + self.each;
        (paid_at <= now + self.each * self.burst).then(|| self.paid_at = paid_at).ok_or(Nonsense)
    }
}

pub struct Link {
    pub peer: PeerId,
    /// Of the round that was last sent over it.
    pub tag: RoundTag,
    pub ping: u16,
    /// The one that was last sent.
    pub state: Option<RoomState>,
    pub next_state: Duration,
    pub next_datagram: Duration,
    pub next_pings: Duration,
    /// The latest datagram's time, and when it came.
    latest: Option<(u64, Duration)>,
    datagrams: Allowance,
    requests: Allowance,
    matches: Allowance,
    lines: Allowance,
}

impl Link {
    pub fn new(peer: PeerId) -> Self {
        Self {
            peer,
            tag: RoundTag::default(),
            ping: 0,
            state: None,
            next_state: Duration::ZERO,
            next_datagram: Duration::ZERO,
            next_pings: Duration::ZERO,
            latest: None,
            // A relay that was held up delivers many seconds' worth together.
            datagrams: Allowance::new(4, 1200),
            requests: Allowance::new(25, 200),
            matches: Allowance::new(10_000, 6),
            lines: Allowance::new(1000, 5),
        }
    }

    pub fn hear(&mut self, datagram: &GuestDatagram, now: Duration) -> Result<(), Nonsense> {
        if self.latest.is_none_or(|(sent, _)| datagram.sent > sent) {
            self.latest = Some((datagram.sent, now));
            self.ping = datagram.ping;
        }
        self.datagrams.take(now)
    }

    pub fn allow(&mut self, request: &Request, now: Duration) -> Result<(), Nonsense> {
        if matches!(request, Request::SendMatch) { &mut self.matches } else { &mut self.requests }.take(now)
    }

    pub fn may_speak(&mut self, now: Duration) -> bool {
        self.lines.take(now).is_ok()
    }

    pub fn echo(&self, now: Duration) -> Option<Echo> {
        let (sent, arrived) = self.latest?;
        Some(Echo { sent, arrived: millis(arrived), held: millis(now - arrived).try_into().ok()? })
    }

    pub fn next_tag(&mut self) -> RoundTag {
        self.tag.0 += 1;
        self.tag
    }
}

#[derive(Default)]
pub struct Outbox(Vec<(PeerId, Output)>);

impl Outbox {
    pub fn send(&mut self, peer: PeerId, packet: Packet) {
        self.0.push((peer, Output::Send(packet)));
    }

    pub fn tell(&mut self, peer: PeerId, notice: &Notice) {
        self.send(peer, notice.encode());
    }

    pub fn close(&mut self, peer: PeerId) {
        self.0.push((peer, Output::Close));
    }

    pub fn dismiss(&mut self, peer: PeerId, farewell: Farewell) {
        self.tell(peer, &Notice::Bye(farewell));
        self.close(peer);
    }

    pub fn take(&mut self) -> Vec<(PeerId, Output)> {
        std::mem::take(&mut self.0)
    }
}
