//! The windowed program: the engine, the shell, both games and the title screen, put together.

mod baseline;
mod graphics;
pub mod help;
#[cfg(target_os = "macos")]
mod mac_menu;
mod machine;
pub mod probe;
mod records;
mod replays;
mod title;
mod window;
mod writer;

use std::{path::PathBuf, time::Duration};

use bevy::{
    gilrs::GilrsPlugin,
    log::LogPlugin,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    winit::WinitPlugin,
};
pub use machine::Missing;
pub use writer::{RecordTo, ReplayWriter};

use crate::{
    bomber::{self, play::Match},
    drops::{self, play::NewGame},
    ecs::Dice,
    launch::Launch,
    shell::{self, prelude::*, sound::Speaker},
    store::Store,
};

/// Everything but the engine.
pub struct FuseFloodPlugin {
    pub launch: Launch,
    pub seed: u64,
    pub store: Store,
}

impl Plugin for FuseFloodPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(Files(self.store.clone())).insert_resource(Seeds(Dice::new(self.seed)));
        app.add_plugins((shell::plugin, bomber::view::plugin, drops::view::plugin));
        app.add_plugins((writer::plugin, replays::plugin, records::plugin, title::plugin, help::plugin, probe::plugin));
        let launch = self.launch.clone();
        app.add_systems(Startup, move |mut commands: Commands| match launch.clone() {
            Launch::Menu => {}
            Launch::Bomber(plan, programs) => {
                commands.insert_resource(programs);
                commands.queue(Match::with_default_seats(*plan));
            }
            Launch::Replay(replay) => replays::watch(&mut commands, replay.game),
            Launch::Drops(setup) => commands.queue(NewGame::of(setup)),
        });
    }
}

/// Opens the window, and returns when it closes.
pub fn run(launch: Launch, seed: u64, record: Option<PathBuf>) -> Result<(), Missing> {
    machine::check_display()?;
    machine::explain_engine_panics();
    #[cfg(windows)]
    machine::close_own_console();
    let engine =
        DefaultPlugins.set(window::description()).set(LogPlugin { level: bevy::log::Level::WARN, ..default() });
    let mut app = App::new();
    app.add_plugins(engine.add_before::<RenderPlugin>(graphics::plugin).disable::<RenderPlugin>()).add_systems(
        Startup,
        (window::set_icon_and_fit_monitor, |speaker: If<Res<Speaker>>| speaker.clone().switch_on()),
    );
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

/// The engine with no display, renderer, sound or gamepads, for tests and benchmarks. Each update is a
/// sixtieth of a second.
pub fn without_devices(add_game: impl FnOnce(&mut App)) -> App {
    let renderer = RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
    let engine = DefaultPlugins.set(renderer).set(window::description()).disable::<LogPlugin>();
    let mut app = App::new();
    app.add_plugins(engine.disable::<WinitPlugin>().disable::<GilrsPlugin>())
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_nanos(16_666_667)));
    add_game(&mut app);
    app.finish();
    app.cleanup();
    app
}
