//! Orders that are limits, and repairs that must not spoil the game.

use ladders::design::{self, Allowance, Blank, DesignError, Length, Order, Setting};
use ladders::{BuiltIn, Game, analyze};

use crate::order;

fn classic() -> Game {
    BuiltIn::named("classic").unwrap().game()
}

fn minutes(minutes: f64, players: usize) -> Order {
    let seconds_per_turn = 15.0;
    let mut order = Order::new(Length::Minutes {
        minutes,
        seconds_per_turn,
    });
    order.players = players;
    order
}

fn at_most(limit: f64, players: usize) -> Order {
    let mut order = minutes(limit, players);
    order.at_most = true;
    order
}

fn minutes_of(game: &Game, players: usize) -> f64 {
    analyze::race(game, players).unwrap().turns.mean.unwrap() / 4.0
}

fn early_share(game: &Game, players: usize) -> f64 {
    let race = analyze::race(game, players).unwrap();
    let third = race.rounds.mean.unwrap() / 3.0;
    let early = race
        .distribution
        .iter()
        .filter(|&&(rounds, _)| rounds as f64 <= third);
    early.map(|(_, chance)| chance).sum()
}

fn tape(changes: usize) -> Allowance {
    let mut tape = Allowance::new(changes);
    tape.remove_only = true;
    tape
}

#[test]
fn tape_keeps_a_limit_with_as_few_changes_as_brute_force_finds() {
    let (classic, mut least) = (classic(), [f64::MAX; 3]);
    let starts: Vec<_> = classic
        .board()
        .jumps()
        .iter()
        .map(|jump| jump.from)
        .collect();
    for set in (0_u32..1 << starts.len()).filter(|set| set.count_ones() < 3) {
        let mut spec = classic.to_spec();
        for (_, &start) in starts
            .iter()
            .enumerate()
            .filter(|(bit, _)| set >> bit & 1 == 1)
        {
            spec.remove_jump(start);
        }
        let least = &mut least[set.count_ones() as usize];
        *least = least.min(minutes_of(&Game::new(spec).unwrap(), 3));
    }
    let mut counts = Vec::new();
    for limit in [13.0, 14.0, 15.0, 16.0, 18.0] {
        let fewest = least.iter().position(|&minutes| minutes <= limit);
        let design = design::repair(&classic, &tape(2), &at_most(limit, 3)).ok();
        assert_eq!(
            design.as_ref().map(|d| d.changes().len()),
            fewest,
            "{limit}"
        );
        assert!(design.is_none_or(|design| minutes_of(design.game(), 3) <= limit));
        counts.push(fewest);
    }
    assert_eq!(counts, [None, Some(2), Some(1), Some(1), Some(0)]);
}

#[test]
fn a_new_board_keeps_a_limit_and_is_not_stretched_to_it() {
    for (limit, least, squares) in [(6.0, 5.0, 49), (1000.0, 8.0, 100)] {
        let design = design::board(&Blank::default(), &at_most(limit, 2)).unwrap();
        let minutes = minutes_of(design.game(), 2);
        assert!((least..=limit.min(20.0)).contains(&minutes), "{minutes}");
        assert_eq!(design.game().board().squares(), squares);
    }
}

#[test]
fn the_long_games_can_be_bounded_with_no_mean_or_with_a_limit() {
    let p90 = |game: &Game, players| analyze::race(game, players).unwrap().rounds.p90.unwrap();
    for (mut order, players, most) in [
        (Order::new(Length::Any), 1, 55),
        (Order::new(Length::Any), 3, 28),
        (at_most(16.0, 3), 3, 28),
    ] {
        (order.players, order.max_p90) = (players, Some(most));
        let repaired = design::repair(&classic(), &tape(3), &order).unwrap();
        let new = design::board(&Blank::default(), &order).unwrap();
        assert!(!repaired.changes().is_empty());
        for design in [repaired, new] {
            assert!(p90(design.game(), players) <= most as f64, "{order:?}");
        }
    }
    let mut order = Order::new(Length::Any);
    assert!(matches!(
        design::repair(&classic(), &tape(3), &order),
        Err(DesignError::Refused(_))
    ));
    for (most, changes) in [(73, 0), (72, 1)] {
        order.max_p90 = Some(most);
        let design = design::repair(&classic(), &tape(3), &order).unwrap();
        assert_eq!(design.changes().len(), changes);
    }
}

#[test]
fn three_changes_halve_a_game_without_spoiling_it() {
    for players in 2..=4 {
        let mut order = minutes(10.0, players);
        order.budget = 300_000_000;
        let design = design::repair(&classic(), &Allowance::new(3), &order).unwrap();
        assert!((minutes_of(design.game(), players) - 10.0).abs() <= 0.05);
        assert!(early_share(design.game(), players) <= 0.1, "{players}");
    }
}

#[test]
fn a_repair_that_would_spoil_the_game_is_a_miss_unless_free() {
    let mut order = minutes(10.0, 3);
    let Err(DesignError::Missed(miss)) = design::repair(&classic(), &Allowance::new(1), &order)
    else {
        panic!("no single change gives ten minutes and keeps it a game")
    };
    assert!(miss.is_impossible() && miss.would_spoil());
    assert!(early_share(miss.nearest().unwrap().game(), 3) <= 0.1);
    assert_eq!(miss.advice()[0].setting(), Setting::Free);
    (order.free, order.length) = (true, minutes(9.0, 3).length);
    let design = design::repair(&classic(), &Allowance::new(1), &order).unwrap();
    assert!(early_share(design.game(), 3) > 0.1);
}

#[test]
fn a_board_with_many_early_games_may_keep_as_many() {
    let mut spec = classic().to_spec();
    spec.set_jump(ladders::Jump::new(4, 100));
    let (game, mut order) = (Game::new(spec).unwrap(), order(25.0));
    order.at_most = true;
    let design = design::repair(&game, &tape(3), &order).unwrap();
    let (before, after) = (early_share(&game, 1), early_share(design.game(), 1));
    assert!(!design.changes().is_empty() && 0.1 < after && after <= before + 1e-12);
}
