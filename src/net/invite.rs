//! An invite: where a room is, and the secret that admits to it.

use std::{fmt, net::SocketAddr, str::FromStr};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

use crate::{
    ecs::StateHash,
    store::{Link, LinkKind},
};

const VERSION: u8 = 1;
/// In characters: several times what a host makes.
const LONGEST_CODE: usize = 1000;
/// In the place of the game's address on the web, where that is not known.
const NO_ADDRESS: &str = "fuseflood";

/// 128 bits that nobody can guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret([u8; 16]);

impl Secret {
    pub fn fresh() -> Self {
        Self(rand::random())
    }

    pub(super) fn to_text(self) -> String {
        URL_SAFE_NO_PAD.encode(self.0)
    }

    pub(super) fn from_text(text: &str) -> Option<Self> {
        URL_SAFE_NO_PAD.decode(text).ok()?.try_into().ok().map(Self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    /// The host's public key, which relays and the local network also see.
    pub key: [u8; 32],
    pub relay: Option<String>,
    pub direct: Vec<SocketAddr>,
}

impl Address {
    /// A short name for the room.
    pub(super) fn room(&self) -> String {
        URL_SAFE_NO_PAD.encode(&self.key[..9])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    pub address: Address,
    /// A room that was found nearby comes without one.
    pub secret: Option<Secret>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "lowercase")]
pub enum BadInvite {
    #[error("this is no whole invite; copy it again, to its last character")]
    Garbled,
    #[error("this invite is from a newer version of the game; update yours")]
    Newer,
}

impl Invite {
    /// The link at the game's address on the web, or else text that the game takes in the same way.
    pub fn text(&self, address: Option<&str>) -> String {
        self.link().at(address.unwrap_or(NO_ADDRESS))
    }

    pub fn link(&self) -> Link {
        Link { kind: LinkKind::Room, value: self.to_string() }
    }
}

/// Tells a code that was cut or mistyped from that of a room that has closed.
fn check_bytes(bytes: &[u8]) -> [u8; 4] {
    StateHash::of(&bytes).short().to_be_bytes()
}

/// The bare code.
impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = postcard::to_stdvec(&(VERSION, self)).map_err(|_| fmt::Error)?;
        bytes.extend(check_bytes(&bytes));
        f.write_str(&URL_SAFE_NO_PAD.encode(bytes))
    }
}

/// A bare code, or any text with the link in it.
impl FromStr for Invite {
    type Err = BadInvite;

    fn from_str(text: &str) -> Result<Self, BadInvite> {
        let linked = Link::find(text).filter(|link| link.kind == LinkKind::Room).map(|link| link.value);
        let code = Some(linked.as_deref().unwrap_or(text.trim())).filter(|code| code.len() <= LONGEST_CODE);
        let bytes = code.and_then(|code| URL_SAFE_NO_PAD.decode(code).ok()).ok_or(BadInvite::Garbled)?;
        let whole = bytes.split_last_chunk().filter(|&(body, &check)| check == check_bytes(body));
        match whole.and_then(|(body, _)| body.split_first()).ok_or(BadInvite::Garbled)? {
            (&VERSION, invite) => postcard::from_bytes(invite).map_err(|_| BadInvite::Garbled),
            _ => Err(BadInvite::Newer),
        }
    }
}
