//! Headers and actions in other languages, which the catalogs' `read-` entries turn into English.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::number::ascii_digits;
use crate::formatting::folded;

/// For each language but English, its entries without their `read-`, and what each lists.
const VOCABULARIES: &[&[(&str, &str)]] = include!(concat!(env!("OUT_DIR"), "/vocabularies.rs"));
/// No header or action has more bytes, and longer text need not be looked up.
const LONGEST: usize = 160;
/// The order in which English has the terms of an action. A number goes before them.
const TERMS: [&str; 9] = [
    "forward", "back", "to", "start", "miss", "again", "turn", "square", "die",
];

type Glossary = BTreeMap<Vec<String>, String>;

static HEADERS: LazyLock<Glossary> = LazyLock::new(|| {
    let entries = VOCABULARIES.iter().copied().flatten();
    let headers = entries.filter(|(entry, _)| !entry.starts_with("do-") && *entry != "numbers");
    headers
        .flat_map(|(entry, list)| meanings(list.split(','), entry))
        .collect()
});

static ACTIONS: LazyLock<Vec<Glossary>> = LazyLock::new(|| {
    let glossary = |entries: &&[(&str, &str)]| {
        let mut glossary = Glossary::new();
        for &(entry, list) in *entries {
            if let Some(term) = entry.strip_prefix("do-") {
                glossary.extend(meanings(list.split(','), term));
            } else if entry == "numbers" {
                for (number, names) in (1..).zip(list.split(',')) {
                    glossary.extend(meanings(names.split('/'), &u32::to_string(&number)));
                }
            }
        }
        glossary
    };
    VOCABULARIES.iter().map(glossary).collect()
});

fn meanings<'a>(phrases: impl Iterator<Item = &'a str>, meaning: &str) -> Glossary {
    phrases
        .map(|phrase| (words(phrase), meaning.to_owned()))
        .collect()
}

fn words(text: &str) -> Vec<String> {
    let text = folded(&ascii_digits(text));
    let words = text.split(|c: char| c.is_whitespace() || "!¡.,:'’-_।".contains(c));
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// The English for a whole cell such as `Ir a`, or else the cell itself.
pub fn header(cell: &str) -> &str {
    let is_short = cell.len() <= LONGEST && cell.contains(char::is_alphabetic);
    let found = is_short.then(|| HEADERS.get(&words(cell)));
    found.flatten().map_or(cell, String::as_str)
}

/// Whether `cell` is a header that English would not spell so.
pub fn is_header(cell: &str) -> bool {
    header(cell) != cell && !super::vocabulary::is_english(cell)
}

/// `text` as an action in English words, for each language that knows every word of it.
pub fn actions(text: &str) -> impl Iterator<Item = String> {
    // A sign would be lost with the hyphens.
    let is_signed = text
        .split('-')
        .skip(1)
        .any(|rest| rest.starts_with(char::is_numeric));
    let words = if text.len() <= LONGEST && !is_signed {
        words(text)
    } else {
        Vec::new()
    };
    ACTIONS
        .iter()
        .filter_map(move |glossary| action(&words, glossary))
}

fn action(mut words: &[String], glossary: &Glossary) -> Option<String> {
    let (mut terms, mut numbers) = (Vec::new(), Vec::new());
    while let [first, ..] = words {
        let known = |length| Some((length, glossary.get(&words[..length])?));
        let digits = first.parse::<u32>().ok().map(|_| (1, first));
        let (length, term) = (1..=words.len()).rev().find_map(known).or(digits)?;
        words = &words[length..];
        match term.parse::<u32>() {
            // `Casilla 3` is a place, and `3 casillas` a distance.
            Ok(_) if terms.contains(&"square") => return None,
            Ok(_) => numbers.push(term.as_str()),
            Err(_) => terms.push(term.as_str()),
        }
    }
    let has = |term: &&str| terms.contains(term);
    // As in "one more time".
    if has(&"again") {
        numbers.retain(|&number| number != "1");
    }
    let is_idle = |term: &str| has(&"start") && ["back", "to", "square"].contains(&term);
    let mut english = Vec::from_iter(TERMS.into_iter().filter(|term| has(term) && !is_idle(term)));
    english.splice(..0, numbers);
    Some(english.join(" "))
}
