//! Says in words why figures are missing.

use super::lengths::LEAST_LISTED;
use super::{Finishes, Length, Missing, Report};
use crate::formatting::listed;

/// The names of the missing figures, by reason.
#[derive(Default)]
struct Gaps(Vec<(Missing, Vec<String>)>);

impl Gaps {
    fn add<T>(&mut self, name: &str, answer: &Result<T, Missing>) {
        let &Err(why) = answer else { return };
        match self.0.iter_mut().find(|(reason, _)| *reason == why) {
            Some((_, names)) if names.iter().any(|known| known == name) => {}
            Some((_, names)) => names.push(name.to_owned()),
            None => self.0.push((why, vec![name.to_owned()])),
        }
    }

    fn add_asked<T>(&mut self, name: &str, answer: &Option<Result<T, Missing>>) {
        answer.iter().for_each(|answer| self.add(name, answer));
    }

    fn add_length(&mut self, name: &str, length: &Length) {
        self.add(&format!("{name}.mean"), &length.mean);
        self.add_asked(
            &format!("{name}.mean_if_finished"),
            &length.mean_if_finished,
        );
        let figures = [
            length.sd,
            length.median,
            length.mode,
            length.p90,
            length.p99,
        ];
        for (field, figure) in ["sd", "median", "mode", "p90", "p99"].iter().zip(figures) {
            self.add(&format!("{name}.{field}"), &figure);
        }
    }
}

pub(super) fn of(report: &Report) -> Vec<String> {
    let mut gaps = Gaps::default();
    gaps.add("finish_probability", &report.finish_probability);
    gaps.add(
        "shortest",
        &report.shortest.as_ref().ok_or(Missing::DoesNotExist),
    );
    gaps.add_length("turns", &report.turns);
    gaps.add_asked("turns.mean_exact", &report.turns.mean_exact);
    gaps.add("rolls.mean", &report.rolls.mean);
    if let Some(skill) = &report.skill {
        gaps.add("skill.best", &skill.best);
        gaps.add("skill.greedy", &skill.greedy);
        gaps.add("skill.best_wins", &skill.best_wins);
    }
    gaps.add_asked("game", &report.game);
    let race = report.game.iter().flatten().next();
    if let Some(race) = race {
        gaps.add_length("game.rounds", &race.rounds);
        gaps.add("game.turns.mean", &race.turns.mean);
        gaps.add_asked("game.turns.mean_if_finished", &race.turns.mean_if_finished);
    }
    for effect in report.effects.iter().flatten() {
        gaps.add("some effects.uses", &effect.uses);
        gaps.add("some effects.mean_without", &effect.mean_without);
    }
    for spinner in report.spinners.iter().flatten() {
        gaps.add("some spinners.mean", &spinner.mean);
    }
    if let Some(squares) = &report.by_square {
        gaps.add("by_square", squares);
        for square in squares.iter().flatten() {
            gaps.add("some by_square.visits", &square.visits);
            gaps.add("some by_square.turns_left", &square.turns_left);
            gaps.add("some by_square.reach", &square.reach);
        }
    }
    gaps.add_asked("matrix", &report.matrix);
    gaps.add_asked("matrix_exact", &report.matrix_exact);
    gaps.add_asked("after", &report.after);
    gaps.add_asked("shorten", &report.shorten);

    let sentence = |(why, names): (Missing, Vec<String>)| {
        let cause = match why {
            Missing::DoesNotExist if report.finishes == Finishes::Never => {
                "does not exist, because the goal cannot be reached".to_owned()
            }
            Missing::DoesNotExist => "does not exist, because a game may never end".to_owned(),
            _ => why.to_string(),
        };
        let each = if names.len() > 1 { "each of " } else { "" };
        format!("{each}{} {cause}", listed(&names))
    };
    let mut notes: Vec<String> = gaps.0.into_iter().map(sentence).collect();
    if let Some(estimate) = &report.estimate {
        notes.push(format!(
            "estimate comes from {} simulated games, and is not exact",
            estimate.games
        ));
    }
    let lists = [
        Some(("distribution", &report.distribution, report.cut_short)),
        race.map(|race| ("game.distribution", &race.distribution, race.cut_short)),
    ];
    for (name, list, cut_short) in lists.into_iter().flatten() {
        if cut_short {
            notes.push(match list.last() {
                Some((last, _)) => format!("{name} stops at {last}, at the limit of work"),
                None => format!("{name} is empty: the limit of work came first"),
            });
        }
        // Chances rise by far less than this from one length to the next.
        if list
            .first()
            .is_some_and(|&(_, chance)| chance < LEAST_LISTED * 1e30)
        {
            notes.push(format!(
                "{name} leaves out any chance below {LEAST_LISTED:e}"
            ));
        }
    }
    notes
}
