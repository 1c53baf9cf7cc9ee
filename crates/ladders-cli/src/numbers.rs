//! Counts, lists and seeds, as people type and read them.

use crate::failure::{Failure, Outcome};

/// Reads a positive count: `1000000`, `1_000_000`, `1,000,000`, `1e6` or `2.5e6`.
pub fn parse_count(text: &str) -> Result<u64, String> {
    let not_a_count = || "give a whole number of 1 or more, such as 1000000 or 1e6".to_owned();
    let too_large = || format!("give at most {}", grouped(u64::MAX));
    let text = text.trim();
    let text = text.strip_prefix('+').unwrap_or(text);
    let (decimal, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent: usize = exponent.parse().map_err(|_| not_a_count())?;
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));
    // In much of the world 1,5 is one and a half and 1.000 is a thousand, so neither is guessed at.
    let groups_are_regular = (whole.split_once(',')).is_none_or(|(_, rest)| {
        let mut groups = rest.rsplit(',');
        groups.next().is_some_and(|last| last.len() == 3)
            && groups.all(|group| (2..=3).contains(&group.len()))
    });
    let digits = whole.replace([',', '_'], "") + fraction;
    if !groups_are_regular
        || !whole.starts_with(|first: char| first.is_ascii_digit())
        || !digits.bytes().all(|byte| byte.is_ascii_digit())
        || digits.bytes().all(|byte| byte == b'0')
    {
        return Err(not_a_count());
    }
    let zeros = exponent
        .checked_sub(fraction.len())
        .ok_or_else(not_a_count)?;
    let count = digits.parse::<u64>().ok();
    count
        .and_then(|count| count.checked_mul(10_u64.checked_pow(zeros.try_into().ok()?)?))
        .ok_or_else(too_large)
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `items` as prose: `a, b and c`, if `conjunction` is `and`.
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// A chance that is rounded, but never to certainty.
pub fn percent(chance: f64, decimals: usize) -> String {
    let (percent, least) = (100.0 * chance, 0.1_f64.powi(decimals as i32));
    match percent {
        ..=0.0 => "0%".to_owned(),
        100.0.. => "100%".to_owned(),
        _ if percent < least => format!("<{least:.decimals$}%"),
        _ if percent > 100.0 - least => format!(">{:.decimals$}%", 100.0 - least),
        _ => format!("{percent:.decimals$}%"),
    }
}

/// Reads a signed or an unsigned number as its 64 bits.
pub fn parse_seed(text: &str) -> Result<u64, &'static str> {
    let text = text.trim();
    let seed = text
        .parse()
        .or_else(|_| text.parse().map(i64::cast_unsigned));
    seed.map_err(|_| "give a whole number that fits 64 bits, such as 42")
}

/// A fresh seed. It is below 2^53, so that it survives a reader of JSON that has only doubles.
pub fn random_seed() -> Outcome<u64> {
    let bits = getrandom::u64().map_err(|error| {
        Failure::other(format!("cannot get a random seed ({error}); give --seed"))
    })?;
    Ok(bits >> 11)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainty_is_shown_as_certain() {
        let shown = [0.0, 1e-7, 0.50780, 0.99999, 1.0].map(|chance| percent(chance, 1));
        assert_eq!(shown, ["0%", "<0.1%", "50.8%", ">99.9%", "100%"]);
        assert_eq!(
            [0.004, 0.996].map(|chance| percent(chance, 0)),
            ["<1%", ">99%"]
        );
    }

    #[test]
    fn a_million_has_many_spellings() {
        for text in [
            "1000000",
            "1_000_000",
            "1,000,000",
            "10,00,000",
            "1e6",
            "0.1E7",
            " +1e+6\r",
        ] {
            assert_eq!(parse_count(text), Ok(1_000_000), "{text}");
        }
        assert_eq!(parse_count(&grouped(u64::MAX)), Ok(u64::MAX));
    }

    #[test]
    fn a_seed_is_any_64_bits() {
        assert_eq!(parse_seed("-1"), Ok(u64::MAX));
        assert_eq!(parse_seed("18446744073709551615"), Ok(u64::MAX));
        assert!(parse_seed("18446744073709551616").is_err());
    }

    #[test]
    fn doubtful_counts_are_refused() {
        for text in [
            "", "0", "0e3", "-5", "ten", "1.5", "1,5", "1.000", "1e-1", "1e20", "_", "e3",
        ] {
            assert!(parse_count(text).is_err(), "{text}");
        }
    }
}
