//! Menus hear only the arrows, Enter and Escape. This makes gamepads speak the same.

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::bindings::STICK_THRESHOLD;
use crate::{grid::Direction, platform::Host};

pub const ARROWS: [(egui::Key, Direction); 4] = [
    (egui::Key::ArrowUp, Direction::Up),
    (egui::Key::ArrowRight, Direction::Right),
    (egui::Key::ArrowDown, Direction::Down),
    (egui::Key::ArrowLeft, Direction::Left),
];
pub(super) const FIRST_REPEAT_SECONDS: f32 = 0.35;
pub(super) const REPEAT_SECONDS: f32 = 0.12;
/// These act, so a held one must not act again on the screen that it opened.
const ACTING_KEYS: [(egui::Key, &[KeyCode]); 3] = [
    (egui::Key::Enter, &[KeyCode::Enter, KeyCode::NumpadEnter]),
    (egui::Key::Space, &[KeyCode::Space]),
    (egui::Key::Escape, &[KeyCode::Escape]),
];

const PAD_KEYS: [(GamepadButton, egui::Key); 2] =
    [(GamepadButton::South, egui::Key::Enter), (GamepadButton::East, egui::Key::Escape)];

/// Prompts name the buttons of this kind of device.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum LastUsed {
    Desk,
    Pad(Entity),
    Touch,
}

/// The gamepads whose buttons mean something else in this frame, such as joining a lobby.
#[derive(Resource, Default)]
pub struct MutedPads(pub Vec<Entity>);

/// The direction being held, and when it repeats.
#[derive(Default)]
struct Held(Option<(egui::Key, f32)>);

pub(super) fn plugin(app: &mut App) {
    let translate = (note_device, drop_repeats, translate_gamepads).chain();
    let has_touch = app.world().resource::<Host>().has_touch;
    app.init_resource::<MutedPads>().insert_resource(if has_touch { LastUsed::Touch } else { LastUsed::Desk });
    app.add_systems(PreUpdate, translate.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

fn note_device(
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<ButtonInput<MouseButton>>,
    touches: Res<Touches>,
    pads: Query<(Entity, &Gamepad)>,
    mut last: ResMut<LastUsed>,
) {
    if touches.any_just_pressed() {
        *last = LastUsed::Touch;
    } else if keys.get_just_pressed().len() + mouse.get_just_pressed().len() > 0 {
        *last = LastUsed::Desk;
    } else if let Some((pad, _)) =
        pads.iter().find(|(_, pad)| pad.get_just_pressed().next().is_some() || arrow(pad.left_stick()).is_some())
    {
        *last = LastUsed::Pad(pad);
    }
}

fn drop_repeats(keys: Res<ButtonInput<KeyCode>>, mut input: Single<&mut EguiInput>) {
    let is_repeat = |key: &egui::Key| {
        let mut codes = ACTING_KEYS.iter().filter(|(acting, _)| acting == key).flat_map(|(_, codes)| *codes);
        codes.any(|&code| keys.pressed(code) && !keys.just_pressed(code))
    };
    input.events.retain(|event| !matches!(event, egui::Event::Key { key, pressed: true, .. } if is_repeat(key)));
}

fn translate_gamepads(
    time: Res<Time<Real>>,
    pads: Query<(Entity, &Gamepad)>,
    mut muted: ResMut<MutedPads>,
    mut input: Single<&mut EguiInput>,
    mut held: Local<Held>,
) {
    let muted = std::mem::take(&mut muted.0);
    let pads = || pads.iter().filter(|(entity, _)| !muted.contains(entity)).map(|(_, pad)| pad);
    let mut tap = |key| {
        let event = |pressed| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: egui::Modifiers::NONE,
        };
        input.events.extend([event(true), event(false)]);
    };
    for (button, key) in PAD_KEYS {
        if pads().any(|pad| pad.just_pressed(button)) {
            tap(key);
        }
    }
    let now = time.elapsed_secs();
    held.0 = pads().find_map(|pad| arrow(pad.dpad() + pad.left_stick())).map(|key| match held.0 {
        Some((same, repeats)) if same == key && now < repeats => (key, repeats),
        earlier => {
            tap(key);
            (
                key,
                now + if earlier.is_some_and(|(same, _)| same == key) { REPEAT_SECONDS } else { FIRST_REPEAT_SECONDS },
            )
        }
    });
}

fn arrow(push: Vec2) -> Option<egui::Key> {
    (push.length() > STICK_THRESHOLD).then(|| match (push.x.abs() > push.y.abs(), push.x > 0.0, push.y > 0.0) {
        (true, true, _) => egui::Key::ArrowRight,
        (true, false, _) => egui::Key::ArrowLeft,
        (false, _, true) => egui::Key::ArrowUp,
        (false, _, false) => egui::Key::ArrowDown,
    })
}
