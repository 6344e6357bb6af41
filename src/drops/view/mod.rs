//! Ten Drops in the window. It shows the game, and changes it only through `Intent`, by loading a
//! setup, or by restoring a saved state.

mod advice;
mod bests;
mod challenge;
mod commission;
mod dialogs;
mod effects;
mod heat;
mod insight;
mod lab;
mod new_board;
mod overlays;
mod pace;
mod panel;
mod puzzle_map;
mod reel;
mod results;
mod rival;
mod scoreboard;
mod screen;
mod session;
mod sharing;
mod sidebar;
mod sitting;
mod tank;
mod versus_setup;
mod viewer;
mod water;

pub use advice::Advisor;
pub use bests::Bests;
use bevy::prelude::*;
pub use challenge::{Challenge, Origin, Par};
pub use heat::Heat;
pub use lab::{LESSONS, Lab, Sketch};
pub use reel::Reel;
pub use session::{Mode, Session};
pub use sharing::Paste;
pub use sitting::{Chronicle, Sitting};
pub use viewer::Screening;

use crate::shell::screen::Screen;

/// The screens with a board of water on the stage.
const WATER_SCREENS: &[Screen] = &[Screen::Drops, Screen::DropsReplay, Screen::DropsLab];

pub fn plugin(app: &mut App) {
    app.add_plugins((
        super::sim::plugin,
        session::plugin,
        insight::plugin,
        advice::plugin,
        heat::plugin,
        rival::plugin,
        challenge::plugin,
        water::plugin,
        effects::plugin,
        screen::plugin,
        dialogs::plugin,
        puzzle_map::plugin,
        commission::plugin,
        versus_setup::plugin,
    ))
    .add_plugins((pace::plugin, bests::plugin, sitting::plugin, reel::plugin, viewer::plugin, lab::plugin));
}
