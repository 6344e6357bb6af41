//! The windowed program: the engine, the shell, both games and the title screen, put together.

mod machine;
pub mod probe;
mod title;

use bevy::{
    log::LogPlugin,
    prelude::*,
    window::{WindowResizeConstraints, WindowResolution},
};
pub use machine::Missing;

use crate::{
    Launch, bomber, drops,
    ecs::Dice,
    shell::{self, Seeds, memory::Files},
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
        app.insert_resource(Files(self.store.clone())).insert_resource(Seeds(Dice::new(self.seed))).add_plugins((
            shell::plugin,
            bomber::view::plugin,
            drops::view::plugin,
            title::plugin,
            probe::plugin,
        ));
        let launch = self.launch.clone();
        app.add_systems(Startup, move |mut commands: Commands| match launch.clone() {
            Launch::Menu => {}
            Launch::Bomber(plan, programs) => {
                commands.insert_resource(programs);
                commands.queue(bomber::view::Session::with_default_seats(*plan));
            }
            Launch::Drops(setup) => commands.queue(drops::view::Session::of(setup)),
        });
    }
}

/// Opens the window, and returns when it closes.
pub fn run(launch: Launch, seed: u64) -> Result<(), Missing> {
    machine::check_display()?;
    machine::explain_engine_panics();
    let window = Window {
        title: "Fuse & Flood".to_owned(),
        name: Some("fuseflood".to_owned()),
        resolution: WindowResolution::new(1280, 720),
        resize_constraints: WindowResizeConstraints { min_width: 512.0, min_height: 288.0, ..default() },
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: bevy::log::Level::WARN, ..default() });
    match App::new().add_plugins((engine, FuseFloodPlugin { launch, seed, store: Store::of_user() })).run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Missing::Unknown),
    }
}
