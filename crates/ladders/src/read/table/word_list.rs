//! A sheet of words with no column `Square`, in which each row is the next square.

use super::rows::{SheetRow, delimiters, rows};
use super::square_columns::{AttributeColumns, heads_words};
use super::unused::UnusedColumns;
use crate::read::builder::SpecBuilder;
use crate::read::remark::{Diagnostic, ReadResult, refuse};
use crate::text::quoted;

/// A header may be under this many rows of titles.
const TITLE_ROWS: u32 = 5;

/// Whether `text` begins with the header of a column of words, and perhaps their answers and actions.
pub fn is_headed(text: &str) -> bool {
    rows(text, delimiter(text)).next().is_some_and(|row| {
        let columns = AttributeColumns::of(&row);
        row.filled()
            .next()
            .is_some_and(|(_, name)| heads_words(name))
            && row.filled().all(|(column, _)| columns.uses(column))
    })
}

/// Reads the words in the first column. Others may stand beside it only under a header.
pub fn read(text: &str) -> ReadResult<SpecBuilder> {
    let (mut builder, mut unused) = (SpecBuilder::default(), UnusedColumns::default());
    let mut header: Option<(AttributeColumns, SheetRow)> = None;
    let (mut words, mut square, mut end) = (None, 0, 0);
    for row in rows(text, delimiter(text)) {
        row.check_quotes(&mut builder)?;
        // Empty rows are squares too.
        square += text[end..row.at].matches('\n').count() as u32 + u32::from(end == 0);
        end = row.at + row.raw.len();
        if row.at == 0 && row.raw.starts_with("sep=") {
            square = 0;
            continue;
        }
        let first_filled = row.filled().next().unzip().0.unwrap_or_default();
        let is_first = words.is_none();
        let column = *words.get_or_insert(first_filled);
        let word = row.text(column);
        if is_first && heads_words(word) {
            let columns = AttributeColumns::of(&row);
            unused.add_names(&row, |column| columns.uses(column));
            (header, square) = (Some((columns, row)), 0);
        } else if let Some((columns, names)) = &header {
            unused.add_cells(&row, &names.cells, |column| columns.uses(column))?;
            columns.read(&row, square, false, &mut builder)?;
        } else if row.filled().any(|(other, _)| other != column) {
            let message = "there is more than one column; \
                keep only the words, or head the columns Square and Word, or Question and Answer";
            return refuse(row.at, message);
        } else if heads_words(word) && square <= TITLE_ROWS + 1 {
            let fix = "remove the rows above it, or add a first row `Word`";
            let word = quoted(word);
            let message = format!("{word} in row {square} could be a header or a word; {fix}");
            return Err(Diagnostic::general(message));
        } else if !word.is_empty() {
            builder.add_label(square, word, row.at)?;
        }
    }
    builder.listed.extend(1..=square);
    unused.warn(&mut builder);
    Ok(builder)
}

/// A spreadsheet quotes only the delimiter that it uses, so a mark that neither ends a row nor is
/// in them all is part of the words.
fn delimiter(text: &str) -> u8 {
    let used = delimiters(text).find(|&mark| {
        rows(text, mark).all(|row| row.cells.len() > 1)
            || text.lines().any(|line| line.ends_with(char::from(mark)))
    });
    used.unwrap_or(b'\t')
}
