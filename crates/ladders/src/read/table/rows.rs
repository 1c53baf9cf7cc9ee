//! Splits a sheet's text into rows of cells.

use std::borrow::Cow;

use crate::read::builder::SpecBuilder;
use crate::read::lines::uncommented;
use crate::read::number;
use crate::read::remark::{ReadResult, refuse};

/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;

pub struct SheetRow<'a> {
    /// Its byte offset in the text.
    pub at: usize,
    pub raw: Cow<'a, str>,
    /// Trimmed. A row wider than any sheet has none.
    pub cells: Vec<String>,
    delimiter: char,
    has_open_quote: bool,
}

impl SheetRow<'_> {
    /// A cell as it stands. Past the last it is empty.
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// A cell without its comment. A number too wide for its column is copied as `###`.
    pub fn value(&self, column: usize) -> &str {
        let text = self.text(column);
        if text.starts_with('#') {
            text
        } else {
            uncommented(text)
        }
    }

    /// Whether a cell is empty, or is how a program writes that.
    pub fn is_blank(&self, column: usize) -> bool {
        let blanks = ["", "-", "na", "n/a", "nan", "null", "none"];
        blanks.contains(&&*self.value(column).to_ascii_lowercase())
    }

    /// The cells that are not empty, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        let cells = self.cells.iter().map(String::as_str).enumerate();
        cells.filter(|(_, cell)| !cell.is_empty())
    }

    pub fn has_number(&self, column: usize) -> bool {
        number::is_whole(self.value(column))
    }

    /// `#` alone in the first cell heads a column of numbers.
    pub fn is_comment(&self) -> bool {
        let heads_numbers = self.cells.len() > 2 && self.cells[0] == "#";
        uncommented(&self.raw).is_empty() && !heads_numbers
    }

    /// A stray quote makes one cell of the rows below it, up to the next quote.
    pub fn check_quotes(&self, builder: &mut SpecBuilder) -> ReadResult {
        if self.has_open_quote {
            return refuse(self.at, "a quote here is not closed; add the closing `\"`");
        }
        let is_full_row = |line: &str| line.split(self.delimiter).count() == self.cells.len();
        if self.cells.len() > 1 && self.raw.contains('\n') && self.raw.lines().all(is_full_row) {
            let warning =
                "quotes make one row of this line and the next; if they are two, remove the quotes";
            builder.warn(self.at, warning);
        }
        Ok(())
    }
}

/// The delimiters to try, beginning with any that Excel's `sep=` line declares.
pub fn delimiters(text: &str) -> impl Iterator<Item = u8> {
    let declared = text.trim_start_matches('"').strip_prefix("sep=");
    let declared = declared.and_then(|rest| rest.bytes().next().filter(u8::is_ascii_punctuation));
    let candidates = declared.into_iter().chain(*b"\t,;|");
    candidates.filter(|&delimiter| text.contains(char::from(delimiter)))
}

/// The rows of `text` that are not blank.
pub fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = SheetRow<'_>> {
    let mut format = csv::ReaderBuilder::new();
    format
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    let mut reader = format.from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let rows = std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        // A flexible reader of text in memory has no way to fail.
        reader.read_record(&mut record).ok().filter(|&more| more)?;
        let end = reader.position().byte() as usize;
        let raw = text[start..end].trim_start_matches('\n');
        let row = || new_row(end - raw.len(), raw, &record, delimiter.into());
        Some((!record.as_slice().trim().is_empty()).then(row))
    });
    rows.flatten()
}

/// Compares the parser's `fields` with the text, since it drops any quote without complaint.
fn new_row<'a>(
    at: usize,
    raw: &'a str,
    fields: &csv::StringRecord,
    delimiter: char,
) -> SheetRow<'a> {
    let (mut rest, mut cells, mut has_open_quote) = (raw, Vec::new(), false);
    for field in fields.iter().filter(|_| fields.len() <= MAX_COLUMNS) {
        let mut cell = field;
        if let Some(inside) = rest.strip_prefix('"') {
            let after_text = inside.strip_prefix(&field.trim_end().replace('"', "\"\""));
            match after_text.and_then(|after| after.trim_start().strip_prefix('"')) {
                Some(after_quote) => rest = after_quote,
                None if field.trim_end().contains([delimiter, '\n']) => has_open_quote = true,
                // A spreadsheet copies `"Hi," she said` as it stands.
                None => cell = rest.split(delimiter).next().unwrap_or_default(),
            }
        }
        rest = rest.split_once(delimiter).unwrap_or_default().1;
        cells.push(cleaned(cell));
    }
    let raw = raw.trim_end().into();
    SheetRow {
        at,
        raw,
        cells,
        delimiter,
        has_open_quote,
    }
}

fn cleaned(cell: &str) -> String {
    // The parser takes a quote after a space as text.
    let quoted = cell
        .trim()
        .strip_prefix('"')
        .filter(|_| cell.starts_with(' '));
    let inside = quoted.and_then(|rest| rest.strip_suffix('"'));
    // A vertical tab is a line break that keeps the row on one line of the file.
    inside.unwrap_or(cell).trim().replace('\u{b}', "\n")
}
