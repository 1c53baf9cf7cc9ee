//! The analysis against published figures, closed forms and naive twins.

mod estimates;
mod hard;
mod hard_races;
mod known;
mod matrices;
mod progress;
mod shortening;
mod twins;

use super::*;
use crate::testing::{FARM, game, random_game};

fn with(line: &str, set: impl FnOnce(&mut Options)) -> Report {
    let mut options = Options::default();
    set(&mut options);
    report(&game(line), &options).unwrap()
}

fn plain(line: &str) -> Report {
    with(line, |_| ())
}

/// Checks ten digits.
#[track_caller]
fn close(found: f64, expected: f64, what: impl std::fmt::Debug) {
    let error = (found - expected).abs();
    assert!(
        error <= 1e-10 * expected.abs(),
        "{what:?}: {found}, not {expected}"
    );
}

/// Checks as many decimals as `expected` shows.
#[track_caller]
fn shows(found: Figure, expected: &str) {
    let decimals = expected.split_once('.').map_or(0, |(_, rest)| rest.len());
    assert_eq!(format!("{:.decimals$}", found.unwrap()), expected);
}

/// The value of `a/b`, however long they are.
fn value(fraction: &str) -> f64 {
    let (a, b) = fraction.split_once('/').unwrap();
    let [a, b]: [f64; 2] = [a, b].map(|n| format!("{n}e-{}", b.len()).parse().unwrap());
    a / b
}
