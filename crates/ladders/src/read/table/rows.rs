//! Splits a sheet's text into rows of cells.

use crate::read::lines::uncommented;
use crate::read::number;
use crate::read::remark::{ReadResult, refuse};

/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;

pub struct SheetRow<'a> {
    /// Its byte offset in the text.
    pub at: usize,
    pub raw: &'a str,
    /// Trimmed. A row wider than any sheet has none.
    pub cells: Vec<String>,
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

    pub fn has_number(&self, column: usize) -> bool {
        number::is_whole(self.value(column))
    }

    /// `#` alone in the first cell heads a column of numbers.
    pub fn is_comment(&self) -> bool {
        let heads_numbers = self.cells.len() > 2 && self.cells[0] == "#";
        uncommented(self.raw).is_empty() && !heads_numbers
    }

    /// A quote left open makes one cell of the rows below it, and their jumps would be lost.
    pub fn refuse_open_quote(&self, delimiter: u8) -> ReadResult {
        let delimiter = char::from(delimiter);
        let is_number = |cell: &&str| number::is_whole(cell.trim_matches('"'));
        let holds_jump = |line: &str| line.split(delimiter).filter(is_number).count() > 1;
        let is_odd = self.raw.matches('"').count() % 2 == 1;
        let holds_rows = |cell: &String| {
            is_odd && cell.contains('\n') || cell.lines().skip(usize::from(!is_odd)).any(holds_jump)
        };
        if self.cells.iter().any(holds_rows) {
            return refuse(self.at, "a quote here is not closed; add the closing `\"`");
        }
        Ok(())
    }
}

/// The delimiters to try, beginning with any that Excel's `sep=` line declares.
pub fn delimiters(text: &str) -> impl Iterator<Item = u8> {
    let declared = text.trim_start_matches('"').strip_prefix("sep=");
    let declared = declared.and_then(|rest| rest.bytes().next().filter(u8::is_ascii_punctuation));
    let candidates = declared.into_iter().chain(*b",;\t|");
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
        let cells = record.iter().filter(|_| record.len() <= MAX_COLUMNS);
        let row = || SheetRow {
            at: end - raw.len(),
            raw: raw.trim_end(),
            cells: cells.map(trimmed).collect(),
        };
        Some((!record.as_slice().trim().is_empty()).then(row))
    });
    rows.flatten()
}

fn trimmed(cell: &str) -> String {
    // The parser takes a quote after a space as text.
    let quoted = cell
        .trim()
        .strip_prefix('"')
        .filter(|_| cell.starts_with(' '));
    let inside = quoted.and_then(|rest| rest.strip_suffix('"'));
    inside.unwrap_or(cell).trim().to_owned()
}
