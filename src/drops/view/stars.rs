//! How a puzzle and a player's result on it are shown in a list.

use super::prelude::*;
use crate::drops::{puzzles::MOST_STARS, solved::BestClicks};

pub fn miniature(painter: &Painter, within: Rect, board: &Board) {
    let cells = vec2(board.size().cols as f32, board.size().rows as f32);
    let side = ((within.size() - vec2(6.0, 6.0)) / cells).min_elem().min(38.0).floor();
    let basin = Rect::from_center_size(within.center(), cells * side);
    painter.rect_filled(basin.expand(3.0), 8.0, theme::NIGHT);
    for (cell, &drops) in board.water.iter() {
        let centre = basin.min + vec2(cell.col as f32 + 0.5, cell.row as f32 + 0.5) * side;
        if board.marks[cell] {
            icon(painter, Picture::named("drops/mark"), centre, side);
        }
        if drops > 0 {
            icon(painter, Picture::named("drops/water").frame(drops - 1), centre, side);
        }
    }
}

/// Those earned alone are gold, those that took help violet, and the rest hollow.
pub fn paint_stars(painter: &Painter, centre: Pos2, side: f32, (alone, at_all): (u32, u32)) {
    for star in 0..MOST_STARS {
        let picture = match star {
            _ if star < alone => Picture::named("shell/star"),
            _ => Picture::named("shell/lesser-stars").frame((star >= at_all).into()),
        };
        icon(painter, picture, centre + vec2((star as f32 - 1.0) * side, 0.0), side);
    }
}

/// Such as 1:05.
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Empty for a puzzle that is unsolved.
pub fn clicks_and_time(words: &Words, best: BestClicks) -> String {
    let Some((clicks, seconds)) = best.shown() else { return String::new() };
    let clicks = say!(words, "puzzle-clicks", clicks = clicks);
    seconds.map_or(clicks.clone(), |seconds| format!("{clicks} · {}", clock(seconds)))
}
