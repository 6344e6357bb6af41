//! The program in a window of its own.

mod baseline;
mod graphics;
#[cfg(target_os = "macos")]
mod mac_menu;
mod machine;
mod window;

use std::{path::PathBuf, time::Duration};

use bevy::{
    gilrs::GilrsPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    winit::WinitPlugin,
};
pub use machine::Missing;

use super::{FuseFloodPlugin, RecordTo, switch_on_sound};
use crate::{launch::Launch, net::transport::Reach, store::Store};

/// Opens the window, and returns when it closes.
pub fn run(launch: Launch, seed: u64, record: Option<PathBuf>) -> Result<(), Missing> {
    machine::check_display()?;
    machine::explain_engine_panics();
    #[cfg(windows)]
    machine::close_own_console();
    let engine =
        DefaultPlugins.set(window::description()).set(LogPlugin { level: bevy::log::Level::WARN, ..default() });
    let mut app = App::new();
    app.add_plugins(engine.add_before::<RenderPlugin>(graphics::plugin).disable::<RenderPlugin>())
        .add_systems(Startup, (window::set_icon_and_fit_monitor, switch_on_sound));
    #[cfg(target_os = "macos")]
    app.add_plugins(mac_menu::plugin);
    if let Some(path) = record {
        app.insert_resource(RecordTo::new(path));
    }
    match baseline::requested() {
        Some(scene) => app.add_plugins(scene),
        None => app.add_plugins(FuseFloodPlugin { launch, seed, store: Store::of_user() }),
    };
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Missing::Unknown),
    }
}

/// The engine with no display, renderer, sound, gamepads or outside network, for tests and benchmarks. Each update is a
/// sixtieth of a second.
pub fn without_devices(add_game: impl FnOnce(&mut App)) -> App {
    let renderer = RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
    let engine = DefaultPlugins.set(renderer).set(window::description()).disable::<LogPlugin>();
    let mut app = App::new();
    app.add_plugins(engine.disable::<WinitPlugin>().disable::<GilrsPlugin>())
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_nanos(16_666_667)));
    app.insert_resource(Reach::new(true));
    add_game(&mut app);
    app.finish();
    app.cleanup();
    app
}
