//! Flags that say where a board file goes, and in which format.

use std::fs;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use ladders::Game;

use crate::console;
use crate::failure::{Failure, Outcome};
use crate::out_file::OutFile;

#[derive(clap::Args, Debug)]
pub struct SaveFlags {
    /// Save the board here instead of printing it
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// How to write the board [default: toml, or json for a FILE.json]
    #[arg(long, value_enum)]
    format: Option<BoardFormat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum BoardFormat {
    Toml,
    Json,
}

/// Extensions that promise a picture, and those that promise something else that is not written.
const PICTURES: &[&str] = &[
    "pdf", "png", "svg", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "eps", "ps",
];
const OTHER_FORMATS: &[&str] = &[
    "csv", "tsv", "xlsx", "xlsm", "xlsb", "xls", "ods", "numbers", "yaml", "yml", "xml", "html",
    "htm", "doc", "docx", "odt", "rtf", "ppt", "pptx", "odp", "zip", "py", "js", "ts", "java", "c",
    "cpp", "r",
];

impl BoardFormat {
    fn extension(self) -> &'static str {
        match self {
            Self::Toml => "toml",
            Self::Json => "json",
        }
    }

    /// How a file that was saved in this format begins.
    fn opening(self) -> &'static [u8] {
        match self {
            Self::Toml => b"version =",
            Self::Json => b"{\"version\"",
        }
    }
}

impl SaveFlags {
    /// Checks the path now, and returns what saves or prints a game later. `board` is the one
    /// that the command reads.
    pub fn saver(&self, board: Option<&Path>) -> Outcome<impl FnOnce(&Game) -> Outcome + use<>> {
        let path = self.output.as_deref().filter(|path| *path != "-");
        let named_json = path.is_some_and(|path| extension(path) == "json");
        let named = if named_json {
            BoardFormat::Json
        } else {
            BoardFormat::Toml
        };
        let format = self.format.unwrap_or(named);
        let file = path.map(|path| check(path, format, board)).transpose()?;
        Ok(move |game: &Game| {
            let text = match format {
                BoardFormat::Toml => game.to_toml(),
                BoardFormat::Json => game.to_json(),
            };
            match file {
                Some(file) => file.write(text.as_bytes()),
                None => console::print(text),
            }
        })
    }
}

/// Refuses a path where a board in `format` would be a surprise, or would cost the user's sheet.
fn check(path: &Path, format: BoardFormat, board: Option<&Path>) -> Outcome<OutFile> {
    let file = OutFile::check(path)?;
    let better = path.with_extension(format.extension());
    let (shown, better) = (path.display(), better.display());
    let written = format.extension().to_uppercase();
    for name in [Some(path), file.replaced()].into_iter().flatten() {
        let promised = extension(name);
        let is_other_board =
            ["toml", "json"].contains(&&*promised) && promised != format.extension();
        // JSON is also YAML.
        let is_yaml = format == BoardFormat::Json && ["yaml", "yml"].contains(&&*promised);
        let fix = if PICTURES.contains(&&*promised) {
            let drawn = if ["png", "svg"].contains(&&*promised) {
                &promised
            } else {
                "pdf"
            };
            let picture = path.with_extension(drawn);
            format!(
                "save it as {better}, then draw it: ladders draw {better} -o {}",
                picture.display()
            )
        } else if is_other_board || OTHER_FORMATS.contains(&&*promised) && !is_yaml {
            format!("save it as {better}; `ladders draw` makes pictures")
        } else {
            continue;
        };
        return Err(Failure::bad_input(format!(
            "{shown} names a .{promised} file, but the board is written as {written}; {fix}"
        )));
    }
    let source = board.map(|board| {
        if board == "-" {
            Path::new("/dev/stdin")
        } else {
            board
        }
    });
    if let Some(replaced) = file.replaced()
        && source.is_some_and(|source| fs::canonicalize(source).is_ok_and(|read| read == replaced))
        && extension(replaced) != format.extension()
        && !fs::read(replaced).is_ok_and(|old| old.starts_with(format.opening()))
    {
        return Err(Failure::bad_input(format!(
            "{shown} is the file being read, and would be replaced with {written}; save it as {better}"
        )));
    }
    Ok(file)
}

/// In lower case, and empty if there is none.
fn extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}
