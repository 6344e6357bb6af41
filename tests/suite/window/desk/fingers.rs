//! A make-believe touch screen. Places are in logical pixels.

use std::{fmt::Debug, hash::Hash};

use bevy::{input::touch::TouchPhase, prelude::*};
use bevy_egui::egui;
use fuseflood::platform::Host;

use super::Desk;

impl Desk {
    /// From here on, `click` is a tap.
    pub fn become_phone(&mut self, [width, height]: [u32; 2]) -> &mut Self {
        self.app.world_mut().resource_mut::<Host>().has_touch = true;
        self.resize(2 * width, 2 * height, 2.0).tap_at(Vec2::ONE)
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.send(TouchInput { phase, position, window: self.window, force: None, id })
    }

    /// Down and up within one frame.
    pub fn tap_at(&mut self, position: Vec2) -> &mut Self {
        self.finger(9, TouchPhase::Started, position).finger(9, TouchPhase::Ended, position).frames(4)
    }

    pub fn logical(&mut self, point: egui::Pos2) -> Vec2 {
        Vec2::new(point.x, point.y) * self.egui().zoom_factor()
    }

    /// It rests before it lifts, so that nothing rolls on.
    pub fn swipe(&mut self, from: Vec2, by: Vec2) -> &mut Self {
        self.finger(9, TouchPhase::Started, from).frames(1);
        for step in 1..=4 {
            self.finger(9, TouchPhase::Moved, from + by * step as f32 / 4.0).frames(1);
        }
        self.frames(12).finger(9, TouchPhase::Ended, from + by).frames(3)
    }

    /// Scrolls to it first, if it is out of sight.
    #[track_caller]
    pub fn tap_button(&mut self, name: impl Hash + Debug + Copy) -> &mut Self {
        for _ in 0..20 {
            let Some(button) = self.button(name) else { panic!("there is no button {name:?} on {:?}", self.screen()) };
            let centre = button.rect.center();
            if button.interact_rect.contains(centre) {
                let centre = self.logical(centre);
                return self.tap_at(centre);
            }
            let lists = self.widgets().into_iter().filter(|widget| widget.sense == egui::Sense::DRAG);
            let list = lists.map(|widget| widget.rect).min_by_key(|list| list.distance_to_pos(centre) as u32);
            let list = list.unwrap_or_else(|| panic!("{name:?} is out of reach on {:?}", self.screen()));
            let by = (list.center() - centre).clamp(-list.size() * 0.45, list.size() * 0.45);
            let (from, by) = (self.logical(list.center()), self.logical(by.to_pos2()));
            self.swipe(from, by);
        }
        panic!("{name:?} never came into sight on {:?}", self.screen())
    }
}
