//! An arena in a link: the text of its file, deflated, in base64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use super::{Arena, ArenaError, Fault};
use crate::store::{MAX_TEXT_BYTES, ReadError, read_text};

/// What an error calls it, in the place of a file's name.
const SOURCE: &str = "link";
const BEST_COMPRESSION: u8 = 9;

impl Arena {
    pub fn to_link_value(&self) -> String {
        URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(self.to_toml().as_bytes(), BEST_COMPRESSION))
    }

    pub fn from_link_value(value: &str) -> Result<Self, ArenaError> {
        Self::from_toml(SOURCE, &unpack(value).map_err(|fault| fault.in_file(SOURCE))?)
    }
}

fn unpack(value: &str) -> Result<String, Fault> {
    let packed = URL_SAFE_NO_PAD.decode(value).map_err(|_| Fault::BrokenLink)?;
    match decompress_to_vec_zlib_with_limit(&packed, MAX_TEXT_BYTES as usize) {
        Ok(bytes) => Ok(read_text(&bytes[..])?),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(ReadError::TooLarge(MAX_TEXT_BYTES).into()),
        Err(_) => Err(Fault::BrokenLink),
    }
}
