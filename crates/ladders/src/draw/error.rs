//! Why words cannot be placed, or a printout made.

use super::{images::MOST_MB, poster::MOST_SHEETS, typeset::LONGEST_TEXT};
use crate::formatting::quoted;
use crate::{InvalidGame, Message};

/// Why words cannot be placed, or a printout made.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum Error {
    /// The list gives words to squares past the last.
    ListTooLong {
        /// The last square that the list has something for.
        last: u32,
        /// The board's last square.
        squares: u32,
    },
    /// There is nothing to shuffle.
    NoWords,
    /// Every square is the goal, a snake's head or an action.
    NoRoom,
    /// A class set of this board can have no more copies than this, and needs one.
    Copies(u32),
    /// The words gave only this many different copies.
    TooFewWords(usize),
    /// The label or answer of this square is longer than any sheet is made for.
    LabelTooLong(u32),
    /// Cards were asked for, and no square is a question.
    NoQuestions,
    /// A poster cannot have this many sheets.
    Poster(u32),
    /// The picture of this label is not a data URL that can be shown.
    NotAPicture(String),
    /// The pictures of all the squares come to this many megabytes.
    PicturesTooLarge(u64),
    /// The list's words or actions do not suit the board.
    Invalid(#[from] InvalidGame),
    /// The caller stopped the work.
    Cancelled,
}

impl Error {
    /// The cause and the fix, for any language.
    pub fn message(&self) -> Message {
        match *self {
            Self::ListTooLong { last, squares } => message!("words-too-many", last, squares),
            Self::NoWords => message!("words-none"),
            Self::NoRoom => message!("words-no-room"),
            Self::Copies(most) => message!("words-copies", most),
            Self::TooFewWords(count) => message!("words-too-few", count),
            Self::LabelTooLong(square) => {
                message!("print-label-too-long", square, most = LONGEST_TEXT)
            }
            Self::NoQuestions => message!("print-no-questions"),
            Self::Poster(sheets) => {
                format!("a poster has 2 to {MOST_SHEETS} sheets, not {sheets}").into()
            }
            Self::NotAPicture(ref label) => {
                format!("the picture of {} is not a PNG or JPEG", quoted(label)).into()
            }
            Self::PicturesTooLarge(size) => message!("print-too-large", size, most = MOST_MB),
            Self::Invalid(ref invalid) => invalid.to_string().into(),
            Self::Cancelled => "the printout was cancelled".into(),
        }
    }
}
