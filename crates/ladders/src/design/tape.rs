//! A repair by removals alone. Its searches are quick, so advice is tried out and not guessed.

use std::ops::{ControlFlow, Range};

use super::advice::Task;
use super::tuning::repair::{MOST_TRIED, TRIAL_BUDGET};
use super::{Advice, Allowance, Design, DesignError, Order, Progress, Setting, search};
use crate::formatting::counted;
use crate::{Edit, Game, Overshoot};

/// Whether advice on this task is tried out by [`repair`]. On a large board that takes too long.
pub fn is_tried(game: &Game, allowance: &Allowance) -> bool {
    allowance.remove_only && game.board().squares() <= MOST_TRIED
}

/// Searches. After a miss, it advises more removals or an easier finish if that meets the order.
pub fn repair(
    game: &Game,
    allowance: &Allowance,
    order: &Order,
    watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Design, DesignError> {
    // Each search is one part of the progress.
    let mut search = |game: &Game, allowance: &Allowance, order: &Order, part: Range<f64>| {
        search(game, Task::Repair(allowance), order, &mut |done| {
            let fraction = part.start + (part.end - part.start) * done.fraction;
            watch(Progress { fraction, ..done })
        })
    };
    let mut miss = match search(game, allowance, order, 0.0..0.8) {
        Err(DesignError::Missed(miss)) if !miss.cancelled => miss,
        result => return result,
    };

    let (mut all, mut brief, mut tried) = (allowance.clone(), order.clone(), Vec::new());
    all.changes = game.board().jumps().len();
    brief.budget = order.budget.min(TRIAL_BUDGET);
    let mut needed =
        |game: &Game, part| Some(search(game, &all, &brief, part).ok()?.changes().len());
    let more = |count: usize| {
        (count > allowance.changes).then(|| format!("allow {}", counted(count as f64, "change")))
    };
    if all.changes > allowance.changes {
        let text = needed(game, 0.8..0.9).and_then(more);
        tried.extend(text.map(|text| Advice::new(Setting::Changes, text)));
    }
    let is_advised = miss
        .advice
        .iter()
        .any(|old| old.setting() == Setting::Overshoot);
    if let Ok(easier) = game.edited(&[Edit::Overshoot(Overshoot::Win)])
        && easier != *game
        && !is_advised
        && let Some(count) = needed(&easier, 0.9..1.0)
    {
        let finish = message!("advice-end-wait");
        let both = more(count).map(|more| format!("{finish}, and {more}").into());
        tried.push(Advice::new(Setting::Overshoot, both.unwrap_or(finish)));
    }
    let is_guess = |old: &Advice| old.setting() == Setting::RemoveOnly;
    let at = miss.advice.iter().position(is_guess).unwrap_or(0);
    miss.advice.splice(at..at, tried);
    Err(DesignError::Missed(miss))
}
