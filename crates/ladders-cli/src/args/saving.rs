//! Flags that say where a board file goes, and in which format.

use std::path::PathBuf;

use clap::ValueHint;
use ladders::Game;

use crate::console;
use crate::failure::Outcome;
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

impl SaveFlags {
    /// Checks the path now, and returns what saves or prints a game later.
    pub fn saver(&self) -> Outcome<impl FnOnce(&Game) -> Outcome + use<>> {
        let path = self.output.as_deref().filter(|path| *path != "-");
        let file = path.map(OutFile::check).transpose()?;
        let extension = path.and_then(|path| path.extension());
        let named_json = extension.is_some_and(|end| end.eq_ignore_ascii_case("json"));
        let format = self.format.or(named_json.then_some(BoardFormat::Json));
        Ok(move |game: &Game| {
            let text = match format {
                Some(BoardFormat::Json) => game.to_json(),
                Some(BoardFormat::Toml) | None => game.to_toml(),
            };
            match file {
                Some(file) => file.write(text.as_bytes()),
                None => console::print(text),
            }
        })
    }
}
