//! The words that people use for the parts of a board.

use super::foreign;
use crate::Jump;

/// What a file says a jump is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum JumpKind {
    Snake,
    Ladder,
}

/// The name of one end of a jump. Each is declared next to the one that it goes with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    From,
    To,
    Head,
    Tail,
    Bottom,
    Top,
}

/// What a file can say of each square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    Label,
    Answer,
    Action,
}

/// What a word means in a header, a heading or a key.
#[derive(Clone, Copy, PartialEq)]
enum Term {
    Kind(JumpKind),
    /// The way that a kind leads.
    Way(JumpKind),
    End(End),
    Attribute(Attribute),
    Jump,
    Square,
    Type,
    Filler,
}

/// The readers know these words only by their terms, so a synonym goes here.
fn term(word: &str) -> Option<Term> {
    Some(match singular(word) {
        "snake" | "chute" | "slide" => Term::Kind(JumpKind::Snake),
        "ladder" => Term::Kind(JumpKind::Ladder),
        "down" | "back" => Term::Way(JumpKind::Snake),
        "up" | "climb" => Term::Way(JumpKind::Ladder),
        "from" | "start" | "starting" | "begin" | "source" | "src" | "origin" => {
            Term::End(End::From)
        }
        "to" | "end" | "ending" | "finish" | "destination" | "dest" | "dst" | "target" => {
            Term::End(End::To)
        }
        "head" | "mouth" => Term::End(End::Head),
        "tail" => Term::End(End::Tail),
        "bottom" | "foot" | "base" | "low" => Term::End(End::Bottom),
        "top" | "high" => Term::End(End::Top),
        "word" | "label" | "text" | "question" => Term::Attribute(Attribute::Label),
        "answer" => Term::Attribute(Attribute::Answer),
        "action" => Term::Attribute(Attribute::Action),
        "jump" => Term::Jump,
        "square" | "tile" | "cell" | "space" | "position" | "po" | "point" | "land" => Term::Square,
        "type" | "kind" => Term::Type,
        "" | "and" | "or" | "n" | "the" | "of" | "at" | "on" | "goe" | "go" | "lead" | "list"
        | "map" | "dict" | "pair" | "data" | "location" | "default" | "board" | "config"
        | "number" | "num" | "no" | "if" | "you" | "move" => Term::Filler,
        _ => return None,
    })
}

/// Whether the readers know `text` with no translation.
pub fn is_english(text: &str) -> bool {
    term(&normalized(text)).is_some()
}

impl JumpKind {
    /// What `jump` is by its direction.
    pub fn of(jump: Jump) -> Option<Self> {
        let snake = jump.is_snake().then_some(Self::Snake);
        snake.or(jump.is_ladder().then_some(Self::Ladder))
    }

    /// The kind that a word in lower case names.
    pub fn named(word: &str) -> Option<Self> {
        match term(word)? {
            Term::Kind(kind) => Some(kind),
            _ => None,
        }
    }

    /// The kind in a kind column, where an initial will do.
    pub fn marked(text: &str) -> Option<Self> {
        match normalized(foreign::header(text)).as_str() {
            "s" | "c" | "down" => Some(Self::Snake),
            "l" | "up" => Some(Self::Ladder),
            word => Self::named(word),
        }
    }

    /// The kind in a table's cell, which may also tell one jump from the next: `Snake 2`, `L1`.
    pub fn in_cell(text: &str) -> Option<Self> {
        let mut words = words(foreign::header(text));
        match (words.next(), words.next(), words.next()) {
            (Some(word), None, _) => Self::marked(&word),
            (Some(word), Some(letter), None) if letter.len() == 1 => Self::named(&word),
            (None, ..) if text == "🐍" => Some(Self::Snake),
            (None, ..) if text == "🪜" => Some(Self::Ladder),
            _ => None,
        }
    }
}

impl End {
    pub fn goes_with(self, other: Self) -> bool {
        self != other && self as u8 / 2 == other as u8 / 2
    }
}

impl Attribute {
    pub fn named(heading: &str) -> Option<Self> {
        match term(&normalized(foreign::header(heading)))? {
            Term::Attribute(attribute) => Some(attribute),
            _ => None,
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Label => "label",
            Self::Answer => "answer",
            Self::Action => "action",
        }
    }
}

/// What a key, heading or column's name says, if every word of it is known.
#[derive(Clone, Debug, Default)]
pub struct Phrase {
    /// `None` if it names both kinds or neither.
    pub kind: Option<JumpKind>,
    /// Whether it names snakes, ladders or jumps.
    pub names_jumps: bool,
    /// Whether it has a word such as `square` or `position`.
    pub names_square: bool,
    pub ends: Vec<End>,
}

impl Phrase {
    pub fn of(text: &str) -> Option<Self> {
        let mut phrase = Self::default();
        let mut kinds = Vec::new();
        let mut has_way = false;
        for word in words(foreign::header(text)) {
            let term = term(&word)?;
            has_way |= matches!(term, Term::Way(_));
            match term {
                Term::Kind(kind) | Term::Way(kind) => kinds.push(kind),
                Term::End(end) => phrase.ends.push(end),
                Term::Jump => phrase.names_jumps = true,
                Term::Square => phrase.names_square = true,
                Term::Type | Term::Filler => {}
                Term::Attribute(_) => return None,
            }
        }
        kinds.dedup();
        phrase.names_jumps |= !kinds.is_empty();
        phrase.kind = kinds.pop().filter(|_| kinds.is_empty());
        // `Back to` names a snake's end, but `Back` may be a distance.
        (!has_way || phrase.ends.contains(&End::To)).then_some(phrase)
    }

    /// Whether it names a square and no end, as `Square` and `If you land on` do.
    pub fn is_square(&self) -> bool {
        self.names_square && self.ends.is_empty()
    }

    /// The one end that it names, as `Start square` and `snakeHead` do.
    pub fn end(&self) -> Option<End> {
        self.ends.first().copied().filter(|_| self.ends.len() == 1)
    }
}

/// A key at the top of a board file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardKey {
    Version,
    /// The name or a size, by its native key.
    Setting(&'static str),
    Jumps(Option<JumpKind>),
    Rules,
    BySquare(Attribute),
}

/// The documented keys, which are all that a file with a version may have.
pub const KEYS: &[(&str, BoardKey)] = &[
    ("version", BoardKey::Version),
    ("name", BoardKey::Setting("name")),
    ("squares", BoardKey::Setting("squares")),
    ("columns", BoardKey::Setting("columns")),
    ("ladders", BoardKey::Jumps(Some(JumpKind::Ladder))),
    ("snakes", BoardKey::Jumps(Some(JumpKind::Snake))),
    ("rules", BoardKey::Rules),
    ("labels", BoardKey::BySquare(Attribute::Label)),
    ("actions", BoardKey::BySquare(Attribute::Action)),
    ("answers", BoardKey::BySquare(Attribute::Answer)),
    ("chutes", BoardKey::Jumps(Some(JumpKind::Snake))),
    ("jumps", BoardKey::Jumps(None)),
    ("size", BoardKey::Setting("squares")),
    ("board_size", BoardKey::Setting("squares")),
    ("tiles", BoardKey::Setting("squares")),
    ("rows", BoardKey::Setting("rows")),
    ("cols", BoardKey::Setting("columns")),
];

impl BoardKey {
    pub fn documented(text: &str) -> Option<Self> {
        let text = normalized(text);
        let is_it = |name: &str| name.bytes().filter(|&b| b != b'_').eq(text.bytes());
        KEYS.iter().find(|(name, _)| is_it(name)).map(|key| key.1)
    }

    /// Also knows the likes of `SNAKE_POSITIONS` and `numSquares`.
    pub fn named(text: &str) -> Option<Self> {
        const FILLERS: [&str; 8] = [
            "num", "number", "of", "n", "total", "count", "board", "default",
        ];
        Self::documented(text).or_else(|| {
            let counted = words(text).filter(|word| !FILLERS.contains(&word.as_str()));
            Some(match counted.collect::<String>().as_str() {
                "squares" | "cells" | "tiles" | "spaces" | "goal" | "size" => {
                    Self::Setting("squares")
                }
                "rows" => Self::Setting("rows"),
                "columns" | "cols" => Self::Setting("columns"),
                _ if text.len() == 1 => Self::Jumps(Some(JumpKind::marked(text)?)),
                _ => {
                    let phrase = Phrase::of(text).filter(|p| p.names_jumps && p.ends.is_empty())?;
                    Self::Jumps(phrase.kind)
                }
            })
        })
    }
}

/// The key of the rule that `text` names.
pub fn rule(text: &str) -> Option<&'static str> {
    let text = normalized(text);
    crate::game::rule_names().find(|name| *name == text)
}

/// The key that `text` is at most `typos` edits from. Short keys are too near to other words,
/// and so are `actions` and `answers`.
pub fn near_miss(text: &str, typos: usize) -> Option<&'static str> {
    let text = normalized(text);
    let keys = KEYS.iter().map(|key| key.0).chain(["weights", "overshoot"]);
    let keys =
        keys.filter(|&key| key.len() >= "rules".len() && !["actions", "answers"].contains(&key));
    let comparable = keys.filter(|key| text.len().abs_diff(key.len()) <= typos);
    let edits = comparable.map(|key| (strsim::osa_distance(&text, &normalized(key)), key));
    edits.min().filter(|near| near.0 <= typos).unzip().1
}

/// Whether a word of `text` names snakes or ladders.
pub fn mentions_kind(text: &str) -> bool {
    words(text).any(|word| JumpKind::named(&word).is_some())
}

/// Whether a word of `text` names snakes or ladders, or the way that they lead.
pub fn mentions_jumps(text: &str) -> bool {
    words(text)
        .any(|word| word == "forward" || matches!(term(&word), Some(Term::Kind(_) | Term::Way(_))))
}

/// Whether a column or a key is named like `Type` or `Snake or ladder`.
pub fn names_kinds(name: &str) -> bool {
    let names_both = Phrase::of(name).is_some_and(|p| p.kind.is_none() && p.ends.is_empty());
    names_both && mentions_kind(name)
        || words(foreign::header(name)).any(|word| term(&word) == Some(Term::Type))
}

/// Whether `text` is a short title such as `Board 2` or `Level B`.
pub fn names_board(text: &str) -> bool {
    const LONGEST: usize = 3;
    let is_board = |word: String| word == "board" || word == "level";
    words(text).nth(LONGEST).is_none() && words(text).any(is_board)
}

pub fn is_plural(text: &str) -> bool {
    words(text).any(|word| word.len() > 1 && word.ends_with('s'))
}

pub fn singular(word: &str) -> &str {
    word.strip_suffix('s').unwrap_or(word)
}

/// The letters and digits of `text`, in lower case.
pub fn normalized(text: &str) -> String {
    let kept = text.chars().filter(|c| c.is_alphanumeric());
    kept.flat_map(char::to_lowercase).collect()
}

/// The words of `text` in lower case, with `camelCase` taken apart.
pub fn words(text: &str) -> impl Iterator<Item = String> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphabetic());
        let mut after_small = false;
        let length = rest.find(|c: char| {
            let ends = !c.is_alphabetic() || (after_small && c.is_uppercase());
            after_small = c.is_lowercase();
            ends
        });
        let word;
        (word, rest) = rest.split_at(length.unwrap_or(rest.len()));
        (!word.is_empty()).then(|| word.to_lowercase())
    })
}
