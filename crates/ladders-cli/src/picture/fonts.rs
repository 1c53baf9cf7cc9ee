//! The fonts of a picture: those of `--font`, and then the built-in DejaVu Sans.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ladders::draw::Typeface;
use ladders::text::listed_up_to;
use resvg::usvg::fontdb::{Database, Family, ID, Query, Source, Weight};
use resvg::usvg::{self, Tree};
use ttf_parser::Face;
use unicode_width::UnicodeWidthChar;

use crate::failure::{Failure, Outcome};

const BUILT_IN: &str = "DejaVu Sans";
/// The largest fonts in use, collections for Chinese, Japanese and Korean, are half of this.
const LARGEST_FILE: u64 = 256 << 20;

/// Installed fonts are never used, so a board looks the same on every computer.
#[derive(Clone, Debug)]
pub struct Fonts {
    database: Arc<Database>,
    families: Vec<String>,
    /// The faces to try in turn: for regular text, and for bold.
    faces: [Vec<(ID, Face<'static>)>; 2],
}

impl Fonts {
    pub fn load(files: &[PathBuf]) -> Outcome<Self> {
        let (mut database, mut families) = (Database::new(), Vec::new());
        let mut loaded: Vec<(ID, Face<'static>)> = Vec::new();
        let mut add = |data: &'static [u8]| {
            let ids = database.load_font_source(Source::Binary(Arc::new(data)));
            for &id in &ids {
                loaded.push((id, Face::parse(data, database.face(id)?.index).ok()?));
            }
            let (family, _) = database.face(*ids.first()?)?.families.first()?;
            if !families.contains(family) {
                families.push(family.clone());
            }
            Some(())
        };
        for path in files {
            // The faces borrow the bytes, and are needed until the program ends.
            add(read(path)?.leak()).ok_or_else(|| {
                let path = path.display();
                Failure::bad_input(format!(
                    "--font: {path} is not a font that can be used; give a .ttf, .otf or .ttc file"
                ))
            })?;
        }
        add(dejavu::sans::regular())
            .and(add(dejavu::sans::bold()))
            .expect("the built-in fonts are sound");
        let faces = [Weight::NORMAL, Weight::BOLD].map(|weight| {
            let best = |family: &str| {
                database.query(&Query {
                    families: &[Family::Name(family)],
                    weight,
                    ..Query::default()
                })
            };
            let mut first = best(&families[0]);
            // Bold is mostly the squares' numbers, which a font for one script may not have.
            let lacks_digits = loaded
                .iter()
                .any(|(id, face)| Some(*id) == first && face.glyph_index('0').is_none());
            if weight == Weight::BOLD && lacks_digits {
                first = best(BUILT_IN);
            }
            // The renderer falls back on the others in the order of loading.
            let mut faces = loaded.clone();
            faces.sort_by_key(|(id, _)| Some(*id) != first);
            faces
        });
        Ok(Self {
            database: Arc::new(database),
            families,
            faces,
        })
    }

    /// Reads `svg`, setting its text in these fonts.
    pub fn set(&self, svg: &str) -> Result<Tree, usvg::Error> {
        let mut options = usvg::Options {
            fontdb: Arc::clone(&self.database),
            ..usvg::Options::default()
        };
        options.font_resolver.select_font =
            Box::new(|font, _| Some(self.faces[usize::from(font.weight() > 400)][0].0));
        // The renderer gives up on the rest of a line after a character that no font has.
        Tree::from_str(&svg.replace(|c| self.lacks(c), "□"), &options)
    }

    fn lacks(&self, character: char) -> bool {
        let needs_no_glyph = ladders::is_control(character)
            || character.is_whitespace()
            || matches!(character, '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}');
        !character.is_ascii() && !needs_no_glyph && self.advance(character, false).is_none()
    }

    pub fn typeface(&self) -> Arc<dyn Typeface> {
        Arc::new(self.clone())
    }

    /// A list of the characters in `texts` that no font has, if there are any.
    pub fn missing<'a>(&self, texts: impl IntoIterator<Item = &'a str>) -> Option<String> {
        const LISTED: usize = 6;
        let used: BTreeSet<char> = texts.into_iter().flat_map(str::chars).collect();
        let missing = used.into_iter().filter(|&c| self.lacks(c));
        let list = Vec::from_iter(missing.map(|c| format!("{c} (U+{:04X})", c as u32)));
        if list.len() > LISTED {
            return Some(listed_up_to(&list, LISTED, "and"));
        }
        (!list.is_empty()).then(|| list.join(", "))
    }

    fn advance(&self, character: char, bold: bool) -> Option<f64> {
        self.faces[usize::from(bold)].iter().find_map(|(_, face)| {
            let advance = face.glyph_hor_advance(face.glyph_index(character)?)?;
            Some(f64::from(advance) / f64::from(face.units_per_em()))
        })
    }
}

impl Typeface for Fonts {
    fn families(&self) -> Vec<String> {
        self.families.clone()
    }

    fn width(&self, text: &str, bold: bool) -> f64 {
        // What these fonts lack, a viewer of the SVG may find in another.
        let guess = |character: char| 0.6 * character.width().unwrap_or(0) as f64;
        let width = |c| self.advance(c, bold).unwrap_or_else(|| guess(c));
        text.chars().map(width).sum()
    }
}

fn read(path: &Path) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes));
    read.map_err(|error| {
        let (path, why) = (path.display(), error.kind());
        Failure::bad_input(format!(
            "--font: cannot read {path}: {why}; give the path of a .ttf, .otf or .ttc file"
        ))
    })?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_as_wide_as_measured_and_a_missing_glyph_spoils_nothing() {
        let fonts = Fonts::load(&[]).unwrap();
        for (words, weight) in [
            ("Привет, hill", "normal"),
            ("100 m", "bold"),
            ("□ cat", "normal"),
        ] {
            let svg = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg"><text font-size="100" font-weight="{weight}">{}</text></svg>"#,
                words.replace('□', "猫")
            );
            let drawn = f64::from(fonts.set(&svg).unwrap().root().bounding_box().width());
            let measured = 100.0 * fonts.width(words, weight == "bold");
            assert!(
                (drawn - measured).abs() < 1.0,
                "{words}: {drawn} and {measured}"
            );
        }
    }
}
