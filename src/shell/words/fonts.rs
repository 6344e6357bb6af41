//! Our own typeface has no Chinese. That comes from the system's fonts, if one has all that we write.

use std::{collections::BTreeSet, sync::Arc};

use bevy_egui::egui::{self, FontData};
use fontdb::{Database, FaceInfo};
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
        (family.unwrap_or(PREFERRED.len()), face.weight.0.abs_diff(fontdb::Weight::MEDIUM.0))
    };
    let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
    faces.sort_by_key(rank);
    let if_complete = |data: &[u8], index: u32| {
        let characters = skrifa::FontRef::from_index(data, index).ok()?.charmap();
        let is_complete = needed.iter().all(|&character| characters.map(character).is_some());
        is_complete.then(|| {
            Arc::new(FontData {
                index,
                tweak: egui::FontTweak { scale: CHINESE_SCALE, ..Default::default() },
                ..FontData::from_owned(data.to_vec())
            })
        })
    };
    faces.into_iter().find_map(|face| fonts.with_face_data(face.id, if_complete)?)
}

pub fn definitions(chinese: Option<Arc<FontData>>) -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let ours = [Some(("Fuse Round", Arc::new(FontData::from_static(TYPEFACE)))), chinese.map(|font| ("Chinese", font))];
    for (name, font) in ours.into_iter().flatten().rev() {
        fonts.font_data.insert(name.to_owned(), font);
        fonts.families.entry(egui::FontFamily::Proportional).or_default().insert(0, name.to_owned());
    }
    fonts
}
