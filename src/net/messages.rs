//! What must arrive, and in order. A guest's messages are JSON, and the host's are JSON that is deflated.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Entry, GameChoice, MemberId, Party, RoomState, Secret, Steps};
use crate::{
    bomber::play::{RoundConfig, Standing},
    drops,
    ecs::StateHash,
    grid::Cell,
};

/// Raise it with any change to a message, a datagram or a game's rules or state. Only equal ones play together.
/// [`Hello::protocol`] and [`Farewell::Version`] never change, so that any two can say which is the older.
pub const PROTOCOL: u32 = 1;
/// In bytes, like the next.
pub(super) const LONGEST_REQUEST: usize = 4 << 10;
pub(super) const LONGEST_NOTICE: usize = 16 << 20;
const QUICK_COMPRESSION: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Packet {
    Reliable(Vec<u8>),
    Datagram(Vec<u8>),
}

/// What no unchanged copy of the game would send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nonsense;

/// Tells a round's datagrams from those of the last round, and from those before a return.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundTag(pub u32);

/// One line of plain text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ChatLine(String);

impl ChatLine {
    pub const LONGEST: usize = 120;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for ChatLine {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, &'static str> {
        let line = text.trim();
        let is_sound = (1..=Self::LONGEST).contains(&line.chars().count()) && !line.contains(char::is_control);
        is_sound.then(|| Self(line.to_owned())).ok_or("a line of chat is empty, too long, or has control characters")
    }
}

/// A guest's first message.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u32,
    /// The invite's. Without it, the guest asks the host to be let in.
    pub secret: Option<Secret>,
    /// Those that this room has given to this player before. Each leads back to its seats.
    pub passes: Vec<Secret>,
    pub party: Party,
}

/// A guest's other messages.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    Party(Party),
    /// For a match, or for its next round.
    Ready(bool),
    Say(ChatLine),
    /// In Versus, after so many moves.
    Click(usize, Cell),
    /// The guest's game differs from the host's.
    SendMatch,
    Leave,
}

/// The host's messages.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Notice {
    Knocked,
    /// One who comes back is told who was at their machine.
    Welcome {
        you: MemberId,
        pass: Secret,
        party: Party,
    },
    Room(RoomState),
    Game(GameChoice),
    /// A match of Bomber, as it stood when its round began. That round follows.
    Match {
        lineup: Vec<Entry>,
        standing: Box<Standing>,
    },
    Round {
        tag: RoundTag,
        config: Box<RoundConfig>,
        so_far: Steps,
    },
    RoundOver {
        rest: Steps,
        hash: StateHash,
    },
    Versus {
        lineup: Vec<Entry>,
        rules: drops::board::Rules,
        seed: u64,
        moves: Vec<drops::sim::Intent>,
    },
    Moved(drops::sim::Intent, StateHash),
    /// There is no match to go on with: the host has ended it, or it ended while the guest was gone.
    Stopped,
    /// Only the host's own player hears it.
    NewerGuest,
    Bye(Farewell),
}

/// Why the host ends a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Farewell {
    /// The host's.
    Version(u32),
    WrongInvite,
    Locked,
    Full,
    NotLetIn,
    Removed,
    Misbehaved,
    /// The same player has come back on another connection.
    Replaced,
    HostLeft,
}

fn to_json(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("a message is plain data")
}

/// For a guest's message.
pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Nonsense> {
    (bytes.len() <= LONGEST_REQUEST).then(|| serde_json::from_slice(bytes).ok()).flatten().ok_or(Nonsense)
}

impl Hello {
    pub fn encode(&self) -> Packet {
        Packet::Reliable(to_json(self))
    }
}

impl Request {
    pub fn encode(&self) -> Packet {
        Packet::Reliable(to_json(self))
    }
}

impl Notice {
    pub fn encode(&self) -> Packet {
        Packet::Reliable(compress_to_vec(&to_json(self), QUICK_COMPRESSION))
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Nonsense> {
        let json = decompress_to_vec_with_limit(bytes, LONGEST_NOTICE).map_err(|_| Nonsense)?;
        serde_json::from_slice(&json).map_err(|_| Nonsense)
    }
}
