//! House rules by name, with values spelt as their flags spell them.

use std::str::FromStr;

use super::remark::{ReadResult, refuse};
use super::{number, vocabulary};
use crate::text::quoted;
use crate::{ParseError, Rules};

pub const NAMES: [&str; 9] = [
    "start",
    "dice",
    "weights",
    "overshoot",
    "chain",
    "enter",
    "again",
    "third",
    "bump",
];

/// The rule that `key` names.
pub fn named(key: &str) -> Option<&'static str> {
    let key = vocabulary::normalized(key);
    NAMES.into_iter().find(|name| *name == key)
}

/// The rule that `key` sets, if it stands before `value` in a row. `Start,Length` is a header.
pub fn set_by(key: &str, value: &str) -> Option<&'static str> {
    named(key).filter(|&name| !value.is_empty() && (name != "start" || number::count(value) > 0))
}

/// The rule of a long name that `key` is one edit from.
pub fn near_miss(key: &str) -> Option<&'static str> {
    let key = vocabulary::normalized(key);
    let near = |name: &&str| vocabulary::edits(&key, name, 1) == Some(1);
    ["weights", "overshoot"].into_iter().find(near)
}

/// Sets the rule `name`, which is one of [`NAMES`], to the `value` at offset `at`.
pub fn set(rules: &mut Rules, name: &str, value: &str, at: usize) -> ReadResult {
    match name {
        "start" => rules.start = number::whole(value, at)?,
        "dice" => rules.dice = parsed(value, at)?,
        "weights" if value.eq_ignore_ascii_case("equal") => rules.weights = None,
        "weights" => rules.weights = Some(parsed(value, at)?),
        "overshoot" => rules.overshoot = parsed(value, at)?,
        "chain" => rules.chain = truth(value, at)?,
        "enter" if value.eq_ignore_ascii_case("any") => rules.enter = None,
        "enter" => {
            let rolls = value.split(',').map(|roll| number::whole(roll, at));
            rules.enter = Some(rolls.collect::<ReadResult<_>>()?);
        }
        "again" => rules.again = parsed(value, at)?,
        "third" => rules.third = parsed(value, at)?,
        _ => rules.bump = truth(value, at)?,
    }
    Ok(())
}

fn parsed<T: FromStr<Err = ParseError>>(value: &str, at: usize) -> ReadResult<T> {
    value.parse().or_else(|error| refuse(at, error))
}

fn truth(value: &str, at: usize) -> ReadResult<bool> {
    match value.trim().to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => refuse(at, format!("{} is not true or false", quoted(value))),
    }
}
