//! Keyboard halves, the mouse and gamepads. Each is an entity with its own map from inputs to actions.

mod bindings;
mod devices;
mod layout;
mod navigation;
mod rebinding;

use bevy::prelude::*;
pub use bindings::{Action, Bindings, Input, Scheme};
pub use devices::PadUnplugged;
pub use navigation::{ARROWS, LastUsed, MutedPads, pad_button_for};

use super::memory::remember;

pub(super) fn plugin(app: &mut App) {
    remember::<Bindings>(app);
    app.add_plugins((devices::plugin, navigation::plugin, rebinding::plugin)).add_systems(Update, layout::learn);
}
