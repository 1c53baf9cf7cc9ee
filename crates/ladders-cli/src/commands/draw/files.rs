//! The file of `--output`, and those beside it that copies and a kit may need.

use std::path::{Path, PathBuf};

use ladders::draw::Picture;

use crate::console;
use crate::failure::Outcome;
use crate::out_file::OutFile;
use crate::picture::{Fonts, PictureKind};

pub struct PictureFiles {
    pub kind: PictureKind,
    path: PathBuf,
    file: OutFile,
}

impl PictureFiles {
    pub fn check(path: &Path) -> Outcome<Self> {
        Ok(Self {
            kind: PictureKind::of(path, "--output")?,
            file: OutFile::check(path)?,
            path: path.to_owned(),
        })
    }

    /// Writes one PDF, or else a file for each page: `game.png`, `game-2.png` for the second
    /// of `copies`, and then `game-kit-1.png`.
    /// Nothing is written until every page is ready and every path is checked.
    pub fn write(&self, pages: &[Picture], copies: usize, title: &str, fonts: &Fonts) -> Outcome {
        let per_file = if self.kind == PictureKind::Pdf {
            pages.len()
        } else {
            1
        };
        let (main, mut extras) = (&pages[..per_file], Vec::new());
        for (number, page) in pages.chunks(per_file).enumerate().skip(1) {
            let (suffix, what) = match number.checked_sub(copies) {
                None => (format!("-{}", number + 1), "another copy"),
                Some(sheet) => (format!("-kit-{}", sheet + 1), "a sheet of the kit"),
            };
            let path = self.path_with(&suffix);
            let note = format!("{what} is in {}", path.display());
            extras.push((
                OutFile::check(&path)?,
                self.kind.encode(page, title, fonts)?,
                note,
            ));
        }
        self.file.write(&self.kind.encode(main, title, fonts)?)?;
        for (file, bytes, note) in extras {
            file.write(&bytes)?;
            console::note(note);
        }
        Ok(())
    }

    fn path_with(&self, suffix: &str) -> PathBuf {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("{suffix}."));
        name.push(self.path.extension().unwrap_or_default());
        self.path.with_file_name(name)
    }
}
