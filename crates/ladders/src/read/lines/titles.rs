//! Tells a title, which is passed over, from a mistyped jump or a header that is not understood.

use crate::read::number;
use crate::read::vocabulary::{End, JumpKind, Phrase, mentions_kind, singular, words};

/// Words that head columns of something other than a jump's two ends.
const OTHER_COLUMNS: &[&str] = &[
    "move", "step", "length", "distance", "change", "shift", "gain", "x", "y", "row", "col",
    "column", "id", "index", "value", "effect", "roll", "count", "word", "label", "answer",
];

pub fn is_offset(word: &str) -> bool {
    ["offset", "delta", "coord"]
        .iter()
        .any(|start| word.starts_with(start))
}

/// Whether `line` is words, and neither a jump nor the remains of a nested file.
pub fn is_plain_title(line: &str) -> bool {
    line.contains(char::is_alphabetic) && !line.contains(['{', '[', '<']) && !could_be_jump(line)
}

/// Whether `line` has two numbers besides any date, or one and hardly a word.
pub fn could_be_jump(line: &str) -> bool {
    let is_year = |digits: &str| digits.len() == 4 && digits.starts_with("20");
    let has_year = |word: &str| word.split(|c: char| !c.is_ascii_digit()).any(is_year);
    let is_dated = has_year(line);
    let is_date = |word: &&str| has_year(word) || is_dated && word.contains(':');
    let numbers = line
        .split(' ')
        .filter(|word| !is_date(word))
        .map(number::count);
    let is_prose = |word: String| JumpKind::marked(&word).is_none() && word.len() > 3;
    numbers.sum::<usize>() > 1 || number::count(line) > 0 && !words(line).any(is_prose)
}

/// The two cells of a header such as `Van;Naar`, in which no known word says anything but that the
/// first is a start or the second an end.
pub fn foreign_header(title: &str) -> Option<[&str; 2]> {
    let cells = title
        .split([',', ';', '\t', '|'])
        .map(|c| c.trim_matches([' ', '"']));
    let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
    let [from, to] = cells[..] else {
        return None;
    };
    let could_be = |cell: &str, end: End| match Phrase::of(cell).and_then(|phrase| phrase.end()) {
        Some(named) => named == end,
        None => !mentions_kind(cell) && !words(cell).any(|w| names_column(&w) || is_offset(&w)),
    };
    let fits = number::count(title) == 0 && could_be(from, End::From) && could_be(to, End::To);
    fits.then_some([from, to])
}

fn names_column(word: &str) -> bool {
    let phrase = Phrase::of(word).unwrap_or_default();
    OTHER_COLUMNS.contains(&singular(word)) || phrase.names_square || phrase.end().is_some()
}

/// Whether `title` has cells like those of `row`, or the words of a header.
pub fn could_head(title: &str, row: &str) -> bool {
    let cells = |mark| title.split(mark).filter(|c| !c.trim().is_empty()).count();
    let splits_alike = |mark: char| row.contains(mark) && cells(mark) > 1;
    let is_terse = number::count(title) == 0 && words(title).count() <= number::count(row).max(2);
    [',', ';', '\t', '|'].into_iter().any(splits_alike)
        || is_terse && words(title).any(|word| names_column(&word))
        || words(title).any(|word| is_offset(&word))
}
