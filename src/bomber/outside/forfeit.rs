//! Why a program is out of its match.

use std::time::Duration;

use super::process::LONGEST_LINE;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Forfeit {
    #[error("it could not be started: {0}")]
    Unstartable(String),
    #[error("it ended, or closed its input or output, before the round was over")]
    Gone,
    #[error("it did not reply within {} s; is its output flushed after each line?", .0.as_secs())]
    Silent(Duration),
    #[error("it does not read its input; it must read one line before each reply")]
    NotReading,
    #[error("it took more than {} ms a reply on average", .0.as_millis())]
    Slow(Duration),
    #[error("it printed a line of more than {LONGEST_LINE} bytes")]
    LongLine,
    #[error("it printed {line:?}, which is not an intent: {cause}")]
    Rubbish { line: String, cause: String },
    #[error("it wants an `{key}` that is not from {least} to {most}")]
    OutOfRange { key: &'static str, least: u32, most: u32 },
    #[error("its `wants` changed after its first reply")]
    ChangedWants,
}
