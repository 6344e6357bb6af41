//! What the analysis panel draws on the board, and its colours.

use std::collections::BTreeMap;

use crate::drops::view::{analysis::BoardAnalysis, controls::Tab, heat::Heat, prelude::*};

/// The panel names cells by row and column.
pub fn axes(painter: &Painter, field: &Playfield, board: &Board) {
    for row in 0..board.size().rows {
        let at = field.cell_rect(Cell::new(row, 0)).left_center() - vec2(6.0, 0.0);
        label_centre(painter, at, row, theme::SMALLEST_TEXT, theme::MUTED);
    }
    for col in 0..board.size().cols {
        let at = field.cell_rect(Cell::new(0, col)).center_top() - vec2(0.0, 7.0);
        label_centre(painter, at, col, theme::SMALLEST_TEXT, theme::MUTED);
    }
}

/// On each cell, the numbers of the plan's next clicks there: a run such as 2–4, and a plus if more follow.
pub fn numbered_clicks(painter: &Painter, field: &Playfield, plan: &[Cell], played: usize) {
    let mut numbers: BTreeMap<Cell, Vec<usize>> = BTreeMap::new();
    (played + 1..).zip(&plan[played..]).for_each(|(number, &cell)| numbers.entry(cell).or_default().push(number));
    for (cell, numbers) in numbers {
        let (rect, first) = (field.cell_rect(cell), numbers[0]);
        let run = (first..).zip(&numbers).take_while(|&(next, &number)| next == number).count();
        let text = match (run, rect.width() > 70.0) {
            (2.., true) => format!("{first}–{}", first + run - 1),
            _ => first.to_string(),
        };
        let more = if numbers.len() > if rect.width() > 70.0 { run } else { 1 } { "+" } else { "" };
        let fill = if first == played + 1 { theme::GOOD } else { theme::CREAM };
        let size = (rect.width() * 0.2).max(theme::SMALLEST_TEXT).round();
        pill(painter, rect.center_bottom() - vec2(0.0, size * 0.75), text + more, size, (fill, theme::NIGHT));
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

/// The colour that the analysis gives a cell's basin.
pub fn basin_colour(
    tab: Tab,
    analysis: &BoardAnalysis,
    heat: &Heat,
    settings: &Settings,
    cell: Cell,
) -> Option<Color32> {
    match tab {
        Tab::Heat => {
            heat.ranked.iter().find(|(ranked, _)| *ranked == cell).map(|&(_, value)| heat_colour(heat.warmth(value)))
        }
        Tab::Groups => analysis.components.labels.get(cell)?.map(|group| settings.palette().in_turn(group)),
        Tab::Plans => None,
    }
}

/// A number on a dark pill, at the foot of a cell. Where it would hide the cell, the basin's colour must do.
fn tag(painter: &Painter, cell: Rect, text: String, colour: Color32) {
    if cell.width() < 2.0 * theme::SMALLEST_TEXT {
        return;
    }
    let size = (cell.width() * 0.17).max(theme::SMALLEST_TEXT).round();
    let centre = cell.center_bottom() - vec2(0.0, size * 0.95);
    pill(painter, centre, text, size, (theme::NIGHT, colour));
}

pub fn heat_map(painter: &Painter, field: &Playfield, heat: &Heat) {
    for &(cell, value) in &heat.ranked {
        let (rect, colour) =
            (field.cell_rect(cell), if Some(cell) == heat.best() { theme::AMBER } else { theme::CREAM });
        tag(painter, rect, heat.caption(value, rect.width() <= 70.0), colour);
    }
}

/// A ring round each cell that the click would burst.
pub fn preview(painter: &Painter, field: &Playfield, analysis: &BoardAnalysis, cell: Cell) {
    let mut cells: Vec<Cell> = analysis.preview(cell).into_iter().map(|burst| burst.cell).collect();
    cells.sort_unstable();
    cells.dedup();
    for rect in cells.into_iter().map(|cell| field.cell_rect(cell)) {
        let side = rect.width();
        let stroke = ((side * 0.025).max(1.5), Color32::WHITE.gamma_multiply(0.7));
        painter.circle_stroke(rect.center(), side * 0.42, stroke);
    }
}

pub fn groups(painter: &Painter, field: &Playfield, analysis: &BoardAnalysis) {
    for (cell, &group) in analysis.components.labels.iter() {
        if let Some(group) = group {
            tag(painter, field.cell_rect(cell), group.to_string(), theme::CREAM);
        }
    }
}
