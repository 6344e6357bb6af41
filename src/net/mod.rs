//! Playing online. [`Host`] and [`Guest`] are plain state machines: they are given packets and the time, and give
//! packets back. The host's own player is a guest like any other. Only `transport` has a socket or a clock,
//! and a [`Visit`] puts the two together.

mod changes;
mod datagrams;
mod guest;
mod host;
mod invite;
mod messages;
mod offer;
mod profile;
mod room;
pub mod transport;
mod visit;

use std::time::Duration;

pub use changes::{ChangeLog, Cursor, Steps};
pub use datagrams::{Echo, GuestDatagram, HostDatagram, RoundNews};
pub use guest::{Closure, Guest, GuestEvent, InputCounts};
pub use host::{Host, Order, Output, PeerId};
pub use invite::{Address, BadInvite, Invite, Secret};
pub use messages::{ChatLine, Farewell, Hello, Nonsense, Notice, PROTOCOL, Packet, Request, RoundTag};
pub use offer::{Entry, GameChoice, Holder, LONGEST_MATCH, Obstacle, Offer, Slot};
pub use profile::OnlineProfile;
pub use room::{MOST_SPECTATORS, Member, MemberId, Party, Person, RoomState};
pub use visit::{Role, Visit, VisitPlan};

/// One step of a round of Bomber, whether of its countdown or of live play.
pub const STEP: Duration = Duration::from_nanos(1_000_000_000 / crate::bomber::sim::time::TICKS_PER_SECOND as u64);
/// Someone who has not been heard for this long is away. It outlasts a gap of one second.
const SILENCE: Duration = Duration::from_millis(1500);
/// The most steps that a guest plays beyond the host's last word.
const MOST_PREDICTED: u32 = 120;
/// Checksums are compared once in so many steps.
const CHECK_EVERY: u32 = 60;

fn steps_in(time: Duration) -> u32 {
    (time.as_nanos() / STEP.as_nanos()).try_into().unwrap_or(u32::MAX)
}

fn millis(time: Duration) -> u64 {
    time.as_millis() as u64
}
