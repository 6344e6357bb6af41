//! What is drawn over the board: the cursor, the hint, the analysis and the combo.

use bevy_egui::egui::{self, Align2, Color32, Painter, Rect, StrokeKind, vec2};

use super::{Session, insight::Insight, screen::Table, session::Overlay};
use crate::{
    drops::{sim::Status, solve::Points},
    grid::Cell,
    shell::{
        art::Picture,
        stage::Stage,
        theme,
        widgets::{Gui, label, outlined},
        words::say,
    },
};

const SMALLEST_COMBO: u32 = 3;
const COMBO_SECONDS: f32 = 0.9;

pub fn draw(gui: &Gui, painter: &Painter, stage: &Stage, table: &Table, session: &Session) {
    let insight = &*table.insight;
    if *table.status == Status::Ready {
        match session.panel {
            Some(Overlay::Scores) => {
                heat_map(painter, stage, insight);
                session.cursor.into_iter().for_each(|cell| preview(painter, stage, insight, cell));
            }
            Some(Overlay::Groups) => groups(painter, stage, insight),
            None => {}
        }
        if let Some(best) = insight.best().filter(|_| session.shows_hint) {
            let rect = stage.cell_rect(best);
            painter.rect_stroke(rect, rect.width() / 6.0, (rect.width() / 14.0, theme::GOOD), StrokeKind::Inside);
            let pill = Rect::from_center_size(rect.center_top(), vec2(56.0, 22.0));
            painter.rect_filled(pill, 11.0, theme::GOOD);
            label(painter, pill.center(), Align2::CENTER_CENTER, gui.words.get("drops-hint"), 16.0, theme::NIGHT);
        }
    }
    if let Some(cursor) = session.cursor {
        Picture::named("drops/cursor").paint(painter, stage.cell_rect(cursor), theme::CREAM.gamma_multiply(0.85));
    }
    announcements(gui, painter, stage.board_rect(), table, session);
}

fn announcements(gui: &Gui, painter: &Painter, board: Rect, table: &Table, session: &Session) {
    let bursts = table.cascade.bursts;
    let fade = 1.0 - (session.seconds_at_rest / COMBO_SECONDS).powi(3);
    if bursts >= SMALLEST_COMBO && fade > 0.0 {
        let at = egui::pos2(board.center().x, (board.top() + 4.0).max(44.0));
        outlined(
            painter,
            at,
            say!(gui.words, "drops-combo", bursts = bursts),
            30.0 + 2.0 * (bursts.min(24) / 3) as f32,
            theme::AMBER.gamma_multiply(fade),
        );
    }
    if let Some(run) = table.run.as_ref().filter(|_| *table.status == Status::Won) {
        outlined(painter, board.center(), say!(gui.words, "drops-level-cleared", level = run.level), 52.0, theme::FOAM);
        outlined(painter, board.center() + vec2(0.0, 52.0), gui.words.get("drops-level-reward"), 24.0, theme::CREAM);
    }
}

pub fn signed(points: Points) -> String {
    match points.value() {
        0.0 => "0".to_owned(),
        value => format!("{value:+}").replace('-', "−"),
    }
}

/// From cold violet through red to hot yellow, brightening all the way so that it needs no colour vision.
pub fn heat_colour(heat: f32) -> Color32 {
    const COLD: Color32 = Color32::from_rgb(0x4a, 0x3a, 0x9c);
    if heat < 0.5 {
        COLD.lerp_to_gamma(theme::BAD, heat * 2.0)
    } else {
        theme::BAD.lerp_to_gamma(theme::AMBER, heat * 2.0 - 1.0)
    }
}

/// Steps of the golden angle keep neighbouring labels far apart in hue.
pub fn group_colour(group: usize) -> Color32 {
    egui::ecolor::HsvaGamma { h: (0.78 + group as f32 * 0.381_966).fract(), s: 0.8, v: 1.0, a: 1.0 }.into()
}

/// The colour that the analysis gives a cell's basin.
pub fn basin_colour(overlay: Overlay, insight: &Insight, cell: Cell) -> Option<Color32> {
    match overlay {
        Overlay::Scores => insight.scores.0.get(cell)?.map(|terms| heat_colour(insight.heat(terms.total()))),
        Overlay::Groups => insight.components.labels.get(cell)?.map(group_colour),
    }
}

/// A number on a dark pill, at the foot of a cell.
fn tag(painter: &Painter, cell: Rect, text: String, colour: Color32) {
    let size = (cell.width() * 0.17).max(11.0).round();
    let centre = cell.center_bottom() - vec2(0.0, size * 0.95);
    let pill = Rect::from_center_size(centre, vec2(size * (0.6 * text.chars().count() as f32 + 0.7), size * 1.25));
    painter.rect_filled(pill, size, theme::NIGHT.gamma_multiply(0.88));
    label(painter, centre, Align2::CENTER_CENTER, text, size, colour);
}

fn heat_map(painter: &Painter, stage: &Stage, insight: &Insight) {
    for &(cell, points) in &insight.ranked {
        let rect = stage.cell_rect(cell);
        let text = if rect.width() > 70.0 {
            signed(points)
        } else {
            format!("{}", points.value().round() as i32).replace('-', "−")
        };
        tag(painter, rect, text, if Some(cell) == insight.best() { theme::AMBER } else { theme::CREAM });
    }
}

/// A splash on each cell that the click would burst.
fn preview(painter: &Painter, stage: &Stage, insight: &Insight, cell: Cell) {
    let mut cells: Vec<Cell> = insight.preview(cell).into_iter().map(|burst| burst.cell).collect();
    cells.sort_unstable();
    cells.dedup();
    for rect in cells.into_iter().map(|cell| stage.cell_rect(cell)) {
        let badge = Rect::from_center_size(rect.center() - vec2(0.0, rect.height() * 0.08), rect.size() * 0.56);
        painter.circle_filled(badge.center(), badge.width() * 0.5, theme::NIGHT.gamma_multiply(0.8));
        Picture::named("drops/splash").paint(painter, badge, Color32::WHITE);
    }
}

fn groups(painter: &Painter, stage: &Stage, insight: &Insight) {
    for (cell, &group) in insight.components.labels.iter() {
        if let Some(group) = group {
            tag(painter, stage.cell_rect(cell), group.to_string(), group_colour(group));
        }
    }
}
