//! The words for the squares, in a file of their own.

use std::collections::BTreeMap;

use super::builder::SpecBuilder;
use super::decode;
use super::lines::with_offsets;
use super::remark::{Diagnostic, ReadError, ReadResult, Remark};
use super::table::{self, word_list};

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
    /// A line for each square, from square 1. An empty line leaves its square blank.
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
        Ok(self.parse_with_notes(bytes)?.0)
    }

    /// [`Self::parse`], and what to tell the user about the file.
    #[doc(hidden)]
    pub fn parse_with_notes(self, bytes: &[u8]) -> Result<(Labels, Vec<Remark>), ReadError> {
        let (text, guess) = decode::text(bytes, "a line for each square")?;
        let read = self.read(&text);
        let builder = read.map_err(|fault| ReadError::new(&text, [fault]))?;
        let notes = Remark::list(&text, guess.into_iter().chain(builder.warnings));
        Ok((builder.labels, notes))
    }

    fn read(self, text: &str) -> ReadResult<SpecBuilder> {
        let builder = table::read_labels(text).unwrap_or_else(|| match self {
            Self::Lines => read_lines(text),
            Self::Sheet => word_list::read(text),
        })?;
        if builder.labels.is_empty() {
            let message = "the file has no words; write a line for each square";
            return Err(Diagnostic::general(message));
        }
        Ok(builder)
    }
}

type Labels = BTreeMap<u32, String>;

fn read_lines(text: &str) -> ReadResult<SpecBuilder> {
    let mut builder = SpecBuilder::default();
    for (square, (at, line)) in (1..).zip(with_offsets(text)) {
        if !line.is_empty() {
            builder.add_label(square, line.trim(), at)?;
        }
    }
    Ok(builder)
}
