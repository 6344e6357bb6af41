//! The window: its title, size and icon.

use bevy::{
    ecs::system::NonSendMarker,
    window::{WindowResizeConstraints, WindowResolution},
    winit::WINIT_WINDOWS,
};
use winit::window::Icon;

use crate::shell::{art::straight_rgba, prelude::*};

const ICON_SIDE: u32 = 128;
/// Of the monitor. The rest is for the title bar, and for a taskbar or dock, whose sizes winit does not tell.
const ROOM: Vec2 = Vec2::new(0.95, 0.85);

pub(super) fn description() -> WindowPlugin {
    let window = Window {
        title: "Fuse & Flood".to_owned(),
        name: Some("fuseflood".to_owned()),
        resolution: WindowResolution::new(1280, 720),
        resize_constraints: WindowResizeConstraints { min_width: 512.0, min_height: 288.0, ..default() },
        ..default()
    };
    WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() }
}

/// The marker keeps it on the thread that owns the windows.
pub(super) fn set_icon_and_fit_monitor(_: NonSendMarker, window: Single<(Entity, &mut Window)>) {
    let (entity, mut window) = window.into_inner();
    WINIT_WINDOWS.with_borrow(|windows| {
        let native = windows.get_window(entity)?;
        let pixels = straight_rgba(&Picture::named("shell/icon").draw([ICON_SIDE; 2]));
        let icon = Icon::from_rgba(pixels, ICON_SIDE, ICON_SIDE).ok();
        #[cfg(windows)]
        winit::platform::windows::WindowExtWindows::set_taskbar_icon(&**native, icon.clone());
        native.set_window_icon(icon);
        // Wayland names a window's monitor only once it has been drawn.
        let monitor = native.current_monitor().or_else(|| native.available_monitors().next())?;
        let room = ROOM * Vec2::from_array(monitor.size().to_logical::<f32>(monitor.scale_factor()).into());
        let fit = (room / window.size()).min_element();
        if fit > 0.0 && fit < 1.0 {
            let size = window.size() * fit;
            window.resolution.set(size.x, size.y);
            native.current_monitor()?;
            window.position.center(MonitorSelection::Current);
        }
        Some(())
    });
}
