//! What is drawn over the board: the cursor, the digits and the hint, under the analysis and the banners.

mod analysis;
mod banners;
mod help;

pub use analysis::{axes, basin_colour, heat_colour, numbered_clicks};
pub use banners::{announcements, turn};
pub use help::{frame, whole_plan};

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
        axes(painter, field, &analysis.board);
    }
    if game.is_ready() {
        match switches.panel {
            Some(Tab::Heat) => {
                pointed.into_iter().for_each(|cell| analysis::preview(painter, field, analysis, cell));
                analysis::heat_map(painter, field, heat);
            }
            Some(Tab::Groups) => analysis::groups(painter, field, analysis),
            Some(Tab::Plans) => {
                plans.plan().into_iter().for_each(|plan| numbered_clicks(painter, field, plan.clicks(), plan.played))
            }
            None => {}
        }
        if let Some(cell) = pointed.filter(|_| switches.previews) {
            help::preview(gui, painter, field, analysis, cell);
        }
        if let Some((plan, step)) = plans.plan().filter(|plan| plan.progress().is_none()).zip(switches.hint) {
            help::hint(gui, painter, field, analysis.board.size(), plan, step);
        }
    }
}

pub fn digits(painter: &Painter, field: &Playfield, board: &Board) {
    for (cell, drops) in board.water.iter().filter(|&(_, &drops)| drops > 0) {
        let rect = field.cell_rect(cell);
        outlined(painter, rect.center(), drops.min(&FULL), (rect.width() * 0.3).round().max(14.0), theme::CREAM);
    }
}
