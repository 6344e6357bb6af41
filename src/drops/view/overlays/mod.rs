//! What is drawn over the board: the cursor, the digits and the hint, under the analysis and the banners.

mod analysis;
mod banners;

pub use analysis::{basin_colour, heat_colour};
pub use banners::{announcements, turn};

use super::{
    advice::SolverPlans,
    controls::{Switches, Tab},
    heat::Heat,
    prelude::*,
    rival::ComputerTurn,
    scoreboard,
    shown::ShownGame,
};
use crate::drops::board::FULL;

pub fn draw(
    gui: &Gui,
    painter: &Painter,
    field: &Playfield,
    game: &ShownGame,
    mode: Mode,
    switches: &Switches,
    pointed: Option<Cell>,
    plans: &SolverPlans,
    heat: &Heat,
) {
    let analysis = &*game.analysis;
    let cursor = match (&*game.rival, &game.duel) {
        (ComputerTurn::Pointing(cell, _), _) => Some((*cell, scoreboard::colour(Side::Away))),
        (_, Some(duel)) if !mode.is_played_here(duel.side()) => None,
        (_, Some(duel)) => pointed.map(|cell| (cell, scoreboard::colour(duel.side()))),
        (_, None) => pointed.map(|cell| (cell, theme::CREAM.gamma_multiply(0.85))),
    };
    if let Some((cell, colour)) = cursor {
        Picture::named("drops/cursor").paint(painter, field.cell_rect(cell), colour);
    }
    if gui.settings.digits {
        digits(painter, field, &game.board.read());
    }
    if switches.panel.is_some() {
        analysis::axes(painter, field, &analysis.board);
    }
    if game.is_ready() {
        match switches.panel {
            Some(Tab::Heat) => {
                pointed.into_iter().for_each(|cell| analysis::preview(painter, field, analysis, cell));
                analysis::heat_map(painter, field, heat);
            }
            Some(Tab::Groups) => analysis::groups(painter, field, analysis),
            Some(Tab::Plans) => {
                plans.plan().into_iter().for_each(|plan| analysis::numbered_clicks(painter, field, plan))
            }
            None => {}
        }
        if let Some(plan) = plans.settled_plan().filter(|_| switches.shows_hint) {
            hint(gui, painter, field, plan);
        }
    }
}

pub fn digits(painter: &Painter, field: &Playfield, board: &Board) {
    for (cell, drops) in board.water.iter().filter(|&(_, &drops)| drops > 0) {
        let rect = field.cell_rect(cell);
        outlined(painter, rect.center(), drops.min(&FULL), (rect.width() * 0.3).round().max(14.0), theme::CREAM);
    }
}

fn hint(gui: &Gui, painter: &Painter, field: &Playfield, plan: &[Cell]) {
    let Some(&next) = plan.first() else {
        let caption = gui.words.get("drops-no-hint");
        return pill(painter, field.board_rect().center(), caption, 20.0, (theme::GOOD, theme::NIGHT));
    };
    let rect = field.cell_rect(next);
    painter.rect_stroke(rect, rect.width() / 6.0, (rect.width() / 14.0, theme::GOOD), StrokeKind::Inside);
    pill(painter, rect.center_top(), gui.words.get("drops-hint"), 16.0, (theme::GOOD, theme::NIGHT));
}
