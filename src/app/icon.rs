//! The window's icon, which Bevy leaves to the windowing backend.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::window::Icon;

use crate::shell::art::{Picture, straight_rgba};

const SIDE: u32 = 128;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon);
}

/// The marker keeps it on the thread that owns the windows.
fn set_icon(_: NonSendMarker, mut created: MessageReader<WindowCreated>) {
    for &WindowCreated { window } in created.read() {
        let icon = Icon::from_rgba(straight_rgba(&Picture::named("shell/icon").draw([SIDE; 2])), SIDE, SIDE).ok();
        WINIT_WINDOWS.with_borrow(|windows| windows.get_window(window).map(|window| window.set_window_icon(icon)));
    }
}
