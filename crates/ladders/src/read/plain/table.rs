//! A spreadsheet's CSV with a header. Its other rows are read as [`Lines`].

use std::collections::BTreeMap;

use super::header::{self, Header};
use super::label_columns::LabelColumns;
use super::lines::Lines;
use super::{pairs, uncommented};
use crate::read::draft::Draft;
use crate::read::number;
use crate::read::remark::{Flaw, Reading};
use crate::read::words::Key;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// A header is looked for in this many rows that are not blank or comments.
const HEADER_SEARCH: usize = 200;
/// Enough for one on each printed page of the largest board.
const MAX_HEADERS: usize = 500;
/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;

struct Row<'a> {
    at: usize,
    raw: &'a str,
    /// Trimmed. A row wider than any sheet has none.
    cells: Vec<String>,
}

impl Row<'_> {
    /// `#` alone in the first cell heads a column of numbers.
    fn is_comment(&self) -> bool {
        let heads_numbers = self.cells.len() > 2 && self.cells[0] == "#";
        uncommented(self.raw).is_empty() && !heads_numbers
    }

    /// Whether this is `Squares,30`, with the word where a square belongs.
    fn gives_size(&self, header: &Header) -> bool {
        let key = self
            .cells
            .first()
            .filter(|cell| number::count(cell) == 0 && !header.is_spare(0));
        matches!(
            key.and_then(|cell| Key::named(cell)),
            Some(Key::Squares | Key::Rows | Key::Columns)
        )
    }
}

/// The delimiter by which `text` has a header with rows under it.
pub fn delimiter(text: &str) -> Option<u8> {
    let declared = text.trim_start_matches('"').strip_prefix("sep=");
    let declared = declared.and_then(|rest| rest.bytes().next().filter(u8::is_ascii_punctuation));
    let mut candidates = declared.into_iter().chain(DELIMITERS);
    candidates.find(|&delimiter| {
        let rows = rows(text, delimiter).filter(|row| !row.is_comment());
        let mut rows = rows.take(HEADER_SEARCH);
        text.contains(char::from(delimiter))
            && rows.any(|row| header::is_header(&row.cells))
            && rows.any(|row| row.cells.len() > 1 && !header::is_header(&row.cells))
    })
}

pub fn read(text: &str, delimiter: u8, lines: &mut Lines) -> Reading {
    let mut header: Option<Header> = None;
    let (mut band, mut headers) = (Vec::new(), 0);
    lines.before_header = true;
    for row in rows(text, delimiter) {
        let Row { at, raw, cells } = &row;
        refuse_open_quote(&row, delimiter)?;
        let fitting = header
            .as_ref()
            .filter(|header| header.fits(cells) && !row.gives_size(header));
        if row.is_comment() {
            // The `#` may be only how a spare cell begins.
            if fitting.is_some_and(|header| header.is_spare(0)) && !raw.starts_with("# ") {
                let warning = "this row begins with `#`, so it is passed over as a comment";
                lines.draft.warnings.push(Flaw::at(*at, warning));
            }
        } else if let Some(header) = fitting {
            header.read(cells, lines.kind, *at, &mut lines.draft)?;
        } else if header::is_header(cells) {
            headers += 1;
            if headers > MAX_HEADERS {
                let message = format!("there are over {MAX_HEADERS} headers; keep only the first");
                return Err(Flaw::at(*at, message));
            }
            let mut next = Header::new(cells, &std::mem::take(&mut band), *at)?;
            let below = rows(&text[*at..], delimiter)
                .skip(1)
                .filter(|row| !row.is_comment());
            next.find_kinds(
                below
                    .map(|row| row.cells)
                    .take_while(|cells| !header::is_header(cells)),
            );
            if header.is_none() {
                let warnings = next.warnings().map(|warning| Flaw::at(*at, warning));
                lines.draft.warnings.extend(warnings);
            }
            lines.before_header = false;
            header = Some(next);
        } else if let Some(kinds) = header::band(cells) {
            band = kinds;
        } else if let Some(header) = &header {
            other_row(&row, header, lines)?;
        } else {
            lines.read(raw, *at)?;
        }
    }
    Ok(())
}

/// The words of a table headed Square and Word, if `text` is one. Other columns are ignored.
pub fn labels(text: &str) -> Option<Reading<BTreeMap<u32, String>>> {
    DELIMITERS.into_iter().find_map(|delimiter| {
        let mut rows = rows(text, delimiter);
        let columns = rows
            .by_ref()
            .take(HEADER_SEARCH)
            .find_map(|row| LabelColumns::among(&row.cells))?;
        let mut draft = Draft::new();
        let read = rows.try_for_each(|row| {
            refuse_open_quote(&row, delimiter)?;
            columns.read(&row.cells, row.at, &mut draft)
        });
        Some(read.map(|()| draft.spec.labels))
    })
}

/// A row under `header` with no number in the ends' columns.
fn other_row(row: &Row, header: &Header, lines: &mut Lines) -> Reading {
    let Row { at, raw, cells } = row;
    if lines.read_if_no_jump(raw, *at)? {
        return Ok(());
    }
    if cells.is_empty() || header.has_no_ends(cells) && pairs::read(raw, *at, None).is_ok() {
        return Err(Flaw::at(
            *at,
            "this row does not line up with the header; move its numbers under their columns",
        ));
    }
    header.read(cells, lines.kind, *at, &mut lines.draft)?;
    // Rows not yet filled in often have their number, and a formula's 0.
    if cells[1..]
        .iter()
        .any(|cell| number::whole(cell, *at).is_ok_and(|value| value > 0))
    {
        let warning = "this row has a number but no start or end, so it is passed over";
        lines.draft.warnings.push(Flaw::at(*at, warning));
    }
    Ok(())
}

/// A quote left open makes one cell of the rows below it, and their jumps would be lost.
fn refuse_open_quote(row: &Row, delimiter: u8) -> Reading {
    let holds_jump = |line: &str| {
        let cells = line.split(char::from(delimiter));
        cells
            .filter(|cell| number::is_whole(cell.trim_matches('"')))
            .count()
            > 1
    };
    let is_odd = row.raw.matches('"').count() % 2 == 1;
    let swallows = |cell: &String| {
        // A row of words has no jump to show for itself, only its delimiter.
        let runs_on = is_odd
            && cell
                .lines()
                .skip(1)
                .any(|line| line.contains(char::from(delimiter)));
        runs_on || cell.lines().skip(usize::from(!is_odd)).any(holds_jump)
    };
    match row.cells.iter().any(swallows) {
        true => Err(Flaw::at(
            row.at,
            "a quote here is not closed; add the closing `\"`",
        )),
        false => Ok(()),
    }
}

/// The rows of `text` that are not blank.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row<'_>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut record = csv::ByteRecord::new();
    std::iter::from_fn(move || {
        loop {
            let start = reader.position().byte() as usize;
            // A flexible reader of bytes in memory has no way to fail.
            if !reader.read_byte_record(&mut record).ok()? {
                return None;
            } else if record.as_slice().trim_ascii().is_empty() {
                continue;
            }
            let end = reader.position().byte() as usize;
            let raw = text[start..end].trim_start_matches('\n');
            let cells = record.iter().take(if record.len() > MAX_COLUMNS {
                0
            } else {
                MAX_COLUMNS
            });
            return Some(Row {
                at: end - raw.len(),
                raw: raw.trim_end(),
                cells: cells.map(trimmed).collect(),
            });
        }
    })
}

fn trimmed(cell: &[u8]) -> String {
    let text = String::from_utf8_lossy(cell);
    // The parser takes a quote after a space as text.
    let inside = text
        .trim()
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside
        .filter(|_| text.starts_with(' '))
        .unwrap_or(&text)
        .trim()
        .to_owned()
}
