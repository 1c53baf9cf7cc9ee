//! A table's columns `Square` and `Word`, which put a word in each square.

use super::rows::SheetRow;
use crate::read::builder::SpecBuilder;
use crate::read::number;
use crate::read::remark::{ReadResult, refuse};
use crate::read::vocabulary::{Phrase, normalized, singular, words};

#[derive(Clone, Copy)]
pub struct LabelColumns {
    pub square: usize,
    pub word: usize,
}

/// Whether a column of this name holds words for the board.
pub fn heads_words(name: &str) -> bool {
    ["word", "label", "text", "question"].contains(&singular(&normalized(name)))
}

/// Whether a column of this name holds a square. `Squares` and `Points` would be counts.
fn heads_squares(name: &str) -> bool {
    Phrase::of(name).is_some_and(|p| p.is_square() && !p.names_jumps)
        && !words(name).any(|word| word.ends_with('s'))
}

impl LabelColumns {
    pub fn of(header: &SheetRow) -> Option<Self> {
        Some(Self {
            word: header.cells.iter().position(|name| heads_words(name))?,
            square: header.cells.iter().position(|name| heads_squares(name))?,
        })
    }

    pub fn read(self, row: &SheetRow, builder: &mut SpecBuilder) -> ReadResult {
        match (row.value(self.square), row.text(self.word)) {
            ("", "") => {}
            ("", _) => return refuse(row.at, "this word has no square; fill in its number"),
            (square, word) => {
                let square = number::whole(square, row.at)?;
                builder.listed.insert(square);
                if !word.is_empty() {
                    builder.add_label(square, word, row.at)?;
                }
            }
        }
        Ok(())
    }
}
