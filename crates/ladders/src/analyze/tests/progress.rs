//! Long calls say how far they are, and can be stopped.

use std::ops::ControlFlow;
use std::time::Duration;

use super::*;
use crate::draw::{Heat, HeatKind};

type Watch<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// The fractions that `call` reports in a stage whose name begins so.
fn fractions(stage: &str, call: impl FnOnce(Watch)) -> Vec<f64> {
    let mut all = vec![0.0];
    call(&mut |now| {
        all.extend(now.stage.starts_with(stage).then_some(now.fraction));
        ControlFlow::Continue(())
    });
    all
}

fn assert_rises_steadily(fractions: &[f64], to: f64) {
    let is_steady = |[before, after]: &[f64; 2]| (0.0..0.3).contains(&(after - before));
    assert!(fractions.array_windows().all(is_steady), "{fractions:?}");
    assert!(
        (to..=1.0).contains(&fractions[fractions.len() - 1]),
        "{fractions:?}"
    );
}

#[test]
fn an_estimate_advances_with_its_rolls() {
    let game = game("classic bump=true");
    let estimate = |watch: Watch| _ = race_or_estimate_with(&game, 4, 40_000_000, watch);
    assert_rises_steadily(&fractions("simulating", estimate), 0.8);
}

#[test]
fn skill_takes_half_its_time_for_each_policy() {
    let game = game("empty squares=5000 dice=d3_or_d6");
    assert_rises_steadily(
        &fractions("following", |watch| _ = skill(&game, watch)),
        0.8,
    );
}

#[test]
fn a_heat_map_advances_and_can_be_stopped() {
    let game = game("empty squares=2000");
    let reach = |watch: Watch| Heat::of_with(&game, HeatKind::Reach, watch);
    assert_rises_steadily(&fractions("reaching", |watch| _ = reach(watch)), 0.8);
    assert_eq!(
        reach(&mut |_| ControlFlow::Break(())).err(),
        Some(Missing::Cancelled)
    );
}

#[test]
fn shortening_advances_even_within_one_slow_race() {
    let bumps = game("classic bump=true");
    let turn = Duration::from_secs(15);
    let all = fractions("", |watch| _ = shorten(&bumps, 3, turn, 5_000_000, watch));
    assert!(
        all.array_windows()
            .all(|[before, after]| after - before < 0.2)
    );
    assert_rises_steadily(&all, 1.0);

    let (slow, mut first) = (game("empty squares=10000"), Vec::new());
    let ways = shorten(&slow, 4, turn, 0, |now| {
        first.push(now.fraction);
        if first.len() < 10 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    assert_eq!(ways, Err(Missing::Cancelled));
    assert!(
        first.is_sorted_by(|before, after| before < after),
        "{first:?}"
    );
}
