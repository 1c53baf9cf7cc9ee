//! Whole numbers as people, programs and spreadsheets write them.

use super::remark::{Diagnostic, ReadResult};
use crate::formatting::quoted;

const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

/// Reads `38`, `38.0`, `38,0`, `3.8e+01` or `1,200`.
pub fn whole(text: &str, at: usize) -> ReadResult<u32> {
    let text = text.trim();
    parse(text).map_err(|problem| Diagnostic::at([at], format!("{} {problem}", quoted(text))))
}

pub fn is_whole(text: &str) -> bool {
    parse(text.trim()).is_ok()
}

/// `text` with 0 to 9 in place of the digits of Devanagari.
pub fn ascii_digits(text: &str) -> String {
    let digit = |c: char| char::from_digit(u32::from(c).wrapping_sub('०'.into()), 10);
    text.chars().map(|c| digit(c).unwrap_or(c)).collect()
}

fn parse(text: &str) -> Result<u32, &'static str> {
    if text.starts_with(|first| ('०'..='९').contains(&first)) {
        return parse(&ascii_digits(text));
    }
    const NOT_WHOLE: &str = "is not a whole number";
    const DIGITS: usize = u32::MAX.ilog10() as usize + 1;
    if is_date_or_time(text) {
        return Err(DATE);
    }
    if !text.starts_with(|first: char| first.is_ascii_digit()) {
        let unsigned = text.strip_prefix(['-', '+', '−']);
        let signed = unsigned.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        return Err(if signed { SIGNED } else { NOT_WHOLE });
    }
    let mut plain = text.replace(',', ".");
    if let Some((thousands, rest)) = plain.split_once('.')
        && rest.len() == 3
        && matches!(thousands.parse(), Ok(1..=10_u8))
    {
        if rest == "000" || text.contains('.') {
            return Err("could be units or thousands; write only its digits, as in 1 or 1000");
        }
        plain = [thousands, rest].concat();
    }
    // A double would round away a fraction that begins after many zeros.
    let digits = plain.split(['e', 'E']).next().unwrap_or_default();
    let significant = digits.replace('.', "").trim_matches('0').len();
    match plain.parse::<f64>() {
        Ok(number) if number > f64::from(u32::MAX) => Err("is too large for any board"),
        Ok(number) if number.fract() == 0.0 && significant <= DIGITS => Ok(number as u32),
        _ => Err(NOT_WHOLE),
    }
}

pub const SIGNED: &str = "has a sign, like an offset; \
    give the square where each jump starts and the one where it ends, as in `16 6`";
pub const DATE: &str = "is a date or a time, which a spreadsheet makes of `16-6` or `16:6`; \
    type the two squares again, in columns headed From and To";

/// Whether `text` is like `16-Jun`, `Jan-38`, `16/06/2026`, `16:06:00` or `4:14 AM`.
pub fn is_date_or_time(text: &str) -> bool {
    const LONGEST: usize = 32;
    if text.len() > LONGEST {
        return false;
    }
    let text = text.trim().to_ascii_lowercase();
    let parts = text.split(['-', '/', '.', ':', ' ']);
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let numbers = parts.iter().filter(|part| is_number(part)).count();
    let names_one = |part: &&str| MONTHS.contains(part) || ["am", "pm"].contains(part);
    let repeats = |mark: char| text.split(' ').any(|word| word.matches(mark).count() == 2);
    match parts.len() - numbers {
        0 => numbers >= 3 && ['-', '/', '.', ':'].into_iter().any(repeats),
        1 => numbers >= 1 && parts.iter().any(names_one),
        _ => false,
    }
}

/// How many runs of digits `text` has.
pub fn count(text: &str) -> usize {
    let runs = text.split(|character: char| !character.is_numeric());
    runs.filter(|run| !run.is_empty()).count()
}
