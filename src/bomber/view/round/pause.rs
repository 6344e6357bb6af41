//! Pausing: by a key, by leaving the window, or by losing a gamepad.

use bevy::{diagnostic::FrameCount, window::WindowFocused};

use super::{exit::Exit, goal::goal, scene::Scene};
use crate::{
    bomber::{
        play::{Attendance, Rewatch},
        view::{joining::SparePads, pace::Pace, prelude::*, preview::arena_name},
    },
    shell::controls::{PadUnplugged, Scheme},
};

/// A new window says that it has no focus before it is given any.
const OPENING_FRAMES: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Bomber), miss_pads)
        // Before the ticks of the frame, which after a hidden tab is a long one.
        .add_systems(PreUpdate, pause_when_interrupted.run_if(in_state(Screen::Bomber)));
}

/// A game that is taken up again may have been played with a gamepad that is not here now.
fn miss_pads(words: Res<Words>, game: Res<Match>, devices: Query<&Device>, mut notices: ResMut<Notices>) {
    for seat in &game.seats {
        if let Some(SeatDevices::One(device)) = seat.hands
            && devices.iter().all(|&present| present != device)
        {
            notices.post(&say!(words, "pad-unplugged", device = device.name(&words)));
        }
    }
}

fn pause_when_interrupted(
    words: Res<Words>,
    frame: Res<FrameCount>,
    mut focus: MessageReader<WindowFocused>,
    mut unplugged: MessageReader<PadUnplugged>,
    game: Res<Match>,
    mut pace: ResMut<Pace>,
    rewatch: Option<ResMut<Rewatch>>,
    mut notices: ResMut<Notices>,
) {
    let has_left = focus.read().last().is_some_and(|change| !change.focused) && frame.0 > OPENING_FRAMES;
    let mut interrupted = has_left && game.has_people();
    for &PadUnplugged(device) in unplugged.read() {
        if game.seats.iter().filter_map(|seat| seat.hands).any(|hands| hands.hold(device)) {
            notices.post(&say!(words, "pad-unplugged", device = device.name(&words)));
            interrupted = true;
        }
    }
    if interrupted && game.ending.is_none() && game.attendance == Attendance::Offline {
        if let Some(mut rewatch) = rewatch {
            rewatch.skip();
        }
        *pace = Pace::Paused;
    }
}

pub(super) fn show(
    gui: Gui,
    keys: Res<ButtonInput<KeyCode>>,
    scene: Scene,
    game: Res<Match>,
    spare: SparePads,

    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    if game.is_decided() && scene.is_result_due() {
        return;
    }
    let is_clicked = gui.menu_button(&gui.canvas("menu"), !game.is_decided());
    let toggled = gui.did(Action::Pause);
    if *pace != Pace::Paused {
        // Not `wants_back`: in play, a gamepad's east button is the second action.
        if !game.is_decided()
            && (is_clicked || toggled || (keys.just_pressed(KeyCode::Escape) && !gui.ctx().text_edit_focused()))
        {
            *pace = Pace::Paused;
        }
        return;
    }
    let chosen = gui.dialog("pause", 380.0, |ui| {
        text(ui, arena_name(&game.config.setup.arena, &gui.words), 26.0, theme::CREAM);
        text(ui, goal(&gui.words, &scene, &game), 15.0, theme::MUTED);
        if let Some(device) = spare.for_match(&game).first() {
            let key = gui.bindings.short_label(Scheme::Pad, Action::Join, &gui.words);
            text(ui, say!(gui.words, "pad-may-join", device = device.name(&gui.words), key = key), 15.0, theme::AMBER);
        }
        let mut entries = vec![
            ("resume", Exit::Resume),
            ("start-over", Exit::Rematch),
            ("open-in-lab", Exit::ToLab),
            ("help-title", Exit::Open(Cover::Help)),
            ("settings-title", Exit::Open(Cover::Settings)),
        ];
        entries.retain(|(_, exit)| !(game.is_trial && matches!(exit, Exit::ToLab)));
        if scene.room.is_some() {
            text(ui, gui.words.get("room-plays-on"), 15.0, theme::AMBER);
            entries.retain(|(_, exit)| !matches!(exit, Exit::Rematch | Exit::ToLab));
        }
        entries.extend(Exit::ways_back(&game, scene.room.as_deref()));
        if matches!(game.plan, MatchPlan::Lesson) {
            entries[1..6].rotate_right(1);
        }
        gui.choices(ui, theme::AMBER, entries)
    });
    if let Some(exit) = chosen.or((toggled || gui.wants_back()).then_some(Exit::Resume)) {
        commands.insert_resource(exit);
    }
}
