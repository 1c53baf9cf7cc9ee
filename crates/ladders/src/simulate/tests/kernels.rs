//! Every kernel that this processor can run, against the twin.

use std::io::{Write, stderr};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::LazyLock;

use super::{options, run, twin};
use crate::simulate::{Options, Rng, Simd, simulate, simulate_with};
use crate::testing::{FARM, game, random_game};
use crate::{Game, Match, analyze};

/// The kernels that this processor can run. The first call names those that it cannot.
fn runnable_kernels() -> &'static [Simd] {
    static RUNNABLE: LazyLock<Vec<Simd>> = LazyLock::new(|| {
        #[cfg(target_arch = "x86_64")]
        let vectors = [
            (Simd::Avx2, is_x86_feature_detected!("avx2")),
            (Simd::Avx512, is_x86_feature_detected!("avx512vbmi2")),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let vectors = [(Simd::Neon, cfg!(target_arch = "aarch64"))];
        let mut runnable = vec![Simd::Scalar];
        for (simd, runs) in vectors {
            if runs {
                runnable.push(simd);
                continue;
            }
            // The test harness would swallow `eprintln!`.
            writeln!(
                stderr(),
                "skipped the {simd:?} kernel: this processor lacks it"
            )
            .unwrap();
        }
        runnable
    });
    &RUNNABLE
}

#[track_caller]
fn assert_kernels_match_twin(game: &Game, mut options: Options) {
    let (histogram, wins) = twin::simulate(game, &options);
    for &simd in runnable_kernels() {
        options.simd = Some(simd);
        let result = simulate(game, &options).unwrap();
        let found = (result.histogram(), result.wins());
        assert_eq!(
            found,
            (&histogram[..], &wins[..]),
            "{simd:?}: {:?}",
            game.to_spec()
        );
    }
}

#[test]
fn chosen_games_match_the_twin() {
    for (line, players) in [
        ("classic", 1),
        ("classic overshoot=bounce", 3),
        ("classic overshoot=win", 16),
        ("classic enter=6", 1),
        ("classic start=26 enter=1,6", 2),
        ("classic dice=d20", 1),
        ("classic weights=0.32,0.32,0.12,0.04,0.07,0.13", 1),
        ("classic weights=0.321,0.319,0.12,0.04,0.07,0.13", 1),
        ("classic bump=true", 4),
        ("classic bump=true again=highest third=undo enter=6", 16),
        ("classic start=26 again=highest third=restart", 2),
        ("empty squares=300 bump=true again=highest third=stop", 2),
        (FARM, 1),
        (&format!("{FARM} again=highest third=undo bump=true"), 3),
        ("classic labels=? quiz=0.75", 2),
        ("classic goal=50 overshoot=win again=1,5,6 third=stop", 1),
        ("ccc-2003", 1),
        ("rosetta third=undo", 2),
        ("codewars", 1),
        ("empty squares=2 dice=d1", 1),
        ("empty squares=122", 1),
        ("empty squares=123", 1),
        ("empty squares=128 dice=d16 overshoot=win", 1),
        ("empty squares=233 dice=d7", 1),
        ("empty squares=249", 1),
        ("empty squares=250", 1),
        ("classic squares=144 bump=true", 3),
        (
            "classic squares=225 again=highest third=undo overshoot=bounce",
            2,
        ),
        ("classic dice=4d6 overshoot=win again=doubles", 2),
        ("empty squares=200 dice=2d20 overshoot=win", 1),
        ("classic dice=1,2,2,5", 2),
        ("classic dice=3d6 overshoot=win", 1),
        (
            "classic dice=2d2 overshoot=win weights=0.123456789011,0.5",
            1,
        ),
        ("classic dice=2d2 overshoot=win weights=0.12345,0.5", 1),
    ] {
        assert_kernels_match_twin(&game(line), options(1_100, players));
    }
}

#[test]
fn vast_games_match_the_twin() {
    for line in [
        "empty squares=10000 dice=10d25 overshoot=win",
        "empty squares=5000 dice=d256 overshoot=win",
        "empty squares=10000 dice=d1000 overshoot=win again=highest",
    ] {
        assert_kernels_match_twin(&game(line), options(1_100, 1));
    }
}

#[test]
fn random_games_match_the_twin() {
    let games = (0..).map(|seed| random_game(seed, 140));
    let brief = games.filter(|game| analyze::mean_rolls(game).is_ok_and(|rolls| rolls < 60.0));
    for (index, game) in brief.take(120).enumerate() {
        let games = [1, 63, 1_024, 1_025, 1_300][index % 5];
        assert_kernels_match_twin(&game, options(games, [1, 1, 2, 3][index % 4]));
    }
}

#[test]
fn runs_too_small_for_a_cohort_match_the_twin() {
    for line in [
        "classic",
        "classic enter=6 start=3",
        "empty squares=2 dice=d1",
        "empty squares=3 dice=d2",
        "empty squares=1023 dice=d8",
    ] {
        for games in [1, 64, 65, 66, 1_000] {
            assert_kernels_match_twin(&game(line), options(games, 1));
        }
    }
}

/// The same games from `java.util.Random` as its documentation gives it, one roll at a time.
#[test]
fn java_games_use_each_die_in_order_of_play() {
    for (line, players) in [
        ("empty squares=5", 1),
        ("codewars bump=true", 3),
        ("classic dice=1,5,5", 1),
        (FARM, 1),
        (&format!("{FARM} again=highest bump=true"), 3),
    ] {
        let (game, games) = (game(line), if line.ends_with("=5") { 70_000 } else { 300 });
        let (dice, mut state) = (&game.rules().dice, 2004 ^ 0x5_DEEC_E66D_u64);
        let mut die = || {
            state = state.wrapping_mul(0x5_DEEC_E66D).wrapping_add(11) % (1 << 48);
            dice.faces()[(state >> 17) as usize % dice.faces().len()]
        };
        let matches = (0..games).map(|_| {
            let mut play = Match::new(&game, players).unwrap();
            while play.winner().is_none() {
                play.roll(&(0..dice.count()).map(|_| die()).collect::<Vec<_>>())
                    .unwrap();
            }
            (play.round(), play.winner().unwrap())
        });
        let (histogram, wins) = twin::count(matches, players);
        let java = Options {
            rng: Rng::Java,
            ..options(games, players)
        };
        let result = simulate(&game, &java).unwrap();
        assert_eq!(
            (result.histogram(), result.wins()),
            (&histogram[..], &wins[..]),
            "{line}"
        );
    }
}

#[test]
fn several_batches_match_the_twin() {
    assert_kernels_match_twin(&game("empty squares=4"), options(70_000, 1));
}

#[test]
fn common_house_rules_use_the_widest_kernel() {
    for line in [
        "classic",
        "classic overshoot=bounce",
        "classic overshoot=win",
        "classic enter=6",
        "classic dice=2d6 overshoot=bounce",
        "ccc-2003",
        FARM,
        &format!("{FARM} again=highest third=undo"),
        "classic labels=? quiz=0.75",
        "classic enter=6 entry=1 again=highest",
        "codewars third=restart",
        "classic squares=144 bump=true",
        "classic squares=225 again=highest third=undo overshoot=bounce",
        "empty squares=249",
        "classic bump=true",
        "classic again=highest bump=true",
        "classic again=highest third=stop enter=6",
        "classic again=highest third=undo overshoot=bounce",
        "classic again=highest third=restart bump=true",
    ] {
        for &cap in runnable_kernels() {
            let mut options = options(2_000, 2);
            options.simd = Some(cap);
            let used = simulate(&game(line), &options).unwrap().simd();
            assert_eq!(used, cap, "{line}");
        }
    }
}

#[test]
fn threads_change_nothing_and_seeds_do() {
    for (line, players) in [("classic", 1), ("empty squares=12 bump=true", 2)] {
        let mut options = options(300_000, players);
        let results = [1, 2, 7].map(|threads| {
            options.threads = NonZeroUsize::new(threads);
            simulate(&game(line), &options).unwrap()
        });
        assert!(results.iter().all(|result| *result == results[0]));
        options.seed += 1;
        assert_ne!(simulate(&game(line), &options).unwrap(), results[0]);
    }
}

#[test]
fn a_stopped_run_is_the_beginning_of_the_whole_one() {
    let classic = game("classic");
    let stop = |done| match done {
        ..200_000 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    let stopped = simulate_with(&classic, &options(10_000_000_000, 1), stop).unwrap();
    assert!(stopped.is_partial());
    assert_eq!(
        stopped.histogram(),
        run(&classic, stopped.games(), 1).histogram()
    );
}
