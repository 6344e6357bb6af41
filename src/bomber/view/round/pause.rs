//! Pausing: by a key, by leaving the window, or by losing a gamepad.

use bevy::{diagnostic::FrameCount, prelude::*, window::WindowFocused};
use leafwing_input_manager::prelude::ActionState;

use crate::{
    bomber::{
        plan::Plan,
        view::{
            Hands,
            lab::carry_position,
            session::{Pace, Session, start_over},
        },
    },
    shell::{
        controls::{Action, Device, PadUnplugged},
        notices::Notices,
        screen::{Aside, Screen},
        theme,
        widgets::{Gui, text},
        words::{Words, say},
    },
};

/// A new window says that it has no focus before it is given any.
const OPENING_FRAMES: u32 = 3;

/// The ways out of a round.
#[derive(Clone, Copy)]
pub enum Exit {
    Resume,
    /// The session's next round.
    Onward,
    Rematch,
    To(Screen),
    Open(Aside),
    /// With the position.
    ToLab,
}

impl Exit {
    /// Back to where this plan is chosen, and to the title.
    pub fn ways_back(session: &Session) -> Vec<(&'static str, Self)> {
        let chooser = match session.plan {
            _ if session.is_trial => Some(("to-lab", Self::To(Screen::BomberLab))),
            Plan::Battle { .. } => Some(("to-lobby", Self::To(Screen::Lobby))),
            Plan::Campaign(_) => Some(("to-map", Self::To(Screen::Campaign))),
            Plan::Hunt { .. } | Plan::Scenario(_) | Plan::Lesson | Plan::Exhibit(_) => None,
        };
        chooser.into_iter().chain([("to-title", Self::To(Screen::Title))]).collect()
    }

    pub fn take(self, session: &mut Session, commands: &mut Commands) {
        match self {
            Self::Resume => session.pace = Pace::Running,
            Self::Onward => commands.set_state(Screen::Bomber),
            Self::Rematch => commands.queue(start_over),
            Self::ToLab => commands.queue(carry_position),
            Self::To(screen) => commands.set_state(screen),
            Self::Open(aside) => commands.set_state(aside),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Bomber), miss_pads)
        .add_systems(Update, pause_when_interrupted.run_if(in_state(Screen::Bomber)));
}

/// A game that is taken up again may have been played with a gamepad that is not here now.
fn miss_pads(words: Res<Words>, session: Res<Session>, devices: Query<&Device>, mut notices: ResMut<Notices>) {
    for seat in &session.seats {
        if let Some(Hands::One(device)) = seat.hands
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
    mut session: ResMut<Session>,
    mut notices: ResMut<Notices>,
) {
    let has_left = focus.read().last().is_some_and(|change| !change.focused) && frame.0 > OPENING_FRAMES;
    let mut interrupted = has_left && session.people().next().is_some();
    for &PadUnplugged(device) in unplugged.read() {
        if session.seats.iter().filter_map(|seat| seat.hands).any(|hands| hands.hold(device)) {
            notices.post(&say!(words, "pad-unplugged", device = device.name(&words)));
            interrupted = true;
        }
    }
    if interrupted && session.ending.is_none() {
        session.pace = Pace::Paused;
    }
}

pub(super) fn show(
    gui: Gui,
    keys: Res<ButtonInput<KeyCode>>,
    devices: Query<&ActionState<Action>>,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    let toggled = devices.iter().any(|device| device.just_pressed(&Action::Pause));
    if !session.is_paused() {
        // Not `wants_back`: in play, a gamepad's east button is the second action.
        if session.ending.is_none() && (toggled || keys.just_pressed(KeyCode::Escape)) {
            session.pace = Pace::Paused;
        }
        return;
    }
    let chosen = gui.dialog("pause", 320.0, |ui| {
        text(ui, gui.words.get("paused"), 32.0, theme::CREAM);
        let mut entries = vec![
            ("resume", Exit::Resume),
            ("start-over", Exit::Rematch),
            ("open-in-lab", Exit::ToLab),
            ("help-title", Exit::Open(Aside::Help)),
            ("settings-title", Exit::Open(Aside::Settings)),
        ];
        entries.retain(|(_, exit)| !(session.is_trial && matches!(exit, Exit::ToLab)));
        entries.extend(Exit::ways_back(&session));
        gui.choices(ui, theme::AMBER, entries)
    });
    if let Some(exit) = chosen.or((toggled || gui.wants_back()).then_some(Exit::Resume)) {
        exit.take(&mut session, &mut commands);
    }
}
