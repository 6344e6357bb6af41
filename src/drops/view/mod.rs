//! Ten Drops in the window. It shows the game, and changes it only through `Intent`, by loading a
//! setup, or by restoring a saved state.

mod dialogs;
mod effects;
mod insight;
mod overlays;
mod panel;
mod screen;
mod session;
mod sidebar;
mod water;

use bevy::prelude::*;
pub use session::{Play, Session};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        super::sim::plugin,
        session::plugin,
        insight::plugin,
        water::plugin,
        effects::plugin,
        screen::plugin,
        dialogs::plugin,
    ));
}
