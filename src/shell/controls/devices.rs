//! The devices that can hold a seat, and gamepads coming and going.

use bevy::input::{
    ButtonState, InputSystems,
    keyboard::{Key, KeyboardInput},
};
use bevy_egui::EguiPreUpdateSet;
use leafwing_input_manager::{
    buttonlike::ButtonValue, plugin::InputManagerSystem, prelude::*, user_input::updating::CentralInputStore,
};

use super::{Bindings, Scheme};
use crate::{play::Device, shell::prelude::*};

impl Device {
    pub fn scheme(self) -> Scheme {
        match self {
            Self::KeysLeft => Scheme::KeysLeft,
            Self::KeysRight => Scheme::KeysRight,
            Self::Mouse => Scheme::Mouse,
            Self::Pad(_) => Scheme::Pad,
        }
    }

    pub fn name(self, words: &Words) -> String {
        match self {
            Self::Pad(number) => say!(words, "device-pad", number = u32::from(number) + 1),
            _ => words.of("scheme", self.scheme()),
        }
    }
}

impl Scheme {
    pub fn icon(self) -> Picture {
        Picture::named(match self {
            Self::KeysLeft | Self::KeysRight => "shell/keyboard",
            Self::Mouse => "shell/mouse",
            Self::Pad => "shell/gamepad",
        })
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub struct PadUnplugged(pub Device);

/// Stays on an unplugged gamepad's entity, so that it gets its seat back when it returns.
#[derive(Component)]
struct LastPluggedInAs(Device);

pub(super) fn plugin(app: &mut App) {
    for device in Device::BUILT_IN {
        app.world_mut().spawn(device);
    }
    let mute = leave_pads_to_other_windows.after(InputSystems).before(InputManagerSystem::Unify);
    let prepare = ((unplug_pads, plug_in_pads, apply_bindings).chain(), keep_quick_taps);
    app.add_plugins(InputManagerPlugin::<Action>::default())
        .insert_resource(ClashStrategy::PressAll)
        .add_message::<PadUnplugged>()
        .add_systems(First, leave_keys_to_ime)
        .add_systems(PreUpdate, mute.before(EguiPreUpdateSet::ProcessInput))
        .add_systems(PreUpdate, prepare.after(InputManagerSystem::Unify).before(InputManagerSystem::Update));
}

/// Windows reports the keys that an input method takes too, and egui would act on their places.
fn leave_keys_to_ime(mut keys: MessageMutator<KeyboardInput>) {
    keys.read().filter(|key| key.logical_key == Key::Process).for_each(|key| key.state = ButtonState::Released);
}

/// On Linux every program hears every gamepad.
fn leave_pads_to_other_windows(window: Single<&Window>, mut pads: Query<&mut Gamepad>) {
    for mut pad in pads.iter_mut().filter(|_| !window.focused) {
        pad.digital_mut().reset_all();
        *pad.analog_mut() = default();
    }
}

fn unplug_pads(
    mut commands: Commands,
    gone: Query<(Entity, &Device), (With<LastPluggedInAs>, Without<Gamepad>)>,
    mut unplugged: MessageWriter<PadUnplugged>,
) {
    for (pad, &device) in &gone {
        commands.entity(pad).remove::<(Device, InputMap<Action>, ActionState<Action>)>();
        unplugged.write(PadUnplugged(device));
    }
}

fn plug_in_pads(
    mut commands: Commands,
    devices: Query<&Device>,
    new: Query<(Entity, Option<&LastPluggedInAs>), (With<Gamepad>, Without<Device>)>,
) {
    let mut taken: Vec<Device> = devices.iter().copied().collect();
    for (pad, last) in &new {
        if let Some(device) =
            last.map(|last| last.0).into_iter().chain(Device::all()).find(|device| !taken.contains(device))
        {
            taken.push(device);
            commands.entity(pad).insert((device, LastPluggedInAs(device)));
        }
    }
}

fn apply_bindings(mut commands: Commands, bindings: Res<Bindings>, devices: Query<(Entity, Ref<Device>)>) {
    for (entity, device) in devices.iter().filter(|(_, device)| device.is_added() || bindings.is_changed()) {
        // Tied to its own entity, a map reads no other gamepad.
        commands.entity(entity).insert(bindings.input_map(device.scheme()).with_gamepad(entity));
    }
}

/// The input manager looks only at what is down now, and would miss a tap within one frame.
fn keep_quick_taps(
    keys: Res<ButtonInput<KeyCode>>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut store: ResMut<CentralInputStore>,
) {
    keys.get_just_pressed().for_each(|&key| store.update_buttonlike(key, ButtonValue::from_pressed(true)));
    buttons.get_just_pressed().for_each(|&button| store.update_buttonlike(button, ButtonValue::from_pressed(true)));
}
