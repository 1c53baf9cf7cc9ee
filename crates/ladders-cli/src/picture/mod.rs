//! Pictures as files and in the terminal.

mod fonts;
pub mod images;
mod render;
pub mod terminal;

use std::path::Path;

use ladders::draw::{self, Options, Picture, Plot};

pub use self::fonts::Fonts;
use crate::console;
use crate::failure::{Failure, Outcome};
use crate::out_file::OutFile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum PictureKind {
    Svg,
    Png,
    Pdf,
}

impl PictureKind {
    /// The kind that the extension of `path` names. `flag` is the flag that gave the path.
    pub fn of(path: &Path, flag: &str) -> Outcome<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        clap::ValueEnum::from_str(&extension, true).map_err(|_| {
            Failure::bad_input(format!(
                "{flag}: cannot tell what kind of picture {} is; end its name in .svg, .png or .pdf",
                path.display()
            ))
        })
    }

    /// The bytes of a file. Only a PDF holds more than the first of `pages`.
    pub fn encode(self, pages: &[Picture], title: &str, fonts: &Fonts) -> Outcome<Vec<u8>> {
        match self {
            Self::Svg => Ok(pages[0].svg().into()),
            Self::Png => render::png(&pages[0], fonts),
            Self::Pdf => render::pdf(pages, title, fonts),
        }
    }
}

/// The file of a `--plot` flag. Check it before the long work, and write it after.
#[derive(Debug)]
pub struct PlotFile {
    file: OutFile,
    kind: PictureKind,
}

impl PlotFile {
    pub fn check(path: &Path) -> Outcome<Self> {
        let kind = PictureKind::of(path, "--plot")?;
        Ok(Self {
            file: OutFile::check(path)?,
            kind,
        })
    }

    pub fn write(&self, plot: &Plot) -> Outcome {
        let fonts = Fonts::load(&[])?;
        if let Some(missing) = fonts.missing([plot.title.as_str()]) {
            console::warn(format!("the plot's font has no {missing}"));
        }
        let mut options = Options::default();
        options.typeface = Some(fonts.typeface());
        let picture = draw::plot(plot, &options);
        self.file
            .write(&self.kind.encode(&[picture], &plot.title, &fonts)?)
    }
}
