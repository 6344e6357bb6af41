//! Lays out the screen, and turns the pointer and the keys into clicks on the board.

use super::{
    advice::SolverPlans,
    captions::goal,
    controls::{Cursor, Switches, Tab},
    heat::Heat,
    lesson, overlays,
    pace::Pacing,
    panel,
    playout::AXES,
    prelude::*,
    results,
    shown::ShownGame,
    status,
};

use crate::play::RoomWish;

const TURN_HEIGHT: f32 = 40.0;
const COACH_HEIGHT: f32 = 100.0;
/// The panel scrolls if it has less.
const PANEL_HEIGHT: f32 = 600.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Drops)));
}

fn show(
    mut commands: Commands,
    gui: Gui,
    game: ShownGame,
    session: Res<Session>,
    mut cursor: ResMut<Cursor>,
    mut switches: ResMut<Switches>,
    mut pacing: ResMut<Pacing>,
    mut field: ResMut<Playfield>,
    mut plans: ResMut<SolverPlans>,
    mut heat: ResMut<Heat>,
) {
    let mut ui = gui.canvas("drops");
    let (board, mode) = (game.board.read(), session.mode);
    let has_result = results::are_due(&game, mode, &pacing);
    let needs = HudNeeds {
        chips: status::chips_of(&game),
        buttons: status::button_chips(mode),
        has_panel: switches.panel.is_some() || has_result,
        foot: match mode {
            _ if has_result => 0.0,
            Mode::Versus(_) | Mode::Online(_) => TURN_HEIGHT,
            Mode::Lesson(_) => COACH_HEIGHT,
            _ => 0.0,
        },
        inset: if switches.panel.is_some() { AXES } else { 0.0 },
        ..default()
    };
    let hud = Hud::of(&gui, &ui, &mut field, board.size(), needs);
    let has_keys = game.dialog.is_none();
    let is_playable = has_keys && !game.is_over();
    let (size, taught) = (board.size(), lesson::cell_to_click(mode, &board));
    let start = taught.unwrap_or(Cell::new((size.rows - 1) / 2, (size.cols - 1) / 2));
    // A finger cannot hover, so among the values and with previews its first tap only points.
    let (only_points, was_pointed) =
        (gui.uses_touch() && (switches.panel == Some(Tab::Heat) || switches.previews), cursor.0);
    if is_playable
        && let Some(cell) = point_and_click(&gui, &field, size, start, &mut cursor.0)
        && (!only_points || was_pointed == Some(cell))
    {
        // In Versus no click may wait for the board to rest, since the turn is then the other side's.
        let is_allowed = match &game.duel {
            Some(duel) => game.is_ready() && mode.is_played_here(duel.side()) && board.is_wet(cell),
            None => taught.is_none() || board.is_wet(cell),
        };
        if is_allowed && matches!(mode, Mode::Online(_)) {
            commands.write_message(RoomWish::Click(cell));
        } else if is_allowed {
            pacing.queued = Some((cell, board.is_wet(cell)));
        }
    }

    status::standing(&gui, &ui, &hud.chips, hud.spare, &game, &session);
    status::buttons(&mut commands, &gui, &ui, &hud.buttons, &game, &session, &mut switches);
    if mode.has_help()
        && hud.analysis_button(&gui, &ui, switches.panel.is_some(), has_keys && !has_result, theme::WATER)
    {
        switches.panel = switches.panel.xor(Some(Tab::Heat));
    }
    match hud.panel {
        _ if has_result => {}
        Some(side) => side_panel(&gui, &mut ui, side, PANEL_HEIGHT, |ui| {
            panel::show(&gui, ui, &game, &mut switches, &mut cursor, &mut plans, &mut heat)
        }),
        None => explain_goal(&gui, &ui, &hud, &game, mode),
    }
    overlays::draw(&gui, ui.painter(), &field, &game, mode, &switches, cursor.0.filter(|_| !has_result), &plans, &heat);
    overlays::announcements(&gui, ui.painter(), hud.board, &game, mode, pacing.seconds_at_rest);
    if let Some(duel) = &game.duel {
        overlays::turn(&gui, ui.painter(), &hud, (duel, *game.status), mode);
    }
    if let (Mode::Lesson(index), false) = (mode, has_result) {
        lesson::coach(&mut commands, &gui, &ui, &hud, &game, index, taught.map(|cell| field.cell_rect(cell)));
    }
    commands.insert_resource(hud);
}

/// Until the first click. What a level teaches stays, and Classic has had its lesson.
fn explain_goal(gui: &Gui, ui: &Ui, hud: &Hud, game: &ShownGame, mode: Mode) {
    let teaching = match mode {
        Mode::Classic | Mode::Lesson(_) => return,
        Mode::Puzzle(Challenge { origin: Origin::Level(index), .. }) => LEVELS[index].lesson.as_ref(),
        _ => None,
    };
    let detail = match teaching {
        Some(lesson) => gui.words.get(&format!("lesson-{lesson}")),
        None if game.cascade.clicks == 0 => {
            format!("{}\n{}", goal(&gui.words, game), gui.words.of("drops-how", game.cascade.rules))
        }
        None => return,
    };
    hud.note(ui, &[], (gui.words.of("rules", game.cascade.rules), theme::FOAM), detail);
}

/// Moves the cursor, and says which cell was clicked. A click counts on the press, as a tap would.
fn point_and_click(gui: &Gui, field: &Playfield, size: Size, start: Cell, cursor: &mut Option<Cell>) -> Option<Cell> {
    let (moved, pressed) = gui.ctx().input(|input| {
        (
            input.events.iter().any(|event| matches!(event, egui::Event::PointerMoved(_))),
            input.pointer.primary_pressed(),
        )
    });
    // A finger that scrolls the panel leaves the cursor where it is.
    if (moved || pressed) && (field.hovered.is_some() || !gui.uses_touch()) {
        *cursor = field.hovered;
    }
    for (_, direction) in Action::CURSOR.into_iter().filter(|&(action, _)| gui.did(action)) {
        *cursor = Some(cursor.map_or(start, |cell| size.wrap(cell.step(direction))));
    }
    if gui.did(Action::Drop) {
        // With no cursor showing, the first press only shows it.
        return cursor.replace(cursor.unwrap_or(start));
    }
    field.hovered.filter(|_| pressed)
}
