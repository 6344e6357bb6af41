//! Our own typeface has no Chinese. That comes from the platform.

use std::{collections::BTreeSet, sync::Arc};

use bevy_egui::egui::{self, FontData, epaint::text::VariationCoords};

use super::Language;
use crate::platform::chinese_font;

static TYPEFACE: &[u8] = include_bytes!("../../../assets/fonts/fuse-round.ttf");

/// Dense characters need a little more room than letters to be as legible.
const CHINESE_SCALE: f32 = 1.1;
const MEDIUM_WEIGHT: f32 = 500.0;

pub fn chinese() -> Option<Arc<FontData>> {
    let texts = Language::Chinese.files().files().filter_map(|file| file.contents_utf8());
    let needed: BTreeSet<char> = texts.flat_map(str::chars).filter(|&character| character >= '\u{3000}').collect();
    let (data, index) = chinese_font(&needed)?;
    // The variable Noto Sans CJK is at its thinnest unless it is told otherwise.
    let coords = VariationCoords::new([(b"wght", MEDIUM_WEIGHT)]);
    let tweak = egui::FontTweak { scale: CHINESE_SCALE, coords, ..Default::default() };
    // It is needed until the program ends, and egui would keep a second copy of bytes that it owned.
    Some(Arc::new(FontData { index, tweak, ..FontData::from_static(data.leak()) }))
}

pub fn definitions(chinese: Option<Arc<FontData>>) -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    // egui would keep each glyph at four offsets, in an atlas that only grows and of which there are four copies.
    let typeface =
        FontData::from_static(TYPEFACE).tweak(egui::FontTweak { subpixel_binning: Some(false), ..Default::default() });
    let ours = [Some(("Fuse Round", Arc::new(typeface))), chinese.map(|font| ("Chinese", font))];
    for (name, font) in ours.into_iter().flatten().rev() {
        fonts.font_data.insert(name.to_owned(), font);
        fonts.families.entry(egui::FontFamily::Proportional).or_default().insert(0, name.to_owned());
    }
    fonts
}
