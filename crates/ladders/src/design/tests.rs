//! The model and its formulas, against the analysis and against solving afresh.

use std::ops::ControlFlow;

use super::allowance::Scope;
use super::chance::Chance;
use super::counts::Counts;
use super::judge::Judge;
use super::slopes::{Shape, Slopes};
use super::*;
use crate::testing::{game, random_game};
use crate::{Jump, analyze};

fn with_search(game: &Game, order: &Order, test: impl FnOnce(&mut Search, Draft)) {
    let (model, mut watch) = (Model::new(game), |_| ControlFlow::Continue(()));
    let mut search = Search::new(order, game, &model, Meter::new(u64::MAX, &mut watch));
    test(
        &mut search,
        Draft::of(Ground::new(game, order.free), game.board().jumps()),
    );
}

fn free_order() -> Order {
    let mut order = Order::new(Length::Rounds(10.0));
    order.free = true;
    order
}

fn assert_close(found: f64, expected: f64, share: f64, what: impl std::fmt::Debug) {
    assert!(
        (found / expected - 1.0).abs() < share,
        "{found} for {expected}: {what:?}"
    );
}

#[test]
fn the_model_has_the_true_mean_where_it_claims_to() {
    let mut compared = 0;
    for game in (0..400).map(|seed| random_game(seed, 60)) {
        with_search(&game, &free_order(), |search, draft| {
            let mean = search.solve(&draft).unwrap();
            match analyze::mean_turns(&game) {
                _ if !search.judge.is_exact => return,
                Ok(truth) => assert_close(mean, truth, 1e-13, &game),
                Err(_) => assert!(mean > factors::TRAPPED, "{game:?}"),
            }
            compared += 1;
        });
    }
    assert!(compared > 200);
}

#[test]
fn the_model_is_near_the_true_mean_under_each_third_rule() {
    for third in ["stop", "undo", "restart"] {
        let game = game(&format!("classic again=highest third={third}"));
        with_search(&game, &free_order(), |search, draft| {
            let truth = analyze::mean_turns(&game).unwrap();
            assert_close(search.solve(&draft).unwrap(), truth, 0.02, third);
        });
    }
}

#[test]
fn every_price_called_sure_is_the_mean_of_the_changed_board() {
    let mut compared = 0;
    for game in (0..150).map(|seed| random_game(seed, 20)) {
        with_search(&game, &free_order(), |search, mut draft| {
            let (original, mut prices) = (draft.layout.clone(), Vec::new());
            let scope = Scope {
                original: &original,
                remove_only: false,
                first_subject: 0,
                sample: None,
            };
            let note = |_: &Judge, change, mean: Option<f64>| {
                prices.extend(mean.map(|mean| (change, mean)))
            };
            search.price_changes(&draft, scope, note).unwrap();
            for (change, price) in prices {
                draft.apply(change);
                match search.solve(&draft).unwrap() {
                    mean if mean < 1e6 => assert_close(price, mean, 1e-8, (change, &game)),
                    _ => assert!(price > 0.99e6, "{change} {game:?}"),
                }
                draft.undo(&[change]);
                compared += 1;
            }
        });
    }
    assert!(compared > 5000);
}

#[test]
fn slopes_foresee_a_small_change() {
    with_search(&game("classic"), &free_order(), |search, mut draft| {
        search.solve(&draft).unwrap();
        let (before, mut slopes) = (Shape::of(&search.solver, true), Slopes::default());
        assert_close(
            before.log_spread.exp(),
            25.60252 / 39.598366,
            1e-6,
            "spread",
        );
        slopes
            .take(&search.solver, true, &mut search.meter)
            .unwrap();
        let change = Change::Move {
            old: Jump::new(87, 24),
            new: Jump::new(87, 30),
        };
        draft.apply(change);
        search.solve(&draft).unwrap();
        let (guess, after) = (slopes.guess(change), Shape::of(&search.solver, true));
        assert_close(
            guess.log_mean,
            after.log_mean - before.log_mean,
            0.1,
            "mean",
        );
        assert_close(
            guess.log_spread,
            after.log_spread - before.log_spread,
            0.2,
            "spread",
        );
    });
}

#[test]
fn the_forecast_of_a_long_race_agrees_with_the_analysis() {
    let mut order = free_order();
    order.players = 3;
    for rules in ["", "again=highest"] {
        let game = game(&format!(
            "empty squares=600 jumps=40:170,590:300,420:90,333:480 {rules}"
        ));
        with_search(&game, &order, |search, draft| {
            search.solve(&draft).unwrap();
            let (solver, meter) = (&search.solver, &mut search.meter);
            let forecast = forecast::figures(&game, &order, &draft.layout, solver, meter);
            let (forecast, race) = (forecast.unwrap().unwrap(), analyze::race(&game, 3).unwrap());
            assert_close(forecast.rounds, race.rounds.mean.unwrap(), 1e-4, rules);
            assert_close(forecast.turns, race.turns.mean.unwrap(), 1e-4, rules);
            assert_close(
                forecast.p90.unwrap() as f64,
                race.rounds.p90.unwrap(),
                0.01,
                rules,
            );
        });
    }
}

#[test]
fn a_score_kept_change_by_change_is_the_score_of_the_board() {
    let game = game("empty");
    with_search(&game, &Order::new(Length::Rounds(30.0)), |search, draft| {
        let counts = Counts {
            snakes: 9,
            ladders: 7,
        };
        let (mut draft, chance) = (Draft::empty(draft.ground, counts), &mut Chance::new(1));
        assert!(
            draft
                .scatter(counts, &[], chance, &mut search.meter)
                .unwrap()
        );
        for _ in 0..2000 {
            if let Some(change) = draft.propose(chance) {
                let foreseen = draft.score_after(change, &mut search.meter).unwrap();
                draft.apply(change);
                let afresh = Draft::of(draft.ground.clone(), draft.layout.jumps()).score();
                assert_eq!(foreseen.faults, afresh.faults);
                assert!((foreseen.cost() - afresh.cost()).abs() < 1e-6);
            }
        }
    });
}
