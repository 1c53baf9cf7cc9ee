//! The house rules as data. `turn` says what they do.

use std::fmt;
use std::str::FromStr;

use crate::{Dice, ParseError, Probability, Weights, formatting};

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
    /// The square that wins. `None` is the last.
    pub goal: Option<u32>,
    /// What is thrown.
    pub dice: Dice,
    /// One weight for each face of a loaded die. `None` is a fair die.
    pub weights: Option<Weights>,
    /// What a roll past the last square does. Under [`Overshoot::Win`], passing the goal wins.
    pub overshoot: Overshoot,
    /// Whether a piece that arrives by a jump takes the jump or action that is there.
    pub chain: bool,
    /// The only rolls that move a piece off the start square. `None` is any roll.
    pub enter: Option<Vec<u32>>,
    /// Where such a roll puts the piece, in place of moving it by the roll.
    pub entry: Option<u32>,
    /// Which roll earns another in the same turn.
    pub again: Again,
    /// What happens when a turn's third roll earns yet another.
    pub third: Third,
    /// Whether a piece that ends its turn on others sends them back to the start.
    pub bump: bool,
    /// The chance of a right answer, if a roll that lands on a [question](crate::Game::is_question)
    /// must answer it. A wrong answer takes the roll back, and ends the turn.
    pub quiz: Option<Probability>,
    /// What a player picks after each roll.
    pub choose: Choose,
}

impl Rules {
    /// Whether players pick their dice or their moves.
    pub fn has_choices(&self) -> bool {
        self.choose != Choose::default() || self.dice.sets().count() > 1
    }

    /// Whether the total of so many `dice` tells these rules too little.
    pub fn needs_each_die(&self, dice: u32) -> bool {
        dice > 1 && (self.choose.die || self.again == Again::Doubles)
    }
}

/// What a player picks after each roll. It is written `none`, or as a list such as `die,sum`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Choose {
    /// Any one of the dice thrown, in place of their sum.
    pub die: bool,
    /// With `die`: the sum as well.
    pub sum: bool,
    /// Forward or back. Back must end on square 1 or above.
    pub direction: bool,
    /// Whether to climb the ladder that the move lands on.
    pub ladder: bool,
}

impl Choose {
    /// The words that a list may have, in the order of the fields.
    pub const WORDS: [&'static str; 4] = ["die", "sum", "direction", "ladder"];

    /// What is left to pick if only one die is thrown.
    #[must_use]
    pub fn for_one_die(self) -> Self {
        Self {
            die: false,
            sum: false,
            ..self
        }
    }

    /// The words that are chosen.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        let chosen = [self.die, self.sum, self.direction, self.ladder];
        (Self::WORDS.into_iter().zip(chosen)).filter_map(|(word, is_on)| is_on.then_some(word))
    }
}

impl fmt::Display for Choose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = formatting::joined(self.words(), ",");
        f.pad(if list.is_empty() { "none" } else { &list })
    }
}

impl FromStr for Choose {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let list = text.trim().to_lowercase();
        let words = Vec::from_iter(list.split([',', ' ']).filter(|word| !word.is_empty()));
        let unknown = words.iter().find(|word| !Self::WORDS.contains(word));
        if let Some(word) = unknown.filter(|_| list != "none") {
            return Err(unknown_word(word, "choose", &Self::WORDS));
        }
        let [die, sum, direction, ladder] = Self::WORDS.map(|word| words.contains(&word));
        Ok(Self {
            die,
            sum,
            direction,
            ladder,
        })
    }
}

/// Which roll earns another in the same turn, whether or not the piece moved.
///
/// It is written as one of [`Self::WORDS`], or as a list of totals such as `1,5,6`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Again {
    /// None does.
    #[default]
    Never,
    /// The largest sum that the faces show, such as a six.
    Highest,
    /// Two or more dice, all alike.
    Doubles,
    /// Any of these totals.
    On(Vec<u32>),
}

impl Again {
    /// The words that parse to this rule, the default first.
    pub const WORDS: &'static [&'static str] = &["never", "highest", "doubles"];
}

impl fmt::Display for Again {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Never => f.pad("never"),
            Self::Highest => f.pad("highest"),
            Self::Doubles => f.pad("doubles"),
            Self::On(totals) => f.pad(&formatting::joined(totals, ",")),
        }
    }
}

impl FromStr for Again {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim().to_lowercase().as_str() {
            "never" => Ok(Self::Never),
            "highest" => Ok(Self::Highest),
            "doubles" => Ok(Self::Doubles),
            list if list.contains(|letter: char| letter.is_ascii_digit()) => {
                let totals = list.split(',').map(|total| total.trim().parse());
                let problem = "is not a list of rolls; write one such as 1,5,6";
                let totals = totals.collect::<Result<_, _>>();
                Ok(Self::On(
                    totals.map_err(|_| ParseError::new(text, problem))?,
                ))
            }
            _ => Err(unknown_word(text, "again", Self::WORDS)),
        }
    }
}

/// Declares a rule whose values are words, with the same spelling everywhere.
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
    let fix = match formatting::nearest(text.trim(), words.iter().copied()) {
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

keyword_rule! {
    /// How figures, simulations and bots pick, in a game with choices. Ties go to the earlier
    /// option: dice as listed; the sum, then the higher die; forward; climbing.
    #[derive(serde::Serialize, serde::Deserialize)]
    #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
    #[serde(rename_all = "snake_case")]
    Policy, "policy" {
        /// What gives one piece alone the least mean turns, among the ways of playing that are sure
        /// to finish. Where none is, the greatest chance of finishing.
        #[default]
        Best = "best",
        /// What leaves the piece on the highest square, a win above all. Before a roll, the dice for
        /// which that square is highest on average.
        Greedy = "greedy",
    }
}
