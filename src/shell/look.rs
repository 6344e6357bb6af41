//! Turns looks into sprites, at the size at which the playfield shows them. Without a graphics card a frame
//! costs what its pixels cost, so a sprite covers no more of them than its picture does.

use std::collections::HashMap;

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    sprite::Anchor,
};
use resvg::tiny_skia::Pixmap;

use super::{
    FrameSet,
    art::{Picture, straight_rgba},
    playfield::Playfield,
};

/// What an entity on the playfield looks like. Its `Sprite` follows.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Sprite)]
pub struct Look {
    pub picture: Picture,
    /// In cells.
    pub side: f32,
}

impl Look {
    pub fn cell(picture: Picture) -> Self {
        Self { picture, side: 1.0 }
    }
}

#[derive(Resource, Default)]
struct FieldImages {
    cell_pixels: u32,
    /// Each with the part of it that is not clear, in pixels.
    images: HashMap<(Picture, u32), (Handle<Image>, Rect)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FieldImages>().add_systems(Update, dress_sprites.in_set(FrameSet::Dress));
}

fn dress_sprites(
    field: Res<Playfield>,
    mut cache: ResMut<FieldImages>,
    mut images: ResMut<Assets<Image>>,
    mut sprites: Query<(Ref<Look>, &mut Sprite, &mut Anchor)>,
) {
    let resized = std::mem::replace(&mut cache.cell_pixels, field.cell_pixels()) != field.cell_pixels();
    if resized {
        cache.images.clear();
    }
    for (look, mut sprite, mut anchor) in sprites.iter_mut().filter(|(look, ..)| resized || look.is_changed()) {
        let side = (look.side * field.cell_pixels() as f32).round().max(1.0);
        let (image, inked) = cache.images.entry((look.picture, side as u32)).or_insert_with(|| {
            let pixels = look.picture.draw([side as u32; 2]);
            (images.add(to_image(&pixels)), inked_part(&pixels))
        });
        (sprite.image, sprite.rect) = (image.clone(), Some(*inked));
        sprite.custom_size = Some(inked.size() * look.side / side);
        anchor.0.y = (inked.center().y - side / 2.0) / inked.height();
    }
}

/// With a pixel to spare for smoothing, and as much on the left as on the right, so that it can be flipped.
fn inked_part(pixels: &Pixmap) -> Rect {
    let side = pixels.width();
    let inked = (0..).zip(pixels.pixels()).filter(|(_, pixel)| pixel.alpha() > 0).map(|(at, _)| (at % side, at / side));
    let (margin, top, bottom) = inked.fold((side / 2, side - 1, 0), |(margin, top, bottom), (x, y)| {
        (margin.min(x).min(side - 1 - x), top.min(y), bottom.max(y))
    });
    let margin = margin.saturating_sub(1);
    URect::new(margin, top.saturating_sub(1), side - margin, side.min(bottom.max(top) + 2)).as_rect()
}

fn to_image(pixels: &Pixmap) -> Image {
    let size = Extent3d { width: pixels.width(), height: pixels.height(), depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    let mut image = Image::new(size, TextureDimension::D2, straight_rgba(pixels), format, RenderAssetUsages::default());
    // What fills its square is a tile, which lies on whole pixels and needs no smoothing.
    if pixels.pixels().iter().all(|pixel| pixel.alpha() > 200) {
        image.sampler = ImageSampler::nearest();
    }
    image
}
