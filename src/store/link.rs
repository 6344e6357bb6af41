//! A link opens straight into something, which is carried in its fragment: `#KIND=VALUE`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use strum::{EnumString, IntoStaticStr};

/// All that a chat or a mail might take for the end of the link, or for emphasis.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'-').remove(b'_');

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum LinkKind {
    Puzzle,
    Daily,
    Pack,
    Classic,
    Arena,
    Room,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub kind: LinkKind,
    pub value: String,
}

impl Link {
    /// The first in a text, which may be a whole message. The address before it does not matter.
    pub fn find(text: &str) -> Option<Self> {
        let words = text.split(|sign: char| sign.is_whitespace() || !sign.is_ascii() || "<>\"".contains(sign));
        words.filter_map(|word| word.split_once('#')).find_map(|(_, fragment)| {
            let fragment = fragment.trim_end_matches(['.', ',', ';', '!', '?', ')', '\'', '`']);
            let (kind, value) = fragment.split_once('=').unwrap_or((fragment, ""));
            Some(Self { kind: kind.parse().ok()?, value: percent_decode_str(value).decode_utf8_lossy().into_owned() })
        })
    }

    pub fn at(&self, address: &str) -> String {
        format!("{address}#{}={}", <&str>::from(self.kind), utf8_percent_encode(&self.value, ESCAPED))
    }
}
