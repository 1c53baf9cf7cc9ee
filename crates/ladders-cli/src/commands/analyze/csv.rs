//! One table of the report, for a spreadsheet. A missing figure is an empty cell.

use ladders::analyze::{Options, Report};
use ladders::formatting::joined;
use ladders::text::{round_unit, tell_offer};
use ladders::{Advice, Game};

use crate::args::FLAGS;
use crate::console::csv;
use crate::failure::{Failure, Outcome};

/// Refuses flags whose answers one table cannot hold.
pub fn check(options: &Options) -> Outcome {
    let tables = [
        options.effects.then_some("--effects"),
        options.spinners.is_some().then_some("--spinners"),
        options.by_square.then_some("--by-square"),
        options.strategy.then_some("--strategy"),
        options.matrix.then_some("--matrix"),
        options.after.is_some().then_some("--after"),
        options.shorten.is_some().then_some("--shorten"),
        (options.at.len() > 1 && options.shorten.is_none()).then_some("--players or --at"),
    ];
    let asked: Vec<_> = tables.into_iter().flatten().collect();
    let problem = match &asked[..] {
        _ if options.exact && !options.matrix => {
            "--format csv has no place for the fraction; leave out --exact".to_owned()
        }
        [first, second, ..] => format!("--format csv is one table; leave out {first}, or {second}"),
        _ => return Ok(()),
    };
    Err(Failure::bad_input(format!(
        "{problem}, or give --format json"
    )))
}

pub fn table(game: &Game, report: &Report) -> Outcome<String> {
    if let Some(effects) = &report.effects {
        csv(&["from", "to", "uses", "mean_without"], effects)
    } else if let Some(spinners) = &report.spinners {
        csv(&["sides", "mean"], spinners)
    } else if let Some(squares) = &report.by_square {
        csv(
            &["square", "visits", "turns_left", "reach"],
            squares.iter().flatten(),
        )
    } else if let Some(strategy) = &report.strategy {
        let row = |advice: &Advice| {
            let (at, pick) = (&advice.situation, advice.pick);
            let words = tell_offer(game, at.square, pick).to_string();
            (
                at.square,
                at.streak,
                joined(&at.throw, "+"),
                at.again,
                words,
                pick.square,
                advice.saves,
            )
        };
        csv(
            &["square", "streak", "throw", "again", "pick", "to", "saves"],
            strategy.iter().map(row),
        )
    } else if let Some(matrix) = &report.matrix {
        let heading = ["from", "to", "probability", "turns", "fraction"];
        let Some(fractions) = &report.matrix_exact else {
            return csv(&heading[..4], matrix.iter().flatten());
        };
        let mut fractions = fractions.iter().flatten();
        csv(
            &heading,
            matrix
                .iter()
                .flatten()
                .map(|entry| (entry, fractions.next())),
        )
    } else if let Some(after) = &report.after {
        csv(&["square", "probability"], after.iter().flatten())
    } else if let Some(ways) = &report.shorten {
        let rows = ways
            .iter()
            .flatten()
            .map(|way| (way.minutes, &way.text, FLAGS.shortcut(way)));
        csv(&["minutes", "text", "flags"], rows)
    } else {
        let mut race = report.subject();
        let mut unit = round_unit(race.players);
        // One player's distribution must not pass for the race's.
        if report.game.is_some() && race.at.is_empty() {
            race.distribution.clear();
            unit = "round";
        }
        let rows = race
            .distribution
            .iter()
            .scan(0.0_f64, |so_far, &(length, chance)| {
                *so_far += chance;
                Some((length, chance, so_far.min(1.0)))
            });
        csv(&[&format!("{unit}s"), "probability", "cumulative"], rows)
    }
}
