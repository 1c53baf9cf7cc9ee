//! The design suite: how many orders are met, how quickly, and how tightly.

use std::process::Command;
use std::time::{Duration, Instant};

use ladders::design::{self, Allowance, Blank, Design, DesignError, Length, Order};
use ladders::read::BoardFile;
use ladders::{Again, BuiltIn, Overshoot, Rules, Third, analyze, simulate};

use crate::harness::{self, Outcome, Target, report};

/// IBM's Ponder This of February 2020, and the mean of its best entry.
const PONDER_THIS: f64 = 66.978_705;
const BEST_ENTRY: f64 = 66.978_705_007_555_42;
/// How far the analysis of such a board may be from its exact mean.
const ROUNDING: f64 = 1e-13;

pub fn run() -> Outcome {
    varied_orders()?;
    to_decimals(6, "Ponder This, median of ten seeds", |_| PONDER_THIS)?;
    to_decimals(6, "other means to six decimals, median of ten", |seed| {
        15.123_456 + 17.654_321 * seed as f64
    })?;
    repairs()?;
    six_players_with_bump()?;
    to_decimals(
        12,
        "Ponder This to 12 decimals, median of ten seeds",
        |_| BEST_ENTRY,
    )
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64())
}

fn report_median(what: &str, mut seconds: Vec<f64>, target: Target) {
    seconds.sort_by(f64::total_cmp);
    let slowest = format!("slowest {:.2} s", seconds[seconds.len() - 1]);
    report(what, seconds[seconds.len() / 2], " s", target, &slowest);
}

/// Whether there is a board, and a fresh analysis finds that it meets the order.
fn is_met(result: &Result<Design, DesignError>, order: &Order) -> Outcome<bool> {
    let (Ok(design), Length::Rounds(target)) = (result, order.length) else {
        return Ok(false);
    };
    let rounds = analyze::race(design.game(), order.players)?.rounds;
    let (mean, p90) = (rounds.mean?, rounds.p90?);
    Ok((mean - target).abs() <= order.tolerance
        && order.max_p90.is_none_or(|most| p90 <= most as f64))
}

fn house_rules(index: usize) -> Outcome<Rules> {
    let mut rules = Rules::default();
    match index {
        0 => rules.overshoot = Overshoot::Win,
        1 => rules.overshoot = Overshoot::Bounce,
        2 => rules.again = Again::Highest,
        3 => (rules.again, rules.third) = (Again::Highest, Third::Restart),
        4 => (rules.again, rules.third) = (Again::Highest, Third::Undo),
        5 => (rules.dice, rules.again) = ("2d6".parse()?, Again::Doubles),
        6 => (rules.start, rules.enter) = (1, Some(vec![1, 6])),
        7 => (rules.weights, rules.chain) = (Some("1,1,1,1,1,3".parse()?), true),
        8 => rules.dice = "d4".parse()?,
        9 => rules.bump = true,
        _ => {}
    }
    Ok(rules)
}

/// Orders from 0.75 to 2 times as long as a board without jumps. The cycles have no common factor.
fn varied_orders() -> Outcome {
    let (mut met, mut seconds) = (0, Vec::new());
    for index in 0..100 {
        let squares = [30, 36, 50, 64, 100, 144, 400][index % 7];
        let mut blank = Blank::default();
        (blank.squares, blank.rules) = (Some(squares), house_rules(index % 11)?);
        let players = if blank.rules.bump {
            1 + usize::from(squares <= 144)
        } else {
            [1, 2, 1, 3, 4][index % 5]
        };
        let mut bare = ladders::Spec::new(squares);
        bare.rules = blank.rules.clone();
        // Two dice can be trapped on a bare board, which one snake cures.
        bare.jumps
            .push(ladders::Jump::new(squares - 1, squares - 4));
        let natural = analyze::race(&ladders::Game::new(bare)?, players)?
            .rounds
            .mean?;
        let rounds = natural * (0.75 + 1.25 * (index * 4 % 13) as f64 / 12.0);
        let mut order = Order::new(Length::Rounds(rounds));
        (order.players, order.seed) = (players, index as u64);
        order.max_p90 = (index % 3 == 0).then_some((1.95 * rounds).ceil() as u64);
        let (result, time) = timed(|| design::board(&blank, &order));
        met += u32::from(is_met(&result, &order)?);
        seconds.push(time);
    }
    report(
        "varied orders met, of 100",
        met.into(),
        "",
        Target::AtLeast(99.0),
        "",
    );
    report_median("varied orders, median", seconds, Target::AtMost(0.2));
    Ok(())
}

/// Ten free jumps for each of ten seeds, with the budget of `--time-limit 60`.
fn to_decimals(decimals: i32, what: &str, mean: impl Fn(u64) -> f64) -> Outcome {
    let mut seconds = Vec::new();
    for seed in 0..10 {
        let mut blank = Blank::default();
        blank.jumps = Some(10);
        let mut order = Order::new(Length::Rounds(mean(seed)));
        order.free = true;
        order.seed = seed;
        order.tolerance = 0.5 * 0.1_f64.powi(decimals);
        order.budget = Order::budget_for(Duration::from_secs(60));
        let (result, time) = timed(|| design::board(&blank, &order));
        order.tolerance += ROUNDING;
        seconds.push(if is_met(&result, &order)? {
            time
        } else {
            f64::INFINITY
        });
    }
    let most = if decimals > 6 { 15.0 } else { 1.0 };
    report_median(what, seconds, Target::AtMost(most));
    Ok(())
}

fn repairs() -> Outcome {
    let (classic, mut seconds) = (BuiltIn::named("classic")?.game(), Vec::new());
    for rounds in [20.0, 22.0, 25.0, 30.0, 35.0, 45.0, 60.0] {
        let order = Order::new(Length::Rounds(rounds));
        let (result, time) = timed(|| design::repair(&classic, &Allowance::new(4), &order));
        seconds.push(if is_met(&result, &order)? {
            time
        } else {
            f64::INFINITY
        });
    }
    report_median("repairs of classic, median of seven", seconds, Target::None);
    Ok(())
}

/// This race has no exact answer, so a long simulation judges the board.
fn six_players_with_bump() -> Outcome {
    const SECONDS_A_TURN: f64 = 15.0;
    let command = "design --minutes 10 --players 6 --bump --seed 1";
    let mut design = Command::new(harness::ladders()?);
    let (board, seconds) = timed(|| harness::output(design.args(command.split(' '))));
    let game = BoardFile::parse(board?.as_bytes())?.game()?;
    let mut options = simulate::Options::new(4_000_000, 2);
    options.players = 6;
    let played = simulate::simulate(&game, &options)?;
    // Every seat has each round but the last, which ends at the winner.
    let seats = (1..).zip(played.wins()).map(|(seat, &wins)| seat * wins);
    let last_round = seats.sum::<u64>() as f64 / played.games() as f64;
    let minutes = ((played.mean() - 1.0) * 6.0 + last_round) * SECONDS_A_TURN / 60.0;
    let detail = format!("{minutes:.2} minutes when played");
    report(
        "ten minutes for six with bump",
        seconds,
        " s",
        Target::AtMost(5.0),
        &detail,
    );
    Ok(())
}
