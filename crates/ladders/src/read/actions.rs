//! Actions as people write them.

use std::str::FromStr;

use crate::{Action, ParseError};

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::in_any_language(text).ok_or_else(|| {
            let fix = "write `forward 3`, `back 3`, `back to start`, `roll again` or `miss 1 turn`";
            ParseError::new(text, format!("is not an action; {fix}"))
        })
    }
}

impl Action {
    /// Whether `label` is an order to the player. `Start` or `+3` alone is only a word or a sum.
    pub(crate) fn is_ordered_by(label: &str) -> bool {
        let words = label.split_whitespace().count();
        // An article and a noun, as in `la salida`, are only vocabulary.
        let is_sentence = words > 2 || label.contains(char::is_numeric);
        words > 1
            && label.contains(char::is_alphabetic)
            && (Self::from_words(label).is_some()
                || is_sentence && Self::in_any_language(label).is_some())
    }

    fn in_any_language(text: &str) -> Option<Self> {
        let translated =
            || super::foreign::actions(text).find_map(|english| Self::from_words(&english));
        Self::from_words(text).or_else(translated)
    }

    /// Every word must be known, so that `back to 3` is never taken for `back 3`.
    fn from_words(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let text = match (text.strip_prefix('+'), text.strip_prefix(['-', '−', '–'])) {
            (Some(count), _) => format!("forward {count}"),
            (_, Some(count)) => format!("back {count}"),
            _ => text,
        };
        let (mut terms, mut count) = (Vec::new(), None);
        for word in text.split_whitespace() {
            let word = word.trim_end_matches(['!', '.', ',']);
            let spelt = (1..).zip(NUMBERS).find(|&(_, name)| name == word);
            match word.parse().ok().or(spelt.map(|(number, _)| number)) {
                Some(number) if count.replace(number).is_some() => return None,
                // `Square 3` is a place, and `3 squares` a distance.
                Some(_) if terms.contains(&"square") => return None,
                Some(_) => {}
                None => terms.extend(term(word, terms.is_empty())),
            }
        }
        // A die is thrown again or missed, but is no distance.
        if count.is_none() && !terms.contains(&"back") {
            terms.retain(|&term| term != "die");
        }
        Some(match (&terms[..], count) {
            (["forward"] | ["forward", "square"], Some(count)) => Self::Forward(count),
            (["back"] | ["back", "square"], Some(count)) => Self::Back(count),
            (
                ["start"] | ["start", "again" | "over"] | ["to", "start"] | ["back", "to", "start"],
                None,
            ) => Self::Start,
            (["again"] | ["again", "turn"], None) => Self::Again,
            (["miss"] | ["miss" | "lose", "turn"], turns) => Self::Miss(turns.unwrap_or(1)),
            _ => return None,
        })
    }
}

const NUMBERS: [&str; 10] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];

/// The one term for all the synonyms of `word`, or none if it adds nothing. `Go` and `roll` are
/// verbs before any term, and a turn after one.
fn term(word: &str, is_first: bool) -> Option<&str> {
    Some(
        match word
            .strip_suffix('s')
            .filter(|_| word != "miss")
            .unwrap_or(word)
        {
            "go" | "roll" | "throw" | "spin" if is_first => return None,
            "" | "move" | "take" | "have" | "get" | "you" | "your" | "a" | "an" | "the"
            | "next" | "by" => return None,
            "die" | "dice" => "die",
            "forward" | "ahead" | "advance" | "on" => "forward",
            "back" | "backward" | "return" => "back",
            "start" | "restart" | "beginning" => "start",
            "again" | "another" | "extra" | "free" => "again",
            "lose" | "skip" | "wait" => "lose",
            "turn" | "go" | "goe" | "roll" | "throw" | "spin" | "round" => "turn",
            "square" | "space" | "place" | "step" => "square",
            _ => word,
        },
    )
}
