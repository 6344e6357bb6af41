//! A scene to compare the frame rate with, which the window shows in place of the game.

use std::io::Write;

use bevy::{diagnostic::FrameCount, prelude::*, window::close_when_requested};
use bevy_egui::{EguiContext, EguiPlugin, EguiPrimaryContextPass, egui};

use crate::{
    app::probe::Reading,
    grid::Size,
    shell::playfield::{place, spawn_camera},
};

/// With `FUSEFLOOD_PROBE=bare` it is an arena's worth of plain squares and a panel, and with `empty` nothing at all.
pub(super) struct Baseline {
    is_empty: bool,
}

pub(super) fn requested() -> Option<Baseline> {
    let scene = std::env::var("FUSEFLOOD_PROBE").ok().filter(|scene| scene == "bare" || scene == "empty")?;
    Some(Baseline { is_empty: scene == "empty" })
}

impl Plugin for Baseline {
    fn build(&self, app: &mut App) {
        let report = |frame: Res<FrameCount>| -> Result {
            Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string(&Reading { frame: frame.0, ..default() })?)?)
        };
        app.add_systems(Startup, spawn_camera).add_systems(Last, (report, close_when_requested));
        if self.is_empty {
            return;
        }
        for cell in Size::new(13, 15).cells() {
            let centre = (place(cell) + Vec2::new(-9.0, 6.0)) * 48.0;
            app.world_mut().spawn((
                Sprite::from_color(Color::WHITE, Vec2::splat(48.0)),
                Transform::from_translation(centre.extend(0.0)),
            ));
        }
        let panel = |context: Single<&EguiContext>| {
            let side = egui::Rect::from_x_y_ranges(1000.0..=1280.0, 0.0..=720.0);
            context.get().layer_painter(egui::LayerId::background()).rect_filled(side, 0.0, egui::Color32::GRAY);
        };
        app.add_plugins(EguiPlugin::default()).add_systems(EguiPrimaryContextPass, panel);
    }
}
