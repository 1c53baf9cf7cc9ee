//! What a square can do to a piece, other than be the start of a snake or a ladder.

use std::fmt;
use std::str::FromStr;

use super::{Jump, ParseError};

/// The most turns that a square can make a piece miss.
pub(crate) const MAX_MISSED: u32 = 9;

/// What a square does to a piece that lands on it. It displays as in a board file, and also reads
/// as people write it: `Miss a turn`, `Go back 3 spaces`, `+3`.
///
/// ```
/// use ladders::{Action, Game, Match, Spec};
///
/// let mut spec = Spec::new(30);
/// spec.actions = vec![(4, "miss 1".parse()?), (5, Action::Forward(3))];
/// let mut play = Match::new(&Game::new(spec)?, 2)?;
/// play.roll(&[4])?;
/// let second = play.roll(&[5])?;
/// assert_eq!((second.square, &second.skipped[..]), (8, &[0][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// A jump of this many squares up.
    Forward(u32),
    /// A jump of this many squares down. One to below square 1 is [`Self::Start`].
    Back(u32),
    /// The piece is put on the start.
    Start,
    /// The roll earns another, if it has not already.
    Again,
    /// The turn ends, and this many of the piece's turns, 1 to 9, pass with no roll.
    Miss(u32),
}

impl Action {
    /// The jump that this action is, on `square`.
    pub(crate) fn jump_from(self, square: u32) -> Option<Jump> {
        match self {
            Self::Forward(count) => Some(Jump::new(square, square.saturating_add(count))),
            Self::Back(count) if count < square => Some(Jump::new(square, square - count)),
            _ => None,
        }
    }

    pub(super) fn has_valid_count(self) -> bool {
        match self {
            Self::Forward(count) | Self::Back(count) => count > 0,
            Self::Miss(turns) => (1..=MAX_MISSED).contains(&turns),
            Self::Start | Self::Again => true,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Forward(count) => format!("forward {count}"),
            Self::Back(count) => format!("back {count}"),
            Self::Start => "start".to_owned(),
            Self::Again => "again".to_owned(),
            Self::Miss(turns) => format!("miss {turns}"),
        })
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_words(text).ok_or_else(|| {
            let fix = "write `forward 3`, `back 3`, `back to start`, `roll again` or `miss 1 turn`";
            ParseError::new(text, format!("is not an action; {fix}"))
        })
    }
}

impl Action {
    /// Whether `label` is an order to the player. `Start` or `+3` alone is only a word or a sum.
    pub(super) fn is_ordered_by(label: &str) -> bool {
        Self::from_words(label).is_some()
            && label.split_whitespace().nth(1).is_some()
            && label.contains(char::is_alphabetic)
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
            | "next" | "die" | "dice" | "by" => return None,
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
