//! The fonts of a picture: those of `--font`, and then the built-in DejaVu Sans.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ladders::draw::Typeface;
use resvg::usvg::fontdb::{Database, Family, ID, Query, Source, Weight};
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
    faces: [Vec<Face<'static>>; 2],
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
        database.set_sans_serif_family(BUILT_IN);
        let faces = [Weight::NORMAL, Weight::BOLD].map(|weight| {
            // As the renderer does: the first family's best face, and then any other in order.
            let first = database.query(&Query {
                families: &[Family::Name(&families[0])],
                weight,
                ..Query::default()
            });
            let mut faces = loaded.clone();
            faces.sort_by_key(|(id, _)| Some(*id) != first);
            faces.into_iter().map(|(_, face)| face).collect()
        });
        Ok(Self {
            database: Arc::new(database),
            families,
            faces,
        })
    }

    pub fn database(&self) -> Arc<Database> {
        Arc::clone(&self.database)
    }

    pub fn typeface(&self) -> Arc<dyn Typeface> {
        Arc::new(self.clone())
    }

    /// A list of the characters in `texts` that no font has, if there are any.
    pub fn missing<'a>(&self, texts: impl IntoIterator<Item = &'a str>) -> Option<String> {
        const LISTED: usize = 6;
        let used: BTreeSet<char> = texts.into_iter().flat_map(str::chars).collect();
        let visible = used
            .into_iter()
            .filter(|c| !c.is_whitespace() && c.width().is_some_and(|width| width > 0));
        let missing: Vec<_> = visible
            .filter(|&c| self.advance(c, false).is_none())
            .collect();
        let mut list: Vec<_> = missing
            .iter()
            .take(LISTED)
            .map(|&c| format!("{c} (U+{:04X})", c as u32))
            .collect();
        list.extend(
            (missing.len() > LISTED).then(|| format!("and {} more", missing.len() - LISTED)),
        );
        (!list.is_empty()).then(|| list.join(", "))
    }

    fn advance(&self, character: char, bold: bool) -> Option<f64> {
        self.faces[usize::from(bold)].iter().find_map(|face| {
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
        text.chars()
            .map(|character| {
                self.advance(character, bold)
                    .unwrap_or_else(|| guess(character))
            })
            .sum()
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
