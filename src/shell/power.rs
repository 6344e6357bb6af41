//! Spares the processor: above all, draws frames only while something moves or someone is at the controls.

use std::time::Duration;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    window::{FileDragAndDrop, WindowEvent},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings},
};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};

use super::prelude::*;
use crate::platform::ScreenHold;

/// Long enough for the animations that answer a click to finish.
const LINGER: Duration = Duration::from_millis(1200);
const DOZE: Duration = Duration::from_secs(2);
const SLEEP: Duration = Duration::from_secs(20);
/// A page is told of a new gamepad, so it has nothing to look for.
const PAGE_SLEEP: Duration = Duration::from_secs(3600);
/// Gamepads raise no window events, so with one plugged in the window must look for itself.
const GAMEPAD_DOZE: Duration = Duration::from_millis(50);
/// Desktops do not count a gamepad as use, and would blank the screen under it.
const GAMEPAD_KEEPS_SCREEN_ON: Duration = Duration::from_secs(300);

#[derive(Resource, Default)]
pub struct Activity {
    stirred: bool,
    awake_until: Duration,
    /// Since the last key, pointer or gamepad.
    pub untouched_for: Duration,
    pub screen_on_for: Duration,
}

impl Activity {
    /// Call it on every frame of an animation.
    pub fn keep_drawing(&mut self) {
        self.stirred = true;
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Activity>()
        .init_resource::<WinitSettings>()
        .add_systems(
            PreUpdate,
            drop_idle_events.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Last, (choose_update_mode, keep_screen_on.run_if(resource_exists::<EventLoopProxyWrapper>)));
    // The systems of a frame are so small that waking other threads for them costs more than they do.
    for schedule in [
        First.intern(),
        PreUpdate.intern(),
        FixedUpdate.intern(),
        Update.intern(),
        EguiPrimaryContextPass.intern(),
        PostUpdate.intern(),
        Last.intern(),
    ] {
        app.edit_schedule(schedule, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    }
}

/// bevy_egui reports the modifier keys in every frame, and egui answers any event by asking for another frame.
fn drop_idle_events(egui: Single<(&EguiContext, &mut EguiInput)>) {
    let (context, mut input) = egui.into_inner();
    let unchanged = egui::Event::ModifiersChanged(context.get().input(|input| input.modifiers));
    input.events.retain(|event| *event != unchanged);
}

fn keep_screen_on(activity: Res<Activity>, mut hold: Local<Option<ScreenHold>>) {
    *hold = (!activity.screen_on_for.is_zero()).then(|| hold.take().unwrap_or_else(ScreenHold::take));
}

fn choose_update_mode(
    time: Res<Time<Real>>,
    host: Res<Host>,
    gamepads: Query<&Gamepad>,
    mut arrivals: MessageReader<Arrival>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut events: MessageReader<WindowEvent>,
    touches: Res<Touches>,
    mut activity: ResMut<Activity>,
    mut settings: ResMut<WinitSettings>,
) {
    let pad_in_use = gamepads.iter().any(|pad| pad.get_pressed().next().is_some() || pad.left_stick().length() > 0.3);
    // Raw mouse motion is reported even while the pointer is busy in another window.
    let window_in_use = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0
        || touches.iter().next().is_some();
    activity.untouched_for =
        if pad_in_use || window_in_use { Duration::ZERO } else { activity.untouched_for + time.delta() };
    activity.screen_on_for =
        if pad_in_use { GAMEPAD_KEEPS_SCREEN_ON } else { activity.screen_on_for.saturating_sub(time.delta()) };
    let has_news = arrivals.read().count() + drops.read().count() > 0;
    if std::mem::take(&mut activity.stirred) || has_news || pad_in_use || window_in_use {
        activity.awake_until = time.elapsed() + LINGER;
    }
    let (doze, sleep) = if host.is_page { (PAGE_SLEEP, PAGE_SLEEP) } else { (DOZE, SLEEP) };
    *settings = if time.elapsed() < activity.awake_until {
        WinitSettings::game()
    } else {
        WinitSettings {
            focused_mode: UpdateMode::reactive_low_power(if gamepads.is_empty() { doze } else { GAMEPAD_DOZE }),
            unfocused_mode: UpdateMode::reactive_low_power(sleep),
        }
    };
}
