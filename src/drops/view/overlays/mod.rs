//! What is drawn over the board: the cursor, the digits and the hint, under the analysis and the banners.

mod analysis;
mod banners;

pub use analysis::{basin_colour, heat_colour};
use bevy_egui::egui::{Painter, StrokeKind, vec2};

use super::{
    Session,
    advice::Advisor,
    challenge::{Challenge, Origin},
    heat::Heat,
    rival::Rival,
    scoreboard,
    screen::Table,
    session::{Mode, Tab},
};
use crate::{
    drops::{
        board::{Board, FULL},
        sim::{Side, Status},
    },
    grid::Cell,
    shell::{
        art::Picture,
        stage::Stage,
        theme,
        widgets::{Gui, outlined, pill},
    },
};

pub fn draw(
    gui: &Gui,
    painter: &Painter,
    stage: &Stage,
    table: &Table,
    session: &Session,
    advisor: &Advisor,
    heat: &Heat,
) {
    let insight = &*table.insight;
    let cursor = match (&*table.rival, &table.duel) {
        (Rival::Pointing(cell, _), _) => Some((*cell, scoreboard::colour(Side::Away))),
        (_, Some(duel)) if session.computer_to_play(duel).is_some() => None,
        (_, Some(duel)) => session.cursor.map(|cell| (cell, scoreboard::colour(duel.side()))),
        (_, None) => session.cursor.map(|cell| (cell, theme::CREAM.gamma_multiply(0.85))),
    };
    if let Some((cell, colour)) = cursor {
        Picture::named("drops/cursor").paint(painter, stage.cell_rect(cell), colour);
    }
    if gui.settings.digits {
        digits(painter, stage, &table.board.read());
    }
    if session.panel.is_some() {
        analysis::axes(painter, stage, &insight.board);
    }
    if *table.status == Status::Ready {
        match session.panel {
            Some(Tab::Heat) => {
                session.cursor.into_iter().for_each(|cell| analysis::preview(painter, stage, insight, cell));
                analysis::heat_map(painter, stage, heat);
            }
            Some(Tab::Groups) => analysis::groups(painter, stage, insight),
            Some(Tab::Plans) => {
                advisor.plan().into_iter().for_each(|plan| analysis::numbered_clicks(painter, stage, plan))
            }
            None => {}
        }
        if let Some(plan) = advisor.settled_plan().filter(|_| session.shows_hint) {
            hint(gui, painter, stage, plan);
        }
    }

    let is_first_click = table.cascade.clicks == 0 && session.panel.is_none() && !session.shows_hint;
    let is_first_board = table.run.as_ref().is_some_and(|run| run.level == 1)
        || matches!(session.mode, Mode::Puzzle(Challenge { origin: Origin::Level(0), .. }));
    if is_first_click && is_first_board {
        coach(gui, painter, stage, &insight.board);
    }
    if let Some(duel) = &table.duel {
        banners::turn(gui, painter, stage.board_rect(), (duel, *table.status), session);
    }
    banners::announcements(gui, painter, stage.board_rect(), table, session);
}

pub fn digits(painter: &Painter, stage: &Stage, board: &Board) {
    for (cell, drops) in board.water.iter().filter(|&(_, &drops)| drops > 0) {
        let rect = stage.cell_rect(cell);
        outlined(painter, rect.center(), drops.min(&FULL), (rect.width() * 0.3).round().max(14.0), theme::CREAM);
    }
}

/// Rings a full blob, and says what to do with it. It is no hint: the blob is simply the most central.
fn coach(gui: &Gui, painter: &Painter, stage: &Stage, board: &Board) {
    let middle = Cell::new(board.size().rows / 2, board.size().cols / 2);
    let Some(full) = board.water.cells_where(|&drops| drops == FULL).min_by_key(|cell| cell.distance(middle)) else {
        return;
    };
    let rect = stage.cell_rect(full);
    painter.circle_stroke(rect.center(), rect.width() * 0.5, (4.0, theme::AMBER));
    pill(
        painter,
        stage.board_rect().center_top() - vec2(0.0, 20.0),
        gui.words.get("coach-drop"),
        18.0,
        (theme::AMBER, theme::NIGHT),
    );
}

fn hint(gui: &Gui, painter: &Painter, stage: &Stage, plan: &[Cell]) {
    let Some(&next) = plan.first() else {
        return pill(
            painter,
            stage.board_rect().center(),
            gui.words.get("drops-no-hint"),
            20.0,
            (theme::GOOD, theme::NIGHT),
        );
    };
    let rect = stage.cell_rect(next);
    painter.rect_stroke(rect, rect.width() / 6.0, (rect.width() / 14.0, theme::GOOD), StrokeKind::Inside);
    pill(painter, rect.center_top(), gui.words.get("drops-hint"), 16.0, (theme::GOOD, theme::NIGHT));
}
