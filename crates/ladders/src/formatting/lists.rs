//! Lists and clauses as prose.

use std::fmt::Display;

use crate::Message;

/// The most items of a list in a sentence.
pub const MOST_LISTED: usize = 12;

/// `1, 2 and 3`, in English. A long list ends in a count of the rest.
pub fn listed(items: &[impl Display]) -> String {
    Message::all_of(items.iter().map(ToString::to_string), MOST_LISTED).to_string()
}

/// The items with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let words: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    words.join(separator)
}

/// A clause, such as an error's message, with a capital and a full stop.
pub fn sentence(clause: &str) -> String {
    crate::Language::default().sentence(clause)
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_of_every_length() {
        let lists = [0, 1, 2, 3, 5].map(|n| Message::any_of(1..=n, 3).to_string());
        assert_eq!(lists, ["", "1", "1 or 2", "1, 2 or 3", "1, 2, 3 or 2 more"]);
        assert_eq!(
            listed(&Message::runs(&[1, 2, 7, 8, 9], 3)),
            "1, 2 and 7 to 9"
        );
    }
}
