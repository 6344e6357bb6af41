//! A stick and two buttons on the screen, for whoever has the mouse. Each follows the finger that came down on it.

use bevy::{ecs::system::SystemParam, input::touch::Touch, window::PrimaryWindow};

use super::prelude::*;

/// In points from the stick's centre, like the next.
const DEAD_ZONE: f32 = 12.0;
const REACH: f32 = 62.0;
/// A push that leans aside by this share also asks for that way, where the main one is barred.
const LEAN: f32 = 0.45;

/// Where a finger may come down for each, in points. It is a resource while they are shown.
#[derive(Resource, Clone, Copy)]
pub struct TouchControls {
    pub stick: Rect,
    pub bomb: Rect,
    pub second: Rect,
    pub pixels_per_point: f32,
}

#[derive(SystemParam)]
pub struct Fingers<'w, 's> {
    controls: Option<Res<'w, TouchControls>>,
    touches: Res<'w, Touches>,
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
}

impl Fingers<'_, '_> {
    fn point(&self, controls: &TouchControls, logical: Vec2) -> Pos2 {
        egui::pos2(logical.x, logical.y) * self.window.scale_factor() / controls.pixels_per_point
    }

    fn began_in(&self, touch: &Touch, zone: impl Fn(&TouchControls) -> Rect) -> bool {
        self.controls
            .as_ref()
            .is_some_and(|controls| zone(controls).contains(self.point(controls, touch.start_position())))
    }

    /// With those that came and went within this frame.
    fn down(&self) -> impl Iterator<Item = &Touch> {
        self.touches.iter().chain(self.touches.iter_just_pressed())
    }

    fn push(&self) -> egui::Vec2 {
        let finger =
            self.down().filter(|touch| self.began_in(touch, |controls| controls.stick)).min_by_key(|touch| touch.id());
        let on_stick = finger.zip(self.controls.as_ref());
        on_stick.map_or(egui::Vec2::ZERO, |(touch, controls)| {
            self.point(controls, touch.position()) - controls.stick.center()
        })
    }

    /// The main way comes last.
    pub fn walks(&self) -> Vec<Direction> {
        let push = self.push();
        let across = (push.x.abs(), if push.x > 0.0 { Direction::Right } else { Direction::Left });
        let down = (push.y.abs(), if push.y > 0.0 { Direction::Down } else { Direction::Up });
        let ways = if across.0 > down.0 { [down, across] } else { [across, down] };
        let least = DEAD_ZONE.max(ways[1].0 * LEAN);
        ways.into_iter().filter(|&(length, _)| length >= least).map(|(_, way)| way).collect()
    }

    pub fn tapped(&self, action: Action) -> bool {
        self.touches.iter_just_pressed().any(|touch| self.began_in(touch, |controls| controls.button(action)))
    }
}

impl TouchControls {
    /// The stick is under the left thumb. Under the right one, the bomb's button is the larger and the nearer.
    pub fn under([left, right]: [Rect; 2], pixels_per_point: f32) -> Self {
        let (second, bomb) = right.split_left_right_at_fraction(0.43);
        Self { stick: left, bomb, second, pixels_per_point }
    }

    fn button(&self, action: Action) -> Rect {
        if action == Action::Bomb { self.bomb } else { self.second }
    }

    /// `item` is the one that the second button would use.
    pub fn paint(&self, painter: &Painter, fingers: &Fingers, item: Option<ItemKind>) {
        let (centre, radius) = (self.stick.center(), (self.stick.size().min_elem() / 2.0 - 2.0).min(REACH + 14.0));
        painter.circle(centre, radius, theme::PANEL, (2.0, theme::LINE));
        let (walks, push) = (fingers.walks(), fingers.push());
        for (_, way) in Action::WALKS {
            let (rows, cols) = way.offset();
            let out = vec2(cols as f32, rows as f32);
            let (tip, foot) = (centre + out * (radius - 8.0), centre + out * (radius - 20.0));
            let corners = vec![tip, foot - out.rot90() * 10.0, foot + out.rot90() * 10.0];
            let colour = if walks.last() == Some(&way) { theme::AMBER } else { theme::FADED };
            painter.add(egui::Shape::convex_polygon(corners, colour, egui::Stroke::NONE));
        }
        let knob = centre + push.normalized() * push.length().min(radius - 48.0);
        painter.circle(knob, 27.0, theme::LINE, (2.0, if walks.is_empty() { theme::FADED } else { theme::AMBER }));

        let second = Picture::of("bomber/items", item.unwrap_or(ItemKind::Throw));
        for (action, picture, accent, down) in [
            (Action::Bomb, Picture::named("bomber/bomb"), theme::FIRE, 14.0),
            (Action::Second, second, if item.is_some() { theme::AMBER } else { theme::LINE }, -20.0),
        ] {
            let zone = self.button(action);
            let (centre, radius) = (zone.center() + vec2(0.0, down), (zone.width() / 2.0 - 3.0).min(48.0).round());
            let is_held = fingers.down().any(|touch| fingers.began_in(touch, |_| zone));
            painter.circle(
                centre,
                radius,
                theme::RAISED.lerp_to_gamma(accent, if is_held { 0.6 } else { 0.2 }),
                (3.0, accent),
            );
            let tint = Color32::WHITE.gamma_multiply(if accent == theme::LINE { 0.3 } else { 1.0 });
            picture.paint(painter, Rect::from_center_size(centre, egui::Vec2::splat((radius * 1.3).round())), tint);
        }
    }
}
