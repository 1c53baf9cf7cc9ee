//! The ways to shorten a game, against trying them.

use std::time::Duration;

use super::*;
use crate::Game;

use crate::formatting::joined;

fn ways(game: &Game, players: usize) -> Vec<Shortcut> {
    let options = Options {
        players: Some(players),
        shorten: Some(Duration::from_secs(15)),
        ..Options::default()
    };
    report(game, &options).unwrap().shorten.unwrap().unwrap()
}

fn minutes(game: &Game, players: usize) -> Figure {
    Ok(race(game, players)?.turns.mean? / 4.0)
}

#[test]
fn classic_for_three() {
    let classic = game("classic");
    let ways = ways(&classic, 3);
    let by_edits = |edits: &str| ways.iter().find(|way| joined(&way.edits, ", ") == edits);
    let both = by_edits("overshoot win, dice 2d6").unwrap();
    assert_eq!(both.text, "Drop the exact finish, and use two dice.");
    assert_eq!(both.minutes.round(), 8.0);
    // Alone, two dice make a trap of 99.
    assert!(by_edits("dice 2d6").is_none() && by_edits("goal 50, overshoot win").is_some());

    let spec = classic.to_spec();
    let snakes: Vec<_> = spec.jumps.iter().filter(|jump| jump.is_snake()).collect();
    let without = |mask: u32| {
        let mut spec = spec.clone();
        (0..10)
            .filter(|i| mask >> i & 1 == 1)
            .for_each(|i| _ = spec.remove_jump(snakes[i].from));
        minutes(&Game::new(spec).unwrap(), 3).unwrap()
    };
    let threes = (0..1024_u32).filter(|mask| mask.count_ones() == 3);
    let best = threes.map(without).fold(f64::INFINITY, f64::min);
    let tape = ways
        .iter()
        .find(|way| way.game.rules() == classic.rules())
        .unwrap();
    assert_eq!((tape.minutes, best.round()), (best, 13.0));
}

#[test]
fn every_way_is_quicker_has_no_trap_and_takes_its_minutes() {
    let mut found = 0;
    for seed in 0..25 {
        let game = random_game(seed, 16);
        let (ways, before) = (ways(&game, 2), minutes(&game, 2).unwrap_or(f64::INFINITY));
        assert!(ways.is_sorted_by(|a, b| a.minutes <= b.minutes), "{seed}");
        for way in &ways {
            assert_eq!(outlook(&way.game).finishes, Finishes::Always, "{seed}");
            close(way.minutes, minutes(&way.game, 2).unwrap(), seed);
            assert!(way.minutes < before, "{seed}");
        }
        found += ways.len();
    }
    assert!(found > 60, "{found}");
}
