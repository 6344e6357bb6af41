//! The actions that anyone has asked for in this frame, on whichever device.

use std::collections::BTreeMap;

use bevy::prelude::{
    KeyCode::{ControlLeft, ControlRight, KeyR, SuperLeft, SuperRight},
    *,
};
use bevy_egui::EguiContext;
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::ActionState};

use super::{
    actions::Action,
    navigation::{FIRST_REPEAT_SECONDS, REPEAT_SECONDS},
};

#[derive(Resource, Default, Deref)]
pub struct Shortcuts(Vec<Action>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shortcuts>().add_systems(PreUpdate, gather.after(InputManagerSystem::Update));
}

/// While someone types, the keys are letters.
fn gather(
    time: Res<Time<Real>>,
    context: Single<&EguiContext>,
    keys: Res<ButtonInput<KeyCode>>,
    devices: Query<&ActionState<Action>>,
    mut shortcuts: ResMut<Shortcuts>,
    mut repeats_at: Local<BTreeMap<Action, f32>>,
) {
    let now = time.elapsed_secs();
    shortcuts.0 = devices.iter().flat_map(ActionState::get_just_pressed).collect();
    repeats_at
        .extend(shortcuts.iter().filter(|action| action.repeats()).map(|&action| (action, now + FIRST_REPEAT_SECONDS)));
    repeats_at.retain(|action, _| devices.iter().any(|device| device.pressed(action)));
    for (&action, due) in repeats_at.iter_mut().filter(|(_, due)| **due <= now) {
        shortcuts.0.push(action);
        *due = now + REPEAT_SECONDS;
    }
    // That is how a page is reloaded.
    if keys.just_pressed(KeyR) && keys.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight]) {
        shortcuts.0.retain(|&action| action != Action::Restart);
    }
    if context.get().text_edit_focused() {
        shortcuts.0.clear();
    }
}
