//! The first lesson: a line and a ring for each of its boards, and the way from one to the next.

use super::{
    analysis::AnalysisSet,
    pace::{APPLAUSE_SECONDS, Pacing},
    shown::ShownGame,
};
use crate::drops::{play::LESSON_BOARDS, view::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, go_on.in_set(AnalysisSet::Deep));
}

/// The first of the fullest.
pub fn cell_to_click(mode: Mode, board: &Board) -> Option<Cell> {
    let wet = board.water.cells_where(|&drops| drops > 0).filter(|_| matches!(mode, Mode::Lesson(_)));
    wet.min_by_key(|&cell| std::cmp::Reverse(board.water[cell]))
}

pub fn coach(
    commands: &mut Commands,
    gui: &Gui,
    ui: &Ui,
    hud: &Hud,
    game: &ShownGame,
    index: usize,
    ring: Option<Rect>,
) {
    if let Some(ring) = ring.filter(|_| game.is_ready()) {
        ui.painter().circle_stroke(ring.center(), ring.width() * 0.47, (4.0, theme::AMBER));
    }
    let key = if *game.status == Status::Spent { "again" } else { LESSON_BOARDS[index].key };
    let click = (!gui.uses_pad()).then(|| gui.words.get("mouse-left"));
    let keys: Vec<String> =
        click.into_iter().chain([gui.key_of(Action::Drop)]).filter(|_| index == 0 && !gui.uses_touch()).collect();
    if hud.coach(gui, ui, gui.words.of("first-lesson", key), &keys, theme::WATER) {
        commands.queue(TitlePage::Drops);
    }
}

/// A board that is lost comes again.
fn go_on(
    mut commands: Commands,
    session: Res<Session>,
    status: Res<Status>,
    pacing: Res<Pacing>,
    mut activity: ResMut<Activity>,
) {
    let Mode::Lesson(index) = session.mode else { return };
    let (next, wait) =
        if *status == Status::Won { (index + 1, APPLAUSE_SECONDS) } else { (index, 2.0 * APPLAUSE_SECONDS) };
    if status.is_over() && next < LESSON_BOARDS.len() {
        activity.keep_drawing();
        if pacing.seconds_at_rest >= wait {
            commands.queue(NewGame::lesson(next));
        }
    }
}
