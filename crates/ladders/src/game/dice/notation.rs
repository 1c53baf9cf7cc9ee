//! Dice as people write them: `d6`, `2d6`, `1,2,5,6` or `d3 or d6`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::ParseError;

const SIDES: RangeInclusive<u32> = 1..=1_000;
const FACE_VALUES: RangeInclusive<u32> = 0..=1_000;
pub(crate) const MAX_SETS: usize = 8;
const MAX_LISTED_FACES: usize = 1_000;
const DICE_COUNTS: RangeInclusive<u32> = 1..=10;

/// One to ten like dice, with faces from 0 to 1,000. A roll is their sum.
///
/// Make them by parsing `dM`, `KdM`, or a list of one die's faces. Up to eight such
/// [sets](Self::sets) may be joined by `or`, for the player to pick from before each roll.
///
/// ```
/// use ladders::Dice;
///
/// let pair: Dice = "2d6".parse()?;
/// assert_eq!((pair.count(), pair.faces()), (2, &[1, 2, 3, 4, 5, 6][..]));
/// assert_eq!("1, 2, 5, 6".parse::<Dice>()?.to_string(), "1,2,5,6");
/// assert!("6".parse::<Dice>().unwrap_err().to_string().contains("d6"));
/// # Ok::<(), ladders::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dice {
    count: u32,
    faces: Vec<u32>,
    /// The sets after the first.
    others: Vec<Self>,
}

impl Dice {
    /// Each set that a player may pick, on its own. Most games have one.
    pub fn sets(&self) -> impl Iterator<Item = Self> {
        let first = Self {
            count: self.count,
            faces: self.faces.clone(),
            others: Vec::new(),
        };
        [first].into_iter().chain(self.others.iter().cloned())
    }

    /// How many dice are thrown together, in the first set.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// Whether any set has more than one die.
    pub fn has_several(&self) -> bool {
        self.count > 1 || self.others.iter().any(Self::has_several)
    }

    /// The faces of each die of the first set, as written. A value may repeat.
    pub fn faces(&self) -> &[u32] {
        &self.faces
    }

    /// One fair die of 1 to `sides`, if there is such a die.
    pub(crate) fn with_sides(sides: u32) -> Option<Self> {
        SIDES.contains(&sides).then(|| Self::numbered(1, sides))
    }

    pub(crate) fn numbered(count: u32, sides: u32) -> Self {
        Self {
            count,
            faces: (1..=sides).collect(),
            others: Vec::new(),
        }
    }
}

impl Default for Dice {
    /// One six-sided die.
    fn default() -> Self {
        Self::numbered(1, 6)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sides = self.faces.len();
        if !self.others.is_empty() {
            f.pad(&crate::formatting::joined(self.sets(), " or "))
        } else if !self.faces.iter().copied().eq(1..=sides as u32) {
            let faces: Vec<String> = self.faces.iter().map(u32::to_string).collect();
            f.pad(&faces.join(","))
        } else if self.count == 1 {
            f.pad(&format!("d{sides}"))
        } else {
            f.pad(&format!("{}d{sides}", self.count))
        }
    }
}

impl FromStr for Dice {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let lower = text.to_ascii_lowercase();
        if !lower.contains("or") || lower.split("or").any(|set| set.trim().is_empty()) {
            return Self::parse_set(text);
        }
        let mut others = (lower.split("or").map(Self::parse_set)).collect::<Result<Vec<_>, _>>()?;
        if others.len() > MAX_SETS {
            return Err(ParseError::new(
                text,
                "has too many sets of dice; join at most 8 by `or`",
            ));
        }
        let first = others.remove(0);
        Ok(Self { others, ..first })
    }
}

impl Dice {
    fn parse_set(text: &str) -> Result<Self, ParseError> {
        let refuse = |problem: &str| ParseError::new(text, problem);
        let within = |digits: &str, range: RangeInclusive<u32>, problem: &str| {
            let digits = digits.trim();
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(refuse(
                    "is not dice; write d6, 2d6, or a list of faces such as 1,2,5,6",
                ));
            }
            let number = digits.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| refuse(problem))
        };
        let face = |digits: &str| within(digits, FACE_VALUES, "needs faces from 0 to 1000");

        if let Some((count, sides)) = text.split_once(['d', 'D']) {
            let count = match count.trim() {
                "" => 1,
                count => within(count, DICE_COUNTS, "needs 1 to 10 dice")?,
            };
            return Ok(Self::numbered(
                count,
                within(sides, SIDES, "needs faces from 1 to 1000")?,
            ));
        }
        let faces = text.split(',').map(face).collect::<Result<Vec<_>, _>>()?;
        match faces[..] {
            [n] => Err(refuse(&format!(
                "could mean two things; write d{n} for a die of {n} sides, \
                 or {n},{n} for one that always shows {n}"
            ))),
            _ if faces.len() > MAX_LISTED_FACES => Err(refuse("needs at most 1000 faces")),
            _ => Ok(Self {
                count: 1,
                faces,
                others: Vec::new(),
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Dice;

    #[test]
    fn text_round_trips() {
        for text in [
            "d1",
            "d6",
            "2d6",
            "10d1000",
            "6,6",
            "3,1,2",
            "0,4",
            "d3 or 2d6 or 0,0",
        ] {
            assert_eq!(text.parse::<Dice>().unwrap().to_string(), text);
        }
        assert_eq!(" 1D6 ".parse::<Dice>().unwrap(), Dice::default());
    }

    #[test]
    fn refusals_name_the_fix() {
        for (text, fix) in [
            ("6", "write d6"),
            ("d0", "1 to 1000"),
            ("d1001", "1 to 1000"),
            ("1001,1", "0 to 1000"),
            ("d6 or", "write d6"),
            ("d6 or 6", "write d6"),
            (
                "d1 or d2 or d3 or d4 or d5 or d6 or d7 or d8 or d9",
                "at most 8",
            ),
            ("d99999999999", "1 to 1000"),
            ("11d6", "1 to 10 dice"),
            ("0d6", "1 to 10 dice"),
            ("", "write d6"),
            ("2d6+1", "write d6"),
            ("1,,2", "write d6"),
        ] {
            let message = text.parse::<Dice>().unwrap_err().to_string();
            assert!(message.contains(fix), "{text}: {message}");
        }
    }
}
