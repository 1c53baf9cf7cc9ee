//! Repairs.

use ladders::design::{self, Allowance, Change, DesignError, Length, Order, Setting};
use ladders::{BuiltIn, Edit, Game, Jump, Overshoot, Spec, analyze};

use crate::{meets, order, rules};

fn small(line: &str) -> Game {
    let mut spec = Spec::new(12);
    spec.jumps = [(2, 7), (7, 9), (5, 12), (10, 3)]
        .map(|(from, to)| Jump::new(from, to))
        .into();
    spec.rules = rules(line);
    Game::new(spec).unwrap()
}

fn changed(game: &Game, changes: &[Change]) -> Option<Game> {
    let mut spec = game.to_spec();
    spec.jumps
        .retain(|&jump| changes.iter().all(|change| change.removed() != Some(jump)));
    spec.jumps
        .extend(changes.iter().filter_map(|change| change.added()));
    Game::new(spec)
        .ok()
        .filter(|game| game.warnings().is_empty())
}

/// Every change that a free repair may make to `game`.
fn all_changes(game: &Game) -> Vec<Change> {
    let (board, mut changes) = (game.board(), Vec::new());
    changes.extend(board.jumps().iter().map(|&old| Change::Remove(old)));
    for from in 1..board.squares() {
        for new in (1..=board.squares())
            .filter(|&to| to != from)
            .map(|to| Jump::new(from, to))
        {
            if let Some(old) = board.jump_from(from) {
                changes.extend((old != new).then_some(Change::Move { old, new }));
                continue;
            }
            changes.push(Change::Add(new));
            let same_end = |old: &&Jump| old.to == new.to && old.is_snake() == new.is_snake();
            changes.extend(
                board
                    .jumps()
                    .iter()
                    .filter(same_end)
                    .map(|&old| Change::Move { old, new }),
            );
        }
    }
    changes
}

/// The mean after each set of at most `most` of `changes`, with the size of the set.
fn brute_force(game: &Game, changes: &[Change], most: usize, players: usize) -> Vec<(usize, f64)> {
    let (mut means, mut sets) = (Vec::new(), vec![(Vec::<Change>::new(), 0)]);
    while let Some((set, next)) = sets.pop() {
        let mean = changed(game, &set).and_then(|game| match players {
            1 => analyze::mean_turns(&game).ok(),
            _ => analyze::race(&game, players).unwrap().rounds.mean.ok(),
        });
        means.extend(mean.map(|mean| (set.len(), mean)));
        for (index, change) in changes
            .iter()
            .enumerate()
            .skip(next)
            .filter(|_| set.len() < most)
        {
            if change.removed().is_none()
                || set.iter().all(|made| made.removed() != change.removed())
            {
                sets.push(([&set[..], &[*change]].concat(), index + 1));
            }
        }
    }
    means
}

/// Repairs `game` to each of `targets`, and compares with trying everything.
fn assert_fewest(
    game: &Game,
    allowance: &Allowance,
    players: usize,
    tolerance: f64,
    targets: impl Iterator<Item = f64>,
) {
    let mut changes = all_changes(game);
    changes.retain(|change| !allowance.remove_only || change.added().is_none());
    let means = brute_force(game, &changes, allowance.changes, players);
    let mut outcomes = std::collections::BTreeSet::new();
    for target in targets {
        let mut order = order(target);
        (order.free, order.players, order.tolerance) = (true, players, tolerance);
        let fitting = means
            .iter()
            .filter(|(_, mean)| (mean - target).abs() <= tolerance);
        let fewest = fitting.map(|&(count, _)| count).min();
        let context = format!("{target} under {:?}", game.rules());
        match design::repair(game, allowance, &order) {
            Ok(design) => {
                assert_eq!(Some(design.changes().len()), fewest, "{context}");
                assert_eq!(Some(design.changes_needed()), fewest, "{context}");
                assert_eq!(
                    changed(game, design.changes()).as_ref(),
                    Some(design.game())
                );
                assert!(meets(design.game(), &order), "{context}");
            }
            Err(DesignError::Missed(miss)) => {
                assert!(fewest.is_none() && miss.is_impossible(), "{context}");
                let nearest = means
                    .iter()
                    .map(|(_, mean)| (mean - target).abs())
                    .fold(f64::MAX, f64::min);
                let found = (miss.nearest().unwrap().mean_rounds() - target).abs();
                assert!(
                    (found - nearest).abs() < 1e-6,
                    "{context}: {found} for {nearest}"
                );
            }
            Err(error) => panic!("{context}: {error}"),
        }
        outcomes.insert(fewest);
    }
    assert!(
        outcomes.len() > 1,
        "the targets are too alike: {outcomes:?}"
    );
}

#[test]
fn the_changes_are_as_few_as_brute_force_finds() {
    for line in [
        "",
        "dice=2d2",
        "again=highest overshoot=bounce",
        "again=highest third=restart",
    ] {
        let targets = (0..12).map(|step| 2.513 + 0.817 * f64::from(step));
        assert_fewest(&small(line), &Allowance::new(2), 1, 0.002, targets);
    }
    let targets = || (0..12).map(|step| 2.013 + 0.4 * f64::from(step));
    assert_fewest(&small("chain=true"), &Allowance::new(1), 1, 0.02, targets());
    assert_fewest(&small("bump=true"), &Allowance::new(1), 2, 0.02, targets());
}

#[test]
fn tape_removes_as_few_as_brute_force_finds() {
    let classic = BuiltIn::named("classic").unwrap().game();
    let mut tape = Allowance::new(3);
    tape.remove_only = true;
    assert_fewest(&classic, &tape, 1, 0.05, (25..50).map(f64::from));
    tape.changes = 2;
    assert_fewest(&classic, &tape, 3, 0.05, (18..24).map(f64::from));
}

#[test]
fn a_board_that_fits_is_left_alone() {
    let classic = BuiltIn::named("classic").unwrap().game();
    let design = design::repair(&classic, &Allowance::new(3), &order(39.6)).unwrap();
    assert_eq!((design.game(), design.changes()), (&classic, &[][..]));
}

#[test]
fn nine_games_in_ten_can_be_shorter_than_the_mean() {
    // One game in 36 misses the ladders twice, and has a thousand squares to walk.
    let mut spec = Spec::new(1000);
    let to_the_goal = (1..=11)
        .filter(|&from| from != 6)
        .map(|from| Jump::new(from, 1000));
    spec.jumps = to_the_goal.collect();
    let game = Game::new(spec).unwrap();
    let mut order = order(9.2);
    (order.tolerance, order.max_p90) = (0.2, Some(2));
    let design = design::repair(&game, &Allowance::new(0), &order).unwrap();
    assert_eq!(design.p90(), Some(2));
}

#[test]
fn a_repair_keeps_the_labels_and_rules_and_lays_its_new_ends_well() {
    let mut spec = BuiltIn::named("rosetta").unwrap().spec();
    spec.labels.insert(4, "cow".into());
    let game = Game::new(spec).unwrap();
    let design = design::repair(&game, &Allowance::new(4), &order(28.0)).unwrap();
    assert_eq!(
        changed(&game, design.changes()).as_ref(),
        Some(design.game())
    );
    assert!(meets(design.game(), &order(28.0)));
    let board = design.game().board();
    for new in design.changes().iter().filter_map(|change| change.added()) {
        assert_ne!(
            board.cell(new.from).unwrap().0,
            board.cell(new.to).unwrap().0
        );
        let shares = |other: &&Jump| {
            [other.from, other.to]
                .iter()
                .any(|end| [new.from, new.to].contains(end))
        };
        assert_eq!(board.jumps().iter().filter(shares).count(), 1);
    }
}

#[test]
fn a_repair_cures_a_trap() {
    let mut spec = BuiltIn::named("ccc-2003").unwrap().spec();
    spec.remove_jump(99);
    let (trapped, mut order) = (Game::new(spec).unwrap(), order(35.0));
    order.tolerance = 0.5;
    let design = design::repair(&trapped, &Allowance::new(2), &order).unwrap();
    assert!(meets(design.game(), &order) && design.changes().len() == 1);
}

#[test]
fn a_repair_that_is_not_proved_smallest_says_so() {
    let classic = BuiltIn::named("classic").unwrap().game();
    let mut order = order(16.0);
    order.budget = 100_000_000;
    let design = design::repair(&classic, &Allowance::new(8), &order).unwrap();
    assert!(design.changes_needed() < design.changes().len());

    let Err(DesignError::Missed(miss)) = design::repair(&classic, &Allowance::new(2), &order)
    else {
        panic!("two changes are too few")
    };
    assert!(!miss.is_impossible());
    assert!(
        miss.advice()
            .iter()
            .any(|advice| advice.setting() == Setting::Changes)
    );
}

#[test]
fn what_is_advised_for_tape_meets_the_order() {
    let classic = BuiltIn::named("classic").unwrap().game();
    let easier = classic.edited(&[Edit::Overshoot(Overshoot::Win)]).unwrap();
    let (more, finish) = (Setting::Changes, Setting::Overshoot);
    for (minutes, changes, wanted) in [
        (12.0, 3, &[more, finish][..]),
        (11.0, 19, &[finish]),
        (5.0, 10, &[]),
    ] {
        let mut order = Order::new(Length::Minutes {
            minutes,
            seconds_per_turn: 15.0,
        });
        (order.players, order.at_most, order.budget) = (3, true, 200_000_000);
        let mut tape = Allowance::new(changes);
        tape.remove_only = true;
        let Err(DesignError::Missed(miss)) = design::repair(&classic, &tape, &order) else {
            panic!("tape met {minutes} minutes")
        };
        let mut given = Vec::new();
        for advice in miss
            .advice()
            .iter()
            .filter(|one| [more, finish].contains(&one.setting()))
        {
            let text = advice.to_string();
            tape.changes = text
                .split(' ')
                .find_map(|word| word.parse().ok())
                .unwrap_or(changes);
            let game = if advice.setting() == finish {
                &easier
            } else {
                &classic
            };
            let repair = design::repair(game, &tape, &order).unwrap();
            assert!(analyze::race(repair.game(), 3).unwrap().turns.mean.unwrap() / 4.0 <= minutes);
            given.push(advice.setting());
        }
        assert_eq!(given, wanted, "{minutes} minutes");
    }
}

#[test]
fn with_no_time_to_search_tape_still_tries_every_snake() {
    let mut spec = Spec::new(400);
    spec.jumps = vec![Jump::new(10, 90), Jump::new(200, 30), Jump::new(360, 20)];
    let game = Game::new(spec).unwrap();
    let bare = game.edited(&[Edit::Remove(vec![200, 360])]).unwrap();
    let mut order = order(1.01 * analyze::race(&bare, 2).unwrap().rounds.mean.unwrap());
    (order.players, order.at_most, order.budget) = (2, true, 1_000_000);
    let mut tape = Allowance::new(2);
    tape.remove_only = true;
    assert_eq!(design::repair(&game, &tape, &order).unwrap().game(), &bare);
}
