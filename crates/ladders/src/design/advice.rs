//! What to loosen after a miss.

use super::objective::{Evaluator, early};
use super::order::{Quota, rounded_up};
use super::result::Figures;
use super::tuning::length::{NEAR_MISS, NEAR_REPAIR};
use super::{Advice, Allowance, Length, Order, Setting, tape};
use crate::budget::Stop;
use crate::{Game, Message, formatting, text};

const OPEN_THE_COUNTS: &str = "leave the numbers of snakes and ladders to the search";

/// What the search is free to choose.
#[derive(Clone, Copy)]
pub enum Task<'a> {
    New(Quota),
    Repair(&'a Allowance),
}

/// The settings that stood in the way of a search that began with `game`, the most promising first.
pub fn to_loosen(
    evaluator: &Evaluator,
    game: &Game,
    task: Task,
    ending: Result<(), Stop>,
) -> Vec<Advice> {
    let (order, model, mut advice) = (evaluator.order, evaluator.model, Vec::new());
    let mut say = |setting, text: Message| advice.push(Advice::new(setting, text));
    let nearest = evaluator.best.as_ref().map(|(_, design)| design.figures);
    let length = nearest.map(|figures| order.length_of(&figures));
    let is_repair = matches!(task, Task::Repair(_));
    let is_tape = matches!(task, Task::Repair(allowance) if allowance.remove_only);
    let is_tried = matches!(task, Task::Repair(allowance) if tape::is_tried(game, allowance));
    let near = order.slack() + order.target() * if is_repair { NEAR_REPAIR } else { NEAR_MISS };
    let is_far = length.is_some_and(|length| order.distance(length) >= near);
    let is_too_long = length.is_some_and(|length| length > order.target());
    let may_be_waiting = model.has_exact_finish() && is_far && !is_tape;
    // The wait for an exact roll can take all the time ordered, on a board of any size.
    let nobody_finishes = libm::pow(1.0 - model.best_chance(), order.players as f64);
    let wait = 1.0 / (1.0 - nobody_finishes);
    let is_all_waiting = may_be_waiting && is_too_long && order.rounds() < 1.0 + wait;

    if let Some(Figures {
        rounds,
        early: Some(share),
        ..
    }) = evaluator.spoiled
    {
        let within = formatting::counted(
            early::rounds(rounds) as f64,
            text::round_unit(order.players),
        );
        let share = formatting::percent(share, 1);
        say(
            Setting::Free,
            format!(
                "allow a game that is often over at once; on the best board of this length, \
                 {share} of games end within {within}"
            )
            .into(),
        );
    }
    if model.has_exact_finish() && nearest.is_none() && evaluator.met_traps {
        say(Setting::Overshoot, message!("advice-end-traps"));
    } else if is_all_waiting {
        say(Setting::Overshoot, message!("advice-end-wait"));
    }
    if let (Some(most), Some(p90)) = (order.max_p90, nearest.and_then(|figures| figures.p90))
        && p90 > most
    {
        let rounds = formatting::counted(p90 as f64, text::round_unit(order.players));
        say(
            Setting::MaxP90,
            format!("allow the long games {rounds}").into(),
        );
    }
    let mean = nearest.map(|figures| order.mean_of(&figures));
    match mean.filter(|&mean| order.length != Length::Any && order.distance(mean) > order.slack()) {
        Some(length) if is_far || order.is_limit() => say(Setting::Length, ask_for(length, order)),
        Some(length) => {
            let enough = rounded_up(order.distance(length) / order.per_round());
            say(
                Setting::Tolerance,
                format!("allow a tolerance of {enough}").into(),
            );
        }
        None => {}
    }
    let lays_jumps = match task {
        Task::Repair(allowance) => {
            let could_change_more =
                !allowance.remove_only || allowance.changes < game.board().jumps().len();
            if could_change_more && !is_tried {
                say(Setting::Changes, "allow more changes".into());
            }
            if allowance.remove_only {
                say(
                    Setting::RemoveOnly,
                    "allow jumps to be added and moved too".into(),
                );
            }
            !allowance.remove_only && allowance.changes > 0
        }
        Task::New(quota) => {
            if !quota.is_open() {
                say(Setting::Counts, OPEN_THE_COUNTS.into());
            }
            if is_far && !is_all_waiting {
                let way = if is_too_long {
                    "advice-fewer-squares"
                } else {
                    "advice-more-squares"
                };
                say(
                    Setting::Squares,
                    message!(way, count = game.board().squares()),
                );
            }
            !quota.allows_none_only()
        }
    };
    if may_be_waiting && !is_all_waiting && (is_too_long || order.max_p90.is_some()) {
        say(Setting::Overshoot, message!("advice-end-wait"));
    }
    if !order.free && lays_jumps && evaluator.spoiled.is_none() {
        say(
            Setting::Free,
            "allow jumps that are awkward to play on".into(),
        );
    }
    let was_cut_short = ending == Err(Stop::Cancelled) && !is_all_waiting;
    if was_cut_short || ending.is_err() && (!is_far || is_repair && !is_tried) {
        say(Setting::Budget, "search for longer".into());
    }
    if advice.is_empty() {
        advice.push(Advice::new(Setting::Length, "ask for another length"));
    }
    advice
}

/// Names `length`, rounded away from the target so that it is within reach.
fn ask_for(length: f64, order: &Order) -> Message {
    // As a single, a whole number of hundredths is not lost to rounding.
    let hundredths = f64::from((100.0 * order.as_given(length)) as f32);
    let (reachable, entry, way) = if length > order.target() {
        (hundredths.ceil(), "advice-more-minutes", "more")
    } else {
        (hundredths.floor(), "advice-fewer-minutes", "less")
    };
    let reachable = format!("{:.2}", reachable / 100.0);
    match order.length {
        Length::Minutes { .. } => message!(entry, minutes = Message::figure(reachable)),
        _ => format!(
            "ask for {reachable} {}s or {way}",
            text::round_unit(order.players)
        )
        .into(),
    }
}
