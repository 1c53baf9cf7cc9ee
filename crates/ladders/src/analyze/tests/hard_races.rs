//! Races that break the usual methods.

use super::hard::sixes;
use super::*;
use crate::{Game, Jump, Match, Spec};

#[test]
fn bumping_can_block_for_ever_and_has_limits() {
    let blocked = game("empty dice=d1 bump=true");
    assert_eq!(race(&blocked, 2).unwrap().finishes, Finishes::Never);
    let chances = Odds::new(&blocked, 2)
        .unwrap()
        .chances(&Match::at(&blocked, &[5, 9]).unwrap());
    assert_eq!(chances.unwrap(), [0.0, 1.0]);
    assert_eq!(race(&blocked, 3), Err(Missing::Bump));
    assert_eq!(
        Odds::new(&game("empty squares=501 bump=true"), 2).err(),
        Some(Missing::Bump)
    );
}

#[test]
fn sixty_sixes_can_be_raced_with_bump() {
    let mut spec = sixes(60);
    spec.rules.bump = true;
    let race = race(&Game::new(spec).unwrap(), 2).unwrap();
    // A run that is begun just before the other piece begins one is bumped. In the long run that
    // leaves each piece 31 in 36 of the runs that it would begin alone.
    let mean = 1.2 * 6_f64.powi(60) * 18.0 / 31.0;
    close(race.rounds.mean.unwrap(), mean, "mean");
    close(race.wins[0], 0.5, "wins");
    close(race.rounds.median.unwrap(), mean * 2_f64.ln(), "median");
}

#[test]
fn a_rare_deadlock_of_bumping_is_not_cut_off() {
    let sd = |line: &str, at: [u32; 2]| {
        let line = format!("empty {line} dice=d2 weights=0.000000000001,1 overshoot=win bump=true");
        let report = with(&line, |o| (o.at, o.longest_listed) = (at.to_vec(), 100));
        report.game.unwrap().unwrap().rounds.sd.unwrap()
    };
    // Once in 10^24 games both pieces take the snake. Then they bump each other until one rolls a
    // 1, though neither would be slow alone. The figure is from solving the pairs in fractions.
    close(
        sd("squares=10 jumps=7:2", [6, 6]),
        0.707_106_781_190_4,
        "deadlock",
    );
    // As seldom, both pieces need a second round.
    close(sd("squares=2", [0, 0]), 1e-12, "nearly certain");
}

#[test]
fn sixteen_players_race_on_the_largest_board() {
    let mut spec = Spec::new(10_000);
    let jump = |n: u32| Jump::new(9 * n + 50, 9 * n + 10 + 2 * (n * n % 41) + 1);
    spec.jumps = (0..1000).map(jump).collect();
    let options = Options {
        players: Some(16),
        ..Options::default()
    };
    let report = report(&Game::new(spec).unwrap(), &options).unwrap();
    // A race goes on for as long as all sixteen pieces do.
    let (mut left, mut last, mut turns, mut rounds) = (1.0_f64, 0, 0.0, 0.0);
    for &(turn, chance) in &report.distribution {
        turns += turn as f64 * chance;
        rounds += (turn - last) as f64 * left.powi(16);
        (left, last) = (left - chance, turn);
    }
    close(report.turns.mean.unwrap(), turns, "turns");
    let race = report.game.unwrap().unwrap();
    close(race.rounds.mean.unwrap(), rounds, "rounds");
    close(race.wins.iter().sum(), 1.0, "someone wins");
    assert!(race.wins.is_sorted_by(|earlier, later| earlier > later));
}

#[test]
fn odds_serve_the_largest_board() {
    let (game, at) = (game("empty squares=10000"), [4000, 4030]);
    let odds = Odds::new(&game, 2).unwrap();
    let chances = odds.chances(&Match::at(&game, &at).unwrap()).unwrap();
    let report = with("empty squares=10000", |o| o.at = at.to_vec());
    close(
        chances[0],
        report.game.unwrap().unwrap().wins[0],
        "first seat",
    );
}
