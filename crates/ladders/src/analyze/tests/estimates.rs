//! Estimates, against races that do have an exact answer and against other simulations.

use std::ops::ControlFlow;

use super::*;
use crate::analyze::estimate::estimate;
use crate::budget::Budget;
use crate::{Cup, Match};

const ROLLS: u64 = 1_000_000;

fn estimated(line: &str, players: usize) -> Report {
    with(line, |o| {
        (o.players, o.estimate_rolls) = (Some(players), ROLLS)
    })
}

#[test]
fn a_large_race_with_bump_is_estimated() {
    // 18.215 rounds and a median of 19 are from a separate, plain simulation.
    let report = estimated("classic bump=true again=highest", 4);
    assert_eq!(report.game, Some(Err(Missing::Bump)));
    let estimate = report.estimate.unwrap();
    let error = estimate.race.rounds.mean.unwrap() - 18.215;
    assert!(
        error.abs() < 4.0 * estimate.standard_error().unwrap(),
        "{error}"
    );

    let race = estimated("empty dice=2d6 bump=true", 3)
        .estimate
        .unwrap()
        .race;
    assert_eq!(
        (race.finishes, race.rounds.median),
        (Finishes::Always, Ok(19.0))
    );
    assert_eq!(estimated("classic bump=true", 2).estimate, None);
}

#[test]
fn a_trap_for_each_piece_can_stop_a_race() {
    // Four dice cannot leave 17, 18 or 19.
    let line = "empty squares=20 dice=4d2 bump=true";
    let race = |players| estimated(line, players).estimate.unwrap().race;
    assert_eq!(
        [3, 4].map(|n| race(n).finishes),
        [Finishes::Sometimes, Finishes::Always]
    );
    let wall = "empty squares=30 jumps=11:1,12:2,13:3,14:4,15:5,16:6 bump=true";
    assert_eq!(
        estimated(wall, 3).estimate.unwrap().race.finishes,
        Finishes::Never
    );
    // Pieces that block each other for ever cannot be told from a very long game.
    assert_eq!(estimated("empty dice=d1 bump=true", 3).estimate, None);
}

#[test]
fn estimates_from_any_position_agree_with_the_exact_odds() {
    let (mut compared, mut mid_turn) = (0, 0);
    for seed in 0..120 {
        let game = random_game(seed, 20);
        let (mut play, mut cup) = (Match::new(&game, 2).unwrap(), Cup::new(&game, seed));
        (0..seed % 5).for_each(|_| _ = play.roll(&cup.throw()));
        let estimate = estimate(&play, ROLLS / 4, 0, &mut Budget::unlimited());
        let (Ok(estimate), Ok(odds)) = (estimate, Odds::new(&game, 2)) else {
            continue;
        };
        let exact = odds.chances(&play).unwrap()[play.seat()];
        let games = estimate.games as f64;
        let allowed = 4.5 * (exact * (1.0 - exact) / games).sqrt() + 2.0 / games;
        assert!((estimate.race.wins[0] - exact).abs() < allowed, "{seed}");
        compared += 1;
        mid_turn += usize::from(play.history().last().is_some_and(|last| last.again));
    }
    assert!(compared > 60 && mid_turn > 3, "{compared} {mid_turn}");
}

#[test]
fn live_chances_are_estimated_only_where_they_must_be() {
    let game = game("classic bump=true");
    let odds = |players| Odds::exact_or_estimated(&game, players, |_| ControlFlow::Continue(()));
    assert!(!odds(2).unwrap().is_estimate());
    let (odds, mut play) = (odds(3).unwrap(), Match::at(&game, &[0, 0, 97]).unwrap());
    play.roll(&[2]).unwrap();
    assert!(odds.is_estimate() && odds.chances(&play).unwrap()[2] > 0.6);
}
