//! What to loosen after a miss.

use super::counts::Quota;
use super::judge::Judge;
use super::meter::{Going, Stop};
use super::{Advice, Allowance, Length, Order, Setting, model};
use crate::{Game, Overshoot};

const END_THE_WAIT: &str = "let a roll past the goal win, which ends the wait for an exact roll";

/// What the search was free to choose.
#[derive(Clone, Copy)]
pub(super) enum Task<'a> {
    New(Quota),
    Repair(&'a Allowance),
}

/// The settings that stood in the way, the most promising first.
pub(super) fn to_loosen(judge: &Judge, task: Task, ending: Going) -> Vec<Advice> {
    let (order, base, mut advice) = (judge.order, judge.base, Vec::new());
    let mut say = |setting, text: &str| advice.push(Advice::new(setting, text));
    let nearest = judge.best.as_ref().map(|(_, design)| design.figures);
    let off = nearest.map(|figures| judge.length(&figures) - order.target());
    // Tape has few boards to choose from, so a miss of a tenth is a near one.
    let near = if matches!(task, Task::Repair(_)) {
        0.1
    } else {
        0.02
    };
    let is_close = off.is_some_and(|off| off.abs() < near * order.target() + order.slack());
    let too_long = off.is_some_and(|off| off > 0.0);
    let is_exact_finish = base.rules().overshoot != Overshoot::Win;
    let is_all_waiting = is_exact_finish && too_long && !is_close && is_all_waiting(base, order);

    if is_exact_finish && nearest.is_none() && judge.met_traps {
        say(
            Setting::Overshoot,
            "let a roll past the goal win, so that no piece is trapped near it",
        );
    } else if is_all_waiting {
        say(Setting::Overshoot, END_THE_WAIT);
    }
    if let (Some(most), Some(p90)) = (order.max_p90, nearest.and_then(|figures| figures.p90))
        && p90 > most
    {
        say(
            Setting::MaxP90,
            &format!("allow the long games {p90} {}", order.round_word()),
        );
    }
    if let Some(off) = off.filter(|off| off.abs() > order.slack()) {
        if is_close {
            let enough = rounded_up(off.abs() / order.per_round());
            say(
                Setting::Tolerance,
                &format!("allow a tolerance of {enough}"),
            );
        } else {
            let unit = match order.length {
                Length::Rounds(_) => order.round_word(),
                Length::Minutes { .. } => "minutes",
            };
            // Rounded away from the target, so that the length named is within reach.
            let hundredths = 100.0 * order.as_given(order.target() + off);
            let (length, more) = match too_long {
                true => ((hundredths - 1e-6).ceil() / 100.0, "more"),
                false => ((hundredths + 1e-6).floor() / 100.0, "less"),
            };
            say(
                Setting::Length,
                &format!("ask for {length:.2} {unit} or {more}"),
            );
        }
    }
    match task {
        Task::Repair(allowance) => {
            if !allowance.remove_only || allowance.changes < base.board().jumps().len() {
                say(Setting::Changes, "allow more changes");
            }
            if allowance.remove_only {
                say(Setting::RemoveOnly, "allow jumps to be added and moved too");
            }
        }
        Task::New(quota) => {
            if !quota.is_open() {
                say(
                    Setting::Counts,
                    "leave the numbers of snakes and ladders to the search",
                );
            }
            if !is_close && nearest.is_some() && !is_all_waiting {
                let way = if too_long { "fewer" } else { "more" };
                say(
                    Setting::Squares,
                    &format!("use {way} squares than {}", base.board().squares()),
                );
            }
        }
    }
    let drags = nearest.is_some() && !is_close && (too_long || order.max_p90.is_some());
    if is_exact_finish && drags && !is_all_waiting {
        say(Setting::Overshoot, END_THE_WAIT);
    }
    let lays_jumps = match task {
        Task::Repair(allowance) => !allowance.remove_only && allowance.changes > 0,
        Task::New(quota) => !quota.is_fixed() || quota.least() > 0,
    };
    if !order.free && lays_jumps {
        say(Setting::Free, "allow jumps that are awkward to play on");
    }
    let was_cut_short = ending == Err(Stop::Cancelled) && !is_all_waiting;
    let has_hope = is_close || nearest.is_none() || matches!(task, Task::Repair(_));
    if was_cut_short || ending.is_err() && has_hope {
        say(Setting::Budget, "search for longer");
    }
    if advice.is_empty() {
        advice.push(Advice::new(Setting::Length, "ask for another length"));
    }
    advice
}

/// Whether the wait for an exact roll would take about all the time ordered, on a board of any size.
fn is_all_waiting(game: &Game, order: &Order) -> bool {
    let nobody_finishes = (1.0 - model::best_chance(game)).powi(order.players as i32);
    order.rounds() < 1.0 + 1.0 / (1.0 - nobody_finishes)
}

/// A positive number rounded up to two digits.
fn rounded_up(number: f64) -> String {
    let rounded = format!("{:.1e}", number * 1.051);
    match rounded.parse::<f64>() {
        Ok(plain) if plain >= 1e-4 => plain.to_string(),
        _ => rounded,
    }
}
