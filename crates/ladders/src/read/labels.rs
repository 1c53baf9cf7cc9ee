//! The words for the squares, in a file of their own.

use std::collections::BTreeMap;

use super::builder::SpecBuilder;
use super::lines::with_offsets;
use super::remark::{Diagnostic, ReadError, ReadResult, Remark};
use super::table::{self, word_list};
use super::{decode, number, syntax};
use crate::Action;

/// The form of a file of labels. Any text could be a label, so the content cannot tell.
///
/// In either form, columns headed `Square` and `Word` give each word its square.
///
/// ```
/// use ladders::read::LabelFile;
///
/// assert_eq!(LabelFile::Lines.parse(b"cow\n\nhen")?[&3], "hen");
/// assert_eq!(LabelFile::Sheet.parse(b"Word\n\"yes, please\"")?[&1], "yes, please");
/// assert_eq!(LabelFile::Sheet.parse(b"Square;Word\n12;pig")?[&12], "pig");
/// # Ok::<(), ladders::read::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LabelFile {
    /// A line for each square, from square 1. An empty line leaves its square blank, and a tab
    /// ends the label.
    Lines,
    /// The same in one column of a spreadsheet's CSV, which may be headed `Word` or `Label`.
    Sheet,
}

impl LabelFile {
    /// Reads labels for [`Spec::labels`](crate::Spec::labels), in the encodings of a board file.
    ///
    /// # Errors
    ///
    /// If the file is not text or has no words, or it is not clear which square a word is for.
    pub fn parse(self, bytes: &[u8]) -> Result<BTreeMap<u32, String>, ReadError> {
        Ok(self.parse_with_notes(bytes)?.labels)
    }

    /// [`Self::parse`], with all else that the file holds.
    #[doc(hidden)]
    pub fn parse_with_notes(self, bytes: &[u8]) -> Result<Words, ReadError> {
        self.parse_by(bytes, decode::any)
    }

    /// [`Self::parse_with_notes`] for UTF-8 alone.
    #[doc(hidden)]
    pub fn parse_utf8(self, bytes: &[u8]) -> Result<Words, ReadError> {
        self.parse_by(bytes, decode::utf8)
    }

    fn parse_by(self, bytes: &[u8], decoder: decode::Decoder) -> Result<Words, ReadError> {
        let (text, guess) = decode::text(bytes, decoder, "a line for each square")?;
        let text = syntax::unfenced(&text).map_or(&*text, |inner| &inner[1..]);
        let read = self.read(text);
        let builder = read.map_err(|fault| ReadError::new(text, [fault]))?;
        Ok(Words {
            notes: Remark::list(text, guess.into_iter().chain(builder.warnings)),
            labels: builder.labels,
            answers: builder.answers,
            actions: builder.actions,
        })
    }

    fn read(self, text: &str) -> ReadResult<SpecBuilder> {
        let builder = table::read_labels(text).unwrap_or_else(|| match self {
            Self::Lines if !word_list::has_columns(text) => read_lines(text),
            _ => word_list::read(text),
        })?;
        if builder.labels.is_empty() && builder.actions.is_empty() {
            let message = "the file has no words; write a line for each square";
            return Err(Diagnostic::general(message));
        }
        Ok(builder)
    }
}

/// What a file of labels says of each square, and what to tell the user about it.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Words {
    pub labels: BTreeMap<u32, String>,
    pub answers: BTreeMap<u32, String>,
    pub actions: Vec<(u32, Action)>,
    pub notes: Vec<Remark>,
}

/// A tab parts a question from its answer, as in two columns copied from a spreadsheet.
fn read_lines(text: &str) -> ReadResult<SpecBuilder> {
    let mut builder = SpecBuilder::default();
    for (square, (at, line)) in (1..).zip(with_offsets(text)) {
        let line = line.trim();
        let (label, answer) = line.split_once('\t').unwrap_or((line, ""));
        if !label.is_empty() {
            builder.add_label(square, label.trim(), at)?;
        }
        if !answer.is_empty() {
            builder.add_answer(square, answer.trim(), at)?;
        }
    }
    if !builder.answers.is_empty() && builder.labels.values().all(|label| number::is_whole(label)) {
        let warning = "the numbers are taken as questions, and what follows each as its answer; \
            if they are squares, head the columns Square and Word";
        builder.warn(0, warning);
    }
    Ok(builder)
}
