//! The flags of a class set.

use std::path::PathBuf;

use clap::ValueHint;
use ladders::Game;
use ladders::draw::ClassSet;

use crate::failure::{Failure, Outcome};
use crate::{console, seed, source};

#[derive(Debug, clap::Args)]
pub struct FillArgs {
    /// Words or questions, a line each, to repeat and shuffle over the squares; a tab starts an answer
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "labels")]
    fill: Option<PathBuf>,
    /// How many pages to fill, each differently
    #[arg(long, value_name = "N", default_value_t = 1, requires_all = ["fill", "output"])]
    copies: u32,
    /// Shuffle as in an earlier run [default: a new seed, which is printed]
    #[arg(long, value_name = "N", requires = "fill", allow_negative_numbers = true, value_parser = seed::parse_seed)]
    seed: Option<u64>,
}

impl FillArgs {
    pub fn is_piped(&self) -> bool {
        self.fill.as_deref().is_some_and(|path| path == "-")
    }

    pub fn deal(&self, game: &Game) -> Outcome<Option<ClassSet>> {
        let Some(path) = &self.fill else {
            return Ok(None);
        };
        let cards = source::labels::cards(path)?;
        let seed = self.seed.map_or_else(seed::random_seed, Ok)?;
        let set = ClassSet::deal(game, cards, self.copies, seed).map_err(Failure::bad_input)?;
        set.notes.iter().for_each(console::note);
        if self.seed.is_none() {
            console::note(format!("--seed {seed} shuffles the words this way again"));
        }
        Ok(Some(set))
    }
}
