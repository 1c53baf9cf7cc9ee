//! A chance, read exactly.

use std::fmt;
use std::str::FromStr;

use super::throws::gcd;
use super::weights::{PARTS_IN_ONE, decimal, parse_parts};
use crate::ParseError;

/// A chance above 0 and at most 1. Make one by parsing a decimal of at most 12 places, or a
/// percentage.
///
/// ```
/// let chance: ladders::Probability = "75%".parse()?;
/// assert_eq!((chance.to_string(), chance.get()), ("0.75".to_owned(), 0.75));
/// # Ok::<(), ladders::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Probability(u128);

impl Probability {
    /// The nearest double.
    pub fn get(self) -> f64 {
        self.0 as f64 / PARTS_IN_ONE as f64
    }

    /// The numerator and the denominator, in lowest terms.
    pub(crate) fn fraction(self) -> (u128, u128) {
        let divisor = gcd(self.0, PARTS_IN_ONE);
        (self.0 / divisor, PARTS_IN_ONE / divisor)
    }
}

impl fmt::Display for Probability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&decimal(self.0))
    }
}

impl FromStr for Probability {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let parts = match text.trim().strip_suffix('%') {
            Some(percent) => parse_parts(&format!("{}e-2", percent.trim())),
            None => parse_parts(text.trim()),
        };
        let parts = parts
            .ok()
            .filter(|parts| (1..=PARTS_IN_ONE).contains(parts));
        parts.map(Self).ok_or_else(|| {
            let fix = "write a number above 0 and at most 1, such as 0.8, with up to 12 decimals";
            ParseError::new(text, format!("is not a chance; {fix}"))
        })
    }
}
