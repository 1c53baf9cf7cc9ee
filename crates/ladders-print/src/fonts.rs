//! The fonts of a picture: the user's, the built-in DejaVu Sans, and then the system's.

use std::collections::{BTreeSet, HashMap};
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::{Arc, Mutex};

use ladders::Message;
use ladders::draw::{Typeface, is_only_emoji};
use ladders::formatting::is_control;
use resvg::usvg::FontFamily::Named;
use resvg::usvg::{self, Font, FontData, FontKey, FontResolver, Resolvers, Tree};
use skrifa::attribute::Style;
use skrifa::prelude::{LocationRef, Size};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use crate::Error;
use crate::system_fonts::{self, FIRST_PICTOGRAPH};

const BUILT_IN: &str = "DejaVu Sans";
/// This built-in font sets only the text that names it.
const FIXED: (&str, FontKey) = ("DejaVu Sans Mono", FontKey(u64::MAX));
/// The largest fonts in use, collections for Chinese, Japanese and Korean, are half of this.
const LARGEST_FILE: u64 = 256 << 20;
/// The renderer picks a font by `font-family` alone, so that is this and then the text's characters.
const FOR_TEXT: &str = "text";

/// The fonts of a picture: your own in turn, and then the built-in DejaVu Sans, which is all that
/// the default has. Installed fonts serve only for what these [lack](Self::extend_for).
#[derive(Clone, Debug)]
pub struct Fonts {
    faces: Arc<[Face]>,
    /// The characters that the installed fonts were searched for.
    sought: BTreeSet<char>,
    /// The faces to try in turn: for regular text, and for bold.
    order: [Vec<usize>; 2],
    shaped_widths: Arc<Mutex<HashMap<(String, bool), f64>>>,
}

#[derive(Clone, Debug)]
struct Face {
    data: FontData,
    family: String,
    /// Emoji fonts set nothing but emoji: their digits and spaces are only parts of keycaps.
    is_emoji: bool,
}

impl Face {
    fn new(data: FontData) -> Option<Self> {
        let font = FontRef::from_index(data.as_bytes(), data.index).ok()?;
        let names = [StringId::TYPOGRAPHIC_FAMILY_NAME, StringId::FAMILY_NAME];
        let family = names
            .iter()
            .find_map(|&id| font.localized_strings(id).english_or_first())?
            .to_string();
        let is_emoji = font.charmap().map('😀').is_some() && font.charmap().map('a').is_none();
        Some(Self {
            data,
            family,
            is_emoji,
        })
    }

    fn font(&self) -> FontRef<'_> {
        FontRef::from_index(self.data.as_bytes(), self.data.index).expect("it was read before")
    }

    fn has(&self, character: char) -> bool {
        self.font().charmap().map(character).is_some()
    }
}

impl Default for Fonts {
    fn default() -> Self {
        Self::load::<&Path>(&[]).expect("no file is read")
    }
}

impl Fonts {
    /// Reads `.ttf`, `.otf` and `.ttc` files. What one lacks comes from the next.
    pub fn load<P: AsRef<Path>>(files: &[P]) -> Result<Self, Error> {
        let mut faces = Vec::new();
        for path in files.iter().map(AsRef::as_ref) {
            let (file, before) = (FontData::new(read(path)?, 0), faces.len());
            faces.extend((0..).map_while(|index| {
                Face::new(FontData {
                    index,
                    ..file.clone()
                })
            }));
            if faces.len() == before {
                return Err(Error::NotAFont(path.to_owned()));
            }
        }
        let built_in = [dejavu::sans::regular(), dejavu::sans::bold()];
        faces.extend(
            built_in
                .iter()
                .filter_map(|&bytes| Face::new(FontData::new(bytes, 0))),
        );
        Ok(Self::of(faces, BTreeSet::new()))
    }

    fn of(faces: Vec<Face>, sought: BTreeSet<char>) -> Self {
        let order = [400.0, 700.0].map(|wanted: f32| {
            let mut order = Vec::from_iter(0..faces.len());
            order.sort_by_cached_key(|&index| {
                let (face, look) = (&faces[index], faces[index].font().attributes());
                let family = faces.iter().position(|other| other.family == face.family);
                (
                    face.is_emoji,
                    family,
                    look.style != Style::Normal,
                    (look.weight.value() - wanted).abs() as u32,
                )
            });
            order
        });
        Self {
            faces: faces.into(),
            sought,
            order,
            shaped_widths: Arc::default(),
        }
    }

    /// Adds installed fonts for what these lack of `texts`, and for emoji in colour. It returns
    /// whether any was added, in which case words must be laid out again.
    pub fn extend_for<'a>(&mut self, texts: impl IntoIterator<Item = &'a str>) -> bool {
        let has_emoji_font = self.faces.iter().any(|face| face.is_emoji);
        let mut wanted = &beyond_ascii(texts) - &self.sought;
        wanted.retain(|&c| {
            self.lacks(c)
                || !has_emoji_font && c >= FIRST_PICTOGRAPH && is_only_emoji(&c.to_string())
        });
        if wanted.is_empty() {
            return false;
        }
        let (sought, mut faces) = (&self.sought | &wanted, self.faces.to_vec());
        faces.extend(
            system_fonts::having(wanted)
                .into_iter()
                .filter_map(Face::new),
        );
        let has_more = faces.len() > self.faces.len();
        *self = Self::of(faces, sought);
        has_more
    }

    /// Reads one of our own pictures, setting its text in these fonts.
    pub(crate) fn set(&self, svg: &str) -> Result<Tree, usvg::Error> {
        let mut marked = String::with_capacity(svg.len());
        for part in svg.split_inclusive(['<', '>']) {
            match part.strip_suffix('<').filter(|text| !text.is_ascii()) {
                Some(text) => {
                    let text = text.replace(|character| self.lacks(character), "□");
                    // Entities stay as they are, but quotes would end the name.
                    let letters = text.replace("&quot;", "").replace(['"', '\'', '\\'], "");
                    marked +=
                        &format!(r#"<tspan font-family="{FOR_TEXT}, '{letters}'">{text}</tspan><"#);
                }
                None => marked += part,
            }
        }
        Tree::from_str(&marked, &usvg::Options::default(), &self.resolvers())
    }

    pub(crate) fn is_emoji(&self, key: FontKey) -> bool {
        self.faces
            .get(key.0 as usize)
            .is_some_and(|face| face.is_emoji)
    }

    pub(crate) fn resolvers(&self) -> Resolvers<'_> {
        Resolvers {
            font: self,
            ..Resolvers::default()
        }
    }

    fn in_order(&self, bold: bool) -> impl Iterator<Item = (FontKey, &Face)> + Clone {
        let order = self.order[usize::from(bold)].iter();
        order.map(|&index| (FontKey(index as u64), &self.faces[index]))
    }

    /// The first face that has all of `text`. For an emoji, an emoji font goes first.
    fn face_for(&self, text: &str, bold: bool) -> Option<(FontKey, &Face)> {
        let shown = text.chars().filter(|&c| needs_glyph(c));
        let shown = Vec::from_iter(shown.map(|c| if self.lacks(c) { '□' } else { c }));
        let mut faces = self
            .in_order(bold)
            .filter(|(_, face)| shown.iter().all(|&c| face.has(c)));
        let emoji = faces
            .clone()
            .find(|(_, face)| face.is_emoji && is_only_emoji(text));
        emoji.or_else(|| faces.find(|(_, face)| !face.is_emoji))
    }

    fn lacks(&self, character: char) -> bool {
        !character.is_ascii()
            && needs_glyph(character)
            && !self.faces.iter().any(|face| face.has(character))
    }

    /// For [`draw::Options::typeface`](ladders::draw::Options::typeface), so that words fit in these fonts.
    pub fn typeface(&self) -> Arc<dyn Typeface> {
        Arc::new(self.clone())
    }

    /// Checks that these fonts have every character of `texts`.
    ///
    /// # Errors
    ///
    /// [`Error::NoGlyphs`], which says what to install.
    pub fn check<'a>(&self, texts: impl IntoIterator<Item = &'a str>) -> Result<(), Error> {
        const LISTED: usize = 6;
        let missing = Vec::from_iter(beyond_ascii(texts).into_iter().filter(|&c| self.lacks(c)));
        let Some(&first) = missing.first() else {
            return Ok(());
        };
        let named = missing.iter().map(|&c| format!("{c} (U+{:04X})", c as u32));
        Err(Error::NoGlyphs(
            Message::all_of(named, LISTED).to_string(),
            system_fonts::advice(first),
        ))
    }

    fn width_of_run(&self, run: &str, bold: bool) -> Option<f64> {
        // In these scripts letters join, stack or change places, so only the renderer can tell.
        let is_complex =
            |c| matches!(c, '\u{590}'..'\u{1e00}' | '\u{a800}'..'\u{ac00}') && !self.lacks(c);
        if run.contains(is_complex) {
            let mut known = self.shaped_widths.lock().ok()?;
            return Some(
                *known
                    .entry((run.to_owned(), bold))
                    .or_insert_with(|| self.drawn_width(run, bold)),
            );
        }
        let font = self.face_for(run, bold)?.1.font();
        let (glyphs, metrics) = (
            font.charmap(),
            font.glyph_metrics(Size::new(1000.0), LocationRef::default()),
        );
        let advance =
            |character| Some(f64::from(metrics.advance_width(glyphs.map(character)?)?) / 1000.0);
        Some(
            run.chars()
                .map(|c| advance(c).unwrap_or_else(|| guessed_width(c)))
                .sum(),
        )
    }

    fn drawn_width(&self, run: &str, bold: bool) -> f64 {
        let (text, weight) = (
            run.replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace('>', "&gt;"),
            if bold { 700 } else { 400 },
        );
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg"><text xml:space="preserve" font-size="100" font-weight="{weight}">{text}</text></svg>"#
        );
        let outline = self
            .set(&svg)
            .ok()
            .and_then(|tree| tree.root().bounding_box());
        outline.map_or(0.0, |outline| f64::from(outline.width()) / 100.0)
    }
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let bold = font.weight() > 400;
        let mut faces = self.in_order(bold);
        let found = match font.families() {
            [Named(name), Named(text)] if name == FOR_TEXT => self.face_for(text, bold),
            [Named(name), ..] if name == FIXED.0 => return Some(FIXED.1),
            [Named(name), ..] if name == BUILT_IN => {
                faces.clone().find(|(_, face)| face.family == BUILT_IN)
            }
            _ => None,
        };
        Some(found.or_else(|| faces.next())?.0)
    }

    fn select_fallback(&self, character: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        let mut faces = self.in_order(font.weight() > 400);
        Some(
            faces
                .find(|(key, face)| !used.contains(key) && !face.is_emoji && face.has(character))?
                .0,
        )
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        if key == FIXED.1 {
            return Some(FontData::new(dejavu::sans_mono::regular(), 0));
        }
        Some(self.faces.get(key.0 as usize)?.data.clone())
    }
}

impl Typeface for Fonts {
    fn families(&self) -> Vec<String> {
        let mut families =
            Vec::from_iter(self.in_order(false).map(|(_, face)| face.family.clone()));
        families.dedup();
        families
    }

    fn width(&self, text: &str, bold: bool) -> f64 {
        let width = |run: &str| {
            self.width_of_run(run, bold)
                .unwrap_or_else(|| run.chars().map(guessed_width).sum())
        };
        self.runs(text).into_iter().map(width).sum()
    }

    /// The renderer loses glyphs when it changes font within a line.
    fn runs<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let has_emoji_font = self.faces.iter().any(|face| face.is_emoji);
        let is_apart = |text: &str| has_emoji_font && text.graphemes(true).any(is_only_emoji);
        let is_one_run = |text: &str| !is_apart(text) && self.face_for(text, false).is_some();
        if line.is_ascii() || is_one_run(line) {
            return vec![line];
        }
        let (mut runs, mut start) = (Vec::new(), 0);
        for (at, grapheme) in line.grapheme_indices(true).skip(1) {
            if !is_one_run(&line[start..at + grapheme.len()]) {
                runs.push(&line[std::mem::replace(&mut start, at)..at]);
            }
        }
        runs.push(&line[start..]);
        runs
    }
}

fn beyond_ascii<'a>(texts: impl IntoIterator<Item = &'a str>) -> BTreeSet<char> {
    let texts = texts.into_iter().filter(|text| !text.is_ascii());
    texts
        .flat_map(str::chars)
        .filter(|c| !c.is_ascii())
        .collect()
}

fn needs_glyph(character: char) -> bool {
    let is_invisible = matches!(character, '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e01ef}');
    !(is_control(character) || character.is_whitespace() || is_invisible)
}

/// What these fonts lack, a viewer of the SVG may find in another.
fn guessed_width(character: char) -> f64 {
    0.6 * character.width().unwrap_or(0) as f64
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes));
    read.map_err(|error| Error::UnreadableFont(path.to_owned(), error.kind()))?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_as_wide_as_measured_and_a_missing_glyph_spoils_nothing() {
        let fonts = Fonts::default();
        for (words, weight) in [
            ("Привет, hill", "normal"),
            ("100 m", "bold"),
            ("□ cat", "normal"),
        ] {
            let svg = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg"><text font-size="100" font-weight="{weight}">{}</text></svg>"#,
                words.replace('□', "猫")
            );
            let drawn = f64::from(
                fonts
                    .set(&svg)
                    .unwrap()
                    .root()
                    .bounding_box()
                    .unwrap()
                    .width(),
            );
            let measured = 100.0 * fonts.width(words, weight == "bold");
            assert!(
                (drawn - measured).abs() < 1.0,
                "{words}: {drawn} and {measured}"
            );
        }
    }
}
