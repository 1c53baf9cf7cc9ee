//! New boards.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use ladders::design::{self, Advice, Blank, DesignError, Length, Miss, Order, Setting};
use ladders::{Board, BuiltIn, Jump, analyze};

use crate::{jumps, meets, order, rules};

fn blank(squares: u32) -> Blank {
    let mut blank = Blank::default();
    blank.squares = Some(squares);
    blank
}

/// The promises about a playable board, checked afresh in whole numbers.
fn assert_playable(board: &Board) {
    let (all, goal) = (board.jumps(), board.squares());
    let ends: BTreeSet<_> = all.iter().flat_map(|jump| [jump.from, jump.to]).collect();
    assert!(
        ends.len() == 2 * all.len() && !ends.contains(&goal),
        "{all:?}"
    );
    let line = |jump: &Jump| {
        let cell = |square| {
            board
                .cell(square)
                .map(|(row, column)| (i64::from(row), i64::from(column)))
        };
        [cell(jump.from).unwrap(), cell(jump.to).unwrap()]
    };
    let mut crossings = 0;
    for (index, [a, b]) in all.iter().map(line).enumerate() {
        assert!(
            a.0 != b.0 && (a.1 - b.1).abs() <= 2 * (a.0 - b.0).abs(),
            "{all:?}"
        );
        let side = |p: (i64, i64), q: (i64, i64), r: (i64, i64)| {
            (q.0 - p.0) * (r.1 - p.1) - (q.1 - p.1) * (r.0 - p.0)
        };
        let crosses = |&[c, d]: &[_; 2]| {
            side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0
        };
        let lies_along = |[c, d]: [(i64, i64); 2]| {
            let shares_rows = c.0.min(d.0) < a.0.max(b.0) && a.0.min(b.0) < c.0.max(d.0);
            side(a, b, c) == 0 && side(a, b, d) == 0 && shares_rows
        };
        assert!(!all[..index].iter().map(line).any(lies_along), "{all:?}");
        crossings += all[..index].iter().map(line).filter(crosses).count();
    }
    assert!(4 * crossings <= all.len(), "{all:?}");
    let thirds: BTreeSet<_> = ends.iter().map(|end| 3 * (end - 1) / goal).collect();
    assert!(all.len() < 3 || thirds.len() == 3, "{all:?}");
    let is_feared = |jump: &Jump| jump.is_snake() && goal - jump.from <= (goal / 10).max(3);
    assert!(all.iter().any(is_feared), "{all:?}");
}

#[test]
fn meets_the_order_under_every_rule() {
    for (line, players, rounds) in [
        ("", 1, 20.0),
        ("", 4, 12.0),
        ("overshoot=win start=1", 2, 13.0),
        ("overshoot=bounce chain=true", 1, 28.0),
        ("enter=1,6 weights=1,1,1,1,1,3", 1, 24.0),
        ("dice=2d6", 1, 24.0),
        ("dice=2,4,6", 1, 26.0),
        ("dice=2d6 again=doubles overshoot=bounce", 3, 9.0),
        ("again=highest", 1, 20.0),
        ("again=highest third=stop", 1, 20.0),
        ("again=highest third=undo", 2, 15.0),
        ("dice=d3 again=highest third=restart", 1, 40.0),
        ("bump=true", 2, 17.0),
    ] {
        let (mut blank, mut order) = (blank(49), order(rounds));
        (blank.rules, order.players) = (rules(line), players);
        let design =
            design::board(&blank, &order).unwrap_or_else(|error| panic!("{line}: {error}"));
        assert!(meets(design.game(), &order), "{line}");
        assert_eq!(design.game().rules(), &blank.rules);
        assert_playable(design.game().board());
    }
}

#[test]
fn meets_the_order_on_any_size_and_far_from_its_natural_length() {
    for (squares, rounds) in [
        (10, 9.0),
        (30, 60.0),
        (100, 12.0),
        (100, 500.0),
        (2500, 700.0),
    ] {
        let design = design::board(&blank(squares), &order(rounds)).unwrap();
        assert!(meets(design.game(), &order(rounds)), "{squares} squares");
        assert_playable(design.game().board());
    }
}

#[test]
fn a_very_short_game_is_still_fit_to_play_on() {
    for seed in 0..3 {
        let mut order = order(4.7);
        (order.players, order.seed) = (2, seed);
        let design = design::board(&blank(20), &order).unwrap();
        assert_playable(design.game().board());
    }
}

#[test]
fn unusual_dice_get_a_size_and_counts_that_suit_them() {
    for (line, rounds) in [("dice=d1", 50.0), ("dice=4d6", 20.0)] {
        let mut blank = Blank::default();
        blank.rules = rules(line);
        let design = design::board(&blank, &order(rounds)).unwrap();
        assert!(meets(design.game(), &order(rounds)), "{line}");
        assert_playable(design.game().board());
    }
}

#[test]
fn bounds_the_long_games() {
    let mut order = order(30.0);
    let unbounded = design::board(&blank(100), &order).unwrap().p90().unwrap();
    order.max_p90 = Some(unbounded - 3);
    assert!(meets(
        design::board(&blank(100), &order).unwrap().game(),
        &order
    ));
}

#[test]
fn minutes_count_every_players_turns_and_choose_the_size() {
    for (minutes, players, squares) in [(3.0, 2, 20), (10.0, 3, 64), (15.0, 2, 100), (40.0, 2, 225)]
    {
        let mut order = Order::new(Length::Minutes {
            minutes,
            seconds_per_turn: 15.0,
        });
        order.players = players;
        let design = design::board(&Blank::default(), &order).unwrap();
        let turns = analyze::race(design.game(), players)
            .unwrap()
            .turns
            .mean
            .unwrap();
        assert!((turns - 4.0 * minutes).abs() <= 0.05 * players as f64);
        assert_eq!(design.game().board().squares(), squares);
    }
}

#[test]
fn a_race_with_no_exact_answer_meets_its_order_when_played_out() {
    const GAMES: u32 = 40_000;
    let (minutes, seconds_per_turn) = (10.0, 15.0);
    let mut order = Order::new(Length::Minutes {
        minutes,
        seconds_per_turn,
    });
    let mut blank = Blank::default();
    (blank.rules.bump, order.players) = (true, 6);
    let design = design::board(&blank, &order).unwrap();
    assert!(design.standard_error().is_some_and(|error| error < 0.02));
    let (mut cup, mut turns) = (ladders::Cup::new(design.game(), 1), 0);
    for _ in 0..GAMES {
        let mut play = ladders::Match::new(design.game(), 6).unwrap();
        while play.winner().is_none() {
            play.roll(&cup.throw()).unwrap();
            turns += 1;
        }
    }
    let played = f64::from(turns) / f64::from(GAMES) / 4.0;
    assert!((played / minutes - 1.0).abs() < 0.02, "{played}");
}

#[test]
fn two_who_bump_on_a_large_board_get_exact_figures() {
    let (mut blank, mut order) = (blank(144), order(36.0));
    (blank.rules.bump, order.players, order.tolerance) = (true, 2, 0.3);
    let design = design::board(&blank, &order).unwrap();
    assert!(design.standard_error().is_none() && meets(design.game(), &order));
}

#[test]
fn keeps_to_the_counts() {
    for (snakes, ladders, total, expected) in [
        (Some(5), Some(2), None, (5, 2)),
        (Some(3), None, Some(8), (3, 5)),
        (None, Some(0), Some(4), (4, 0)),
    ] {
        let mut blank = blank(64);
        (blank.snakes, blank.ladders, blank.jumps) = (snakes, ladders, total);
        let design = design::board(&blank, &order(32.0)).unwrap();
        let all = design.game().board().jumps();
        let snakes = all.iter().filter(|jump| jump.is_snake()).count();
        assert_eq!((snakes, all.len() - snakes), expected);
    }
}

#[test]
fn solves_ponder_this_to_nine_decimals() {
    let (mut blank, mut order) = (Blank::default(), order(66.978_705));
    (blank.jumps, order.free, order.tolerance) = (Some(10), true, 5e-10);
    let design = design::board(&blank, &order).unwrap();
    let board = design.game().board();
    assert_eq!((board.squares(), board.jumps().len()), (100, 10));
    assert!(meets(design.game(), &order));
}

#[test]
fn different_seeds_give_different_boards() {
    let board = |seed| {
        let mut order = order(12.0);
        order.seed = seed;
        jumps(&design::board(&blank(30), &order).unwrap())
    };
    assert_eq!((0..8).map(board).collect::<BTreeSet<_>>().len(), 8);
}

/// The race passes through every kind of arithmetic that steers the search.
#[test]
fn a_seed_gives_the_same_board_on_every_machine() {
    let mut order = order(10.0);
    (order.players, order.max_p90, order.seed) = (3, Some(16), 4);
    let design = design::board(&blank(36), &order).unwrap();
    assert_eq!(jumps(&design), "10:16 13:35 18:8 22:2 30:32 34:20");
}

#[test]
fn mini_is_what_its_source_says() {
    let mini = BuiltIn::named("mini").unwrap();
    assert!(mini.source().ends_with("10 turns") && meets(&mini.game(), &order(10.0)));
    assert_playable(mini.game().board());
}

#[test]
fn contradictions_are_refused_before_any_search() {
    type Edit = fn(&mut Blank, &mut Order);
    let cases: [(Setting, Edit); 11] = [
        (Setting::Length, |_, order| {
            order.length = Length::Rounds(-5.0)
        }),
        (Setting::Length, |_, order| {
            order.length = Length::Rounds(f64::NAN)
        }),
        (Setting::Length, |_, order| {
            order.length = Length::Rounds(0.5)
        }),
        (Setting::Tolerance, |_, order| order.tolerance = 0.0),
        (Setting::Tolerance, |_, order| order.tolerance = 1e-16),
        (Setting::Tolerance, |_, order| {
            (order.players, order.tolerance) = (2, 1e-10)
        }),
        (Setting::Players, |_, order| order.players = 0),
        (Setting::MaxP90, |_, order| order.max_p90 = Some(0)),
        (Setting::Counts, |blank, _| blank.jumps = Some(15)),
        (Setting::Counts, |blank, _| {
            (blank.snakes, blank.jumps) = (Some(5), Some(4))
        }),
        (Setting::Columns, |blank, _| blank.columns = Some(30)),
    ];
    for (setting, edit) in cases {
        let (mut blank, mut order) = (blank(30), order(12.0));
        edit(&mut blank, &mut order);
        match design::board_with(&blank, &order, |_| panic!("a search began")) {
            Err(DesignError::Refused(advice)) => assert_eq!(advice.setting(), setting),
            other => panic!("{setting:?}: {other:?}"),
        }
    }
}

fn missed(result: Result<design::Design, DesignError>) -> Miss {
    match result {
        Err(DesignError::Missed(miss)) => *miss,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_miss_has_the_nearest_board_and_advice() {
    let mut order = order(3.0);
    order.budget = 250_000_000;
    let miss = missed(design::board(&blank(100), &order));
    let nearest = miss.nearest().unwrap();
    assert_eq!(
        analyze::mean_turns(nearest.game()),
        Ok(nearest.mean_rounds())
    );
    assert!(nearest.mean_rounds() < 15.0 && !miss.was_cancelled() && !miss.is_impossible());
    // No size is small enough while an exact roll takes six turns.
    let settings: Vec<_> = miss.advice().iter().map(Advice::setting).collect();
    assert_eq!(
        settings,
        [Setting::Overshoot, Setting::Length, Setting::Free]
    );

    let mut bare = blank(100);
    bare.jumps = Some(0);
    assert!(missed(design::board(&bare, &order)).is_impossible());
}

#[test]
fn the_watcher_sees_progress_and_can_stop_the_search() {
    let mut seen = Vec::new();
    let result = design::board_with(&blank(10_000), &order(3000.0), |progress| {
        seen.push(progress.fraction);
        if seen.len() < 20 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    assert!(missed(result).was_cancelled());
    assert!(
        seen.len() == 20 && seen.is_sorted() && seen[19] < 0.01,
        "{seen:?}"
    );
}

#[test]
fn no_tiny_or_odd_board_breaks_the_search() {
    let mut met = 0;
    for squares in 2..=14 {
        for columns in [1, 2, 4, 20] {
            for (line, free) in [
                ("", false),
                ("chain=true", true),
                ("dice=2d6 start=1", false),
                ("dice=d1", true),
            ] {
                let (mut blank, mut order) = (blank(squares), order(7.0));
                (blank.columns, blank.rules) = (Some(columns), rules(line));
                (order.free, order.budget, order.tolerance) = (free, 2_000_000, 0.5);
                if let Ok(design) = design::board(&blank, &order) {
                    assert!(meets(design.game(), &order), "{blank:?}");
                    met += 1;
                }
            }
        }
    }
    // Many of the 208 orders cannot be met: a single row, say, or too few squares to last 7 turns.
    assert!(met >= 70, "{met}");
}
