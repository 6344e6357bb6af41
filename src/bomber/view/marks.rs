//! Marks on the arena, and times beside them, that the analysis panel and the Lab both use.

use bevy_egui::egui::Shape;

use super::prelude::*;

pub const LATER: Color32 = theme::AMBER;
pub const CHAIN: Color32 = theme::FOAM;
pub const MONSTER_PATH: Color32 = Color32::from_rgb(0xff, 0x7c, 0xe0);
const BODY_RADIUS: f32 = 0.55;

/// The cells that are going to burn.
pub fn danger(gui: &Gui, painter: &Painter, field: &Playfield, survey: &Survey, forecast: &Forecast) {
    let cell = field.cell_points();
    for doomed in
        survey.tiles.size().cells().filter(|&cell| forecast.first_burn(cell).is_some_and(|tick| tick > survey.now))
    {
        let (colour, fill) =
            if forecast.is_dangerous(doomed) { (gui.settings.palette().danger, 0.68) } else { (LATER, 0.2) };
        // What stands in the cell must still be seen.
        let veil = if is_occupied(survey, doomed) { 0.15 } else { fill };
        let shape = field.cell_rect(doomed).shrink(2.0);
        painter.rect(shape, cell / 8.0, colour.gamma_multiply(veil), (1.0 + 3.0 * fill, colour), StrokeKind::Inside);
    }
}

pub fn is_occupied(survey: &Survey, cell: Cell) -> bool {
    survey.bomb_at(cell).is_some() || survey.bodies.iter().any(|body| body.cell() == cell)
}

/// Each bomb's turn to go off.
pub fn turns(painter: &Painter, field: &Playfield, forecast: &Forecast) {
    let cell = field.cell_points();
    for (number, explosion) in (1..).zip(&forecast.explosions) {
        let centre = field.point(place(explosion.at)) + egui::vec2(0.0, cell * 0.06);
        painter.circle_filled(centre, cell * 0.24, theme::NIGHT);
        outlined(painter, centre, number, (cell * 0.4).round(), theme::CREAM);
    }
}

/// An arrow from each bomb to those that it will set off.
pub fn chains(painter: &Painter, field: &Playfield, forecast: &Forecast) {
    for explosion in &forecast.explosions {
        if let Some(source) = forecast.explosions.iter().find(|source| Some(source.id) == explosion.lit_by) {
            let (from, to) = (place(source.at), place(explosion.at));
            let ends = [from.move_towards(to, 0.3), to.move_towards(from, 0.45)];
            arrow(painter, &ends.map(|end| field.point(end)), field.cell_points(), CHAIN);
        }
    }
}

/// The cells ahead of a body, drawn from its edge so as not to hide it.
pub fn route(painter: &Painter, field: &Playfield, body: Vec2, cells: impl Iterator<Item = Cell>, colour: Color32) {
    let mut corners: Vec<Vec2> = cells.map(place).collect();
    corners.dedup();
    let Some(clear) = corners.iter().skip(1).position(|corner| corner.distance(body) > BODY_RADIUS) else { return };
    let (from, to) = (corners[clear], corners[clear + 1]);
    let along = (body - from).dot((to - from).normalize_or_zero());
    corners[clear] = from.move_towards(to, (along + BODY_RADIUS).clamp(0.0, 0.95));
    let points: Vec<Pos2> = corners[clear..].iter().map(|&corner| field.point(corner)).collect();
    arrow(painter, &points, field.cell_points(), colour);
}

/// A line with a dark rim, and a head at its end.
pub fn arrow(painter: &Painter, points: &[Pos2], cell: f32, colour: Color32) {
    let [.., before, end] = *points else { return };
    let along = (end - before).normalized() * cell * 0.2;
    let head = vec![end + along * 0.8, end - along + along.rot90(), end - along - along.rot90()];
    for (width, colour) in [(cell / 7.5, theme::NIGHT), (cell / 13.0, colour)] {
        painter.add(Shape::line(points.to_vec(), egui::Stroke::new(width, colour)));
    }
    painter.add(Shape::convex_polygon(head, colour, (1.5, theme::NIGHT)));
}

/// To so many decimal places.
pub fn seconds(time: Ticks, places: usize) -> String {
    format!("{:.places$}", time.0 as f32 / TICKS_PER_SECOND as f32)
}
