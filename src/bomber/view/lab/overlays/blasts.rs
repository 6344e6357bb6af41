//! The forecast, seen two ways: where each blast will go, and when each cell will burn.

use super::Scene;
use crate::{
    bomber::{
        sim::blast::{Ray, Stop},
        view::{
            marks::{CHAIN, LATER, arrow, chains, danger, is_occupied, seconds, turns},
            prelude::*,
        },
    },
    shell::{
        lab::{legend, patch},
        playfield::heading_vector,
    },
};

const MOST_LISTED: usize = 6;

pub fn rays(scene: &Scene, ui: &mut Ui, board: &Painter) {
    let (field, words, side) = (scene.field, &scene.gui.words, scene.field.cell_points());
    let mut rays = Vec::new();
    let forecast = Forecast::traced(scene.survey, |ray| rays.push(ray));
    let stretch = |ray: &Ray| {
        let (along, reach) = (heading_vector(ray.heading), if ray.stop == Stop::Steel { 0.45 } else { 0.0 });
        [place(ray.origin) + along * 0.38, place(ray.end) + along * reach].map(|end| field.point(end))
    };
    for (width, colour) in [(side / 5.0, theme::NIGHT), (side / 8.0, theme::FIRE)] {
        rays.iter().for_each(|ray| _ = board.line_segment(stretch(ray), (width, colour)));
    }
    chains(board, field, &forecast);
    for ray in &rays {
        let (rows, cols) = ray.heading.offset();
        stop_sign(board, stretch(ray)[1], egui::vec2(cols as f32, rows as f32) * side * 0.22, ray.stop);
    }
    turns(board, field, &forecast);

    for (stop, message) in [(Stop::Spent, "legend-spent"), (Stop::Brick, "legend-brick"), (Stop::Steel, "legend-steel")]
    {
        legend(ui, words.get(message), |painter, square| {
            stop_sign(painter, square.center(), egui::vec2(8.0, 0.0), stop)
        });
    }
    legend(ui, words.get("panel-chain"), |painter, square| {
        arrow(painter, &[square.left_center(), square.right_center() - egui::vec2(5.0, 0.0)], 28.0, CHAIN)
    });
    queue(scene, ui, &forecast);
}

/// Each has its own shape, and needs no colour.
fn stop_sign(painter: &Painter, at: Pos2, along: egui::Vec2, stop: Stop) {
    let (across, width) = (along.rot90(), along.length() * 0.42);
    for (width, colour) in [(width * 1.8, theme::NIGHT), (width, Color32::WHITE)] {
        let stroke = |reach: egui::Vec2| _ = painter.line_segment([at - reach, at + reach], (width, colour));
        match stop {
            Stop::Spent => _ = painter.circle_filled(at, along.length() * 0.25 + width * 0.7, colour),
            Stop::Brick => [along + across, along - across].into_iter().for_each(|reach| stroke(reach * 0.75)),
            Stop::Steel => stroke(across * 1.1),
        }
    }
}

pub fn timing(scene: &Scene, ui: &mut Ui, board: &Painter) {
    let (gui, survey, side) = (scene.gui, scene.survey, scene.field.cell_points());
    let forecast = Forecast::of(survey);
    danger(gui, board, scene.field, survey, &forecast);
    turns(board, scene.field, &forecast);
    for cell in survey.tiles.size().cells().filter(|_| side >= 22.0) {
        if let Some(tick) = forecast.first_burn(cell).filter(|&tick| tick > survey.now) {
            let (drop, size) = if is_occupied(survey, cell) { (0.42, 0.27) } else { (0.0, 0.38) };
            let at = scene.field.cell_rect(cell).center() + egui::vec2(0.0, side * drop);
            outlined(board, at, seconds(tick - survey.now, 1), (side * size).round(), theme::CREAM);
        }
    }
    legend(ui, gui.words.get("panel-danger"), patch(gui.settings.palette().danger));
    legend(ui, gui.words.get("panel-later"), patch(LATER));
    queue(scene, ui, &forecast);
}

fn queue(scene: &Scene, ui: &mut Ui, forecast: &Forecast) {
    let (words, explosions, now) = (&scene.gui.words, &forecast.explosions, scene.survey.now);
    ui.add_space(6.0);
    text(ui, words.get("panel-queue"), 17.0, theme::AMBER);
    if explosions.is_empty() {
        text(ui, words.get("panel-no-bombs"), 14.0, theme::MUTED);
    }
    for (turn, explosion) in (1..).zip(explosions).take(MOST_LISTED) {
        let by = explosions.iter().position(|source| Some(source.id) == explosion.lit_by).map_or(0, |index| index + 1);
        let own = scene.survey.bombs.iter().find(|bomb| bomb.id == explosion.id).map(|bomb| bomb.fuse);
        let own = own.filter(|fuse| !fuse.awaits_remote() && fuse.due > explosion.tick);
        let own = own.map_or("none".to_owned(), |fuse| seconds(fuse.due - now, 1));
        let left = seconds(explosion.tick - now, 2);
        let line = say!(words, "lab-explosion", turn = turn, seconds = left, by = by, own = own);
        text(ui, line, 14.0, if by > 0 { CHAIN } else { theme::CREAM });
    }
    if explosions.len() > MOST_LISTED {
        text(ui, say!(words, "lab-more", count = explosions.len() - MOST_LISTED), 14.0, theme::MUTED);
    }
}
