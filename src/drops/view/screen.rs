//! Lays out the screen, and turns the pointer and the keys into clicks on the board.

use super::{
    Dialog, Heat, Pacing, SolverPlans, Switches,
    controls::{Cursor, Tab},
    overlays, panel,
    prelude::*,
    sharing::{paste_clipboard, wants_paste},
    shown::ShownGame,
    sidebar,
};
use crate::shell::controls::{ARROWS, Bindings};

pub const SIDE: f32 = 290.0;
/// The room above the board for saying whose turn it is.
const TURN_BANNER: f32 = 52.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Drops)));
}

fn show(
    mut commands: Commands,
    gui: Gui,
    game: ShownGame,
    bindings: Res<Bindings>,
    devices: Query<&ActionState<Action>>,
    session: Res<Session>,
    mut cursor: ResMut<Cursor>,
    mut switches: ResMut<Switches>,
    mut pacing: ResMut<Pacing>,
    mut field: ResMut<Playfield>,
    mut plans: ResMut<SolverPlans>,
    mut heat: ResMut<Heat>,
) {
    let mut ui = gui.canvas("drops");
    let page = gui.screen().shrink(MARGIN);
    let (left, right) = (page.with_max_x(page.left() + SIDE), page.with_min_x(page.right() - SIDE));
    let board = game.board.read();
    let banner = if game.duel.is_some() { TURN_BANNER } else { 0.0 };
    field.show(&ui, page.shrink2(egui::vec2(SIDE + MARGIN, 0.0)).with_min_y(page.top() + banner), board.size());

    let has_keys = game.dialog.is_none();
    let is_playable = has_keys && !game.is_over();
    if is_playable && let Some(cell) = point_and_click(&gui, &field, board.size(), &mut cursor.0) {
        // In Versus no click may wait for the board to rest, since the turn is then the other side's.
        let is_allowed = game
            .duel
            .as_ref()
            .is_none_or(|duel| game.is_ready() && session.mode.computer_to_play(duel).is_none() && board.is_wet(cell));
        if is_allowed {
            pacing.queued = Some((cell, board.is_wet(cell)));
        }
    }
    if has_keys && session.mode.has_undo() && wants_paste(&gui) {
        commands.queue(paste_clipboard);
    }
    sidebar::show(&mut commands, &gui, &mut column(&mut ui, left), &game, &session, &mut switches);

    let mut side = column(&mut ui, right);
    if game.duel.is_some() {
        panel::how_to_play(&gui, &mut side, game.cascade.rules);
    } else {
        let [toggle] = row_of(&mut side, 40.0);
        let key = bindings.label(gui.scheme(), Action::Panel, &gui.words);
        let button = gui.button("analysis").key(key).accent(theme::WATER).lit(switches.panel.is_some());
        let is_pressed = has_keys && devices.iter().any(|device| device.just_pressed(&Action::Panel));
        if button.unfocusable().at(&side, toggle).clicked() || is_pressed {
            switches.panel = switches.panel.xor(Some(Tab::Heat));
        }
        panel::show(&gui, &mut side, &game, &mut switches, &mut cursor, &mut plans, &mut heat);
    }
    match game.dialog.as_deref() {
        _ if !devices.iter().any(|device| device.just_pressed(&Action::Pause)) => {}
        None => commands.insert_resource(Dialog::Menu),
        Some(Dialog::Menu) => commands.remove_resource::<Dialog>(),
        Some(_) => {}
    }
    overlays::draw(&gui, ui.painter(), &field, &game, session.mode, &switches, cursor.0, &plans, &heat);
    let has_panel = switches.panel.is_some();
    overlays::announcements(&gui, ui.painter(), field.board_rect(), &game, has_panel, pacing.seconds_at_rest);
}

/// Moves the cursor, and says which cell was clicked. A click counts on the press, as a tap would.
fn point_and_click(gui: &Gui, field: &Playfield, size: Size, cursor: &mut Option<Cell>) -> Option<Cell> {
    let (moved, pressed) = gui.ctx().input(|input| {
        (
            input.events.iter().any(|event| matches!(event, egui::Event::PointerMoved(_))),
            input.pointer.primary_pressed(),
        )
    });
    if moved || pressed {
        *cursor = field.hovered;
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
    field.hovered.filter(|_| pressed)
}
