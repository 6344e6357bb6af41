//! A small picture of an arena, for menus.

use bevy_egui::egui::{self, Color32, Painter, Rect};

use super::sprites::{ground_picture, tile_overlay};
use crate::{
    bomber::arena::{Arena, Symbol, Tile},
    grid::Cell,
    shell::{
        art::Picture,
        theme,
        widgets::{icon, label},
    },
};
use crate::{
    shell::words::{Language, Words},
    store::printable,
};

/// As large as fits, with its spawns numbered if there is room.
pub fn paint_preview(painter: &Painter, within: Rect, arena: &Arena) {
    if !painter.clip_rect().intersects(within) {
        return;
    }
    let scale = painter.ctx().pixels_per_point();
    let cells = egui::vec2(arena.size().cols as f32, arena.size().rows as f32);
    let side = ((within.size() / cells).min_elem() * scale).floor().max(1.0) / scale;
    let corner = ((within.center() - cells * side / 2.0) * scale).round() / scale;
    let rect = |cell: Cell| {
        Rect::from_min_size(corner + egui::vec2(cell.col as f32, cell.row as f32) * side, egui::Vec2::splat(side))
    };

    // Some of the chance bricks are left out, as they will be in a round.
    let tile = |cell: Cell| match arena.map[cell] {
        Symbol::MaybeBrick if (cell.row * 5 + cell.col * cell.col * 3) % 7 < 2 => Tile::Floor,
        symbol => symbol.at_worst(),
    };
    let mut ground: Vec<_> =
        arena.size().cells().map(|cell| (ground_picture(arena.theme, cell, tile(cell), Tile::Hole), cell)).collect();
    // Runs of one picture are one draw call.
    ground.sort_unstable();
    ground.into_iter().for_each(|(picture, cell)| picture.paint(painter, rect(cell), Color32::WHITE));

    for (cell, &symbol) in arena.map.iter() {
        match (symbol, tile_overlay(tile(cell))) {
            (Symbol::Spawn(number), _) => {
                painter.circle_filled(rect(cell).center(), side * 0.55, theme::CREAM);
                if side >= 14.0 {
                    label(painter, rect(cell).center(), egui::Align2::CENTER_CENTER, number, side * 0.85, theme::NIGHT);
                }
            }
            (Symbol::Tile(Tile::Arrow(heading)), _) => {
                let (rows, cols) = heading.offset();
                let along = egui::vec2(cols as f32, rows as f32) * side * 0.4;
                let points =
                    [along, along.rot90() - along, -along.rot90() - along].map(|offset| rect(cell).center() + offset);
                painter.add(egui::Shape::convex_polygon(points.into(), theme::AMBER, egui::Stroke::NONE));
            }
            (_, Some(picture)) => picture.paint(painter, rect(cell), Color32::WHITE),
            _ => {}
        }
    }
    for monster in &arena.monsters {
        icon(
            painter,
            Picture::of("bomber/monsters", monster.kind),
            rect(monster.at).center(),
            side * if monster.kind.is_boss() { 2.6 } else { 1.6 },
        );
    }
}

/// In the player's language, where the arena has a name in it.
pub fn arena_name(arena: &Arena, words: &Words) -> String {
    let message = format!("arena-name-{}", arena.source());
    match arena.chinese_name.as_ref().filter(|_| words.language == Language::Chinese) {
        _ if words.has(&message) => words.get(&message),
        chinese => printable(chinese.unwrap_or(&arena.name)),
    }
}
