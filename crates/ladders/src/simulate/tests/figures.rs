//! Simulated figures against published and exact ones.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{assert_fits_the_exact_race, options, run};
use crate::simulate::java::JavaRandom;
use crate::simulate::tally::Tally;
use crate::simulate::{Method, Simd, Simulation};
use crate::testing::{FARM, game};

/// The figures are from the papers named in `docs/analyze.md`, and from a separate plain model.
#[test]
fn means_agree_with_known_figures() {
    for (line, players, mean) in [
        ("classic", 1, 39.598366),
        ("classic overshoot=win", 1, 36.193070),
        ("classic overshoot=bounce", 1, 43.739643),
        ("althoen", 1, 39.225122),
        ("althoen overshoot=win", 1, 35.834938),
        ("althoen overshoot=bounce", 1, 43.324597),
        ("classic", 2, 26.5133),
        ("classic bump=true", 2, 28.249224),
        ("classic again=highest", 1, 33.110232),
        ("classic again=highest third=stop", 1, 33.257287),
        ("classic again=highest third=undo", 1, 33.765299),
        ("classic again=highest third=restart", 1, 35.112164),
        ("classic again=highest bump=true", 4, 18.215),
        (FARM, 1, 17.609612),
        (FARM, 2, 11.898776),
        (&format!("{FARM} bump=true"), 2, 13.438156),
        (&format!("{FARM} again=highest third=undo"), 1, 15.041227),
        ("classic goal=50 overshoot=win", 1, 14.191348),
        ("classic enter=6 entry=1 again=highest", 1, 38.655305),
        ("classic again=1,5,6", 1, 20.366337),
        ("classic labels=? quiz=0.75", 1, 60.384323),
        ("ccc-2003", 1, 34.962437),
        ("rosetta", 1, 49.539933),
        ("empty start=1", 1, 33.047619),
        ("empty jumps=35:15,67:61,99:9", 1, 66.978705),
    ] {
        let result = run(&game(line), 400_000, players);
        let errors_off = (result.mean() - mean) / result.standard_error();
        assert!(errors_off.abs() < 4.0, "{line}: {}", result.mean());
    }
}

#[test]
fn the_first_seat_wins_as_often_as_it_should() {
    for (line, chance) in [
        ("classic", 0.507_802_773),
        ("classic bump=true", 0.505_496_65),
    ] {
        let share = run(&game(line), 1_000_000, 2).wins()[0] as f64 / 1e6;
        assert!((share - chance).abs() < 4.0 * 0.0005, "{line}: {share}");
    }
}

/// Dice that were fair one by one but not independent would keep the mean and fail this.
#[test]
fn the_whole_histogram_fits_the_exact_distribution() {
    let (classic, games) = (game("classic"), 20_000_000);
    let exact = crate::analyze::race(&classic, 1).unwrap().distribution;
    let result = run(&classic, games, 1);
    let cells = result.histogram().iter().zip(exact).take(200);
    let chi_square: f64 = cells
        .map(|(&(length, seen), (exact_length, chance))| {
            assert_eq!(length, exact_length);
            let expected = chance * games as f64;
            (seen as f64 - expected).powi(2) / expected
        })
        .sum();
    // 200 degrees of freedom: the mean is 200 and the standard deviation 20.
    assert!((120.0..280.0).contains(&chi_square), "{chi_square}");
}

/// The twin shares the sampler of large weights, so each of its ways is checked here.
#[test]
fn finely_loaded_dice_fit_the_exact_distribution() {
    for dice in [
        "d3 weights=0.101,0.333,0.566",
        "d3 weights=0.100000001,0.3,0.6",
        "2d3 weights=0.100000000001,0.3,0.6 again=doubles labels=? quiz=0.8",
    ] {
        let game = game(&format!("empty squares=12 overshoot=win dice={dice}"));
        assert_fits_the_exact_race(&game, &run(&game, 200_000, 1));
    }
}

/// The first `nextInt(bound)` values of `new java.util.Random(seed)`, as Java 17 gives them.
#[test]
fn java_dice_match_java() {
    for (seed, bound, expected) in [
        (0, 6, [0, 4, 1, 5, 5, 5]),
        (-1, 6, [5, 5, 3, 5, 2, 0]),
        (i64::MIN, 8, [5, 6, 1, 4, 5, 2]),
        (i64::MAX, 1, [0, 0, 0, 0, 0, 0]),
        (42, 512, [372, 27, 349, 24, 158, 482]),
        (7, 999, [970, 785, 924, 742, 118, 874]),
        // Java draws one of these twice.
        (1165020, 1000, [99, 899, 808, 205, 740, 263]),
    ] {
        let mut die = JavaRandom::new(i64::cast_unsigned(seed), bound);
        assert_eq!(
            [(); 6].map(|()| die.next_int()),
            expected,
            "{seed}, {bound}"
        );
    }
}

#[test]
fn java_dice_need_no_division_for_any_number_of_faces() {
    for bound in (3..=1_000_usize).filter(|bound| !bound.is_power_of_two()) {
        let mut die = JavaRandom::new(bound as u64, bound as u64);
        let mut state = bound as u64 ^ 0x5_DEEC_E66D;
        for _ in 0..2_000 {
            state = state.wrapping_mul(0x5_DEEC_E66D).wrapping_add(11) % (1 << 48);
            let draw = (state >> 17) as usize;
            if draw - draw % bound + bound <= 1 << 31 {
                assert_eq!(die.next_int(), draw % bound);
            }
        }
    }
}

#[test]
fn the_mean_is_rounded_once() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    for _ in 0..200 {
        // Over 10^15 games the mean is a decimal of 15 places, which the parser rounds correctly.
        let (games, longer) = (10_u64.pow(15), random.next_u64() % 10_u64.pow(15));
        let mut tally = Tally::default();
        tally.record(39, games - longer);
        tally.record(40, longer);
        let result = Simulation::new(&tally, &options(games, 1), Method::Count, Simd::Scalar);
        assert_eq!(Ok(result.mean()), format!("39.{longer:015}").parse());
    }
}

#[test]
fn statistics_hold_for_huge_counts_and_exact_ties() {
    let mut tally = Tally::default();
    tally.record(10, 1 << 62);
    tally.record(1 << 40, 1 << 62);
    let result = Simulation::new(&tally, &options(1 << 63, 1), Method::Play, Simd::Scalar);
    assert_eq!(result.mean(), (1_u64 << 39) as f64 + 5.0);
    assert_eq!(result.sd(), (1_u64 << 39) as f64 - 5.0);
    assert_eq!(
        [0, 50, 51, 100].map(|p| result.percentile(p)),
        [10, 10, 1 << 40, 1 << 40]
    );
    assert_eq!(result.mode(), 10);
}
