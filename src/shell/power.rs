//! Draws frames only while something moves or someone is at the controls.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};

/// Long enough for the animations that answer a click to finish.
const LINGER: Duration = Duration::from_millis(1200);
const DOZE: Duration = Duration::from_secs(2);
const SLEEP: Duration = Duration::from_secs(20);
/// Gamepads raise no window events, so with one plugged in the window must look for itself.
const GAMEPAD_DOZE: Duration = Duration::from_millis(50);

#[derive(Resource, Default)]
pub struct Wakefulness {
    stirred: bool,
    awake_until: Duration,
    /// Since the last key, pointer or gamepad.
    pub untouched_for: Duration,
}

impl Wakefulness {
    /// Call it on every frame of an animation.
    pub fn stay_awake(&mut self) {
        self.stirred = true;
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wakefulness>().init_resource::<WinitSettings>().add_systems(Last, choose_update_mode);
}

fn choose_update_mode(
    time: Res<Time<Real>>,
    gamepads: Query<&Gamepad>,
    mut events: MessageReader<WindowEvent>,
    mut wakefulness: ResMut<Wakefulness>,
    mut settings: ResMut<WinitSettings>,
) {
    let pad_in_use = gamepads.iter().any(|pad| pad.get_pressed().next().is_some() || pad.left_stick().length() > 0.3);
    // Raw mouse motion is reported even while the pointer is busy in another window.
    let window_in_use = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0;
    wakefulness.untouched_for =
        if pad_in_use || window_in_use { Duration::ZERO } else { wakefulness.untouched_for + time.delta() };
    if std::mem::take(&mut wakefulness.stirred) || pad_in_use || window_in_use {
        wakefulness.awake_until = time.elapsed() + LINGER;
    }
    *settings = if time.elapsed() < wakefulness.awake_until {
        WinitSettings::game()
    } else {
        WinitSettings {
            focused_mode: UpdateMode::reactive_low_power(if gamepads.is_empty() { DOZE } else { GAMEPAD_DOZE }),
            unfocused_mode: UpdateMode::reactive_low_power(SLEEP),
        }
    };
}
