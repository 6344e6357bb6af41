//! Lays out the screen, and turns the pointer and the keys into clicks on the board.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Key},
};
use leafwing_input_manager::prelude::ActionState;

use super::{
    Session,
    insight::Insight,
    overlays, panel,
    session::{Dialog, Overlay},
    sidebar,
};
use crate::{
    drops::sim::{BoardReader, Cascade, Goal, Run, Status},
    grid::{Cell, Direction, Size},
    shell::{
        UiSet,
        controls::{Action, Bindings, Scheme},
        screen::Screen,
        stage::Stage,
        widgets::{Gui, MARGIN, column, row_of},
    },
};

const SIDE: f32 = 290.0;
const ARROWS: [(Key, Direction); 4] = [
    (Key::ArrowUp, Direction::Up),
    (Key::ArrowRight, Direction::Right),
    (Key::ArrowDown, Direction::Down),
    (Key::ArrowLeft, Direction::Left),
];

/// The game as the parts of this screen read it.
#[derive(bevy::ecs::system::SystemParam)]
pub struct Table<'w, 's> {
    pub status: Res<'w, Status>,
    pub cascade: Res<'w, Cascade>,
    pub goal: Res<'w, Goal>,
    pub run: Option<Res<'w, Run>>,
    pub board: BoardReader<'w, 's>,
    pub insight: Res<'w, Insight>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Drops)));
}

fn show(
    mut commands: Commands,
    gui: Gui,
    table: Table,
    bindings: Res<Bindings>,
    devices: Query<&ActionState<Action>>,
    mut session: ResMut<Session>,
    mut stage: ResMut<Stage>,
) {
    let mut ui = gui.canvas("drops");
    let page = gui.screen().shrink(MARGIN);
    let (left, right) = (page.with_max_x(page.left() + SIDE), page.with_min_x(page.right() - SIDE));
    let board = table.board.read();
    stage.show(&ui, page.shrink2(egui::vec2(SIDE + MARGIN, 0.0)), board.size());

    let has_keys = session.dialog.is_none();
    let is_playable = has_keys && matches!(*table.status, Status::Ready | Status::Cascading);
    if is_playable && let Some(cell) = point_and_click(&gui, &stage, board.size(), &mut session.cursor) {
        session.click(cell, board.is_wet(cell));
    }
    sidebar::show(&mut commands, &gui, &mut column(&mut ui, left), &table, &mut session);

    let mut side = column(&mut ui, right);
    let [toggle] = row_of(&mut side, 40.0);
    let key = bindings.label(Scheme::KeysLeft, Action::Panel, &gui.words);
    let button = gui.button("analysis").key(key).accent(crate::shell::theme::WATER).lit(session.panel.is_some());
    let pressed = |action| has_keys && devices.iter().any(|device| device.just_pressed(&action));
    if button.unfocusable().at(&side, toggle).clicked() || pressed(Action::Panel) {
        session.panel = session.panel.xor(Some(Overlay::Scores));
    }
    if session.dialog != Some(Dialog::NewBoard) && devices.iter().any(|device| device.just_pressed(&Action::Pause)) {
        session.dialog = session.dialog.xor(Some(Dialog::Menu));
    }
    panel::show(&gui, &mut side, &table, &mut session);
    overlays::draw(&gui, ui.painter(), &stage, &table, &session);
}

/// Moves the cursor, and says which cell was clicked. A click counts on the press, as a tap would.
fn point_and_click(gui: &Gui, stage: &Stage, size: Size, cursor: &mut Option<Cell>) -> Option<Cell> {
    let (moved, pressed) = gui.ctx().input(|input| {
        (
            input.events.iter().any(|event| matches!(event, egui::Event::PointerMoved(_))),
            input.pointer.primary_pressed(),
        )
    });
    if moved || pressed {
        *cursor = stage.hovered;
    }
    let middle = Cell::new((size.rows - 1) / 2, (size.cols - 1) / 2);
    for (key, direction) in ARROWS {
        let presses = gui.ctx().input(|input| input.num_presses(key));
        for _ in 0..presses {
            *cursor = Some(cursor.map_or(middle, |cell| size.wrap(cell.step(direction))));
        }
    }
    if gui.pressed(Key::Enter) || gui.pressed(Key::Space) {
        // With no cursor showing, the first press only shows it.
        return cursor.replace(cursor.unwrap_or(middle));
    }
    stage.hovered.filter(|_| pressed)
}

/// A button beside the board, with the key that does the same.
pub fn hot_button(
    gui: &Gui,
    ui: &egui::Ui,
    slot: egui::Rect,
    session: &Session,
    (message, key): (&str, Key),
    enabled: bool,
    lit: bool,
) -> bool {
    let button = gui
        .button(message)
        .key(key.name())
        .small()
        .accent(crate::shell::theme::WATER)
        .unfocusable()
        .enabled(enabled)
        .lit(lit);
    button.at(ui, slot).clicked() || (enabled && session.dialog.is_none() && gui.pressed(key))
}
