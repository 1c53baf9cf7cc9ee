//! The words that people use for the parts of a board.

use crate::Jump;

/// What a file says a jump is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Snake,
    Ladder,
}

impl Kind {
    /// What `jump` is by its direction.
    pub fn of(jump: Jump) -> Option<Self> {
        (jump.from != jump.to).then_some(if jump.is_snake() {
            Self::Snake
        } else {
            Self::Ladder
        })
    }

    /// The kind that a word in lower case names.
    pub fn named(word: &str) -> Option<Self> {
        match word.strip_suffix('s').unwrap_or(word) {
            "snake" | "chute" | "slide" => Some(Self::Snake),
            "ladder" => Some(Self::Ladder),
            _ => None,
        }
    }

    /// The kind in a kind column, where an initial will do.
    pub fn marked(text: &str) -> Option<Self> {
        match squeezed(text).as_str() {
            "s" | "c" | "down" => Some(Self::Snake),
            "l" | "up" => Some(Self::Ladder),
            word => Self::named(word),
        }
    }

    /// The kind in a table's cell, which may also tell one jump from the next: `Snake 2`, `L1`.
    pub fn in_cell(text: &str) -> Option<Self> {
        let mut words = words(text);
        match (words.next(), words.next(), words.next()) {
            (Some(word), None, _) => Self::marked(&word),
            (Some(word), Some(letter), None) if letter.len() == 1 => Self::named(&word),
            (None, ..) if text == "🐍" => Some(Self::Snake),
            (None, ..) if text == "🪜" => Some(Self::Ladder),
            _ => None,
        }
    }
}

/// The name of one end of a jump. They come in twos.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    From,
    To,
    Head,
    Tail,
    Bottom,
    Top,
}

impl End {
    pub fn goes_with(self, other: Self) -> bool {
        self != other && self as u8 / 2 == other as u8 / 2
    }

    fn named(word: &str) -> Option<Self> {
        Some(match word.strip_suffix('s').unwrap_or(word) {
            "from" | "start" | "starting" | "begin" | "source" | "src" | "origin" => Self::From,
            "to" | "end" | "ending" | "finish" | "destination" | "dest" | "dst" | "target" => {
                Self::To
            }
            "head" | "mouth" => Self::Head,
            "tail" => Self::Tail,
            "bottom" | "foot" | "base" | "low" => Self::Bottom,
            "top" | "high" => Self::Top,
            _ => return None,
        })
    }
}

/// What a key, heading or column's name says, if every word of it is known.
#[derive(Clone, Debug, Default)]
pub struct Phrase {
    /// `None` if it names both kinds or neither.
    pub kind: Option<Kind>,
    /// Whether it names snakes, ladders or jumps.
    pub names_jumps: bool,
    /// Whether it has a word such as `square` or `position`.
    pub names_square: bool,
    pub ends: Vec<End>,
}

impl Phrase {
    pub fn of(text: &str) -> Option<Self> {
        let mut phrase = Self::default();
        let (mut snakes, mut ladders, mut has_way) = (false, false, false);
        for word in words(text) {
            match (Kind::named(&word), End::named(&word)) {
                (Some(Kind::Snake), _) => snakes = true,
                (Some(Kind::Ladder), _) => ladders = true,
                (_, Some(end)) => phrase.ends.push(end),
                _ => match word.strip_suffix('s').unwrap_or(&word) {
                    "up" | "climb" => (ladders, has_way) = (true, true),
                    "down" | "back" => (snakes, has_way) = (true, true),
                    "jump" => phrase.names_jumps = true,
                    "square" | "tile" | "cell" | "space" | "position" | "po" | "point" | "land" => {
                        phrase.names_square = true;
                    }
                    "" | "and" | "or" | "n" | "the" | "of" | "at" | "on" | "goe" | "go"
                    | "lead" | "list" | "map" | "dict" | "pair" | "data" | "location"
                    | "default" | "board" | "config" | "type" | "kind" | "number" | "num"
                    | "no" | "if" | "you" | "move" => {}
                    _ => return None,
                },
            }
        }
        // `Back to` names a snake's end, but `Back` may be a distance.
        if has_way && !phrase.ends.contains(&End::To) {
            return None;
        }
        phrase.names_jumps |= snakes || ladders;
        phrase.kind =
            (snakes != ladders).then_some(if snakes { Kind::Snake } else { Kind::Ladder });
        Some(phrase)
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
pub enum Key {
    Version,
    Name,
    Squares,
    Columns,
    Rows,
    Jumps(Option<Kind>),
    Rules,
    Labels,
}

/// The documented keys, which are all that a file with a version may have.
pub const KEYS: &[(&str, Key)] = &[
    ("version", Key::Version),
    ("name", Key::Name),
    ("squares", Key::Squares),
    ("columns", Key::Columns),
    ("ladders", Key::Jumps(Some(Kind::Ladder))),
    ("snakes", Key::Jumps(Some(Kind::Snake))),
    ("rules", Key::Rules),
    ("labels", Key::Labels),
    ("chutes", Key::Jumps(Some(Kind::Snake))),
    ("jumps", Key::Jumps(None)),
    ("size", Key::Squares),
    ("board_size", Key::Squares),
    ("tiles", Key::Squares),
    ("rows", Key::Rows),
    ("cols", Key::Columns),
];

impl Key {
    pub fn documented(text: &str) -> Option<Self> {
        let text = squeezed(text);
        let is_it = |name: &str| name.bytes().filter(|&b| b != b'_').eq(text.bytes());
        KEYS.iter().find(|(name, _)| is_it(name)).map(|key| key.1)
    }

    /// Also knows the likes of `SNAKE_POSITIONS` and `numSquares`.
    pub fn named(text: &str) -> Option<Self> {
        let counted = || {
            let filler = ["num", "number", "of", "n", "total", "count", "board"];
            let rest = words(text).filter(|word| !filler.contains(&word.as_str()));
            match rest.collect::<String>().as_str() {
                "squares" | "cells" | "tiles" | "spaces" | "goal" => Some(Self::Squares),
                "rows" => Some(Self::Rows),
                "columns" | "cols" => Some(Self::Columns),
                _ => None,
            }
        };
        let jumps = || {
            let phrase = Phrase::of(text).filter(|p| p.names_jumps && p.ends.is_empty())?;
            Some(Self::Jumps(phrase.kind))
        };
        let initial = || {
            (text.len() == 1)
                .then(|| Kind::marked(text))
                .flatten()
                .map(|kind| Self::Jumps(Some(kind)))
        };
        Self::documented(text)
            .or_else(counted)
            .or_else(jumps)
            .or_else(initial)
    }
}

/// The key that `text` is at most `slips` slips from. Short keys are too near to other words.
pub fn near_miss(text: &str, slips: usize) -> Option<&'static str> {
    let text = squeezed(text);
    let names = KEYS.iter().map(|key| key.0);
    let long = names.filter(|name| name.len() >= 5 && text.len() <= name.len() + slips);
    long.map(|name| (strsim::osa_distance(&text, &squeezed(name)), name))
        .filter(|&(distance, _)| distance <= slips)
        .min()
        .map(|(_, name)| name)
}

/// Whether a word of `text` names snakes or ladders.
pub fn mentions_kind(text: &str) -> bool {
    words(text).any(|word| Kind::named(&word).is_some())
}

/// The letters and digits of `text`, in lower case.
pub fn squeezed(text: &str) -> String {
    let kept = text.chars().filter(|c| c.is_alphanumeric());
    kept.map(|c| c.to_ascii_lowercase()).collect()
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
        (!word.is_empty()).then(|| word.to_ascii_lowercase())
    })
}
