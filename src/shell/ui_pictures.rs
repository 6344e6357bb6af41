//! Pictures in the interface. Each is drawn once for each size, and a banner in tiles over a few frames: whole, it
//! would stall a frame, and could be wider than a browser lets a texture be.

use std::{collections::HashMap, time::Duration};

use bevy::platform::time::Instant;
use bevy_egui::egui::{self, Color32, CornerRadius, Mesh, Painter, Rect, epaint::RectShape, vec2};

use super::art::Picture;
use crate::grid::Direction;

/// The most pixels across and down.
const TILE: [u32; 2] = [512, 256];
/// Of a banner's height.
const ROUNDING: f32 = 0.045;
/// A frame that has spent this long on tiles begins no other.
const TILES_PER_FRAME: Duration = Duration::from_millis(15);
const ALL: Rect = Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Part {
    picture: Picture,
    whole: [u32; 2],
    corner: [u32; 2],
    size: [u32; 2],
}

#[derive(Clone, Default)]
struct Textures {
    pixels_per_point: f32,
    parts: HashMap<Part, egui::TextureHandle>,
    /// The frame, and what it has spent on tiles.
    spent: (u64, Duration),
}

impl Picture {
    pub fn paint(self, painter: &Painter, rect: Rect, tint: Color32) {
        painter.add(self.whole(painter, rect).mesh(painter, rect, tint));
    }

    /// With round corners. A clip path in the file would have each tile draw all of the picture.
    pub fn paint_banner(self, painter: &Painter, rect: Rect) {
        let whole = self.whole(painter, rect);
        let cuts = |axis: usize| {
            let (length, count) = (whole.size[axis], whole.size[axis].div_ceil(TILE[axis]));
            (0..count).map(move |index| (length * index / count, length * (index + 1) / count))
        };
        for (top, bottom) in cuts(1) {
            for (left, right) in cuts(0) {
                Part { corner: [left, top], size: [right - left, bottom - top], ..whole }.paint_if_time(painter, rect);
            }
        }
    }

    /// For one that is drawn pointing right.
    pub fn paint_turned(self, painter: &Painter, rect: Rect, heading: Direction) {
        let (mut mesh, (rows, cols)) =
            (self.whole(painter, rect).mesh(painter, rect, Color32::WHITE), heading.offset());
        mesh.rotate(egui::emath::Rot2::from_angle(vec2(cols as f32, rows as f32).angle()), mesh.calc_bounds().center());
        painter.add(mesh);
    }

    fn whole(self, painter: &Painter, rect: Rect) -> Part {
        let size = (rect.size() * painter.pixels_per_point()).round();
        let size = [size.x as u32, size.y as u32];
        Part { picture: self, whole: size, corner: [0, 0], size }
    }
}

impl Part {
    fn paint_if_time(self, painter: &Painter, whole: Rect) {
        let (ctx, began) = (painter.ctx(), Instant::now());
        let frame = ctx.cumulative_pass_nr();
        let has_time = |textures: &mut Textures| textures.spent.0 != frame || textures.spent.1 < TILES_PER_FRAME;
        if !with_textures(ctx, |textures| textures.parts.contains_key(&self) || has_time(textures)) {
            return ctx.request_repaint();
        }
        let tile = RectShape::filled(self.place(painter, whole), self.rounding(whole), Color32::WHITE);
        painter.add(tile.with_texture(self.texture(ctx), ALL));
        with_textures(ctx, |Textures { spent, .. }| {
            *spent = (frame, began.elapsed() + if spent.0 == frame { spent.1 } else { Duration::ZERO });
        });
    }

    fn rounding(self, whole: Rect) -> CornerRadius {
        let [west, north] = self.corner.map(|start| start == 0);
        let [east, south] = [0, 1].map(|axis| self.corner[axis] + self.size[axis] == self.whole[axis]);
        let radius = |is_outer: bool| if is_outer { (whole.height() * ROUNDING) as u8 } else { 0 };
        CornerRadius {
            nw: radius(north && west),
            ne: radius(north && east),
            sw: radius(south && west),
            se: radius(south && east),
        }
    }

    fn place(self, painter: &Painter, whole: Rect) -> Rect {
        let (scale, in_pixels) = (painter.pixels_per_point(), |[x, y]: [u32; 2]| vec2(x as f32, y as f32));
        Rect::from_min_size((whole.min * scale).round() + in_pixels(self.corner), in_pixels(self.size)) / scale
    }

    fn mesh(self, painter: &Painter, whole: Rect, tint: Color32) -> Mesh {
        let mut mesh = Mesh::with_texture(self.texture(painter.ctx()));
        mesh.add_rect_with_uv(self.place(painter, whole), ALL, tint);
        mesh
    }

    fn texture(self, ctx: &egui::Context) -> egui::TextureId {
        if let Some(known) = with_textures(ctx, |textures| textures.parts.get(&self).map(egui::TextureHandle::id)) {
            return known;
        }
        let pixels = self.picture.draw_part(self.whole[1], self.corner, self.size);
        let size = [pixels.width() as usize, pixels.height() as usize];
        let image = egui::ColorImage::from_rgba_premultiplied(size, pixels.data());
        let texture = ctx.load_texture("picture", image, egui::TextureOptions::LINEAR);
        let id = texture.id();
        // A banner is large, and follows the window's size, so only its latest is kept.
        let is_outdated =
            |part: &Part| part.picture == self.picture && part.whole[0] != part.whole[1] && part.whole != self.whole;
        with_textures(ctx, |textures| {
            textures.parts.retain(|part, _| !is_outdated(part));
            textures.parts.insert(self, texture);
        });
        id
    }
}

/// A new zoom makes every texture the wrong size, so it drops them all.
fn with_textures<R>(ctx: &egui::Context, then: impl FnOnce(&mut Textures) -> R) -> R {
    let scale = ctx.pixels_per_point();
    ctx.data_mut(|data| {
        let textures = data.get_temp_mut_or_default::<Textures>(egui::Id::NULL);
        if std::mem::replace(&mut textures.pixels_per_point, scale) != scale {
            textures.parts.clear();
        }
        then(textures)
    })
}
