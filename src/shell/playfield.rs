//! The playfield: where a board sits in the window, the camera that shows it there, and the pointer on it.
//! In the world a cell is one unit wide, and cell 0,0 is centred on the origin.

use bevy::{camera::ScalingMode, core_pipeline::tonemapping::Tonemapping, prelude::*, window::PrimaryWindow};
use bevy_egui::egui;

use super::{FrameSet, settings::Settings};
use crate::grid::{Cell, Direction, Size};

/// A tiny board stops growing at cells of this many points.
const LARGEST_CELL: f32 = 180.0;
const SHAKE_DECAY_PER_SECOND: f32 = 0.5;

#[derive(Resource, Clone, Debug)]
pub struct Playfield {
    size: Size,
    /// The board's top left corner, in the window's physical pixels.
    corner: egui::Pos2,
    /// A whole number, so that tiles meet without seams.
    cell_pixels: u32,
    pixels_per_point: f32,
    /// The cell under the pointer, unless a panel or a dialog is in the way.
    pub hovered: Option<Cell>,
    /// In cells.
    shake: f32,
}

impl Default for Playfield {
    fn default() -> Self {
        Self {
            size: Size::new(1, 1),
            corner: egui::Pos2::ZERO,
            cell_pixels: 48,
            pixels_per_point: 1.0,
            hovered: None,
            shake: 0.0,
        }
    }
}

impl Playfield {
    /// Fits a board into the area that a screen leaves for it. Only that board takes the pointer.
    pub fn show(&mut self, ui: &egui::Ui, area: egui::Rect, size: Size) -> egui::Response {
        let scale = ui.pixels_per_point();
        let cells = egui::vec2(size.cols as f32, size.rows as f32);
        let cell_pixels = ((area.size() / cells).min_elem().min(LARGEST_CELL) * scale).floor().max(1.0);
        let corner = (area.center() * scale - cells * cell_pixels / 2.0).round();
        *self = Self {
            size,
            corner,
            cell_pixels: cell_pixels as u32,
            pixels_per_point: scale,
            hovered: None,
            shake: self.shake,
        };
        let response = ui.interact(self.board_rect(), egui::Id::new("playfield"), egui::Sense::CLICK);
        let pointer = ui.input(|input| input.pointer.interact_pos()).filter(|_| response.contains_pointer());
        self.hovered = pointer.and_then(|point| self.cell_at(point));
        response
    }

    pub fn cell_at(&self, point: egui::Pos2) -> Option<Cell> {
        let cells = ((point * self.pixels_per_point - self.corner) / self.cell_pixels as f32).floor();
        Some(Cell::new(cells.y as i32, cells.x as i32)).filter(|&cell| self.size.contains(cell))
    }

    pub fn cell_pixels(&self) -> u32 {
        self.cell_pixels
    }

    /// The side of a cell in the interface.
    pub fn cell_points(&self) -> f32 {
        self.cell_pixels as f32 / self.pixels_per_point
    }

    /// Where a place in the world is in the window, in physical pixels.
    pub fn pixel(&self, world: Vec2) -> egui::Pos2 {
        self.corner + egui::vec2(world.x + 0.5, 0.5 - world.y) * self.cell_pixels as f32
    }

    /// Where a place in the world is in the interface.
    pub fn point(&self, world: Vec2) -> egui::Pos2 {
        self.pixel(world) / self.pixels_per_point
    }

    pub fn cell_rect(&self, cell: Cell) -> egui::Rect {
        egui::Rect::from_center_size(self.point(place(cell)), egui::Vec2::splat(self.cell_points()))
    }

    pub fn board_rect(&self) -> egui::Rect {
        self.cell_rect(Cell::new(0, 0)).union(self.cell_rect(Cell::new(self.size.rows - 1, self.size.cols - 1)))
    }

    /// Where a cell is between the ears, from -1 at the left edge to 1 at the right.
    pub fn pan(&self, cell: Cell) -> f32 {
        ((2 * cell.col + 1) as f32 / self.size.cols as f32 - 1.0).clamp(-1.0, 1.0)
    }

    pub fn shake(&mut self, cells: f32) {
        self.shake = self.shake.max(cells);
    }
}

/// The centre of a cell in the world.
pub fn place(cell: Cell) -> Vec2 {
    Vec2::new(cell.col as f32, -cell.row as f32)
}

pub fn heading_vector(direction: Direction) -> Vec2 {
    place(Cell::new(0, 0).step(direction))
}

/// Turns a sprite that is drawn pointing right.
pub fn heading_rotation(direction: Direction) -> Quat {
    Quat::from_rotation_z(heading_vector(direction).to_angle())
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playfield>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, frame_board.in_set(FrameSet::Dress));
}

pub fn spawn_camera(mut commands: Commands) {
    // Sprites are drawn smooth already, and software rendering is half again as fast without MSAA.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}

fn frame_board(
    time: Res<Time>,
    settings: Res<Settings>,
    mut field: ResMut<Playfield>,
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    let cell = field.cell_pixels as f32;
    let view = window.physical_size().max(UVec2::ONE).as_vec2();
    if let Projection::Orthographic(orthographic) = &mut *projection {
        orthographic.scaling_mode = ScalingMode::Fixed { width: view.x / cell, height: view.y / cell };
    }
    let shake = if settings.less_motion { 0.0 } else { field.shake };
    field.shake = (shake - SHAKE_DECAY_PER_SECOND * time.delta_secs()).max(0.0);
    let jolt = (Vec2::from_angle(time.elapsed_secs_wrapped() * 71.0) * field.shake * cell).round();
    let centre = (view / 2.0 + jolt - Vec2::new(field.corner.x, field.corner.y)) / cell;
    transform.translation = Vec3::new(centre.x - 0.5, 0.5 - centre.y, 0.0);
}
