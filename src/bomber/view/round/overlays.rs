//! What is drawn over the arena: the mouse's route, name tags, and the analysis.

use bevy_egui::egui::Shape;

use super::scene::Scene;
use crate::bomber::view::{
    marks::{MONSTER_PATH, chains, route, turns},
    prelude::*,
};

const TAGS_SHOWN: Ticks = Ticks(60);

/// What players always see.
pub fn signs(gui: &Gui, painter: &Painter, field: &Playfield, scene: &Scene) {
    let cell = field.cell_points();
    let above = |transform: &Transform, cells: f32| field.point(transform.translation.truncate() + Vec2::Y * cells);
    for parts in scene.players.iter().filter(|parts| parts.dead.is_none() && scene.round.outcome().is_none()) {
        let (look, Some(input)) = (parts.seated.look, parts.input) else { continue };
        for step in input.route.cells().skip(1) {
            let radius = if Some(step) == input.route.goal() { 0.17 } else { 0.08 };
            painter.circle(field.point(place(step)), cell * radius, theme::CREAM, (cell / 24.0, theme::NIGHT));
        }
        if let Some(hovered) = field.hovered.filter(|_| look.hands.is_some_and(|hands| hands.hold(Device::Mouse))) {
            let stroke = (2.0, theme::CREAM.gamma_multiply(0.45));
            painter.rect_stroke(field.cell_rect(hovered), cell / 8.0, stroke, StrokeKind::Inside);
        }
        if matches!(scene.round.phase, Phase::Countdown { .. }) || scene.surveyor.clock.now < Tick::START + TAGS_SHOWN {
            let name = if let Some(SeatDevices::One(device)) = look.hands {
                device.name(&gui.words)
            } else {
                gui.words.get("you")
            };
            let tip = above(parts.transform, 0.85);
            let arrow = vec![tip, tip + vec2(-9.0, -10.0), tip + vec2(9.0, -10.0)];
            painter.add(Shape::convex_polygon(arrow, theme::CREAM, (1.5, theme::NIGHT)));
            pill(painter, tip - vec2(0.0, 21.0), name, 18.0, (theme::CREAM, theme::NIGHT));
        }
    }
    for parts in scene.monsters.iter().filter(|parts| parts.monster.0.is_boss() && !parts.dead) {
        let hits_left = parts.shield.map_or(0, |shield| shield.hits) + 1;
        let bar = Rect::from_center_size(above(parts.transform, 1.6), vec2(cell * 1.5, 9.0));
        painter.rect_filled(bar.expand(2.0), 7.0, theme::CREAM);
        meter(painter, bar, f32::from(hits_left) / f32::from(scene.surveyor.tuning.boss_hits), theme::BAD);
    }
}

/// Which bomb sets off which, and where the enemies are going.
pub fn analysis(painter: &Painter, field: &Playfield, scene: &Scene, forecast: &Forecast) {
    chains(painter, field, forecast);
    let path = |transform: &Transform, cells: &mut dyn Iterator<Item = Cell>, colour| {
        route(painter, field, transform.translation.truncate(), cells, colour)
    };
    for parts in scene.monsters.iter().filter(|parts| !parts.dead) {
        parts
            .instinct
            .into_iter()
            .for_each(|instinct| path(parts.transform, &mut instinct.path.iter().copied(), MONSTER_PATH));
    }
    for parts in scene.players.iter().filter(|parts| parts.dead.is_none()) {
        parts
            .bot
            .into_iter()
            .for_each(|bot| path(parts.transform, &mut bot.route.cells(), parts.seated.look.character.colour()));
    }
    turns(painter, field, forecast);
}
