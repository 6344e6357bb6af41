//! Our own typeface has no Chinese. That comes from the system's fonts, if one has all that we write.

use std::{collections::BTreeSet, sync::Arc};

use bevy_egui::egui::{self, FontData, epaint::text::VariationCoords};
use fontdb::{Database, FaceInfo, Weight};
use skrifa::MetadataProvider;

use super::Language;

static TYPEFACE: &[u8] = include_bytes!("../../../assets/fonts/fuse-round.ttf");

/// Dense characters need a little more room than letters to be as legible.
const CHINESE_SCALE: f32 = 1.1;
/// Sans-serif faces with the mainland's forms, best first. Any other that has the glyphs will do.
const PREFERRED: [&str; 6] = [
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
    "Droid Sans Fallback",
];

pub fn chinese_of_system() -> Option<Arc<FontData>> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let texts = Language::Chinese.files().files().filter_map(|file| file.contents_utf8());
    let needed: BTreeSet<char> = texts.flat_map(str::chars).filter(|&character| character >= '\u{3000}').collect();
    let rank = |face: &&FaceInfo| {
        let family = PREFERRED.iter().position(|wanted| face.families.iter().any(|(name, _)| name == wanted));
        (family.unwrap_or(PREFERRED.len()), face.weight.0.abs_diff(Weight::MEDIUM.0))
    };
    let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
    faces.sort_by_key(rank);
    let if_complete = |data: &[u8], index: u32| {
        let font = skrifa::FontRef::from_index(data, index).ok()?;
        let (characters, outlines) = (font.charmap(), font.outline_glyphs());
        let is_complete =
            needed.iter().all(|&character| characters.map(character).and_then(|glyph| outlines.get(glyph)).is_some());
        is_complete.then(|| {
            // The variable Noto Sans CJK is at its thinnest unless it is told otherwise.
            let coords = VariationCoords::new([(b"wght", f32::from(Weight::MEDIUM.0))]);
            let tweak = egui::FontTweak { scale: CHINESE_SCALE, coords, ..Default::default() };
            // It is needed until the program ends, and egui would keep a second copy of bytes that it owned.
            Arc::new(FontData { index, tweak, ..FontData::from_static(data.to_vec().leak()) })
        })
    };
    faces.into_iter().find_map(|face| fonts.with_face_data(face.id, if_complete)?)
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
