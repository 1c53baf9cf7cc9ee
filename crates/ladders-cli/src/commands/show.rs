//! `ladders show`.

use std::path::PathBuf;

use clap::ValueHint;

use crate::args::GameArgs;
use crate::console;
use crate::failure::Outcome;
use crate::out_file::OutFile;
use crate::source::Stdin;

const EXAMPLES: &str = "\
Examples:
  ladders show rosetta
  ladders show sheet.csv --squares 30      See how a file was read
  ladders show --remove 87 --overshoot win -o gentle.toml
                                           Save a changed board
  echo 3:22 27:1 | ladders show - --squares 30 --format json";

/// Check a board and print it as a board file, with the flags applied
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How to write it [default: toml, or json for a FILE.json]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Save it here instead of printing it; this may be the board's own file
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Toml,
    Json,
}

impl Args {
    pub fn run(self) -> Outcome {
        let path = self.output.as_deref().filter(|path| *path != "-");
        let file = path.map(OutFile::check).transpose()?;
        let extension = path.and_then(|path| path.extension());
        let named_json = extension.is_some_and(|end| end.eq_ignore_ascii_case("json"));
        let game = self.game.load(Stdin::Free)?;
        let text = match (self.format, named_json) {
            (Some(Format::Json), _) | (None, true) => game.to_json(),
            _ => game.to_toml(),
        };
        match file {
            Some(file) => file.write(text.as_bytes()),
            None => console::print(text),
        }
    }
}
