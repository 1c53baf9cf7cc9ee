//! A list of students.

use std::cmp::Reverse;

use super::builder::SpecBuilder;
use super::decode;
use super::remark::{Diagnostic, ReadError, Remark};
use super::table::rows::{SheetRow, delimiters, rows};

/// A cell with no other words heads the column of names.
const HEADER_WORDS: &str = "name names student students pupil pupils surname username user login \
                            id number email e mail address first last full family given s";
/// The header is looked for this far down, since a title may come first.
const HEADER_ROWS: usize = 10;
/// No text has this delimiter, so it leaves each line whole.
const WHOLE_LINES: u8 = 0;

/// The names in a file, and what to tell the user about it. Each is a line or, if the file
/// `is_sheet` or has tabs, a cell under a header such as `Name`, or else in the first column.
///
/// # Errors
///
/// If the file is empty, is not text, or leaves a quote open.
pub fn roster(bytes: &[u8], is_sheet: bool) -> Result<(Vec<String>, Vec<Remark>), ReadError> {
    let (text, guess) = decode::text(bytes, decode::any, "a name on each line")?;
    // The delimiter is the one that splits the most rows, for a name may hold another.
    let split_rows = |&mark: &u8| rows(&text, mark).filter(|row| row.cells.len() > 1).count();
    let marks = delimiters(&text).filter(|&mark| is_sheet || mark == b'\t');
    let delimiter = marks.min_by_key(|mark| Reverse(split_rows(mark)));
    let mut rows: Vec<_> = rows(&text, delimiter.unwrap_or(WHOLE_LINES)).collect();
    rows.retain(|row| !row.text(0).starts_with("sep="));

    let mut notes = SpecBuilder::default();
    let quotes = rows.iter().try_for_each(|row| row.check_quotes(&mut notes));
    quotes.map_err(|fault| ReadError::new(&text, [fault]))?;
    let mut top = rows.iter().take(HEADER_ROWS).enumerate();
    let header = top.find_map(|(index, row)| Some((index + 1, headed_column(row)?)));
    let leftmost = || {
        rows.iter()
            .filter_map(|row| Some(row.filled().next()?.0))
            .min()
    };
    let (skipped, column) = header.unwrap_or_else(|| (0, leftmost().unwrap_or(0)));
    if skipped > 1 {
        let note = "this is taken for the header, and the lines above it are left out";
        notes.warn(rows[skipped - 1].at, note);
    }
    let (named, nameless): (Vec<_>, Vec<_>) =
        (rows[skipped..].iter()).partition(|row| !row.text(column).is_empty());
    let left_out =
        |row: &&SheetRow<'_>| Diagnostic::at(row.at, "this row has no name, and is left out");
    let notes = guess.into_iter().chain(notes.warnings);
    let notes = Remark::list(&text, notes.chain(nameless.first().map(left_out)));
    let names = named.iter().map(|row| row.text(column).to_owned());
    Ok((names.collect(), notes))
}

fn headed_column(row: &SheetRow<'_>) -> Option<usize> {
    let is_known = |word: &str| HEADER_WORDS.split(' ').any(|known| known == word);
    let is_header = |cell: &str| {
        let cell = cell.to_lowercase();
        let mut words = cell.split(|c: char| !c.is_alphanumeric());
        cell.matches(char::is_alphabetic).count() > 1
            && words.all(|word| word.is_empty() || is_known(word))
    };
    let found = row.filled().find(|(_, cell)| is_header(cell));
    found.map(|(column, _)| column)
}

#[cfg(test)]
mod tests {
    use super::roster;

    #[test]
    fn the_names_are_found_in_any_shape_of_file() {
        for (text, is_sheet, notes) in [
            ("Lee, Ann\n\n Bo \n", false, 0),
            ("Student's name:\nLee, Ann\nBo", false, 0),
            ("Name\tMark\nLee, Ann\t1\nBo\t2", false, 0),
            ("sep=;\nLee, Ann;1\nBo;2", true, 0),
            (",Name\n0,\"Lee, Ann\"\n1,Bo", true, 0),
            (",\"Lee, Ann\"\n,Bo", true, 0),
            (
                "Lab 3,\n,\nFull name,Mark\n\"Lee, Ann\",1\nBo,2\n,3",
                true,
                2,
            ),
        ] {
            let (names, told) = roster(text.as_bytes(), is_sheet).unwrap();
            assert_eq!(names, ["Lee, Ann", "Bo"], "{text}");
            assert_eq!(told.len(), notes, "{text}");
        }
        assert_eq!(roster(b"Ann Student", false).unwrap().0, ["Ann Student"]);
        assert!(roster(b"\"Lee, Ann\nBo", true).is_err());
    }
}
