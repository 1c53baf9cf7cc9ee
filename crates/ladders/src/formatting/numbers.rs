//! Numbers and times, as people type and read them.

/// How long a turn takes at the table, unless the user says otherwise.
pub const SECONDS_PER_TURN: f64 = 15.0;

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1,234.5`, or `5.864e46` once there are too many digits to read.
pub fn number(value: f64, decimals: usize) -> String {
    if value.abs() >= 1e9 {
        return format!("{value:.3e}");
    }
    let sign = if value < 0.0 { "-" } else { "" };
    let text = format!("{:.decimals$}", value.abs());
    let (whole, rest) = text.split_at(text.find('.').unwrap_or(text.len()));
    let whole = whole.parse().map_or_else(|_| whole.to_owned(), grouped);
    format!("{sign}{whole}{rest}")
}

/// `1 turn`, `1,033 turns`. The amount is rounded to a whole number.
pub fn counted(amount: f64, noun: &str) -> String {
    let number = number(amount, 0);
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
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

/// A time in the unit that suits it: `40 seconds`, `150 minutes`, `3 hours`.
pub fn duration(seconds: f64) -> crate::Message {
    /// Each unit's entry, its seconds, and the amount at which the next unit takes over.
    const UNITS: [(&str, f64, f64); 5] = [
        ("time-seconds", 1.0, 59.5),
        ("time-minutes", 60.0, 180.0),
        ("time-hours", 3600.0, 72.0),
        ("time-days", 86_400.0, 730.0),
        ("time-years", 31_557_600.0, f64::INFINITY),
    ];
    match UNITS.iter().find(|(_, size, most)| seconds / size < *most) {
        Some(&(unit, size, _)) => {
            message!(unit, count = (seconds / size).max(1.0).round_ties_even())
        }
        None => message!("time-ages"),
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_read_as_people_write_them() {
        let numbers = [999.96, -1234.5, 5.8641e46].map(|value| number(value, 1));
        assert_eq!(numbers, ["1,000.0", "-1,234.5", "5.864e46"]);
        let times = [0.2, 59.6, 179.0 * 60.0, 180.0 * 60.0, f64::INFINITY]
            .map(|time| duration(time).to_string());
        assert_eq!(
            times,
            ["1 second", "1 minute", "179 minutes", "3 hours", "ages"]
        );
    }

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
    fn doubtful_counts_are_refused() {
        for text in [
            "", "0", "0e3", "-5", "ten", "1.5", "1,5", "1.000", "1e-1", "1e20", "_", "e3",
        ] {
            assert!(parse_count(text).is_err(), "{text}");
        }
    }
}
