//! Help on the board: a hint in its steps, and what a click would do.

use super::analysis::{self, numbered_clicks};
use crate::drops::view::{advice::SolverPlan, analysis::BoardAnalysis, controls::HintStep, prelude::*};

const CAPTION: f32 = 16.0;

fn outline(painter: &Painter, field: &Playfield, rect: Rect, colour: Color32) {
    let side = field.cell_points();
    painter.rect_stroke(rect, side / 6.0, (side / 14.0, colour), StrokeKind::Inside);
}

/// Round some cells, with a word on its top.
pub fn frame(painter: &Painter, field: &Playfield, rect: Rect, caption: String, colour: Color32) {
    outline(painter, field, rect, colour);
    let top = rect.center_top().max(painter.clip_rect().min + vec2(0.0, CAPTION));
    pill(painter, top, caption, CAPTION, (colour, theme::NIGHT));
}

/// The next click is framed. It has no caption, which would cover the number of the cell above.
pub fn whole_plan(painter: &Painter, field: &Playfield, plan: &SolverPlan) {
    plan.remaining().iter().take(1).for_each(|&next| outline(painter, field, field.cell_rect(next), theme::GOOD));
    numbered_clicks(painter, field, plan.clicks(), plan.played);
}

pub fn hint(gui: &Gui, painter: &Painter, field: &Playfield, size: Size, plan: &SolverPlan, step: HintStep) {
    let Some(&next) = plan.remaining().first() else {
        let caption = gui.words.get("drops-no-hint");
        return pill(painter, field.board_rect().center(), caption, 20.0, (theme::GOOD, theme::NIGHT));
    };
    match step {
        HintStep::Area => {
            // The quarter of the board, so that its middle gives nothing away.
            let half = |place: i32, length: i32| {
                if 2 * place < length { [0, (length - 1) / 2] } else { [length / 2, length - 1] }
            };
            let (rows, cols) = (half(next.row, size.rows), half(next.col, size.cols));
            let area = field.cell_rect(Cell::new(rows[0], cols[0])).union(field.cell_rect(Cell::new(rows[1], cols[1])));
            painter.rect_filled(area, field.cell_points() / 6.0, theme::GOOD.gamma_multiply(0.12));
            frame(painter, field, area, gui.words.get("hint-area"), theme::GOOD);
        }
        HintStep::Cell => frame(painter, field, field.cell_rect(next), gui.words.get("hint-cell"), theme::GOOD),
        HintStep::Plan => whole_plan(painter, field, plan),
    }
}

/// Rings round what bursts, the drops that each other cell ends with, and what it all comes to.
pub fn preview(gui: &Gui, painter: &Painter, field: &Playfield, now: &BoardAnalysis, cell: Cell) {
    let mut after = now.position();
    let bursts = after.click(cell).len();
    analysis::preview(painter, field, now, cell);
    for (changed, &drops) in after.board.water.iter().filter(|&(at, &drops)| drops != now.board.water[at]) {
        let rect = field.cell_rect(changed);
        if drops == 0 {
            painter.circle_filled(rect.center(), rect.width() * 0.41, theme::NIGHT.gamma_multiply(0.55));
        } else if rect.width() > 2.0 * theme::SMALLEST_TEXT {
            let corner = rect.center() + vec2(0.3, 0.3) * rect.width();
            pill(
                painter,
                corner,
                drops.to_string(),
                (rect.width() * 0.17).max(14.0).round(),
                (theme::FOAM, theme::NIGHT),
            );
        }
    }
    let caption = match after.tank {
        Some(drops) => say!(gui.words, "preview-tank", bursts = bursts, drops = drops),
        None => say!(gui.words, "preview-bursts", bursts = bursts),
    };
    pill(painter, field.board_rect().center_bottom() - vec2(0.0, 4.0), caption, CAPTION, (theme::FOAM, theme::NIGHT));
}
