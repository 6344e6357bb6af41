//! Lays out the screen, and turns the pointer and the keys into clicks on the board.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Key},
};
use leafwing_input_manager::prelude::ActionState;

use super::{
    Session,
    advice::Advisor,
    heat::Heat,
    insight::Insight,
    overlays, panel,
    rival::Rival,
    session::{Dialog, Tab},
    sharing::{paste_clipboard, wants_paste},
    sidebar,
};
use crate::{
    drops::sim::{BoardReader, Cascade, Duel, Goal, Run, Status},
    grid::{Cell, Size},
    shell::{
        UiSet,
        controls::{ARROWS, Action, Bindings},
        screen::Screen,
        stage::Stage,
        theme,
        widgets::{Gui, MARGIN, column, row_of},
    },
};

pub const SIDE: f32 = 290.0;
/// The room above the board for saying whose turn it is.
const TURN_BANNER: f32 = 52.0;

/// The game as the parts of this screen read it.
#[derive(bevy::ecs::system::SystemParam)]
pub struct Table<'w, 's> {
    pub status: Res<'w, Status>,
    pub cascade: Res<'w, Cascade>,
    pub goal: Res<'w, Goal>,
    pub run: Option<Res<'w, Run>>,
    pub duel: Option<Res<'w, Duel>>,
    pub rival: Res<'w, Rival>,
    pub board: BoardReader<'w, 's>,
    pub insight: Res<'w, Insight>,
    pub bests: Res<'w, super::Bests>,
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
    mut advisor: ResMut<Advisor>,
    mut heat: ResMut<Heat>,
) {
    let mut ui = gui.canvas("drops");
    let page = gui.screen().shrink(MARGIN);
    let (left, right) = (page.with_max_x(page.left() + SIDE), page.with_min_x(page.right() - SIDE));
    let board = table.board.read();
    let banner = if table.duel.is_some() { TURN_BANNER } else { 0.0 };
    stage.show(&ui, page.shrink2(egui::vec2(SIDE + MARGIN, 0.0)).with_min_y(page.top() + banner), board.size());

    let has_keys = session.dialog.is_none();
    let is_playable = has_keys && matches!(*table.status, Status::Ready | Status::Cascading);
    if is_playable && let Some(cell) = point_and_click(&gui, &stage, board.size(), &mut session.cursor) {
        // In Versus no click may wait for the board to rest, since the turn is then the other side's.
        let is_allowed = table.duel.as_ref().is_none_or(|duel| {
            *table.status == Status::Ready && session.computer_to_play(duel).is_none() && board.is_wet(cell)
        });
        if is_allowed {
            session.click(cell, board.is_wet(cell));
        }
    }
    if has_keys && session.has_history() && wants_paste(&gui) {
        commands.queue(paste_clipboard);
    }
    sidebar::show(&mut commands, &gui, &mut column(&mut ui, left), &table, &mut session);

    let mut side = column(&mut ui, right);
    if table.duel.is_some() {
        panel::how_to_play(&gui, &mut side, table.cascade.rules);
    } else {
        let [toggle] = row_of(&mut side, 40.0);
        let key = bindings.label(gui.scheme(), Action::Panel, &gui.words);
        let button = gui.button("analysis").key(key).accent(theme::WATER).lit(session.panel.is_some());
        let is_pressed = has_keys && devices.iter().any(|device| device.just_pressed(&Action::Panel));
        if button.unfocusable().at(&side, toggle).clicked() || is_pressed {
            session.panel = session.panel.xor(Some(Tab::Heat));
        }
        panel::show(&gui, &mut side, &table, &mut session, &mut advisor, &mut heat);
    }
    if session.dialog != Some(Dialog::NewBoard) && devices.iter().any(|device| device.just_pressed(&Action::Pause)) {
        session.dialog = session.dialog.xor(Some(Dialog::Menu));
    }
    overlays::draw(&gui, ui.painter(), &stage, &table, &session, &advisor, &heat);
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
    let button =
        gui.button(message).key(gui.key_name(key)).small().accent(theme::WATER).unfocusable().enabled(enabled).lit(lit);
    button.at(ui, slot).clicked() || (enabled && session.dialog.is_none() && gui.pressed(key))
}
