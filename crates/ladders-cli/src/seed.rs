//! Seeds, typed or fresh.

use crate::failure::{Failure, Outcome};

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
    fn a_seed_is_any_64_bits() {
        assert_eq!(parse_seed("-1"), Ok(u64::MAX));
        assert_eq!(parse_seed("18446744073709551615"), Ok(u64::MAX));
        assert!(parse_seed("18446744073709551616").is_err());
    }
}
