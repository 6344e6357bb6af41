//! Keyboard halves, the mouse and gamepads. Each is an entity with its own map from inputs to actions.

mod actions;
mod bindings;
mod devices;
mod layout;
mod navigation;
mod rebinding;
mod rumble;
mod shortcuts;

pub use actions::{Action, ActionGroup, Input, Scheme};
use bevy::prelude::*;
pub use bindings::Bindings;
pub use devices::PadUnplugged;
pub use navigation::{ARROWS, LastUsed, MutedPads};
pub use rumble::Rumble;
pub use shortcuts::Shortcuts;

use super::memory::remember;

pub(super) fn plugin(app: &mut App) {
    remember::<Bindings>(app);
    app.add_plugins((devices::plugin, navigation::plugin, rebinding::plugin, rumble::plugin, shortcuts::plugin))
        .add_systems(Update, layout::learn);
}
