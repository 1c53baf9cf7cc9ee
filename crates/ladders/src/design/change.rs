//! One change to a board's jumps.

use std::fmt;

use crate::text::jump_name;
use crate::{Jump, Message};

/// One change to a board's jumps. It displays in words.
///
/// ```
/// use ladders::Jump;
/// use ladders::design::Change;
///
/// let change = Change::Move { old: Jump::new(87, 24), new: Jump::new(87, 66) };
/// assert_eq!(change.to_string(), "take the snake from 87 to 24 and move its tail to 66");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Change {
    /// A jump is taken away.
    Remove(Jump),
    /// A jump takes the place of another. In a repair the two share an end.
    Move {
        /// The jump as it was.
        old: Jump,
        /// The jump as it is now.
        new: Jump,
    },
    /// There is a new jump.
    Add(Jump),
}

impl Change {
    /// What to do to a board with the `old` jumps, to give it the `new`.
    pub fn between(old: &[Jump], new: &[Jump]) -> Vec<Self> {
        let mut added = Vec::from_iter(new.iter().copied().filter(|jump| !old.contains(jump)));
        let mut changes = Vec::new();
        for &old in old.iter().filter(|jump| !new.contains(jump)) {
            let moved = added
                .iter()
                .position(|new| new.from == old.from || new.to == old.to);
            changes.push(moved.map_or(Self::Remove(old), |index| Self::Move {
                old,
                new: added.remove(index),
            }));
        }
        changes.extend(added.into_iter().map(Self::Add));
        changes
    }

    /// What to do, for any language.
    pub fn message(self) -> Message {
        let (old, new) = match self {
            Self::Remove(old) => return message!("change-remove", jump = jump_name(old)),
            Self::Add(new) => return message!("change-add", jump = jump_name(new)),
            Self::Move { old, new } => (old, new),
        };
        let alike = self.keeps_kind();
        let (end, square) = match (old.from == new.from, old.to == new.to) {
            (true, _) if alike && old.is_snake() => ("tail", new.to),
            (true, _) if alike => ("top", new.to),
            (_, true) if alike && old.is_snake() => ("head", new.from),
            (_, true) if alike => ("foot", new.from),
            _ => return message!("change-replace", old = jump_name(old), new = jump_name(new)),
        };
        message!("change-move", end, from = old.from, to = old.to, square)
    }

    /// The jump that is no longer on the board.
    pub const fn removed(self) -> Option<Jump> {
        match self {
            Self::Remove(old) | Self::Move { old, .. } => Some(old),
            Self::Add(_) => None,
        }
    }

    /// The jump that is new to the board.
    pub const fn added(self) -> Option<Jump> {
        match self {
            Self::Add(new) | Self::Move { new, .. } => Some(new),
            Self::Remove(_) => None,
        }
    }

    pub(super) const fn inverse(self) -> Self {
        match self {
            Self::Remove(old) => Self::Add(old),
            Self::Move { old, new } => Self::Move { old: new, new: old },
            Self::Add(new) => Self::Remove(new),
        }
    }

    /// False if it turns a snake into a ladder, or a ladder into a snake.
    #[inline]
    pub(super) const fn keeps_kind(self) -> bool {
        !matches!(self, Self::Move { old, new } if old.is_snake() != new.is_snake())
    }

    /// The square that the change is about. No two changes of one repair have the same.
    pub(super) const fn subject(self) -> u32 {
        match self {
            Self::Remove(jump) | Self::Move { old: jump, .. } | Self::Add(jump) => jump.from,
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
