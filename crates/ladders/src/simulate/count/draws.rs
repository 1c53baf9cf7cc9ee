//! Binomial and hypergeometric draws that stay accurate up to 2^53 trials.
//!
//! They use only IEEE arithmetic and `libm`, so a seed gives the same draws on every machine. The
//! `rand_distr` crate does not promise that, and raises a rounded `1 - p` to the power of the
//! trials, which is a tenth out at 10^15.

use libm::{exp, log, log1p};
use rand_xoshiro::rand_core::Rng;

/// Below this mean, inversion is quick and rejection is not valid.
const LEAST_MEAN_FOR_REJECTION: f64 = 10.0;

/// The successes in `trials` whose odds are `success` to `failure`.
pub(super) fn binomial(random: &mut impl Rng, trials: u64, success: f64, failure: f64) -> u64 {
    if success > failure {
        return trials - binomial(random, trials, failure, success);
    }
    if trials == 0 || success == 0.0 {
        return 0;
    }
    let (trials, chance) = (trials as f64, success / (success + failure));
    if trials * chance < LEAST_MEAN_FOR_REJECTION {
        by_inversion(random, trials, chance) as u64
    } else {
        by_rejection(random, trials, chance) as u64
    }
}

/// The marked items in a `sample` that is drawn from `total` without replacement.
///
/// Keeping each item with the same chance gives a fair sample of nearly the right size. The
/// difference, about the root of the size, is then added or removed in the same way.
pub(super) fn hypergeometric(random: &mut impl Rng, total: u64, marked: u64, sample: u64) -> u64 {
    if sample == 0 || marked == 0 || sample == total {
        return marked.min(sample);
    }
    let mut keep = |items| binomial(random, items, sample as f64, (total - sample) as f64);
    let kept_marked = keep(marked);
    let kept = kept_marked + keep(total - marked);
    if kept >= sample {
        hypergeometric(random, kept, kept_marked, sample)
    } else {
        kept_marked + hypergeometric(random, total - kept, marked - kept_marked, sample - kept)
    }
}

/// A number between 0 and 1, and never either.
fn uniform(random: &mut impl Rng) -> f64 {
    ((random.next_u64() >> 12) as f64 + 0.5) * f64::EPSILON
}

fn by_inversion(random: &mut impl Rng, trials: f64, chance: f64) -> f64 {
    let (odds, none) = (chance / (1.0 - chance), exp(trials * log1p(-chance)));
    // Rounding can leave a sliver beyond the last term, and a draw in it is made again.
    loop {
        let (mut left, mut term, mut successes) = (uniform(random), none, 0.0);
        while term > 0.0 {
            if left <= term {
                return successes;
            }
            left -= term;
            term *= odds * (trials - successes) / (successes + 1.0);
            successes += 1.0;
        }
    }
}

/// Algorithm BTRS, transformed rejection with a squeeze (Hörmann, 1993), whose constants these are.
fn by_rejection(random: &mut impl Rng, trials: f64, chance: f64) -> f64 {
    let mean = trials * chance;
    let sd = (mean * (1.0 - chance)).sqrt();
    let b = 1.15 + 2.53 * sd;
    let a = -0.0873 + 0.0248 * b + 0.01 * chance;
    // Near 10^15 a double has few bits to spare for the fraction that decides the rounding.
    let (whole, fraction) = (mean as u64 as f64, mean - mean as u64 as f64);
    loop {
        let (u, v) = (uniform(random) - 0.5, uniform(random));
        let margin = 0.5 - u.abs();
        let successes = whole + ((2.0 * a / margin + b) * u + fraction + 0.5).floor();
        if margin >= 0.07 && v * b <= 0.92 * b - 4.2 {
            return successes;
        }
        let height = v * (2.83 + 5.1 / b) * sd / (a / (margin * margin) + b);
        if (0.0..=trials).contains(&successes)
            && log(height) <= log_of_mode_ratio(trials, chance, successes)
        {
            return successes;
        }
    }
}

/// The logarithm of the chance of `successes` over that of the mode, by Stirling's series.
///
/// Each logarithm is of a ratio near 1, and is multiplied by up to 10^15, so it is taken from the
/// ratio's exact distance to 1.
fn log_of_mode_ratio(trials: f64, chance: f64, successes: f64) -> f64 {
    let mode = ((trials + 1.0) * chance).floor();
    let (past, failures, mode_failures) = (successes - mode, trials - successes, trials - mode);
    past * log(chance * (failures + 1.0) / ((1.0 - chance) * (successes + 1.0)))
        - (mode + 0.5) * log1p(past / (mode + 1.0))
        + (mode_failures + 0.5) * log1p(past / (failures + 1.0))
        + (stirling_error(mode) + stirling_error(mode_failures))
        - (stirling_error(successes) + stirling_error(failures))
}

/// `ln n!` less `(n + 1/2) ln(n + 1) - (n + 1) + ln(2π) / 2`.
fn stirling_error(n: f64) -> f64 {
    /// From here up, three terms of the series are right to 10^-13.
    const SERIES_FROM: f64 = 24.0;
    let next = n + 1.0;
    if n < SERIES_FROM {
        return libm::lgamma(next) - (n + 0.5) * log(next) + next
            - 0.5 * log(std::f64::consts::TAU);
    }
    let (inverse, square) = (1.0 / next, 1.0 / next / next);
    (1.0 / 12.0 - (1.0 / 360.0 - square / 1260.0) * square) * inverse
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::Xoshiro256PlusPlus;
    use rand_xoshiro::rand_core::SeedableRng;

    use super::*;
    use crate::simulate::tests::assert_fits;

    const DRAWS: u64 = 200_000;

    /// `ratio(k)` is the chance of `k + 1` over that of `k`.
    #[track_caller]
    fn assert_draws_fit(
        values: std::ops::RangeInclusive<u64>,
        ratio: impl Fn(f64) -> f64,
        mut draw: impl FnMut(&mut Xoshiro256PlusPlus) -> u64,
    ) {
        let (mut random, first) = (Xoshiro256PlusPlus::seed_from_u64(1), *values.start());
        let mut weight = 1.0;
        let weigh = |k| {
            let next = weight * ratio(k as f64);
            std::mem::replace(&mut weight, next)
        };
        let weights: Vec<f64> = values.map(weigh).collect();
        let mut seen = vec![0; weights.len()];
        (0..DRAWS).for_each(|_| seen[(draw(&mut random) - first) as usize] += 1);
        let total: f64 = weights.iter().sum();
        assert_fits(
            seen.into_iter()
                .zip(weights.iter().map(|weight| weight / total)),
            DRAWS,
            "draws",
        );
    }

    #[test]
    fn binomial_draws_fit_their_distribution() {
        for (trials, chance) in [
            (1_u64, 0.5),
            (20, 0.5),
            (59, 1.0 / 6.0),
            (61, 1.0 / 6.0),
            (300, 0.9),
            (1_000_000, 0.3),
            (1_000_000_000_000_000, 1.3e-15),
            (1_000_000_000_000_000, 4.1e-14),
            (1_000_000_000_000_000, 1e-9),
        ] {
            let mean = trials as f64 * chance;
            let reach = 8.0 * (mean * (1.0 - chance)).sqrt() + 8.0;
            assert_draws_fit(
                (mean - reach) as u64..=trials.min((mean + reach) as u64),
                |k| (trials as f64 - k) / (k + 1.0) * chance / (1.0 - chance),
                |random| binomial(random, trials, chance, 1.0 - chance),
            );
        }
    }

    #[test]
    fn the_largest_binomials_have_a_normal_density() {
        let (trials, chance) = (1e15, 1.0 / 6.0);
        let (mean, sd) = (trials * chance, f64::sqrt(trials * chance * (1.0 - chance)));
        for z in [-4.0, -1.0, 0.3, 2.0, 5.0] {
            let found = log_of_mode_ratio(trials, chance, (mean + z * sd).round());
            assert!((found + z * z / 2.0).abs() < 1e-5, "{z}: {found}");
        }
    }

    #[test]
    fn hypergeometric_draws_fit_their_distribution() {
        for (total, marked, sample) in [
            (2_u64, 1_u64, 1_u64),
            (10, 7, 6),
            (1_000, 300, 40),
            (1_000_000_000_000_000, 100_000_000_000_000, 30),
            (1_000_000_000_000_000, 25, 600_000_000_000_000),
        ] {
            let [n, m, s] = [total, marked, sample].map(|count| count as f64);
            assert_draws_fit(
                (marked + sample).saturating_sub(total)..=marked.min(sample),
                |k| (m - k) * (s - k) / ((k + 1.0) * (n - m - s + k + 1.0)),
                |random| hypergeometric(random, total, marked, sample),
            );
        }
    }
}
