//! The Controls page: a table of every binding, each a button that waits for a new input.

use super::actions::{ActionGroup, Input, Scheme};
use crate::shell::prelude::*;

/// Someone with only a gamepad could not otherwise leave a prompt for a key.
const PROMPT_SECONDS: f32 = 6.0;
const ROW: f32 = 49.0;
/// Under a mouse, rows are this low before the table scrolls.
const LOWEST_ROW: f32 = 28.0;
const WIDEST: f32 = 1040.0;

#[derive(Resource)]
struct Prompt {
    scheme: Scheme,
    action: Action,
    seconds_left: f32,
}

/// The page that this one was opened from.
#[derive(Resource)]
struct Opener(Cover);

pub(super) fn plugin(app: &mut App) {
    for cover in [Cover::Settings, Cover::Help] {
        app.add_systems(OnExit(cover), move |mut commands: Commands| commands.insert_resource(Opener(cover)));
    }
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Cover).run_if(in_state(Cover::Controls)))
        .add_systems(OnExit(Cover::Controls), |mut commands: Commands| commands.remove_resource::<Prompt>());
}

fn show(
    mut commands: Commands,
    gui: Gui,
    time: Res<Time>,
    presses: Presses,
    prompt: Option<ResMut<Prompt>>,
    mut activity: ResMut<Activity>,
    opener: Res<Opener>,
    mut group: Local<ActionGroup>,
    mut column: Local<usize>,
) {
    let (mut ui, body) = gui.page("controls-title");
    let note = conflict(&gui).map_or((gui.words.get("controls-note"), theme::MUTED), |warning| (warning, theme::BAD));
    let (body, slot) = gui.footer(&ui, narrowed(body, WIDEST), note, 220.0);
    let (tab_row, sheet) = split_top(body, 44.0);
    let mut bindings = gui.bindings.clone();
    let is_prompting = prompt.is_some();
    *group = gui.tabs(&ui, tab_row, "controls", *group);
    let row = if gui.has_large_targets() { ROW } else { LOWEST_ROW };
    let height = (group.actions().len() + 1) as f32 * row + 20.0;
    let chosen = scrolled(&mut ui, sheet, height, |ui, room| table(&gui, ui, room, *group, &mut column));
    let reset = gui.button("reset").at(&ui, slot).clicked();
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
        None if back => commands.set_state(opener.0),
        None => {}
    }
    if bindings != *gui.bindings {
        commands.insert_resource(bindings);
    }
}

/// Says which binding was clicked. A narrow screen shows one column, whose heading turns to the next.
fn table(gui: &Gui, ui: &Ui, room: Rect, group: ActionGroup, shown: &mut usize) -> Option<(Scheme, Action)> {
    let (actions, words, painter) = (group.actions(), &gui.words, ui.painter());
    let is_used = |scheme: &Scheme| actions.iter().any(|&action| scheme.offers(action));
    let mut schemes: Vec<Scheme> = Scheme::VARIANTS.iter().copied().filter(is_used).collect();
    if gui.is_narrow() {
        schemes = vec![schemes[*shown % schemes.len()]];
    }
    let frame = room.with_max_y(room.bottom().min(room.top() + (actions.len() + 1) as f32 * ROW + 20.0));
    card(painter, frame);
    let slots = table_slots(frame.shrink2(vec2(16.0, 10.0)), actions.len() + 1, schemes.len() + 1, 5.0);
    let slot = |row: usize, column: usize| slots[row * (schemes.len() + 1) + column];
    let mut chosen = None;
    for (row, &action) in (1..).zip(actions) {
        paragraph(painter, slot(row, 0), Align2::LEFT_CENTER, words.of("action", action), 17.0, theme::MUTED);
    }
    for (column, &scheme) in (1..).zip(&schemes) {
        *shown += usize::from(
            gui.is_narrow() && Button::new("controls-scheme", "").lit(true).at(ui, slot(0, column)).clicked(),
        );
        let at = slot(0, column).center() + vec2(15.0, 0.0);
        let name = label_centre(painter, at, words.of("scheme", scheme), 16.0, theme::CREAM);
        icon(painter, scheme.icon(), name.left_center() - vec2(18.0, 0.0), 24.0);
        for (row, &action) in (1..).zip(actions).filter(|&(_, &action)| scheme.offers(action)) {
            let is_in_conflict = gui.bindings.conflict(scheme, action).is_some();
            let name = ("binding", <&str>::from(scheme), <&str>::from(action));
            let button = Button::new(name, gui.bindings.label(scheme, action, words)).small().lit(is_in_conflict);
            if button.accent(if is_in_conflict { theme::BAD } else { theme::AMBER }).at(ui, slot(row, column)).clicked()
            {
                chosen = Some((scheme, action));
            }
        }
    }
    chosen
}

/// The first on any of the pages, in words.
fn conflict(gui: &Gui) -> Option<String> {
    let name = |(scheme, action): (Scheme, Action)| {
        format!("{} · {}", gui.words.of("scheme", scheme), gui.words.of("action", action))
    };
    let mut slots =
        Scheme::VARIANTS.iter().flat_map(|&scheme| Action::VARIANTS.iter().map(move |&action| (scheme, action)));
    let (first, second) = slots.find_map(|slot| Some((slot, gui.bindings.conflict(slot.0, slot.1)?)))?;
    let input = gui.bindings.label(first.0, first.1, &gui.words);
    Some(say!(gui.words, "controls-conflict", input = input, first = name(first), second = name(second)))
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
