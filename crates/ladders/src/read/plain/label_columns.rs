//! A table's columns `Square` and `Word`, which put a word in each square.

use super::header::cell;
use crate::read::draft::Draft;
use crate::read::number;
use crate::read::remark::{Flaw, Reading};
use crate::read::words::{Phrase, squeezed, words};

#[derive(Clone, Copy)]
pub struct LabelColumns {
    pub square: usize,
    pub word: usize,
}

/// Whether a column of this name holds words for the board.
pub fn heads_words(name: &str) -> bool {
    let name = squeezed(name);
    ["word", "label", "text", "question"].contains(&name.strip_suffix('s').unwrap_or(&name))
}

/// Whether a column of this name holds a square. `Squares` and `Points` would be counts.
fn heads_squares(name: &str) -> bool {
    Phrase::of(name).is_some_and(|p| p.is_square() && !p.names_jumps)
        && !words(name).any(|word| word.ends_with('s'))
}

impl LabelColumns {
    pub fn among(names: &[String]) -> Option<Self> {
        Some(Self {
            word: names.iter().position(|name| heads_words(name))?,
            square: names.iter().position(|name| heads_squares(name))?,
        })
    }

    pub fn read(self, cells: &[String], at: usize, draft: &mut Draft) -> Reading {
        // A word may have a `#` in it, which elsewhere begins a comment.
        let word = cells.get(self.word).map_or("", String::as_str);
        match (cell(cells, self.square), word) {
            ("", "") => Ok(()),
            ("", _) => Err(Flaw::at(at, "this word has no square; fill in its number")),
            (square, _) => {
                let square = number::whole(square, at)?;
                draft.listed.insert(square);
                match word {
                    "" => Ok(()),
                    _ => draft.add_label(square, word, at),
                }
            }
        }
    }
}
