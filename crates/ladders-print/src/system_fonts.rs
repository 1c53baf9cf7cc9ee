//! The installed fonts, which are searched only for what the others lack.

use std::collections::BTreeSet;

use fontdb::{Database, FaceInfo, Query, Style, Weight};
use resvg::usvg::FontData;
use skrifa::{FontRef, MetadataProvider};

/// From here on, emoji are pictures first. DejaVu Sans has some of them, as outlines.
pub const FIRST_PICTOGRAPH: char = '\u{1f300}';

/// The regular and bold faces of the families that have some of `wanted`.
pub fn having(mut wanted: BTreeSet<char>) -> Vec<FontData> {
    let mut installed = Database::new();
    installed.load_system_fonts();
    let family = |face: &FaceInfo| {
        face.families
            .first()
            .map(|name| name.0.clone())
            .unwrap_or_default()
    };
    // The font that macOS uses last draws a box for everything.
    let is_usable = |face: &&FaceInfo| {
        face.style == Style::Normal
            && !family(face).contains("LastResort")
            && !family(face).starts_with("DejaVu Sans")
    };
    let mut faces = Vec::from_iter(installed.faces().filter(is_usable));
    faces.sort_by_cached_key(|face| {
        let name = family(face);
        let is_not = ["Color Emoji", "Emoji", "Noto Sans", "Sans"].map(|word| !name.contains(word));
        (
            is_not,
            face.monospaced,
            name.len(),
            name,
            face.weight.0.abs_diff(400),
        )
    });
    let mut found = Vec::new();
    for face in faces {
        let before = wanted.len();
        installed.with_face_data(face.id, |bytes, index| {
            if let Ok(font) = FontRef::from_index(bytes, index) {
                let glyphs = font.charmap();
                wanted.retain(|&character| glyphs.map(character).is_none());
            }
        });
        if wanted.len() < before {
            let name = family(face);
            let bold = Query {
                families: &[fontdb::Family::Name(&name)],
                weight: Weight::BOLD,
                ..Query::default()
            };
            let read = |id| {
                installed.with_face_data(id, |bytes, index| FontData::new(bytes.to_vec(), index))
            };
            let bold = installed.query(&bold).filter(|&id| id != face.id);
            found.extend([face.id].into_iter().chain(bold).filter_map(read));
        }
        if wanted.is_empty() {
            break;
        }
    }
    found
}

/// What to install for `character`.
pub fn advice(character: char) -> &'static str {
    match character {
        FIRST_PICTOGRAPH..'\u{20000}' => {
            "Noto Color Emoji (on Debian and Ubuntu, fonts-noto-color-emoji)"
        }
        '\u{2e80}'..'\u{a000}'
        | '\u{ac00}'..'\u{d7b0}'
        | '\u{ff00}'..'\u{fff0}'
        | '\u{20000}'..'\u{40000}' => "Noto Sans CJK (on Debian and Ubuntu, fonts-noto-cjk)",
        _ => "the Noto font for that script (on Debian and Ubuntu, fonts-noto-core)",
    }
}
