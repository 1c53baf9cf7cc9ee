//! Dice as people write them: `d6`, `2d6` or `1,2,5,6`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::ParseError;

const FACE_VALUES: RangeInclusive<u32> = 1..=1_000;
const MAX_LISTED_FACES: usize = 1_000;
const DICE_COUNTS: RangeInclusive<u32> = 1..=10;

/// One to ten like dice, with faces from 1 to 1,000. A roll is their sum.
///
/// Make them by parsing `dM`, `KdM`, or a list of one die's faces.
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
}

impl Dice {
    /// How many dice are thrown together.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// The faces of each die, as written. A value may repeat.
    pub fn faces(&self) -> &[u32] {
        &self.faces
    }

    /// One fair die of 1 to `sides`, if there is such a die.
    pub(crate) fn with_sides(sides: u32) -> Option<Self> {
        FACE_VALUES
            .contains(&sides)
            .then(|| Self::numbered(1, sides))
    }

    pub(crate) fn numbered(count: u32, sides: u32) -> Self {
        Self {
            count,
            faces: (1..=sides).collect(),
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
        if !self.faces.iter().copied().eq(1..=sides as u32) {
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
        let face = |digits: &str| within(digits, FACE_VALUES, "needs faces from 1 to 1000");

        if let Some((count, sides)) = text.split_once(['d', 'D']) {
            let count = match count.trim() {
                "" => 1,
                count => within(count, DICE_COUNTS, "needs 1 to 10 dice")?,
            };
            return Ok(Self::numbered(count, face(sides)?));
        }
        let faces = text.split(',').map(face).collect::<Result<Vec<_>, _>>()?;
        match faces[..] {
            [n] => Err(refuse(&format!(
                "could mean two things; write d{n} for a die of {n} sides, \
                 or {n},{n} for one that always shows {n}"
            ))),
            _ if faces.len() > MAX_LISTED_FACES => Err(refuse("needs at most 1000 faces")),
            _ => Ok(Self { count: 1, faces }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Dice;

    #[test]
    fn text_round_trips() {
        for text in ["d1", "d6", "2d6", "10d1000", "6,6", "3,1,2"] {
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
            ("0,1", "1 to 1000"),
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
