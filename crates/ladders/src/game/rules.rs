//! The house rules as data. `turn` says what they do.

use std::fmt;
use std::str::FromStr;

use crate::{Dice, ParseError, Weights, text};

/// The house rules. The default is one six-sided die and an exact finish.
///
/// ```
/// use ladders::{Again, Rules};
///
/// let mut rules = Rules::default();
/// rules.dice = "2d6".parse()?;
/// rules.again = Again::Doubles;
/// rules.overshoot = "bounce".parse()?;
/// # Ok::<(), ladders::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Where pieces begin; 0 is off the board. A jump from here does not fire on a piece that is
    /// put here.
    pub start: u32,
    /// What is thrown.
    pub dice: Dice,
    /// One weight for each face of a loaded die. `None` is a fair die.
    pub weights: Option<Weights>,
    /// What a roll past the goal does.
    pub overshoot: Overshoot,
    /// Whether a piece that arrives by a jump takes a jump that starts there.
    pub chain: bool,
    /// The only rolls that move a piece off the start square. `None` is any roll.
    pub enter: Option<Vec<u32>>,
    /// Which roll earns another in the same turn.
    pub again: Again,
    /// What happens when a turn's third roll earns yet another.
    pub third: Third,
    /// Whether a piece that ends its turn on others sends them back to the start.
    pub bump: bool,
}

/// Declares a rule whose values are words, with the same spelling in files and flags.
macro_rules! keyword_rule {
    ($(#[$doc:meta])* $name:ident, $key:literal { $($(#[$meta:meta])* $value:ident = $word:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$meta])* $value,)+
        }

        impl $name {
            /// The words that parse to this rule, the default first.
            pub const WORDS: &'static [&'static str] = &[$($word),+];
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self {
                    $(Self::$value => $word,)+
                })
            }
        }

        impl FromStr for $name {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                match text.trim().to_lowercase().as_str() {
                    $($word => Ok(Self::$value),)+
                    _ => Err(unknown_word(text, $key, Self::WORDS)),
                }
            }
        }
    };
}

fn unknown_word(text: &str, key: &str, words: &[&str]) -> ParseError {
    let fix = match text::nearest(text.trim(), words.iter().copied()) {
        Some(word) => format!("did you mean `{word}`?"),
        None => format!("use one of {}", words.join(", ")),
    };
    ParseError::new(text, format!("is not a value of `{key}`; {fix}"))
}

keyword_rule! {
    /// What a roll past the goal does.
    Overshoot, "overshoot" {
        /// The piece does not move.
        #[default]
        Stay = "stay",
        /// The piece finishes.
        Win = "win",
        /// The piece walks to the goal and the rest of the way back.
        Bounce = "bounce",
    }
}

keyword_rule! {
    /// Which roll earns another in the same turn, whether or not the piece moved.
    Again, "again" {
        /// None does.
        #[default]
        Never = "never",
        /// The largest sum that the faces show, such as a six.
        Highest = "highest",
        /// Two or more dice, all alike.
        Doubles = "doubles",
    }
}

keyword_rule! {
    /// What happens when a turn's third roll earns yet another.
    Third, "third" {
        /// Nothing special: the turn goes on.
        #[default]
        Free = "free",
        /// The roll is played, and the turn ends.
        Stop = "stop",
        /// The roll is not played, and the piece returns to where the turn began.
        Undo = "undo",
        /// The roll is not played, and the piece returns to the start.
        Restart = "restart",
    }
}
