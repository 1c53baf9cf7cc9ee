//! The words for the squares, in a file of their own.

use std::collections::BTreeMap;

use super::decode::{self, Advice};
use super::plain::{label_columns, table};
use super::remark::{Flaw, ReadError, Reading};
use crate::text::quoted;

const ADVICE: Advice = Advice {
    for_workbook: "save it as CSV or plain text, with a line for each square",
    for_other: "give plain text, with a line for each square",
};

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
        let text = decode::text(bytes, &ADVICE).map_err(|flaw| ReadError::new("", [flaw]))?;
        self.read(&text)
            .map_err(|flaw| ReadError::new(&text, [flaw]))
    }

    fn read(self, text: &str) -> Reading<BTreeMap<u32, String>> {
        let labels = match (table::labels(text), self) {
            (Some(by_square), _) => by_square?,
            (None, Self::Lines) => numbered(text.lines()),
            (None, Self::Sheet) => numbered(under_header(&only_column(text)?)?),
        };
        if labels.is_empty() {
            return Err(Flaw::general(
                "the file has no words; write a line for each square",
            ));
        }
        Ok(labels)
    }
}

fn numbered(words: impl IntoIterator<Item = impl AsRef<str>>) -> BTreeMap<u32, String> {
    let labels = (1..).zip(
        words
            .into_iter()
            .map(|word| word.as_ref().trim().to_owned()),
    );
    labels.filter(|(_, word)| !word.is_empty()).collect()
}

/// `cells` without a header. One below the top may follow a title, or be a word like any other.
fn under_header(cells: &[String]) -> Reading<&[String]> {
    const TITLE_ROWS: usize = 5;
    let mut top = cells.iter().take(TITLE_ROWS + 1);
    match top.position(|cell| label_columns::heads_words(cell)) {
        None => Ok(cells),
        Some(0) => Ok(&cells[1..]),
        Some(row) => Err(Flaw::general(format!(
            "{} in row {} could be a header or a word; \
             remove the rows above it, or add a first row `Word`",
            quoted(&cells[row]),
            row + 1
        ))),
    }
}

/// The cells of a sheet of one column. A CSV parser would skip the empty rows, which are squares.
fn only_column(text: &str) -> Reading<Vec<String>> {
    // Excel may name its separator in a line of its own.
    let hint = text
        .split_once('\n')
        .filter(|(first, _)| first.starts_with("sep="));
    let mut rest = hint.map_or(text, |(_, rows)| rows);
    // A spreadsheet quotes only the separator that it uses, so one that is in some rows alone is
    // part of the words.
    let mut separators = vec![',', ';', '\t'];
    separators.retain(|&mark| {
        rest.lines()
            .all(|line| line.is_empty() || line.contains(mark))
    });
    let mut cells = Vec::new();
    while !rest.is_empty() {
        let at = text.len() - rest.len();
        let mut is_quoted = false;
        let row_end = rest.find(|character| {
            is_quoted ^= character == '"' && rest.starts_with('"');
            character == '\n' && !is_quoted
        });
        let (row, after) = rest.split_at(row_end.or_else(|| rest.find('\n')).unwrap_or(rest.len()));
        rest = after.strip_prefix('\n').unwrap_or(after);
        let row = row.trim_end_matches([',', ';', '\t', ' ']);
        let inside = row.strip_prefix('"').and_then(|row| row.strip_suffix('"'));
        cells.push(
            match inside.filter(|inside| !inside.replace("\"\"", "").contains('"')) {
                Some(inside) => inside.replace("\"\"", "\""),
                None if row.contains(&separators[..]) => {
                    let message = "there is more than one column; \
                    keep only the words, or head two of the columns Square and Word";
                    return Err(Flaw::at(at, message));
                }
                None => row.to_owned(),
            },
        );
    }
    Ok(cells)
}
