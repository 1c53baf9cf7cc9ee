//! The file of `--output`, and those beside it that a kit may need.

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

    /// Writes one PDF, or else a file for each page: `game.png`, `game-kit-1.png` and so on.
    /// Nothing is written until every page is ready and every path is checked.
    pub fn write(&self, pages: &[Picture], title: &str, fonts: &Fonts) -> Outcome {
        let per_file = if self.kind == PictureKind::Pdf {
            pages.len()
        } else {
            1
        };
        let (main, mut extras) = (&pages[..per_file], Vec::new());
        for (number, page) in pages.chunks(per_file).enumerate().skip(1) {
            let path = self.kit_path(number);
            extras.push((
                OutFile::check(&path)?,
                self.kind.encode(page, title, fonts)?,
                path,
            ));
        }
        self.file.write(&self.kind.encode(main, title, fonts)?)?;
        for (file, bytes, path) in extras {
            file.write(&bytes)?;
            console::note(format!("a sheet of the kit is in {}", path.display()));
        }
        Ok(())
    }

    fn kit_path(&self, number: usize) -> PathBuf {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-kit-{number}."));
        name.push(self.path.extension().unwrap_or_default());
        self.path.with_file_name(name)
    }
}
