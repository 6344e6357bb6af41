//! The program on a web page.

use std::process::ExitCode;

use bevy::{app::PanicHandlerPlugin, diagnostic::FrameCount, log::LogPlugin, prelude::*};

use super::{FuseFloodPlugin, switch_on_sound};
use crate::{launch::Launch, platform, store::Store};

/// By then the engine has its pipelines, and has drawn.
const FIRST_SHOWN_FRAME: u32 = 3;

/// Starts the game on the page's canvas, and returns at once.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| platform::show_panic(&panic.to_string())));
    if platform::is_worker() {
        return ExitCode::SUCCESS;
    }
    // The page decides which keys are left to the browser, and sizes the canvas.
    let window = Window {
        title: "Fuse & Flood".to_owned(),
        canvas: Some("#game".to_owned()),
        // The first frame is drawn before the canvas is measured, and the default times a phone's ratio is past WebGL2's limit.
        resolution: platform::canvas_size().into(),
        prevent_default_event_handling: false,
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(LogPlugin { level: bevy::log::Level::WARN, ..default() })
        .disable::<PanicHandlerPlugin>();
    App::new()
        .add_plugins((engine, FuseFloodPlugin { launch: Launch::Menu, seed: rand::random(), store: Store::of_user() }))
        .add_systems(Startup, switch_on_sound)
        .add_systems(
            Last,
            platform::ready.run_if((|frame: Res<FrameCount>| frame.0 >= FIRST_SHOWN_FRAME).and_then(run_once)),
        )
        .run();
    ExitCode::SUCCESS
}
