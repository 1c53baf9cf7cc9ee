//! The words for the squares, in a file of their own.

use std::collections::BTreeMap;

use super::builder::SpecBuilder;
use super::decode;
use super::remark::{Diagnostic, ReadError, ReadResult, Remark, refuse};
use super::table::HEADER_SEARCH;
use super::table::label_columns::{LabelColumns, heads_words};
use super::table::rows::{delimiters, rows};
use crate::text::quoted;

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
        let labels = self
            .read(&text)
            .map_err(|fault| ReadError::new(&text, [fault]))?;
        Ok((labels, Remark::list(&text, guess)))
    }

    fn read(self, text: &str) -> ReadResult<Labels> {
        let labels = match (by_square(text), self) {
            (Some(labels), _) => labels?,
            (None, Self::Lines) => numbered(text.lines()),
            (None, Self::Sheet) => numbered(under_header(&only_column(text)?)?),
        };
        if labels.is_empty() {
            let message = "the file has no words; write a line for each square";
            return Err(Diagnostic::general(message));
        }
        Ok(labels)
    }
}

type Labels = BTreeMap<u32, String>;

/// The words of a table headed Square and Word, if `text` is one.
fn by_square(text: &str) -> Option<ReadResult<Labels>> {
    delimiters(text).find_map(|delimiter| {
        let mut rows = rows(text, delimiter);
        let columns = rows
            .by_ref()
            .take(HEADER_SEARCH)
            .find_map(|row| LabelColumns::of(&row))?;
        let mut builder = SpecBuilder::default();
        let read = rows.try_for_each(|row| {
            row.refuse_open_quote(delimiter)?;
            columns.read(&row, &mut builder)
        });
        Some(read.map(|()| builder.labels))
    })
}

fn numbered(words: impl IntoIterator<Item = impl AsRef<str>>) -> Labels {
    let words = words
        .into_iter()
        .map(|word| word.as_ref().trim().to_owned());
    (1..).zip(words).filter(|(_, w)| !w.is_empty()).collect()
}

/// `cells` without a header. One below the top may follow a title, or be a word like any other.
fn under_header(cells: &[String]) -> ReadResult<&[String]> {
    const TITLE_ROWS: usize = 5;
    let mut top = cells.iter().take(TITLE_ROWS + 1);
    match top.position(|cell| heads_words(cell)) {
        None => Ok(cells),
        Some(0) => Ok(&cells[1..]),
        Some(row) => Err(Diagnostic::general(format!(
            "{} in row {} could be a header or a word; \
             remove the rows above it, or add a first row `Word`",
            quoted(&cells[row]),
            row + 1
        ))),
    }
}

/// The cells of a sheet of one column, with the empty ones, which are squares too.
fn only_column(text: &str) -> ReadResult<Vec<String>> {
    // A spreadsheet quotes only the delimiter that it uses, so a mark that neither ends a row nor
    // is in them all is part of the words.
    let delimiter = delimiters(text).find(|&mark| {
        let mut lines = text.lines().filter(|line| !line.is_empty());
        let mark = char::from(mark);
        lines.clone().any(|line| line.ends_with(mark)) || lines.all(|line| line.contains(mark))
    });
    let delimiter = delimiter.unwrap_or(b'\t');
    let (mut cells, mut end) = (Vec::new(), 0);
    for row in rows(text, delimiter) {
        let empty_rows = text[end..row.at].matches('\n').count() - usize::from(end > 0);
        cells.extend(std::iter::repeat_n(String::new(), empty_rows));
        end = row.at + row.raw.len();
        if row.at == 0 && row.raw.starts_with("sep=") {
            continue;
        } else if row.cells.iter().skip(1).any(|cell| !cell.is_empty()) {
            let message = "there is more than one column; \
                keep only the words, or head two of the columns Square and Word";
            return refuse(row.at, message);
        }
        row.refuse_open_quote(delimiter)?;
        cells.push(row.text(0).to_owned());
    }
    Ok(cells)
}
