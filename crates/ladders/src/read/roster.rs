//! A list of students.

use super::decode;
use super::remark::{ReadError, Remark};
use super::table::rows::{delimiters, rows};

/// A first row that ends in one of these words is a header.
const HEADER_WORDS: [&str; 9] = [
    "name", "names", "student", "students", "username", "login", "id", "email", "surname",
];

/// The names in a file, and what to tell the user about it. Each is a line or, if the file
/// `is_sheet`, the first cell of a row.
///
/// # Errors
///
/// If the file is empty or is not text.
pub fn roster(bytes: &[u8], is_sheet: bool) -> Result<(Vec<String>, Vec<Remark>), ReadError> {
    let (text, guess) = decode::text(bytes, decode::any, "a name on each line")?;
    let mut names: Vec<String> = if is_sheet {
        // The delimiter is the one that splits the most rows, for a name may hold another.
        let split_rows = |&mark: &u8| rows(&text, mark).filter(|row| row.cells.len() > 1).count();
        let delimiter = delimiters(&text).min_by_key(|mark| std::cmp::Reverse(split_rows(mark)));
        let rows = rows(&text, delimiter.unwrap_or(b','));
        rows.map(|row| row.text(0).to_owned()).collect()
    } else {
        text.lines().map(|line| line.trim().to_owned()).collect()
    };
    names.retain(|name| !name.is_empty() && !name.starts_with("sep="));
    let is_header = |name: &String| {
        let name = name.to_lowercase();
        let last = name.rsplit([' ', '_']).next();
        last.is_some_and(|word| HEADER_WORDS.contains(&word))
    };
    if names.first().is_some_and(is_header) {
        names.remove(0);
    }
    Ok((names, Remark::list(&text, guess)))
}
