//! Ten Drops being played, with no window: its modes, one history of moves, and their records.

mod lesson;
mod mode;
mod record;
mod records;
mod script;
mod session;

pub use lesson::{LESSON_BOARDS, LessonBoard};
pub use mode::{Challenge, Mode, NewGame, OnlineSide, Origin, Par};
pub use record::{GameRecord, MAX_MOVES, SaveInfo, SavedSession};
pub use records::VersusRecords;
pub use script::{MoveScript, WAVE_SECONDS, WaveRecord};
pub use session::{Rewind, Session};
