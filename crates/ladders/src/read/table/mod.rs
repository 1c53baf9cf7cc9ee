//! A spreadsheet's cells under a header. Its other rows go to a [`LineReader`].

mod header;
mod jump_columns;
pub mod label_columns;
pub mod rows;

use super::builder::SpecBuilder;
use super::lines::LineReader;
use super::remark::{ReadResult, refuse};
use super::{number, pairs};
use header::{Header, is_header};
use jump_columns::kinds_by_column;
use rows::{SheetRow, delimiters, rows};

/// A header is looked for in this many rows that are not blank or comments.
pub const HEADER_SEARCH: usize = 200;
/// Enough for one on each printed page of the largest board.
const MAX_HEADERS: usize = 500;

/// Reads `text` if some delimiter gives it a header with rows under it.
pub fn read(text: &str) -> Option<ReadResult<SpecBuilder>> {
    let delimiter = delimiters(text).find(|&delimiter| {
        let rows = rows(text, delimiter).filter(|row| !row.is_comment());
        let mut rows = rows.take(HEADER_SEARCH);
        rows.any(|row| is_header(&row)) && rows.any(|row| row.cells.len() > 1 && !is_header(&row))
    })?;
    Some(read_rows(text, delimiter))
}

fn read_rows(text: &str, delimiter: u8) -> ReadResult<SpecBuilder> {
    let mut lines = LineReader::default();
    let mut header: Option<Header> = None;
    let (mut kinds_above, mut headers) = (Vec::new(), 0);
    lines.before_header = true;
    for row in rows(text, delimiter) {
        row.refuse_open_quote(delimiter)?;
        let fitting = header.as_ref().filter(|header| header.fits(&row));
        if row.is_comment() {
            // The `#` may be only how a spare cell begins.
            if fitting.is_some_and(|header| header.is_spare(0)) && !row.raw.starts_with("# ") {
                let warning = "this row begins with `#`, so it is passed over as a comment";
                lines.builder.warn(row.at, warning);
            }
        } else if let Some(header) = fitting {
            header.read(&row, lines.kind, &mut lines.builder)?;
        } else if is_header(&row) {
            headers += 1;
            if headers > MAX_HEADERS {
                let message = format!("there are over {MAX_HEADERS} headers; keep only the first");
                return refuse(row.at, message);
            }
            let mut next = Header::new(&row, &std::mem::take(&mut kinds_above))?;
            let below = rows(&text[row.at..], delimiter).skip(1);
            let below = below.filter(|row| !row.is_comment());
            next.find_kind_column(below.take_while(|row| !is_header(row)));
            if std::mem::take(&mut lines.before_header) {
                next.warn_of_spare_columns(row.at, &mut lines.builder);
            }
            header = Some(next);
        } else if let Some(kinds) = kinds_by_column(&row) {
            kinds_above = kinds;
        } else if let Some(header) = &header {
            read_other_row(&row, header, &mut lines)?;
        } else {
            lines.read(row.raw, row.at)?;
        }
    }
    lines.finish()
}

/// Reads a row under `header` that has no number where a square belongs.
fn read_other_row(row: &SheetRow, header: &Header, lines: &mut LineReader) -> ReadResult {
    if lines.read_if_no_jump(row.raw, row.at)? {
        return Ok(());
    }
    let is_jump = || header.has_no_ends(row) && pairs::read(row.raw, row.at, None).is_ok();
    if row.cells.is_empty() || is_jump() {
        let message =
            "this row does not line up with the header; move its numbers under their columns";
        return refuse(row.at, message);
    }
    header.read(row, lines.kind, &mut lines.builder)?;
    // Rows not yet filled in often have their number, and a formula's 0.
    let is_positive = |cell: &String| number::whole(cell, row.at).is_ok_and(|value| value > 0);
    if row.cells[1..].iter().any(is_positive) {
        let warning = "this row has a number but no start or end, so it is passed over";
        lines.builder.warn(row.at, warning);
    }
    Ok(())
}
