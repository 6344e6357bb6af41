//! What is drawn over the arena: the mouse's route, name tags, causes of death, and the analysis.

use bevy_egui::egui::Shape;

use super::{fate::fate, scene::Scene};
use crate::bomber::{
    sim::modes::revenge::{Cart, REACHES},
    view::{
        considered,
        marks::{MONSTER_PATH, chains, route, turns},
        prelude::*,
    },
};

const TAGS_SHOWN: Ticks = Ticks(60);
const CAUSE_SHOWN: Ticks = Ticks(170);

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
            let name = match (look.name, look.hands) {
                (Some(name), _) => name.into(),
                (_, Some(SeatDevices::One(device))) => device.name(&gui.words),
                _ => gui.words.get("you"),
            };
            let tip = above(parts.transform, 0.85);
            let arrow = vec![tip, tip + vec2(-9.0, -10.0), tip + vec2(9.0, -10.0)];
            painter.add(Shape::convex_polygon(arrow, theme::CREAM, (1.5, theme::NIGHT)));
            pill(painter, tip - vec2(0.0, 21.0), name, 18.0, (theme::CREAM, theme::NIGHT));
        }
    }
    causes(gui, painter, field, scene);
    for cart in scene.players.iter().filter_map(|parts| Some(parts.input.and(parts.cart)?.0.cell())) {
        let targets = Cart::inwards(cart, scene.surveyor.terrain.size())
            .into_iter()
            .flat_map(|way| REACHES.map(|reach| cart.steps(way, reach)));
        for target in targets.filter(|&target| scene.surveyor.terrain.size().contains(target)) {
            Picture::named("bomber/tiles/target").paint(painter, field.cell_rect(target), theme::CREAM);
        }
    }
    for parts in scene.monsters.iter().filter(|parts| parts.monster.0.is_boss() && !parts.dead) {
        let hits_left = parts.shield.map_or(0, |shield| shield.hits) + 1;
        let bar = Rect::from_center_size(above(parts.transform, 1.6), vec2(cell * 1.5, 9.0));
        painter.rect_filled(bar.expand(2.0), 7.0, theme::CREAM);
        meter(painter, bar, f32::from(hits_left) / f32::from(scene.surveyor.tuning.boss_hits), theme::BAD);
    }
}

/// Over the place of each death, for a moment, or for good at the end of the round that it decided.
fn causes(gui: &Gui, painter: &Painter, field: &Playfield, scene: &Scene) {
    let now = if let Phase::Over { since, .. } = scene.round.phase { since } else { scene.surveyor.clock.now };
    let mut written: Vec<Pos2> = Vec::new();
    for parts in
        scene.players_by_seat().iter().filter(|parts| parts.dead.is_some_and(|dead| now < dead.since + CAUSE_SHOWN))
    {
        let above = field.point(place(parts.position.cell()) + Vec2::Y * 0.95);
        let mut at = field.board_rect().shrink2(vec2(80.0, 14.0).min(field.board_rect().size() / 2.0)).clamp(above);
        while written.iter().any(|other| (other.x - at.x).abs() < 160.0 && (other.y - at.y).abs() < 24.0) {
            at.y += 25.0;
        }
        written.push(at);
        pill(painter, at, fate(&gui.words, scene, parts).1, 16.0, (parts.seated.look.character.colour(), theme::NIGHT));
    }
}

/// Which bomb sets off which, and where the enemies are going.
pub fn analysis(painter: &Painter, field: &Playfield, scene: &Scene, forecast: &Forecast) {
    chains(painter, field, forecast);
    if let Some((_, conclusion)) = scene.first_search() {
        considered::expected(painter, field, conclusion);
    }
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
