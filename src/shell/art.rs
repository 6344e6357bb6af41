//! Sprites are SVG, embedded from `assets/sprites` and drawn at exactly the size at which they show.
//! A file is a strip of square frames, unless it is used whole as a banner.

use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};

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
    pub fn draw(self, size: [u32; 2]) -> tiny_skia::Pixmap {
        self.draw_part(size[1], [0, 0], size)
    }

    /// Of the picture at this height, what lies right of and under the corner.
    pub fn draw_part(self, whole_height: u32, [left, top]: [u32; 2], [width, height]: [u32; 2]) -> tiny_skia::Pixmap {
        let sheet = &SHEETS[self.sheet];
        let parse = || usvg::Tree::from_data(sheet.svg, &usvg::Options::default()).expect("assets are valid SVG");
        let tree = sheet.tree.get_or_init(parse);
        let mut pixels = tiny_skia::Pixmap::new(width.max(1), height.max(1)).expect("the size is not zero");
        let side = whole_height.max(1) as f32;
        let (scale, shift) = (side / tree.size().height(), f32::from(self.frame) * side + left as f32);
        let transform = tiny_skia::Transform::from_scale(scale, scale).post_translate(-shift, -(top as f32));
        if can_draw_singly(tree.root()) {
            draw_visible(tree.root(), transform, &mut pixels.as_mut());
        } else {
            resvg::render(tree, transform, &mut pixels.as_mut());
        }
        pixels
    }
}

/// resvg draws a shape on its own only if it has an area, which a straight line has not.
fn can_draw_singly(group: &usvg::Group) -> bool {
    !group.should_isolate() && group.children().iter().all(|node| node.abs_layer_bounding_box().is_some())
}

/// Left to itself, resvg would also outline every shape in the strip's other frames.
fn draw_visible(group: &usvg::Group, transform: tiny_skia::Transform, pixels: &mut tiny_skia::PixmapMut) {
    let (width, height) = (pixels.width() as f32, pixels.height() as f32);
    let shows = |bounds: usvg::NonZeroRect| {
        bounds.right() > 0.0 && bounds.bottom() > 0.0 && bounds.left() < width && bounds.top() < height
    };
    for node in group.children() {
        if let usvg::Node::Group(inner) = node {
            let transform = transform.pre_concat(inner.transform());
            if !inner.layer_bounding_box().transform(transform).is_none_or(shows) {
                continue;
            }
            if can_draw_singly(inner) {
                draw_visible(inner, transform, pixels);
                continue;
            }
        }
        // It would move the node to the corner.
        let bounds = node.abs_layer_bounding_box().expect("it can be drawn singly");
        resvg::render_node(node, transform.pre_translate(bounds.x(), bounds.y()), pixels);
    }
}

/// Not premultiplied.
pub fn straight_rgba(pixels: &tiny_skia::Pixmap) -> Vec<u8> {
    let straight = pixels.pixels().iter().map(|pixel| pixel.demultiply());
    straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect()
}
