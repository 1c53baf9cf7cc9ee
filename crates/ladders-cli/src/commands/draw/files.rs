//! The file of `--output`, and those beside it that a kit may need.

use std::path::{Path, PathBuf};

use ladders::draw::Picture;

use crate::console;
use crate::failure::Outcome;
use crate::out_file::OutFile;
use crate::picture::{Fonts, Kind};

pub struct Target {
    pub kind: Kind,
    path: PathBuf,
    file: OutFile,
}

impl Target {
    pub fn check(path: &Path) -> Outcome<Self> {
        Ok(Self {
            kind: Kind::of(path, "--output")?,
            file: OutFile::check(path)?,
            path: path.to_owned(),
        })
    }

    /// Writes one PDF, or else a file for each page: `game.png`, `game-kit-1.png` and so on.
    /// Nothing is written until every page is ready and every path is checked.
    pub fn write(&self, pages: &[Picture], title: &str, fonts: &Fonts) -> Outcome {
        let (main, extras) = pages.split_at(if self.kind == Kind::Pdf {
            pages.len()
        } else {
            1
        });
        let prepare = |(number, page): (usize, &Picture)| {
            let path = self.kit_path(number);
            let file = OutFile::check(&path)?;
            Ok((
                path,
                file,
                self.kind.encode(std::slice::from_ref(page), title, fonts)?,
            ))
        };
        let extras = (1..)
            .zip(extras)
            .map(prepare)
            .collect::<Outcome<Vec<_>>>()?;
        self.file.write(&self.kind.encode(main, title, fonts)?)?;
        for (path, file, bytes) in extras {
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
