//! Finds a Chinese font among the system's.

use std::collections::BTreeSet;

use fontdb::{Database, FaceInfo, Weight};
use skrifa::MetadataProvider;

/// Sans-serif faces with the mainland's forms, best first. Any other that has the glyphs will do.
const PREFERRED: [&str; 6] = [
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
    "Droid Sans Fallback",
];

/// A file, and the index in it of a face that has all of these characters.
pub fn chinese_font(needed: &BTreeSet<char>) -> Option<(Vec<u8>, u32)> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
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
        is_complete.then(|| (data.to_vec(), index))
    };
    faces.into_iter().find_map(|face| fonts.with_face_data(face.id, if_complete)?)
}
