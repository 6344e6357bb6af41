//! Shakes gamepads.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use super::navigation::LastUsed;
use crate::{play::Device, shell::settings::Settings};

#[derive(Message, Clone, Copy, Debug)]
pub struct Rumble {
    /// `None` is whichever device was used last.
    pub device: Option<Device>,
    /// From 0 to 1. A stronger one also lasts longer.
    pub strength: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Rumble>().add_systems(Last, shake);
}

/// Each pad gets the strongest of a frame.
fn shake(
    settings: Res<Settings>,
    last: Res<LastUsed>,
    pads: Query<(Entity, &Device), With<Gamepad>>,
    mut rumbles: MessageReader<Rumble>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    let rumbles: Vec<&Rumble> = rumbles.read().filter(|_| settings.rumble).collect();
    for (gamepad, &device) in &pads {
        let is_mine =
            |rumble: &&&Rumble| rumble.device.map_or(*last == LastUsed::Pad(gamepad), |other| other == device);
        if let Some(strength) = rumbles.iter().filter(is_mine).map(|rumble| rumble.strength).reduce(f32::max) {
            let intensity = GamepadRumbleIntensity { strong_motor: strength * strength, weak_motor: strength };
            let duration = Duration::from_secs_f32(0.06 + 0.3 * strength * strength);
            requests.write(GamepadRumbleRequest::Add { gamepad, intensity, duration });
        }
    }
}
