//! Hashes that are the same on every platform.

use std::{fmt, io};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// FNV-1a.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateHash(u64);

impl StateHash {
    const START: Self = Self(0xcbf2_9ce4_8422_2325);

    /// Over the value's JSON. Replays store this one, so it never changes.
    pub fn of(value: &impl Serialize) -> Self {
        let mut hash = Self::START;
        serde_json::to_writer(&mut hash, value).expect("game state is plain data");
        hash
    }

    /// Over a packed form, which is many times quicker but holds only between equal versions of the game.
    pub fn quick(value: &impl Serialize) -> Self {
        postcard::to_io(value, Self::START).expect("game state is plain data")
    }

    /// For where every byte counts.
    pub fn short(self) -> u32 {
        (self.0 ^ self.0 >> 32) as u32
    }

    /// The hash of a series of games, with one more. An empty series has the default.
    pub fn and(self, next: Self) -> Self {
        Self::of(&(self, next))
    }
}

impl Default for StateHash {
    fn default() -> Self {
        Self::of(&())
    }
}

impl io::Write for StateHash {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Serialize for StateHash {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for StateHash {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = u64::from_str_radix(&String::deserialize(deserializer)?, 16);
        digits.map(Self).map_err(|_| D::Error::custom("a hash is 16 hexadecimal digits"))
    }
}
