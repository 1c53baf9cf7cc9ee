//! The flags that give the squares their words.

use std::path::PathBuf;

use clap::ValueHint;
use ladders::Game;
use ladders::draw::{self, ClassSet, Error, Placement};

use crate::failure::{Failure, Outcome};
use crate::source::{self, Stdin};
use crate::{console, seed};

#[derive(Debug, clap::Args)]
pub struct WordArgs {
    /// Words for the squares, a line each or under Square and Word, in place of the board's
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    labels: Option<PathBuf>,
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

impl WordArgs {
    pub fn stdin(&self) -> Stdin {
        let is_piped = |path: &Option<PathBuf>| path.as_deref().is_some_and(|path| path == "-");
        if is_piped(&self.labels) {
            Stdin::Taken("--labels - reads it; save one of the two as a file")
        } else if is_piped(&self.fill) {
            Stdin::Taken("--fill - reads it; save one of the two as a file")
        } else {
            Stdin::Free
        }
    }

    /// Gives `game` the words of `--labels`.
    pub fn label(&self, game: &mut Game) -> Outcome {
        let Some(path) = &self.labels else {
            return Ok(());
        };
        let list = source::labels(path, "--labels")?;
        let placed = draw::place_words(game, &list, Placement::InOrder);
        let placed = placed.map_err(|error| match error {
            Error::ListTooLong { last, .. } => Failure::bad_input(format!(
                "--labels: {error}; remove some or give --squares {last}"
            )),
            _ => Failure::bad_input(error),
        })?;
        *game = placed.game;
        let with_actions = list.actions.iter().map(|(square, _)| square);
        let squares = game.board().squares();
        if let Some(last) = list.labels.keys().chain(with_actions).max()
            && *last < squares
        {
            console::note(format!(
                "the words end at square {last} of {squares}; \
                 --squares {last} would end the board there too"
            ));
        }
        Ok(())
    }

    /// Makes `game` the first copy of the class set of `--fill`, and adds the notes on that.
    pub fn fill(&self, game: &mut Game, notes: &mut Vec<String>) -> Outcome<Option<ClassSet>> {
        let Some(path) = &self.fill else {
            return Ok(None);
        };
        let list = source::labels(path, "--fill")?;
        let seed = self.seed.map_or_else(seed::random_seed, Ok)?;
        let placed = draw::place_words(game, &list, Placement::Shuffled(seed));
        let placed = placed.map_err(Failure::bad_input)?;
        *game = placed.game;
        notes.extend(placed.notes.iter().map(ToString::to_string));
        if self.seed.is_none() {
            notes.push(format!("--seed {seed} shuffles the words this way again"));
        }
        Ok(Some(ClassSet::new(&list, self.copies, seed)))
    }
}
