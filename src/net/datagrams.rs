//! What is sent many times a second, and may be lost or overtaken. Each repeats all that the other side has yet to
//! acknowledge, so none is ever sent again. Times are in milliseconds.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{MemberId, Nonsense, Packet, RoundTag, Steps};

/// So many fit into the smallest packet that QUIC promises.
pub(super) const CHANGES_PER_DATAGRAM: usize = 140;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GuestDatagram {
    /// By the guest's clock.
    pub sent: u64,
    pub ping: u16,
    /// With how many of the host's steps the guest has, and the intents of its own seats.
    pub round: Option<(RoundTag, u32, Steps)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HostDatagram {
    pub echo: Option<Echo>,
    /// Everyone's, now and then.
    pub pings: Vec<(MemberId, u16)>,
    pub round: Option<RoundNews>,
}

/// Of the guest's latest datagram.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Echo {
    pub sent: u64,
    /// By the host's clock.
    pub arrived: u64,
    /// From then until this answer.
    pub held: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoundNews {
    pub tag: RoundTag,
    /// When the round began by the host's clock, not counting any time for which the host stood still.
    pub began: u64,
    /// How many of the guest's steps the host has.
    pub received: u32,
    /// They are final.
    pub steps: Steps,
    /// The latest, with how many there have been.
    pub checksum: Option<(u32, u32)>,
}

pub(super) fn encode(datagram: &impl Serialize) -> Packet {
    Packet::Datagram(postcard::to_stdvec(datagram).expect("a datagram is plain data"))
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Nonsense> {
    postcard::from_bytes(bytes).map_err(|_| Nonsense)
}
