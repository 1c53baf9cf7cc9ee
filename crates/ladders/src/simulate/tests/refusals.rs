//! Runs that could not end are refused, and long ones can be stopped.

use std::ops::ControlFlow;

use super::{options, run};
use crate::simulate::{Error, Options, Rng, check, simulate, simulate_with};
use crate::testing::game;
use crate::{Game, Jump, SeatError, Spec};

/// A board on which only `sixes` sixes in a row reach the goal.
fn gauntlet(sixes: u32) -> Game {
    let mut spec = Spec::new(6 * sixes + 1);
    spec.rules.start = 1;
    let misses = (2..spec.squares).filter(|square| square % 6 != 1);
    spec.jumps = misses.map(|square| Jump::new(square, 1)).collect();
    Game::new(spec).unwrap()
}

#[test]
fn senseless_options_are_refused() {
    let classic = game("classic");
    assert_eq!(check(&classic, &options(0, 1)), Err(Error::NoGames));
    assert_eq!(
        check(&classic, &options(1, 17)),
        Err(SeatError::Players(17).into())
    );
    let java = Options {
        rng: Rng::Java,
        ..options(1, 1)
    };
    assert_eq!(
        check(&game("classic weights=1,1,1,1,1,2"), &java),
        Err(Error::LoadedDice)
    );
    let quiz = game("classic labels=? quiz=0.8");
    assert_eq!(check(&quiz, &java), Err(Error::MoreThanDice));
    assert_eq!(check(&game("classic weights=2,2,2,2,2,2"), &java), Ok(()));
}

#[test]
fn work_beyond_a_day_is_refused() {
    for (game, games, fix) in [
        (gauntlet(60), 1, "make the game shorter"),
        (gauntlet(500), 1, "more than 1e308"),
        (gauntlet(12), 1_000_000, "play fewer games"),
        (game("classic"), u64::MAX, "play fewer games"),
    ] {
        let refusal = simulate(&game, &options(games, 1)).unwrap_err();
        assert!(refusal.to_string().contains(fix), "{refusal}");
    }
    assert_eq!(
        check(&game("classic"), &options(1_000_000_000_000, 1)),
        Ok(())
    );
}

#[test]
fn long_games_are_kept_whole() {
    // Seven sixes in a row take (6^8 - 6) / 5 rolls on average.
    let result = run(&gauntlet(7), 40, 1);
    assert_eq!(result.games(), 40);
    assert!((result.mean() - 335_922.0).abs() < 4.0 * 335_922.0 / f64::sqrt(40.0));
}

#[test]
fn a_batch_of_very_long_games_can_be_stopped() {
    for games in [3, 2_000] {
        let stopped = simulate_with(
            &gauntlet(13),
            &options(games, 1),
            |_| ControlFlow::Break(()),
        );
        assert_eq!(stopped, Err(Error::Stopped));
    }
}

#[test]
fn a_very_long_turn_can_be_stopped() {
    let nearly_all_sixes = game("classic again=highest weights=1,1,1,1,1,1e10");
    let stopped = simulate_with(
        &nearly_all_sixes,
        &options(1, 1),
        |_| ControlFlow::Break(()),
    );
    assert_eq!(stopped, Err(Error::Stopped));
}

#[test]
fn bumping_without_end_or_for_too_long_gives_no_statistics() {
    let blocked = simulate(&game("empty dice=d1 bump=true"), &options(1_000_000, 2));
    assert!(matches!(blocked, Err(Error::Endless { .. })), "{blocked:?}");
    // Alone a piece takes some 20 rolls, but two that nearly always roll 1 keep bumping each other.
    let slow = game("empty squares=20 dice=d2 weights=10000,1 bump=true");
    let options = options(100_000_000_000, 2);
    assert_eq!(check(&slow, &options), Ok(()));
    let slow = simulate(&slow, &options);
    assert!(matches!(slow, Err(Error::TooLong { .. })), "{slow:?}");
}
