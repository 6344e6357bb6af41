//! The safe path between two cells, with breadth-first search and A* spreading side by side at one pace.

use super::Scene;
use crate::{
    bomber::{
        ai::paths::SafeGround,
        view::{
            lab::inspected::Inspected,
            marks::{arrow, is_occupied},
            prelude::*,
        },
    },
    shell::lab::{ROW, legend, patch},
};

const BREADTH: Color32 = theme::WATER;
const ASTAR: Color32 = theme::AMBER;
const CELLS_PER_SECOND: f32 = 22.0;
/// A large search is shown faster, so as to take no longer than this.
const LONGEST_SECONDS: f32 = 5.0;

/// Says whether they are still spreading.
pub fn show(scene: &Scene, ui: &mut Ui, board: &Painter, inspected: &mut Inspected) -> bool {
    let (gui, field, survey) = (scene.gui, scene.field, scene.survey);
    let forecast = Forecast::of(survey);
    let ground = SafeGround { survey, forecast: &forecast, through_bricks: false };
    let danger = gui.settings.palette().danger;
    for cell in forecast.danger().into_iter().filter(|&cell| !is_occupied(survey, cell)) {
        board.rect_filled(field.cell_rect(cell).shrink(1.0), 4.0, danger.gamma_multiply(0.6));
    }
    let ends = inspected.ends.map(|end| end.filter(|&cell| survey.tiles.size().contains(cell)));
    let (mut breadth, mut astar, mut path) = (Vec::new(), Vec::new(), None);
    if let [Some(from), Some(to)] = ends {
        ground.shortest_path_traced(from, &[to], |cell| breadth.push(cell));
        path = ground.astar_path_traced(from, &[to], |cell| astar.push(cell));
    }
    let longest = breadth.len().max(astar.len());
    let shown = (inspected.seconds * CELLS_PER_SECOND.max(longest as f32 / LONGEST_SECONDS)) as usize;
    let [breadth, astar] = [&breadth, &astar].map(|visited| &visited[..shown.min(visited.len())]);

    let side = field.cell_points();
    let is_bare = |cell: &&Cell| !is_occupied(survey, **cell);
    breadth.iter().filter(is_bare).for_each(|&cell| {
        _ = board.rect_filled(field.cell_rect(cell).shrink(side * 0.08), side / 8.0, BREADTH.gamma_multiply(0.6))
    });
    astar
        .iter()
        .filter(is_bare)
        .for_each(|&cell| _ = board.circle(field.cell_rect(cell).center(), side * 0.16, ASTAR, (1.5, theme::NIGHT)));
    if let Some(path) = path.as_ref().filter(|_| shown >= longest) {
        arrow(board, &path.iter().map(|&cell| field.point(place(cell))).collect::<Vec<_>>(), side, Color32::WHITE);
    }
    for (end, message) in ends.into_iter().zip(["lab-start", "lab-goal"]) {
        end.into_iter().for_each(|cell| {
            pill(board, field.cell_rect(cell).center(), gui.words.get(message), 14.0, (theme::CREAM, theme::NIGHT))
        });
    }

    let searches = [("lab-breadth", breadth, BREADTH), ("lab-astar", astar, ASTAR)];
    for (slot, (message, visited, colour)) in row_of::<2>(ui, 164.0).into_iter().zip(searches) {
        label(ui.painter(), slot.center_top(), Align2::CENTER_TOP, gui.words.get(message), 15.0, colour);
        miniature(ui.painter(), slot.shrink2(vec2(0.0, 24.0)), &ground, visited, colour);
        let count = say!(gui.words, "lab-visited", cells = visited.len());
        label(ui.painter(), slot.center_bottom(), Align2::CENTER_BOTTOM, count, 15.0, theme::CREAM);
    }
    let verdict = match (ends, &path) {
        ([None, _], _) => gui.words.get("lab-pick-start"),
        ([_, None], _) => gui.words.get("lab-pick-goal"),
        _ if shown < longest => gui.words.get("lab-searching"),
        (_, Some(path)) => say!(gui.words, "lab-path-found", steps = path.len() - 1),
        (_, None) => gui.words.get("lab-no-path"),
    };
    text(ui, verdict, 17.0, theme::GOOD);
    legend(ui, gui.words.get("legend-breadth"), patch(BREADTH));
    legend(ui, gui.words.get("legend-astar"), |painter, square| _ = painter.circle_filled(square.center(), 7.0, ASTAR));
    legend(ui, gui.words.get("panel-danger"), patch(danger));
    let [again] = row_of(ui, scene.gui.target(ROW));
    if gui.button("lab-again").small().at(ui, again).clicked() {
        inspected.seconds = 0.0;
    }
    shown < longest
}

/// The latest cell is the brightest.
fn miniature(painter: &Painter, within: Rect, ground: &SafeGround, visited: &[Cell], colour: Color32) {
    let size = ground.survey.tiles.size();
    let cells = vec2(size.cols as f32, size.rows as f32);
    let side = (within.size() / cells).min_elem();
    let map = Rect::from_center_size(within.center(), cells * side);
    let mut mesh = egui::Mesh::default();
    let mut fill = |cell: Cell, colour| {
        let corner = map.min + vec2(cell.col as f32, cell.row as f32) * side;
        mesh.add_colored_rect(
            Rect::from_min_size(corner, vec2(side, side)).shrink(if side > 5.0 { 0.5 } else { 0.0 }),
            colour,
        );
    };
    size.cells().filter(|&cell| ground.is_safe(cell)).for_each(|cell| fill(cell, theme::LINE));
    visited.iter().for_each(|&cell| fill(cell, colour));
    visited.last().into_iter().for_each(|&cell| fill(cell, Color32::WHITE));
    painter.rect_filled(map, 4.0, theme::NIGHT);
    painter.add(mesh);
}
