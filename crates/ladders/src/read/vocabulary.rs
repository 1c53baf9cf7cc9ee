//! The words that people use for the parts of a board.

use crate::Jump;

/// What a file says a jump is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JumpKind {
    Snake,
    Ladder,
}

impl JumpKind {
    /// What `jump` is by its direction.
    pub fn of(jump: Jump) -> Option<Self> {
        let snake = jump.is_snake().then_some(Self::Snake);
        snake.or(jump.is_ladder().then_some(Self::Ladder))
    }

    /// The kind that a word in lower case names.
    pub fn named(word: &str) -> Option<Self> {
        match singular(word) {
            "snake" | "chute" | "slide" => Some(Self::Snake),
            "ladder" => Some(Self::Ladder),
            _ => None,
        }
    }

    /// The kind in a kind column, where an initial will do.
    pub fn marked(text: &str) -> Option<Self> {
        match normalized(text).as_str() {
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

impl End {
    pub fn goes_with(self, other: Self) -> bool {
        self != other && self as u8 / 2 == other as u8 / 2
    }

    fn named(word: &str) -> Option<Self> {
        Some(match singular(word) {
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
        let (mut snakes, mut ladders, mut has_way) = (false, false, false);
        for word in words(text) {
            match (JumpKind::named(&word), End::named(&word)) {
                (Some(JumpKind::Snake), _) => snakes = true,
                (Some(JumpKind::Ladder), _) => ladders = true,
                (_, Some(end)) => phrase.ends.push(end),
                _ => match singular(&word) {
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
        phrase.kind = (snakes != ladders).then_some(if snakes {
            JumpKind::Snake
        } else {
            JumpKind::Ladder
        });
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
pub enum BoardKey {
    Version,
    Name,
    Squares,
    Columns,
    Rows,
    Jumps(Option<JumpKind>),
    Rules,
    Labels,
    Actions,
    Answers,
}

/// The documented keys, which are all that a file with a version may have.
pub const KEYS: &[(&str, BoardKey)] = &[
    ("version", BoardKey::Version),
    ("name", BoardKey::Name),
    ("squares", BoardKey::Squares),
    ("columns", BoardKey::Columns),
    ("ladders", BoardKey::Jumps(Some(JumpKind::Ladder))),
    ("snakes", BoardKey::Jumps(Some(JumpKind::Snake))),
    ("rules", BoardKey::Rules),
    ("labels", BoardKey::Labels),
    ("actions", BoardKey::Actions),
    ("answers", BoardKey::Answers),
    ("chutes", BoardKey::Jumps(Some(JumpKind::Snake))),
    ("jumps", BoardKey::Jumps(None)),
    ("size", BoardKey::Squares),
    ("board_size", BoardKey::Squares),
    ("tiles", BoardKey::Squares),
    ("rows", BoardKey::Rows),
    ("cols", BoardKey::Columns),
];

impl BoardKey {
    pub fn is_size(self) -> bool {
        matches!(self, Self::Squares | Self::Columns | Self::Rows)
    }

    pub fn documented(text: &str) -> Option<Self> {
        let text = normalized(text);
        let is_it = |name: &str| name.bytes().filter(|&b| b != b'_').eq(text.bytes());
        KEYS.iter().find(|(name, _)| is_it(name)).map(|key| key.1)
    }

    /// Also knows the likes of `SNAKE_POSITIONS` and `numSquares`.
    pub fn named(text: &str) -> Option<Self> {
        let counted = || {
            let filler = [
                "num", "number", "of", "n", "total", "count", "board", "default",
            ];
            let rest = words(text).filter(|word| !filler.contains(&word.as_str()));
            match rest.collect::<String>().as_str() {
                "squares" | "cells" | "tiles" | "spaces" | "goal" | "size" => Some(Self::Squares),
                "rows" => Some(Self::Rows),
                "columns" | "cols" => Some(Self::Columns),
                _ => None,
            }
        };
        let jumps = || {
            let phrase = Phrase::of(text).filter(|p| p.names_jumps && p.ends.is_empty())?;
            Some(Self::Jumps(phrase.kind))
        };
        let initial = || JumpKind::marked(text).filter(|_| text.len() == 1);
        Self::documented(text)
            .or_else(counted)
            .or_else(jumps)
            .or_else(|| Some(Self::Jumps(Some(initial()?))))
    }
}

/// The key that `text` is at most `typos` edits from. Short keys are too near to other words,
/// and so are `actions` and `answers`.
pub fn near_miss(text: &str, typos: usize) -> Option<&'static str> {
    let text = normalized(text);
    let is_common_word = |key| matches!(key, BoardKey::Actions | BoardKey::Answers);
    let long = KEYS
        .iter()
        .filter(|key| key.0.len() >= "rules".len() && !is_common_word(key.1));
    let near = long.filter_map(|&(name, _)| Some((edits(&text, &normalized(name), typos)?, name)));
    near.min().map(|(_, name)| name)
}

/// The edit distance from `text` to `name`, if it is at most `limit`.
pub fn edits(text: &str, name: &str, limit: usize) -> Option<usize> {
    let distance = (text.len() <= name.len() + limit).then(|| strsim::osa_distance(text, name));
    distance.filter(|&distance| distance <= limit)
}

/// Whether a word of `text` names snakes or ladders.
pub fn mentions_kind(text: &str) -> bool {
    words(text).any(|word| JumpKind::named(&word).is_some())
}

/// Whether `text` is a short title such as `Board 2` or `Level B`.
pub fn names_board(text: &str) -> bool {
    const LONGEST: usize = 3;
    let is_board = |word: String| word == "board" || word == "level";
    words(text).nth(LONGEST).is_none() && words(text).any(is_board)
}

pub fn singular(word: &str) -> &str {
    word.strip_suffix('s').unwrap_or(word)
}

/// The letters and digits of `text`, in lower case.
pub fn normalized(text: &str) -> String {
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
