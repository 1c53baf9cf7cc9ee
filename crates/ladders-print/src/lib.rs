//! Snakes and Ladders as PDF, PNG and SVG files. [`ladders::draw`] lays out the sheets, and this
//! crate adds what needs fonts and pictures. It reads those, and writes nothing.
//!
//! ```
//! use ladders::BuiltIn;
//! use ladders_print::{Format, Options};
//!
//! let mut options = Options::default();
//! options.draw.kit = true;
//! let printed = ladders_print::print(&BuiltIn::named("mini")?.game(), Format::Pdf, &options)?;
//! assert!(printed.files[0].bytes.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`print()`] and [`plot`] do a whole job. For pages of your own, draw them with
//! [`Fonts::typeface`] and give them to [`pdf()`] or [`png()`]. The same input and fonts give the same bytes.

mod error;
mod fonts;
mod pdf;
mod pictures;
mod render;
mod system_fonts;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use ladders::draw::{self, Picture, Plot};
use ladders::{Game, message};

pub use self::error::{Error, Warning};
pub use self::fonts::Fonts;
pub use self::pdf::pdf;
pub use self::render::png;

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A file for each sheet. It only names its fonts.
    Svg,
    /// A file for each sheet, at 300 dots an inch if it is on paper.
    Png,
    /// One file, with its fonts in it and words that can be searched. A board is on A4 by default.
    Pdf,
}

impl Format {
    /// The kind that the extension of `path` names, in any letter case.
    pub fn of(path: &Path) -> Result<Self, Error> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            Some("pdf") => Ok(Self::Pdf),
            _ => Err(Error::UnknownFormat(path.to_owned())),
        }
    }
}

/// What to print, and with what.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The theme, paper, kit, class set and so on. `fonts` takes the place of its typeface.
    pub draw: draw::Options,
    /// The fonts of the words.
    pub fonts: Fonts,
    /// A folder of pictures: a square labelled `cow` shows `cow.png`, `cow.jpg`, `cow.webp` or `cow.svg`.
    pub pictures: Option<PathBuf>,
}

/// The files of a job, and what to tell the user about them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Printed {
    /// There is at least one, and the first has the board or chart.
    pub files: Vec<File>,
    /// Clauses on what is worth knowing.
    pub notes: Vec<String>,
    /// What is not printed as it was asked for.
    pub warnings: Vec<Warning>,
    /// The pictures that were read, which no file should replace.
    pub pictures: Vec<PathBuf>,
}

/// The content of a file.
#[derive(Clone, Debug)]
pub struct File {
    /// What to write.
    pub bytes: Vec<u8>,
    suffix: String,
}

impl File {
    /// Where this file belongs if the first is at `first`. After `game.png` come `game-2.png` for
    /// the second copy of a class set, and `game-kit-1.png` for the first sheet of the kit.
    pub fn path(&self, first: &Path) -> PathBuf {
        let mut name = first.file_stem().unwrap_or_default().to_owned();
        name.push(&self.suffix);
        let path = first.with_file_name(name);
        path.with_added_extension(first.extension().unwrap_or_default())
    }
}

/// The files of a [`draw::printout`]: a board or a class set, and any kit.
///
/// # Errors
///
/// If the class set cannot be dealt, a picture cannot be used, or no font has a character.
pub fn print(game: &Game, format: Format, options: &Options) -> Result<Printed, Error> {
    print_with(game, format, options, |_| ControlFlow::Continue(()))
}

/// [`print()`], which tells `watch` the share of the work that is done, and stops if it breaks.
pub fn print_with(
    game: &Game,
    format: Format,
    options: &Options,
    mut watch: impl FnMut(f64) -> ControlFlow<()>,
) -> Result<Printed, Error> {
    /// Drawing the sheets takes about this much of the time, and writing them the rest.
    const DRAWING: f64 = 0.2;
    let mut printed = Printed::default();
    let (mut drawing, mut fonts) = (options.draw.clone(), options.fonts.clone());
    if format == Format::Pdf {
        drawing.paper.get_or_insert_default();
    }
    if let Some(folder) = &options.pictures {
        pictures::load(folder, game, &options.fonts, &mut drawing, &mut printed)?;
    }
    let printout = loop {
        drawing.typeface = Some(fonts.typeface());
        let printout = draw::printout_with(game, &drawing, |done| watch(DRAWING * done))?;
        if !fonts.extend_for(printout.sheets.iter().map(|sheet| sheet.picture.svg())) {
            break printout;
        }
    };
    printed
        .notes
        .extend(printout.notes.iter().map(ToString::to_string));
    let sheets = Vec::from_iter(
        printout
            .sheets
            .into_iter()
            .map(|sheet| (sheet.picture, sheet.suffix)),
    );
    let usual = drawing.language.say(&message!("board-title"));
    let watch = |done| watch(DRAWING + (1.0 - DRAWING) * done);
    printed.encode(
        &sheets,
        game.board().name().unwrap_or(&usual),
        format,
        &fonts,
        watch,
    )
}

/// The file of a [`draw::plot`].
pub fn plot(plot: &Plot, format: Format, options: &Options) -> Result<Printed, Error> {
    let (mut drawing, mut fonts) = (options.draw.clone(), options.fonts.clone());
    fonts.extend_for([draw::plot(plot, &drawing).svg()]);
    drawing.typeface = Some(fonts.typeface());
    let sheets = [(draw::plot(plot, &drawing), String::new())];
    Printed::default().encode(&sheets, &plot.title, format, &fonts, |_| {
        ControlFlow::Continue(())
    })
}

impl Printed {
    /// Adds the files of `sheets`, each of which has the suffix of its name.
    fn encode(
        mut self,
        sheets: &[(Picture, String)],
        title: &str,
        format: Format,
        fonts: &Fonts,
        mut watch: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Self, Error> {
        match fonts.check(sheets.iter().map(|(sheet, _)| sheet.svg())) {
            Err(Error::NoGlyphs(list, _)) if format == Format::Svg => {
                self.warnings.push(Warning::NoGlyphs(list))
            }
            checked => checked?,
        }
        let mut document = pdf::Pdf::new(title, fonts);
        for (index, (sheet, suffix)) in sheets.iter().enumerate() {
            match format {
                Format::Svg => self.add(suffix.clone(), sheet.svg().into()),
                Format::Png => self.add(suffix.clone(), png(sheet, fonts)?),
                Format::Pdf => document.add_page(sheet)?,
            }
            if watch((index + 1) as f64 / sheets.len() as f64).is_break() {
                return Err(draw::Error::Cancelled.into());
            }
        }
        if format == Format::Pdf {
            self.add(String::new(), document.finish()?);
        }
        Ok(self)
    }

    fn add(&mut self, suffix: String, bytes: Vec<u8>) {
        self.files.push(File { bytes, suffix });
    }
}
