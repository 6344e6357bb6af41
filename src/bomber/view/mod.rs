//! Bomber in the window: the lobby, the campaign's map, the round itself, replays and the Lab.

mod attract;
mod campaign_map;
mod cast;
mod input;
mod lab;
mod lobby;
mod marks;
mod preview;
mod reel;
mod round;
mod screening;
mod session;
mod sitting;
mod sprites;

pub use attract::show_attraction;
use bevy::prelude::*;
pub use cast::{Character, Hands, SeatLook};
pub use lab::{LESSONS, Lab};
pub use lobby::{Lobby, Occupant, Shelf};
pub use reel::Reel;
pub use round::Advice;
pub use screening::Screening;
pub use session::Session;
pub use sitting::{Chronicle, Sitting, describe};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        super::game::plugin,
        session::plugin,
        sitting::plugin,
        reel::plugin,
        screening::plugin,
        attract::plugin,
        input::plugin,
        sprites::plugin,
        round::plugin,
        lobby::plugin,
        lab::plugin,
        campaign_map::plugin,
    ));
}
