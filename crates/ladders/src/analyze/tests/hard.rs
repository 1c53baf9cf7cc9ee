//! Boards that break the usual methods.

use std::ops::ControlFlow;

use super::*;
use crate::{Game, Jump, Match, Spec};

/// Only `run` sixes in a row reach the goal: every other roll leads back to the start, square 1.
pub fn sixes(run: u32) -> Spec {
    let mut spec = Spec::new(6 * run + 1);
    spec.rules.start = 1;
    let others = (2..spec.squares).filter(|square| square % 6 != 1);
    spec.jumps = others.map(|square| Jump::new(square, 1)).collect();
    spec
}

fn of(spec: Spec, players: usize) -> Report {
    let options = Options {
        players: Some(players),
        exact: true,
        longest_listed: 1000,
        ..Options::default()
    };
    report(&Game::new(spec).unwrap(), &options).unwrap()
}

fn has_note(report: &Report, words: &[&str]) -> bool {
    let says = |note: &String| words.iter().all(|word| note.contains(word));
    report.notes.iter().any(says)
}

#[test]
fn a_wall_of_six_snakes_is_an_answer() {
    let report = with("empty jumps=51:1,52:2,53:3,54:4,55:5,56:6", |o| {
        o.players = Some(3)
    });
    assert_eq!(
        (report.finishes, report.finish_probability),
        (Finishes::Never, Ok(0.0))
    );
    assert_eq!(report.traps, (0..=50).collect::<Vec<_>>());
    assert_eq!((&report.shortest, report.distribution.len()), (&None, 0));
    assert_eq!(report.turns, Length::missing(Missing::DoesNotExist));
    assert!(has_note(&report, &["turns.mean", "cannot be reached"]));
    assert_eq!(report.game.unwrap().unwrap().wins, [0.0; 3]);
}

#[test]
fn a_trap_counts_only_if_it_can_be_reached() {
    let report = with("empty dice=2d6", |o| o.players = Some(16));
    assert_eq!(
        (report.finishes, &report.traps[..]),
        (Finishes::Sometimes, &[99][..])
    );
    assert_eq!(
        [report.turns.mean, report.turns.p90],
        [Err(Missing::DoesNotExist); 2]
    );
    let race = report.game.unwrap().unwrap();
    let all_trapped = (1.0 - report.finish_probability.unwrap()).powi(16);
    close(race.wins.iter().sum(), 1.0 - all_trapped, "someone wins");
    assert_eq!(race.rounds.mean, Err(Missing::DoesNotExist));

    let unreachable = game("empty dice=2,4");
    assert_eq!(outlook(&unreachable).finishes, Finishes::Always);
    assert_eq!(
        by_square(&unreachable).unwrap()[99].turns_left,
        Err(Missing::DoesNotExist)
    );
    assert_eq!(
        outlook_at(&Match::at(&unreachable, &[0, 97]).unwrap()).traps,
        [97, 99]
    );
    // One piece that is sure to finish is enough for the race.
    let race = with("empty dice=2,4", |o| o.at = vec![97, 0])
        .game
        .unwrap()
        .unwrap();
    assert_eq!((race.finishes, race.wins[0]), (Finishes::Always, 0.0));
    close(
        race.rounds.mean.unwrap(),
        mean_turns(&unreachable).unwrap(),
        "rounds",
    );
}

#[test]
fn sixty_sixes_keep_their_digits() {
    let mean = (6_f64.powi(61) - 6.0) / 5.0;
    let report = of(sixes(60), 3);
    let turns = &report.turns;
    close(
        mean_turns(&Game::new(sixes(60)).unwrap()).unwrap(),
        mean,
        "mean",
    );
    close(turns.mean.unwrap(), mean, "mean");
    // So rare an event has an exponential wait.
    close(turns.sd.unwrap(), mean, "sd");
    close(turns.median.unwrap(), mean * 2_f64.ln(), "median");
    close(turns.p99.unwrap(), mean * 100_f64.ln(), "p99");
    assert_eq!(turns.mode, Ok(60.0));
    let whole = (dashu_int::UBig::from(6_u8).pow(61) - 6_u8) / 5_u8;
    assert_eq!(turns.mean_exact, Some(Ok(format!("{whole}/1"))));
    close(report.distribution[0].1, 6_f64.powi(-60), "all sixes");
    assert!(has_note(&report, &["distribution stops at 1000"]));

    let race = report.game.unwrap().unwrap();
    close(race.wins[2], 1.0 / 3.0, "wins");
    close(race.rounds.mean.unwrap(), mean / 3.0, "rounds");
    close(race.rounds.sd.unwrap(), mean / 3.0, "sd of rounds");
    close(
        race.rounds.p90.unwrap(),
        mean / 3.0 * 10_f64.ln(),
        "p90 of rounds",
    );
}

#[test]
fn a_mean_beyond_a_double_still_finishes() {
    let mean = |run| mean_turns(&Game::new(sixes(run)).unwrap());
    close(mean(396).unwrap(), 1.2 * 6_f64.powi(396), "just within");
    assert_eq!(mean(397), Err(Missing::BeyondDouble));
    let report = of(sixes(450), 2);
    assert_eq!(
        (report.finishes, report.finish_probability),
        (Finishes::Always, Ok(1.0))
    );
    assert!(has_note(&report, &["turns.mean", "beyond the range"]));
    assert_eq!(report.turns.median.ok(), None);
    assert_eq!(report.turns.mean_exact.unwrap().unwrap().len(), 351 + 2);
    assert_eq!(report.shortest.unwrap().rolls, 450);
    assert!(report.game.unwrap().is_err());
}

#[test]
fn a_vanishing_chance_of_an_endless_wait_counts() {
    // Only 420 sixes in a row avoid the ladders to the goal. Then 420 more are needed, and failure
    // leads back to the middle. Both numbers are beyond a double, and their product is 1.2.
    let mut spec = sixes(840);
    let (middle, goal) = (6 * 420 + 1, spec.squares);
    for jump in &mut spec.jumps {
        jump.to = if jump.from < middle { goal } else { middle };
    }
    close(mean_turns(&Game::new(spec).unwrap()).unwrap(), 2.4, "mean");
}

#[test]
fn a_rare_slow_game_is_not_cut_off() {
    // One game in 6^20 enters a part that takes 6^30 turns: far too few to list, but the whole mean.
    let mut spec = sixes(50);
    let (middle, goal) = (6 * 20 + 1, spec.squares);
    for jump in &mut spec.jumps {
        jump.to = if jump.from < middle { goal } else { middle };
    }
    let report = of(spec, 2);
    let (rare, slow) = (6_f64.powi(-20), 1.2 * 6_f64.powi(30));
    close(report.turns.mean.unwrap(), 1.2 + rare * slow, "mean");
    close(report.turns.sd.unwrap(), slow * (2.0 * rare).sqrt(), "sd");
    assert_eq!((report.turns.p99, report.cut_short), (Ok(3.0), false));
    let rounds = report.game.unwrap().unwrap().rounds.mean.unwrap();
    close(rounds, 36.0 / 35.0 + rare * rare * slow / 2.0, "rounds");
}

#[test]
fn ties_and_certainties() {
    assert_eq!(
        plain("empty squares=7 dice=d12 overshoot=win").turns.median,
        Ok(1.0)
    );
    let certain = plain("empty dice=d1");
    assert_eq!(
        (certain.turns.sd, certain.distribution),
        (Ok(0.0), vec![(100, 1.0)])
    );
    // A 2 comes up once in 10^12 rolls, and saves a turn on each of 99 squares.
    let nearly = plain("empty dice=d2 weights=1,0.000000000001 overshoot=win");
    close(nearly.turns.sd.unwrap(), 99e-12_f64.sqrt(), "sd");
}

#[test]
fn ten_large_dice() {
    let report = plain("classic dice=10d1000 overshoot=win");
    assert_eq!(
        (report.turns.p99, report.shortest.unwrap().rolls),
        (Ok(1.0), 1)
    );
    // Ten dice make 100 in C(99, 9) ways, and anything lower is too likely to be a dead end.
    let report = plain("empty dice=10d1000");
    assert_eq!(report.traps, (91..100).collect::<Vec<_>>());
    assert_eq!(report.turns.mode, Ok(1.0));
    close(report.distribution[0].1, 1_731_030_945_644e-30, "one roll");
}

#[test]
fn a_die_may_spoil_the_rules_or_the_game() {
    let line = "empty squares=4 jumps=2:1 overshoot=bounce";
    let spinners = with(&format!("{line} dice=d3"), |o| o.spinners = Some(1..=5))
        .spinners
        .unwrap();
    let reasons: Vec<_> = spinners.iter().map(|spinner| spinner.mean.err()).collect();
    let (never, invalid) = (Some(Missing::DoesNotExist), Some(Missing::InvalidRules));
    assert_eq!(reasons, [never, None, None, None, invalid]);
}

#[test]
fn long_work_can_be_cancelled() {
    let (game, mut calls) = (game("empty squares=10000"), 0);
    let stopped = report_with(&game, &Options::default(), |progress| {
        assert!((0.0..=1.0).contains(&progress.fraction));
        calls += 1;
        ControlFlow::Break(())
    });
    assert_eq!((stopped, calls), (Err(Error::Cancelled), 1));
}
