//! Bomber in the window: the lobby, the campaign's map, the round itself, replays and the Lab.

mod attract;
mod campaign_map;
mod cast;
mod considered;
mod input;
mod joining;
mod lab;
mod lobby;
mod marks;
mod pace;
mod prelude;
mod preview;
mod round;
mod shown;
mod sprites;
mod stepping;
mod things;
mod touch;
mod transport;

pub use campaign_map::start_campaign;
pub use cast::{Pose, TEAMS, mode_key, team_colour, team_name};
pub use lab::{KeptDraft, LESSONS, Lab};
pub use lobby::{ArenaDraw, ArenaList, Lobby, LobbyPage, Occupant, name_player, open_arena_link, start_last_battle};
pub use pace::Pace;
pub use preview::{arena_name, describe, paint_preview};
pub use round::{Advice, ReplayViewer, shows_results};
pub use shown::ShownRound;
pub use stepping::{online_inputs, show_ending};
pub use things::Thing;
pub use touch::TouchControls;

use self::prelude::*;
use crate::shell::hosting::host_playback;

pub fn plugin(app: &mut App) {
    host_playback::<RoundScript>(app, [Screen::BomberReplay, Screen::BomberLab]);
    app.add_plugins((super::play::plugin, pace::plugin, stepping::plugin, input::plugin, sprites::plugin));
    app.add_plugins((
        attract::plugin,
        round::plugin,
        lobby::plugin,
        lab::plugin,
        campaign_map::plugin,
        joining::plugin,
    ));
}
