//! Games from a position, with a cap on their length.

use super::assert_fits;
use crate::Game;
use crate::budget::Budget;
use crate::game::automaton::State;
use crate::simulate::{SampleRequest, sample};
use crate::testing::game;

fn request(pieces: &[State], games: u64) -> SampleRequest<'_> {
    SampleRequest {
        pieces,
        mover: pieces[0],
        games,
        work: u64::MAX,
        max_rounds: 1_000,
        seed: 1,
    }
}

/// Fewer games than fill the vectors are played one at a time.
const SIZES: [u64; 2] = [1_000, 50_000];

#[test]
fn a_turn_in_progress_is_undone_to_where_it_began() {
    // Two 2s have led from 0 to 4. A 1 wins, and a third 2 goes back to 0, which cannot win next.
    let game: Game = game("empty squares=5 dice=d2 again=highest third=undo bump=true");
    let automaton = game.automaton();
    let after_two = |state| automaton.next(state, 1).state().unwrap();
    let pieces = [automaton.start(), automaton.at(4)];
    for games in SIZES {
        let mover = after_two(after_two(pieces[0]));
        let request = SampleRequest {
            mover,
            max_rounds: 1,
            ..request(&pieces, games)
        };
        let found = sample(&game, &request, &mut Budget::unlimited()).unwrap();
        let [(1, first), (2, second)] = found.turns[..] else {
            panic!("{found:?}")
        };
        // The rival, on 4, wins with a 1 among its three rolls.
        let cells = [
            (first, 0.5),
            (second, 0.5 * 0.875),
            (found.unfinished, 0.5 * 0.125),
        ];
        assert_fits(cells, games, "a turn in progress");
    }
}

#[test]
fn endless_games_are_unfinished() {
    let game = game("empty dice=d1 bump=true");
    let pieces = [game.automaton().start(); 2];
    for games in [10, 2_000] {
        let found = sample(&game, &request(&pieces, games), &mut Budget::unlimited()).unwrap();
        assert_eq!((found.turns, found.unfinished), (vec![], games));
    }
}

#[test]
fn a_sample_keeps_to_its_work() {
    let game = game("classic bump=true again=highest");
    let (pieces, mut budget) = ([game.automaton().start(); 4], Budget::unlimited());
    let request = SampleRequest {
        work: 10_000_000,
        ..request(&pieces, u64::MAX)
    };
    let found = sample(&game, &request, &mut budget).unwrap();
    assert!(
        (9_900_000..10_100_000).contains(&budget.spent()),
        "{}",
        budget.spent()
    );
    let games: u64 = found.turns.iter().map(|&(_, games)| games).sum();
    let rounds = found
        .turns
        .iter()
        .map(|&(turns, games)| turns.div_ceil(4) * games);
    let mean = rounds.sum::<u64>() as f64 / games as f64;
    // From a separate plain simulation.
    assert!((mean - 18.215).abs() < 0.15, "{mean} in {games} games");
}
