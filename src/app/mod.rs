//! The windowed program: the engine, the shell, both games and the title screen, put together.

mod backup;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
pub mod help;
mod links;
mod online;
pub mod probe;
mod records;
mod replays;
mod title;
mod writer;

#[cfg(target_family = "wasm")]
pub use browser::run;
#[cfg(not(target_family = "wasm"))]
pub use desktop::{Missing, run, without_devices};
pub use writer::{RecordTo, ReplayWriter};

use crate::{
    bomber::{self, play::Match},
    drops::{self, play::NewGame},
    ecs::Dice,
    launch::Launch,
    platform::play_sound,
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
        app.add_plugins((backup::plugin, links::plugin, online::plugin));
        let launch = self.launch.clone();
        app.add_systems(Startup, move |mut commands: Commands| match launch.clone() {
            Launch::Menu => {}
            Launch::Room(plan) => commands.queue(online::Enter(*plan)),
            Launch::Bomber(plan, programs) => {
                commands.insert_resource(programs);
                commands.queue(Match::with_default_seats(*plan));
            }
            Launch::Replay(replay) => replays::watch(&mut commands, replay.game),
            Launch::Pack(pack) => commands.queue(drops::view::OpenPack(pack)),
            Launch::Drops(setup) => commands.queue(NewGame::of(setup)),
        });
    }
}

fn switch_on_sound(speaker: If<Res<Speaker>>) {
    play_sound(speaker.clone());
}
