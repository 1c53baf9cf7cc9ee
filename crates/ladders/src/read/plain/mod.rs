//! Files of lines: pairs of squares, headings, and spreadsheets' tables.
//!
//! Any text parses as lines, so the care here goes into refusing. Every number is either read or
//! stands in a spare column or a title.

mod header;
pub mod label_columns;
mod lines;
mod lookalikes;
pub mod pairs;
mod settings;
pub mod table;
mod titles;

use super::draft::{Draft, EXAMPLE};
use super::remark::{Flaw, Reading};
use lines::Lines;

pub fn read(text: &str) -> Reading<Draft> {
    let mut lines = Lines::new();
    match table::delimiter(text) {
        Some(delimiter) => table::read(text, delimiter, &mut lines)?,
        None => {
            let mut at = 0;
            for line in text.split_inclusive('\n') {
                lines.read(line.trim_end(), at)?;
                at += line.len();
            }
            lookalikes::refuse_counts(&lines.draft.jumps)?;
        }
    }
    lookalikes::refuse_row_per_square(&lines.draft.jumps)?;
    lines.finish()
}

/// What a spreadsheet shows for a formula that failed.
const CELL_ERRORS: [&str; 7] = [
    "#REF!", "#N/A", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#ERROR!",
];

/// `line` up to any comment. The `#` of `Snake #1` or `#REF!` begins none.
fn uncommented(line: &str) -> &str {
    let line = line.split("//").next().unwrap_or_default().trim_end();
    let (before, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
    let after_word =
        before.trim_end().ends_with(char::is_alphabetic) && !before.contains(char::is_numeric);
    let numbers = after_word && comment.chars().nth(1).is_some_and(char::is_numeric);
    match numbers || CELL_ERRORS.iter().any(|error| comment.starts_with(error)) {
        true => line,
        false => before.trim_end(),
    }
}

fn unknown_header(at: usize) -> Flaw {
    let message = format!("these columns do not name the two ends of a jump; {EXAMPLE}");
    Flaw::at(at, message)
}
