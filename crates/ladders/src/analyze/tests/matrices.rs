//! The matrix of a turn and what follows from it, against playing out every roll.

use std::collections::BTreeMap;

use super::*;
use crate::Game;
use crate::game::turn::{self, Next, Piece};

/// The chance of each piece that one turn can leave.
fn one_turn(game: &Game, began: Piece) -> BTreeMap<Piece, f64> {
    let automaton = game.automaton();
    let (mut rolling, mut ended) = (BTreeMap::from([(began, 1.0)]), BTreeMap::new());
    while rolling.values().sum::<f64>() > 1e-18 {
        for (piece, chance) in std::mem::take(&mut rolling) {
            for (outcome, weight) in automaton.chances().iter().enumerate() {
                let step = turn::play(game, piece, automaton.roll(outcome));
                *match step.next {
                    Next::RollAgain => rolling.entry(step.piece),
                    Next::Undone => ended.entry(began),
                    Next::TurnOver | Next::Won => ended.entry(step.piece),
                }
                .or_default() += chance * weight;
            }
        }
    }
    ended
}

/// The pieces after `turns` turns from the start, where a turn that ends on `stop` is the last.
fn played(game: &Game, turns: usize, stop: Option<u32>) -> (BTreeMap<Piece, f64>, f64) {
    let (mut now, mut stopped) = (BTreeMap::from([(Piece::on(game.rules().start), 1.0)]), 0.0);
    let mut known = BTreeMap::new();
    for _ in 0..turns {
        for (piece, chance) in std::mem::take(&mut now) {
            let stays = || BTreeMap::from([(piece, 1.0)]);
            let turn = || {
                if piece.square == game.goal() {
                    stays()
                } else {
                    one_turn(game, piece)
                }
            };
            for (&next, share) in &*known.entry(piece).or_insert_with(turn) {
                *(if Some(next.square) == stop {
                    &mut stopped
                } else {
                    now.entry(next).or_default()
                }) += chance * share;
            }
        }
    }
    (now, stopped)
}

#[test]
fn the_matrix_and_its_fractions_agree_with_playing_every_turn() {
    for seed in 0..200 {
        let game = random_game(seed, 16);
        let options = Options {
            matrix: true,
            exact: true,
            longest_listed: 0,
            ..Options::default()
        };
        let report = report(&game, &options).unwrap();
        let (matrix, fractions) = (
            report.matrix.unwrap().unwrap(),
            report.matrix_exact.unwrap().unwrap(),
        );
        let mut expected = BTreeMap::new();
        for from in (0..=game.board().squares()).filter(|&square| game.is_in_play(square)) {
            let row = one_turn(&game, Piece::on(from)).into_iter();
            expected.extend(row.map(|(to, chance)| ((from, to.square, 1 + to.wait()), chance)));
        }
        for (entry, fraction) in matrix.iter().zip(&fractions) {
            let chance = expected
                .remove(&(entry.from, entry.to, entry.turns))
                .unwrap_or(0.0);
            assert!((entry.probability - chance).abs() < 1e-12, "{seed}");
            close(value(fraction), entry.probability, seed);
        }
        assert!(expected.is_empty(), "{seed}");
    }
}

#[test]
fn after_and_reach_agree_with_playing_every_turn() {
    let mut settled = 0;
    for seed in 0..120 {
        let (game, turns) = (random_game(seed, 12), seed as usize % 9);
        let mut expected = vec![0.0; game.board().squares() as usize + 1];
        for (piece, chance) in played(&game, turns, None).0 {
            expected[piece.square as usize] += chance;
        }
        for (square, chance) in after(&game, turns as u64).unwrap() {
            expected[square as usize] -= chance;
        }
        assert!(expected.iter().all(|error| error.abs() < 1e-12), "{seed}");

        for square in by_square(&game).unwrap() {
            let [sooner, later] =
                [150, 300].map(|turns| played(&game, turns, Some(square.square)).1);
            if later - sooner < 1e-13 {
                settled += 1;
                assert!(
                    (square.reach.unwrap() - later).abs() < 1e-11,
                    "{seed} {square:?}"
                );
            }
        }
    }
    assert!(settled > 500, "{settled}");
}

/// From a separate, plain model of the rules.
#[test]
fn known_chances_on_classic() {
    let classic = game("classic");
    shows(by_square(&classic).unwrap()[99].reach, "0.2591682337");
    let after = BTreeMap::from_iter(after(&classic, 10).unwrap());
    shows(Ok(after[&44]), "0.0429");
    shows(Ok(after[&26]), "0.0365");
}

#[test]
fn past_a_limit_a_figure_is_missing_with_a_note() {
    let report = with("classic", |options| options.after = Some(100_001));
    assert_eq!(report.after, Some(Err(Missing::TooMuchWork)));
    assert_eq!(report.notes, ["after is past the limit of work"]);
}
