//! Lays out Solve my board: digits and the tank beside the board, and the answer's steps under it.

use super::state::OwnBoard;
use crate::{
    drops::{
        board::{FULL, MAX_SIDE},
        view::{
            advice::SolverPlan,
            overlays::{digits, whole_plan},
            playout::{self, AXES, FOOT},
            prelude::*,
        },
    },
    grid::Grid,
};

const DIGIT_KEYS: [Key; FULL as usize + 1] = [Key::Num0, Key::Num1, Key::Num2, Key::Num3, Key::Num4];
const LARGEST_TANK: i32 = 99;

pub(super) fn show(
    mut commands: Commands,
    gui: Gui,
    cells: BoardReader,
    status: Res<Status>,
    mut own: ResMut<OwnBoard>,
    mut field: ResMut<Playfield>,
    mut activity: ResMut<Activity>,
) {
    own.plan.iter_mut().for_each(SolverPlan::listen);
    let (mut ui, board) = (gui.canvas("solver"), cells.read());
    let needs = HudNeeds { chips: 1, has_panel: true, foot: FOOT, inset: AXES, ..default() };
    let hud = Hud::of(&gui, &ui, &mut field, board.size(), needs);
    let painter = ui.painter().clone();
    card(&painter, hud.chips[0]);
    paragraph(&painter, hud.chips[0], Align2::CENTER_CENTER, gui.words.get("title-drops-solver"), 18.0, theme::WATER);
    playout::label_board(&gui, &painter, &field, &board);
    match &own.plan {
        Some(_) if *status == Status::Cascading => {}
        Some(plan) => whole_plan(&painter, &field, plan),
        None => {
            // What was typed is checked against the other game by its digits.
            digits(&painter, &field, &board);
            let cursor = Picture::named("drops/cursor");
            own.cursor_cell().into_iter().for_each(|cell| cursor.paint(&painter, field.cell_rect(cell), theme::AMBER));
        }
    }
    if let Some(cell) = field.hovered.filter(|_| gui.ctx().input(|input| input.pointer.primary_pressed())) {
        touch(&mut own, cell);
    }
    hear_keys(&gui, &mut own);
    foot(&gui, &ui, hud.foot, &mut own);
    hud.panel
        .into_iter()
        .for_each(|side| scrolling_column(&mut ui, side, |ui| panel(&mut commands, &gui, ui, &mut own)));
    if own.to_show.is_some() || own.plan.as_ref().is_some_and(|plan| plan.progress().is_some()) {
        activity.keep_drawing();
    }
    if gui.back_button(&ui) {
        commands.queue(TitlePage::Drops);
    }
}

/// The answer's next cell is clicked, and any other is typed over.
fn touch(own: &mut OwnBoard, cell: Cell) {
    match &own.plan {
        Some(plan) if plan.remaining().first() == Some(&cell) => own.step(1),
        Some(plan) if plan.played > 0 => {}
        _ => {
            own.cursor = (cell.row * own.puzzle.board.size().cols + cell.col) as usize;
            own.go_back_to_typing();
        }
    }
}

/// A digit counts by its sign or by its place, since some keyboards need Shift for it.
fn hear_keys(gui: &Gui, own: &mut OwnBoard) {
    for event in gui.ctx().input(|input| input.events.clone()) {
        let egui::Event::Key { key, physical_key, pressed: true, modifiers, .. } = event else { continue };
        match (0..).zip(DIGIT_KEYS).find(|&(_, digit)| key == digit || physical_key == Some(digit)) {
            _ if modifiers.command || modifiers.alt => {}
            Some((drops, _)) if own.plan.is_none() => own.type_digit(drops),
            None if key == Key::Backspace => own.erase(),
            _ => {}
        }
    }
}

fn foot(gui: &Gui, ui: &Ui, foot: Rect, own: &mut OwnBoard) {
    let words = &gui.words;
    let Some(plan) = &own.plan else {
        let row = playout::foot(ui, foot, words.get("solver-how"), theme::MUTED);
        let solve = gui.button("solver-solve").accent(theme::WATER).primary().enabled(!own.puzzle.board.goal_is_met());
        return if solve.at(ui, row).clicked() {
            own.solve()
        };
    };
    let (played, count) = (plan.played, plan.clicks().len());
    let next = plan
        .remaining()
        .first()
        .map(|cell| say!(words, "solver-next", number = played + 1, count = count, row = cell.row, column = cell.col));
    let outcome = match own.start().after(&plan.clicks()[..played]).tank {
        _ if count == 0 && plan.progress().is_some() => words.get("solver-thinking"),
        _ if played == 0 || (played == count && !plan.is_solution()) => plan.verdict(words),
        Some(drops) => say!(words, "review-drops-left", drops = drops),
        None if played == count => words.get("drops-won"),
        None => String::new(),
    };
    let said = next.into_iter().chain(Some(outcome).filter(|line| !line.is_empty())).collect::<Vec<_>>().join("\n");
    let row = playout::foot(ui, foot, said, theme::CREAM);
    if let Some(share) = plan.progress() {
        meter(ui.painter(), foot.with_max_y(foot.top() + 4.0).shrink2(vec2(14.0, 0.0)), share, theme::WATER);
    }
    let (step, between) = playout::arrows(gui, ui, row, [played > 0, played < count]);
    let edits = gui.button("solver-edit").small().accent(theme::WATER).at(ui, between).clicked();
    own.step(step);
    if edits {
        own.cursor = 0;
        own.go_back_to_typing();
    }
}

fn panel(commands: &mut Commands, gui: &Gui, ui: &mut Ui, own: &mut OwnBoard) {
    let columns = if columns_in(ui.available_width(), theme::FINGER) >= 6 { 6 } else { 3 };
    let slots = rows_of(ui, 6, columns, 48.0);
    for (drops, &slot) in (0..=FULL).zip(&slots) {
        let button = Button::new(("digit", drops), drops.to_string()).accent(theme::WATER);
        if button.enabled(own.plan.is_none()).at(ui, slot).clicked() {
            own.type_digit(drops);
        }
    }
    if Button::new("solver-erase", "").icon(Glyph::Eraser.picture()).accent(theme::WATER).at(ui, slots[5]).clicked() {
        own.erase();
    }
    if own.suits_tank() {
        let ([row], drops) = (row_of(ui, theme::FINGER), own.tank.unwrap_or(0) as i32);
        let shown = own.tank.map_or(gui.words.get("solver-no-tank"), |drops| drops.to_string());
        let chosen = stepper(gui, ui, row, "solver-tank", shown, drops, 0..=LARGEST_TANK);
        if chosen != drops {
            own.tank = (chosen > 0).then_some(chosen as u32);
            if own.plan.is_some() { own.solve() } else { own.go_back_to_typing() }
        }
    }
    let [paste, clear] = row_of(ui, theme::FINGER);
    if gui.button("solver-paste").small().accent(theme::WATER).at(ui, paste).clicked() {
        commands.write_message(Transfer::Paste);
    }
    let Puzzle { board, rules } = own.puzzle.clone();
    if gui.button("lab-clear").small().accent(theme::WATER).at(ui, clear).clicked() {
        own.replace(Puzzle { board: Board::unmarked(Grid::filled(board.size(), 0)), rules: Rules::Splash });
    }
    let size = size_steppers(gui, ui, theme::FINGER, board.size(), 1..=MAX_SIDE);
    if size != board.size() {
        own.replace(Puzzle { board: board.resized(size), rules });
    }
    text(ui, gui.words.of("drops-how", rules), 14.0, theme::MUTED);
}
