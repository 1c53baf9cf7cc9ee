//! Pictures as files and in the terminal.

pub mod terminal;

use std::path::{Path, PathBuf};

use ladders::draw::Plot;
use ladders_print::{Error, Format, Options, Printed, Warning};

use crate::console;
use crate::failure::{Failure, Outcome};
use crate::out_file::OutFile;

/// The file of `--output` or `--plot`. Check it before the long work, and write it after.
#[derive(Debug)]
pub struct PictureFile {
    path: PathBuf,
    pub format: Format,
}

impl PictureFile {
    pub fn check(path: Option<&Path>, flag: &str) -> Outcome<Option<Self>> {
        let Some(path) = path else { return Ok(None) };
        let format =
            Format::of(path).map_err(|why| Failure::bad_input(format!("{flag}: {why}")))?;
        OutFile::check(path)?;
        let path = path.to_owned();
        Ok(Some(Self { path, format }))
    }

    pub fn write_plot(&self, plot: &Plot) -> Outcome {
        let printed = ladders_print::plot(plot, self.format, &Options::default())?;
        printed.warnings.iter().for_each(console::warn);
        self.write(&printed)
    }

    /// Writes the file and any that go beside it, once every path is checked.
    pub fn write(&self, printed: &Printed) -> Outcome {
        printed
            .pictures
            .iter()
            .for_each(crate::out_file::note_input);
        let paths = Vec::from_iter(printed.files.iter().map(|file| file.path(&self.path)));
        let checked: Outcome<Vec<_>> = paths.iter().map(|path| OutFile::check(path)).collect();
        for (target, file) in checked?.iter().zip(&printed.files) {
            target.write(&file.bytes)?;
        }
        for path in &paths[1..] {
            console::note(format!("another sheet is in {}", path.display()));
        }
        Ok(())
    }
}

/// A warning of `draw`, with the flag that answers it.
pub fn warn(warning: &Warning) {
    let fix = match warning {
        Warning::NoPictures(_) => "; give the words with --labels or --fill",
        _ => "",
    };
    console::warn(format!("{warning}{fix}"));
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let flag = match error {
            Error::Render(_) => return Self::other(error),
            Error::NoGlyphs(..) => {
                return Self::bad_input(format!("{error}, or give --font with its file"));
            }
            Error::Layout(ladders::draw::Error::NoQuestions) => {
                return Self::bad_input(format!(
                    "--cards: {error}; give them with --fill or --labels"
                ));
            }
            Error::UnreadableFont(..) | Error::NotAFont(_) => "--font: ",
            Error::UnreadableFolder(..) | Error::BadPictures(_) => "--pictures: ",
            _ => "",
        };
        Self::bad_input(format!("{flag}{error}"))
    }
}
