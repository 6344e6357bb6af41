//! The Controls screen: a table of every binding, each a button that waits for a new input.

use super::bindings::{Bindings, Input, Scheme};
use crate::shell::prelude::*;

/// Someone with only a gamepad could not otherwise leave a prompt for a key.
const PROMPT_SECONDS: f32 = 6.0;
const ROW: f32 = 48.0;
const COLUMN: f32 = 205.0;

#[derive(Resource)]
struct Prompt {
    scheme: Scheme,
    action: Action,
    seconds_left: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Controls)))
        .add_systems(OnExit(Screen::Controls), |mut commands: Commands| commands.remove_resource::<Prompt>());
}

fn show(
    mut commands: Commands,
    gui: Gui,
    time: Res<Time>,
    presses: Presses,
    prompt: Option<ResMut<Prompt>>,
    mut bindings: ResMut<Bindings>,
    mut activity: ResMut<Activity>,
    mut next: ResMut<NextState<Screen>>,
) {
    let (ui, body) = gui.page("controls-title");
    let is_prompting = prompt.is_some();
    let chosen = table(&ui, body, &bindings, &gui.words);
    let reset = gui.button("reset").at(&ui, gui.footer_slot(240.0)).clicked();
    let back = gui.back_button(&ui);
    if let Some(mut prompt) = prompt {
        activity.keep_drawing();
        prompt.seconds_left -= time.delta_secs();
        gui.dialog("prompt", 460.0, |ui| {
            let action = gui.words.of("action", prompt.action);
            let line = say!(gui.words, "controls-prompt", action = action, scheme = <&str>::from(prompt.scheme));
            text(ui, line, 24.0, theme::CREAM);
            let caption = say!(gui.words, "controls-cancel", seconds = prompt.seconds_left.ceil().max(1.0));
            text(ui, caption, 16.0, theme::MUTED);
        });
        let answer = presses.first_for(prompt.scheme);
        if let Some(input) = answer {
            bindings.bind(prompt.scheme, prompt.action, input);
        }
        if answer.is_some() || gui.wants_back() || prompt.seconds_left <= 0.0 {
            commands.remove_resource::<Prompt>();
        }
    }
    match chosen {
        _ if is_prompting => {}
        Some((scheme, action)) => commands.insert_resource(Prompt { scheme, action, seconds_left: PROMPT_SECONDS }),
        None if reset => bindings.reset(),
        None if back => next.set(Screen::Title),
        None => {}
    }
}

/// Says which binding was clicked.
fn table(ui: &egui::Ui, body: egui::Rect, bindings: &Bindings, words: &Words) -> Option<(Scheme, Action)> {
    let frame =
        egui::Rect::from_center_size(body.center() - vec2(0.0, 18.0), vec2(5.0 * COLUMN + 40.0, 10.0 * ROW + 30.0));
    card(ui.painter(), frame);
    let slot = |row: usize, column: usize| {
        egui::Rect::from_min_size(
            frame.min + vec2(24.0 + column as f32 * COLUMN, 16.0 + row as f32 * ROW),
            vec2(COLUMN - 10.0, ROW - 8.0),
        )
    };
    let (mut chosen, mut warning) = (None, None);
    for (row, &action) in (1..).zip(Action::VARIANTS) {
        let spot = slot(row, 0).left_center();
        label_left(ui.painter(), spot, words.of("action", action), 18.0, theme::MUTED);
    }
    for (column, &scheme) in (1..).zip(Scheme::VARIANTS) {
        let at = slot(0, column).center() + vec2(18.0, 0.0);
        let name = label_centre(ui.painter(), at, words.of("scheme", scheme), 18.0, theme::CREAM);
        icon(ui.painter(), scheme.icon(), name.left_center() - vec2(22.0, 0.0), 28.0);
        for (row, &action) in
            (1..).zip(Action::VARIANTS).filter(|&(_, &action)| bindings.input(scheme, action).is_some())
        {
            let input = bindings.label(scheme, action, words);
            let conflict = bindings.conflict(scheme, action);
            let button = Button::new(("binding", row, column), input.clone()).first(row == 1 && column == 1);
            if button
                .accent(if conflict.is_some() { theme::BAD } else { theme::AMBER })
                .lit(conflict.is_some())
                .at(ui, slot(row, column))
                .clicked()
            {
                chosen = Some((scheme, action));
            }
            let name = |scheme, action| format!("{} · {}", words.of("scheme", scheme), words.of("action", action));
            let explain = |other: (Scheme, Action)| {
                let (first, second) = (name(scheme, action), name(other.0, other.1));
                say!(words, "controls-conflict", input = input, first = first, second = second)
            };
            warning = warning.or(conflict.map(explain));
        }
    }
    let (note, colour) = warning.map_or((words.get("controls-note"), theme::MUTED), |warning| (warning, theme::BAD));
    label_centre(ui.painter(), frame.center_bottom() + vec2(0.0, 22.0), note, 16.0, colour);
    chosen
}

#[derive(bevy::ecs::system::SystemParam)]
struct Presses<'w, 's> {
    keys: Res<'w, ButtonInput<KeyCode>>,
    mouse: Res<'w, ButtonInput<MouseButton>>,
    pads: Query<'w, 's, &'static Gamepad>,
}

impl Presses<'_, '_> {
    /// Escape is never bound: it is the way back from everywhere.
    fn first_for(&self, scheme: Scheme) -> Option<Input> {
        let is_bindable = |key: &KeyCode| !matches!(key, KeyCode::Escape | KeyCode::Unidentified(_));
        match scheme {
            Scheme::KeysLeft | Scheme::KeysRight => {
                self.keys.get_just_pressed().copied().find(is_bindable).map(Input::Key)
            }
            Scheme::Mouse => self.mouse.get_just_pressed().next().copied().map(Input::Mouse),
            Scheme::Pad => self.pads.iter().flat_map(Gamepad::get_just_pressed).next().copied().map(Input::Pad),
        }
    }
}
