//! Lists and clauses as prose.

use std::fmt::Display;

/// `1, 2 and 3`. A long list ends in a count of the rest.
pub fn listed(items: &[impl Display]) -> String {
    const MOST_LISTED: usize = 12;
    listed_up_to(items, MOST_LISTED, "and")
}

/// The first `most` items, then a count of the rest: `1, 2 or 7 more`, if `conjunction` is `or`.
pub fn listed_up_to(items: &[impl Display], most: usize, conjunction: &str) -> String {
    match items {
        _ if items.len() > most => {
            let (shown, rest) = items.split_at(most);
            format!("{} {conjunction} {} more", joined(shown, ", "), rest.len())
        }
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", joined(rest, ", "))
        }
        _ => joined(items, ""),
    }
}

/// The items with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let words: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    words.join(separator)
}

/// Ascending numbers as the items of a list. At least `shortest` in a row make one: `91 to 99`.
pub fn runs(numbers: &[u32], shortest: usize) -> Vec<String> {
    let items = |run: &[u32]| match run {
        [first, .., last] if run.len() >= shortest => vec![format!("{first} to {last}")],
        _ => run.iter().map(u32::to_string).collect(),
    };
    let runs = numbers.chunk_by(|a, b| a + 1 == *b);
    runs.flat_map(items).collect()
}

/// A clause, such as an error's message, with a capital and a full stop.
pub fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    let stop = (!clause.ends_with(['.', '?', '!'])).then_some('.');
    capital.chain(letters).chain(stop).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_of_every_length() {
        let lists = [0, 1, 2, 3, 5].map(|n| listed_up_to(&[1, 2, 3, 4, 5][..n], 3, "or"));
        assert_eq!(lists, ["", "1", "1 or 2", "1, 2 or 3", "1, 2, 3 or 2 more"]);
        assert_eq!(listed(&runs(&[1, 2, 7, 8, 9], 3)), "1, 2 and 7 to 9");
    }
}
