//! A board with its overlays as an SVG picture, light enough to print.

use std::{collections::BTreeMap, fmt};

use super::board::Board;
use crate::grid::{Cell, Grid};

/// How every such file begins.
pub const SIGNATURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" class="ten-drops""#;
const CELL: i32 = 100;
const MARGIN: i32 = 44;
const CAPTION: i32 = 44;
/// So that a caption fits under a small board.
const NARROWEST: i32 = 620;
const INK: &str = "#14182b";
const GROUPS: [&str; 6] = ["#e3d0ff", "#ffe6ad", "#c3f2d1", "#ffcdd2", "#c9f0ff", "#ffd9bf"];
/// By drops.
const RADII: [i32; 5] = [0, 17, 23, 29, 35];

pub struct Handout {
    pub board: Board,
    pub caption: String,
    /// They are numbered from 1.
    pub clicks: Vec<Cell>,
    /// A few characters for the foot of a cell, such as its score.
    pub notes: Vec<(Cell, String)>,
    /// It is framed.
    pub best: Option<Cell>,
    pub groups: Option<Grid<Option<usize>>>,
}

impl Handout {
    pub fn of(board: Board, caption: String) -> Self {
        Self { board, caption, clicks: Vec::new(), notes: Vec::new(), best: None, groups: None }
    }
}

/// The numbers of the clicks on each cell, such as "1,3-5".
pub fn click_numbers(clicks: &[Cell]) -> BTreeMap<Cell, String> {
    let (mut numbers, mut number) = (BTreeMap::<Cell, String>::new(), 1);
    for run in clicks.chunk_by(PartialEq::eq) {
        let text = numbers.entry(run[0]).or_default();
        *text += &format!("{}{number}", if text.is_empty() { "" } else { "," });
        number += run.len();
        text.extend((run.len() > 1).then(|| format!("-{}", number - 1)));
    }
    numbers
}

fn text(f: &mut fmt::Formatter<'_>, [x, y]: [i32; 2], size: i32, fill: &str, words: impl ToString) -> fmt::Result {
    let words = words.to_string().replace('&', "&amp;").replace('<', "&lt;");
    writeln!(f, r#"<text x="{x}" y="{}" font-size="{size}" fill="{fill}">{words}</text>"#, y + size * 7 / 20)
}

/// Words on a round plate, no wider than a cell.
fn plate(f: &mut fmt::Formatter<'_>, [x, y]: [i32; 2], fill: &str, words: &str) -> fmt::Result {
    let length = words.chars().count() as i32;
    let size = (150 / length.max(1)).clamp(8, 18);
    let width = (length * size * 3 / 5 + 10).max(26);
    writeln!(
        f,
        r#"<rect x="{}" y="{}" width="{width}" height="24" rx="12" fill="{fill}" stroke="{INK}"/>"#,
        x - width / 2,
        y - 12
    )?;
    text(f, [x, y], size, INK, words)
}

impl fmt::Display for Handout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.board.size();
        let (width, height) = ((size.cols * CELL + 2 * MARGIN).max(NARROWEST), size.rows * CELL + MARGIN + CAPTION);
        let left = (width - size.cols * CELL) / 2;
        let centre = |cell: Cell| [left + cell.col * CELL + CELL / 2, MARGIN + cell.row * CELL + CELL / 2];
        writeln!(f, r#"{SIGNATURE} width="{width}" height="{height}" viewBox="0 0 {width} {height}""#)?;
        writeln!(
            f,
            r#" font-family="sans-serif" text-anchor="middle"><rect width="100%" height="100%" fill="white"/>"#
        )?;
        (0..size.rows).try_for_each(|row| text(f, [left - 18, centre(Cell::new(row, 0))[1]], 18, "#555", row))?;
        (0..size.cols).try_for_each(|col| text(f, [centre(Cell::new(0, col))[0], MARGIN - 18], 18, "#555", col))?;
        for (cell, &drops) in self.board.water.iter() {
            let ([x, y], group) = (centre(cell), self.groups.as_ref().and_then(|groups| groups[cell]));
            let fill = group.map_or("#f2f6fa", |group| GROUPS[group % GROUPS.len()]);
            let (rim, thickness) = if self.best == Some(cell) { ("#1b8a45", 6) } else { ("#9fb0c4", 1) };
            write!(f, r#"<rect x="{}" y="{}" width="94" height="94" rx="14" fill="{fill}""#, x - 47, y - 47)?;
            writeln!(f, r#" stroke="{rim}" stroke-width="{thickness}"/>"#)?;
            if self.board.marks[cell] {
                write!(f, r#"<rect x="{}" y="{}" width="80" height="80" rx="10" fill="none""#, x - 40, y - 40)?;
                writeln!(f, r#" stroke="darkorange" stroke-width="4" stroke-dasharray="12 7"/>"#)?;
            }
            if drops > 0 {
                writeln!(f, r##"<circle cx="{x}" cy="{y}" r="{}" fill="#1572b0"/>"##, RADII[usize::from(drops)])?;
                text(f, [x, y], 24, "white", drops)?;
            }
        }
        for (cell, note) in &self.notes {
            plate(f, [centre(*cell)[0], centre(*cell)[1] + 33], "white", note)?;
        }
        for (cell, numbers) in click_numbers(&self.clicks) {
            plate(f, [centre(cell)[0], centre(cell)[1] - 33], "#ffd76a", &numbers)?;
        }
        text(f, [width / 2, height - CAPTION / 2], 17, INK, &self.caption)?;
        writeln!(f, "</svg>")
    }
}
