//! Sprites are SVG, embedded from `assets/sprites` and drawn at exactly the size at which they show.
//! A file is a strip of square frames, unless it is used whole as a banner.

use std::{
    collections::HashMap,
    sync::{LazyLock, OnceLock},
};

use bevy_egui::egui;
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};

use crate::grid::Direction;

static SPRITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");

struct Sheet {
    name: String,
    svg: &'static [u8],
    tree: OnceLock<usvg::Tree>,
}

/// Sorted by name.
static SHEETS: LazyLock<Vec<Sheet>> = LazyLock::new(|| {
    let (mut folders, mut sheets) = (vec![&SPRITES], Vec::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        sheets.extend(folder.files().map(|file| Sheet {
            name: file.path().with_extension("").to_string_lossy().replace('\\', "/"),
            svg: file.contents(),
            tree: OnceLock::new(),
        }));
    }
    sheets.sort_by(|first, second| first.name.cmp(&second.name));
    sheets
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Picture {
    sheet: usize,
    frame: u8,
}

impl Picture {
    /// The first frame of a file, named by its path under `assets/sprites` less `.svg`.
    pub fn named(name: &str) -> Self {
        let sheet = SHEETS.binary_search_by(|sheet| sheet.name.as_str().cmp(name));
        Self { sheet: sheet.unwrap_or_else(|_| panic!("there is no sprite {name}")), frame: 0 }
    }

    /// One of a folder's family, such as an item.
    pub fn of(folder: &str, member: impl Into<&'static str>) -> Self {
        Self::named(&format!("{folder}/{}", member.into()))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..SHEETS.len()).map(|sheet| Self { sheet, frame: 0 })
    }

    /// A little height that is the same for all copies of a picture, so that they are drawn in one batch.
    pub fn batch_height(self) -> f32 {
        (self.sheet * 16 + usize::from(self.frame)) as f32 * 1e-5
    }

    pub fn frame(self, frame: u8) -> Self {
        Self { frame, ..self }
    }

    /// Scales the picture to the height; a wider request takes in more of the strip.
    pub fn draw(self, [width, height]: [u32; 2]) -> tiny_skia::Pixmap {
        let sheet = &SHEETS[self.sheet];
        let parse = || usvg::Tree::from_data(sheet.svg, &usvg::Options::default()).expect("assets are valid SVG");
        let tree = sheet.tree.get_or_init(parse);
        let mut pixels = tiny_skia::Pixmap::new(width.max(1), height.max(1)).expect("the size is not zero");
        let scale = pixels.height() as f32 / tree.size().height();
        let shift = -f32::from(self.frame) * pixels.height() as f32;
        let transform = tiny_skia::Transform::from_scale(scale, scale).post_translate(shift, 0.0);
        resvg::render(tree, transform, &mut pixels.as_mut());
        pixels
    }

    /// Draws it in the interface.
    pub fn paint(self, painter: &egui::Painter, rect: egui::Rect, tint: egui::Color32) {
        painter.add(self.mesh(painter, rect, tint));
    }

    /// For one that is drawn pointing right.
    pub fn paint_turned(self, painter: &egui::Painter, rect: egui::Rect, heading: Direction) {
        let (mut mesh, (rows, cols)) = (self.mesh(painter, rect, egui::Color32::WHITE), heading.offset());
        mesh.rotate(
            egui::emath::Rot2::from_angle(egui::vec2(cols as f32, rows as f32).angle()),
            mesh.calc_bounds().center(),
        );
        painter.add(mesh);
    }

    fn mesh(self, painter: &egui::Painter, rect: egui::Rect, tint: egui::Color32) -> egui::Mesh {
        let ctx = painter.ctx();
        let pixels_per_point = ctx.pixels_per_point();
        let size = (rect.size() * pixels_per_point).round();
        let key = (self, [size.x as u32, size.y as u32]);
        let known =
            ctx.data_mut(|data| data.get_temp_mut_or_default::<UiTextures>(egui::Id::NULL).find(key, pixels_per_point));
        let texture = known.unwrap_or_else(|| {
            let pixels = self.draw(key.1);
            let image = egui::ColorImage::from_rgba_premultiplied(
                [pixels.width() as usize, pixels.height() as usize],
                pixels.data(),
            );
            let texture = ctx.load_texture(&SHEETS[self.sheet].name, image, egui::TextureOptions::LINEAR);
            let id = texture.id();
            ctx.data_mut(|data| data.get_temp_mut_or_default::<UiTextures>(egui::Id::NULL).insert(key, texture));
            id
        });
        let on_pixels = egui::Rect::from_min_size((rect.min * pixels_per_point).round(), size) / pixels_per_point;
        let mut mesh = egui::Mesh::with_texture(texture);
        mesh.add_rect_with_uv(on_pixels, egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0)), tint);
        mesh
    }
}

#[derive(Clone, Default)]
struct UiTextures {
    pixels_per_point: f32,
    textures: HashMap<(Picture, [u32; 2]), egui::TextureHandle>,
}

impl UiTextures {
    /// A banner is large, and follows the window's size, so only its latest is kept.
    fn insert(&mut self, key: (Picture, [u32; 2]), texture: egui::TextureHandle) {
        self.textures.retain(|&(picture, [width, height]), _| picture != key.0 || width == height);
        self.textures.insert(key, texture);
    }

    /// A new zoom makes every texture the wrong size, so it drops them all.
    fn find(&mut self, key: (Picture, [u32; 2]), pixels_per_point: f32) -> Option<egui::TextureId> {
        if std::mem::replace(&mut self.pixels_per_point, pixels_per_point) != pixels_per_point {
            self.textures.clear();
        }
        self.textures.get(&key).map(egui::TextureHandle::id)
    }
}

/// Not premultiplied.
pub fn straight_rgba(pixels: &tiny_skia::Pixmap) -> Vec<u8> {
    let straight = pixels.pixels().iter().map(|pixel| pixel.demultiply());
    straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect()
}
