//! Why a guest is out of a room, or never got in.

use strum::{IntoStaticStr, VariantArray};

use crate::net::{Farewell, PROTOCOL};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, thiserror::Error)]
#[strum(serialize_all = "kebab-case")]
pub enum Closure {
    #[error("the host has a newer version of the game; update yours")]
    UpdateOurs,
    #[error("the host has an older version of the game, and must update it")]
    UpdateTheirs,
    #[error("this invite is not good for that room; ask the host for a new one")]
    WrongInvite,
    #[error("the host has locked the room")]
    Locked,
    #[error("the room is full")]
    Full,
    #[error("the host did not let you in")]
    NotLetIn,
    #[error("the host has removed you from the room")]
    Removed,
    #[error("the host could not make sense of what this game sent")]
    Misbehaved,
    #[error("your seats have been taken up by another copy of the game")]
    Replaced,
    #[error("the host has closed the room")]
    HostLeft,
    #[error("the connection to the host is lost")]
    HostLost,
    #[error("the room does not answer; it may have closed")]
    NoAnswer,
    #[error("the relay does not answer; check the network, and the relay's address")]
    NoRelay,
    #[error("no network connection could be opened")]
    NoNetwork,
    #[error("the host sent something that makes no sense")]
    Nonsense,
    #[error("this game keeps coming to other results than the host's")]
    KeepsDiffering,
}

impl From<Farewell> for Closure {
    fn from(farewell: Farewell) -> Self {
        match farewell {
            Farewell::Version(hosts) if hosts > PROTOCOL => Self::UpdateOurs,
            Farewell::Version(_) => Self::UpdateTheirs,
            Farewell::WrongInvite => Self::WrongInvite,
            Farewell::Locked => Self::Locked,
            Farewell::Full => Self::Full,
            Farewell::NotLetIn => Self::NotLetIn,
            Farewell::Removed => Self::Removed,
            Farewell::Misbehaved => Self::Misbehaved,
            Farewell::Replaced => Self::Replaced,
            Farewell::HostLeft => Self::HostLeft,
        }
    }
}
