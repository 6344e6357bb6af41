//! What playing any game takes, with no window: saving a game in progress, and winding through one that was played.

mod autosave;
mod device;
mod online;
mod playback;
mod player_name;
mod timeline;
mod win_count;

pub use autosave::{Autosave, InProgress, SaveId, SaveRequested, abandon, save};
pub use device::Device;
pub use online::{InRoom, RoomWish};
pub use playback::{Playback, Playhead};
pub use player_name::PlayerName;
pub use timeline::{Script, Timeline, is_watched, unwatched};
pub use win_count::WinCount;
