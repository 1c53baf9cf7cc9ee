//! Arguments that several commands share.

mod edits;
pub mod exercise;
mod saving;
mod seats;

use std::path::PathBuf;

use clap::ValueHint;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ladders::draw::Paper;
use ladders::formatting::joined;
use ladders::{Game, Language, Policy};
use ladders_print::Fonts;
use serde::de::DeserializeOwned;

pub use edits::{EditFlags, FLAGS};
pub use saving::SaveFlags;
pub use seats::{SeatFlags, player_count};

use crate::failure::{Failure, Outcome};
use crate::source::{self, Stdin};
use crate::{console, out_file};

/// A board, and the flags that change it and its rules.
#[derive(clap::Args, Debug)]
pub struct GameArgs {
    /// A built-in board (see `ladders boards`), a board file, or - for standard input
    #[arg(default_value = "classic", value_hint = ValueHint::FilePath)]
    pub board: PathBuf,
    #[command(flatten)]
    pub edits: EditFlags,
    /// How figures, simulations and bots pick, in a game with choices [default: best]
    #[arg(long, ignore_case = true, value_parser = one_of::<Policy>(Policy::WORDS), help_heading = "Choices")]
    pub policy: Option<Policy>,
}

impl GameArgs {
    pub fn load(&self, stdin: Stdin) -> Outcome<Game> {
        self.load_unwarned(stdin).inspect(warn_about)
    }

    /// For a command that changes the game further, and then calls [`warn_about`].
    pub fn load_unwarned(&self, stdin: Stdin) -> Outcome<Game> {
        let game = source::game(&self.board, stdin, &self.edits.edits())?;
        Ok(game.with_policy(self.policy.unwrap_or_default()))
    }
}

/// Refuses `--strategy` where there is nothing to pick.
pub fn need_choices(game: &Game) -> Outcome {
    let why = "--strategy: this game has no choices; add some, such as --dice 2d6 --choose die,sum";
    game.has_choices()
        .then_some(())
        .ok_or_else(|| Failure::bad_input(why))
}

pub fn warn_about(game: &Game) {
    ladders::text::warnings(game).iter().for_each(console::warn);
}

/// Reads a square's number, a roll or a like small number.
pub fn whole_number(text: &str) -> Result<u32, String> {
    let number = text.trim().parse();
    number.map_err(|_| "give a whole number with no sign, such as 30".to_owned())
}

/// The value of one of the library's enums that serializes as `name`.
pub fn named<T: DeserializeOwned>(name: &str) -> serde_json::Result<T> {
    serde_json::from_value(name.to_lowercase().into())
}

/// Parses such a value by way of its `names`, which help and completions then offer.
pub fn one_of<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    names: impl Into<PossibleValuesParser>,
) -> impl TypedValueParser<Value = T> {
    names.into().try_map(|name| named(&name))
}

pub fn paper() -> impl TypedValueParser<Value = Paper> {
    one_of(["a4", "letter", "a3", "b4", "legal", "f4"])
}

#[derive(clap::Args, Debug)]
pub struct LanguageFlag {
    #[arg(long, value_name = "LANGUAGE", default_value = "en", value_parser = language)]
    #[arg(help = format!("One of {}, or a catalog such as es.ftl", joined(Language::tags(), ", ")))]
    pub lang: Language,
}

/// A catalog's file is named after its language.
fn language(text: &str) -> Result<Language, String> {
    let path = std::path::Path::new(text);
    if path.extension().is_none_or(|end| end != "ftl") {
        return text
            .parse()
            .map_err(|error: ladders::ParseError| error.to_string());
    }
    let catalog = std::fs::read_to_string(path)
        .map_err(|error| format!("it cannot be read: {}", error.kind()))?;
    out_file::note_input(path);
    let tag = path.file_stem().unwrap_or_default().to_string_lossy();
    Language::from_catalog(&tag, catalog.trim_start_matches('\u{feff}'))
        .map_err(|error| error.to_string())
}

/// The files of `--font`.
pub fn fonts(paths: &[PathBuf]) -> Outcome<Fonts> {
    paths.iter().for_each(out_file::note_input);
    Ok(Fonts::load(paths)?)
}
