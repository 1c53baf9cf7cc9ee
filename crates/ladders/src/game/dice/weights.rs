//! The weights of a loaded die, read exactly.

use std::fmt;
use std::str::FromStr;

use crate::ParseError;

const MAX_DIGITS: u32 = 12;
/// Weights are held as whole numbers of this many parts.
pub(super) const PARTS_IN_ONE: u128 = 10_u128.pow(MAX_DIGITS);

/// How likely each face of a loaded die is, relative to the others.
///
/// Make them by parsing a list of decimals of at most 12 digits each. They are kept exactly, so
/// `0.1` is one tenth, and they need not add up to 1.
///
/// ```
/// let weights: ladders::Weights = "0.10, 0.1, 0.1, 0.1, 0.1, .5".parse()?;
/// assert_eq!(weights.to_string(), "0.1,0.1,0.1,0.1,0.1,0.5");
/// # Ok::<(), ladders::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Weights(Vec<u128>);

impl Weights {
    /// Whole numbers in the same proportions, each below 10^24. At least one is positive.
    pub(crate) fn parts(&self) -> &[u128] {
        &self.0
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Vec::from_iter(self.0.iter().copied().map(decimal)).join(","))
    }
}

pub(super) fn decimal(parts: u128) -> String {
    let text = format!("{}.{:012}", parts / PARTS_IN_ONE, parts % PARTS_IN_ONE);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

impl FromStr for Weights {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let weight =
            |item: &str| parse_parts(item.trim()).map_err(|why| ParseError::new(item, why));
        let parts = text.split(',').map(weight).collect::<Result<Vec<_>, _>>()?;
        if parts.iter().all(|&parts| parts == 0) {
            return Err(ParseError::new(
                text,
                "makes every face impossible; give at least one a weight above 0",
            ));
        }
        Ok(Self(parts))
    }
}

/// Reads `3`, `0.25` or, as programs write small numbers, `1e-05`.
pub(super) fn parse_parts(text: &str) -> Result<u128, &'static str> {
    const NOT_A_WEIGHT: &str = "is not a weight; write a number of 0 or more, such as 3 or 0.25";
    let (decimal, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent: i32 = exponent.parse().map_err(|_| NOT_A_WEIGHT)?;
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));
    let digits = [whole, fraction].concat();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(NOT_A_WEIGHT);
    }
    let significant = digits.trim_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    let trailing_zeros = digits.len() - digits.trim_end_matches('0').len();
    // The weight is `significant` times ten to this power.
    let power = i64::from(exponent) + trailing_zeros as i64 - fraction.len() as i64;
    let limit = i64::from(MAX_DIGITS);
    if significant.len() as i64 + power.max(0) > limit || power < -limit {
        return Err("has too many digits for a weight; round it to 12");
    }
    let significant: u128 = significant.parse().map_err(|_| NOT_A_WEIGHT)?;
    Ok(significant * 10_u128.pow((power + limit) as u32))
}

#[cfg(test)]
mod tests {
    use super::Weights;

    #[test]
    fn decimals_are_kept_exactly() {
        let text = "0,100,0.000000000001,999999999999,0.123456789012,12.5";
        assert_eq!(text.parse::<Weights>().unwrap().to_string(), text);
        let other_spellings: Weights = "1e-05, 2.50, 1E3, 007".parse().unwrap();
        assert_eq!(other_spellings.to_string(), "0.00001,2.5,1000,7");
    }

    #[test]
    fn refuses_what_is_no_weight() {
        for text in [
            "",
            "1,",
            "-1,2",
            "0,0",
            "nan",
            "1/6",
            ".",
            "1e",
            "1e12",
            "1e-13",
            "0.1234567890123",
            "1234567.890123",
        ] {
            assert!(text.parse::<Weights>().is_err(), "{text}");
        }
    }
}
