//! One table of the report, for a spreadsheet. A missing figure is an empty cell.

use ladders::analyze::{Figure, Options, Report};

use super::Subject;
use crate::failure::{Failure, Outcome};

/// Refuses flags whose answers one table cannot hold.
pub fn check(options: &Options) -> Outcome {
    let tables = [
        ("--effects", options.effects),
        ("--spinners", options.spinners.is_some()),
        ("--by-square", options.by_square),
        ("--players or --at", options.at.len() > 1),
    ];
    let asked: Vec<_> = tables
        .iter()
        .filter(|table| table.1)
        .map(|table| table.0)
        .collect();
    let problem = match &asked[..] {
        _ if options.exact => {
            "--format csv has no place for the fraction; leave out --exact".to_owned()
        }
        [first, second, ..] => format!("--format csv is one table; leave out {first}, or {second}"),
        _ => return Ok(()),
    };
    Err(Failure::bad_input(format!(
        "{problem}, or give --format json"
    )))
}

pub fn table(report: &Report, subject: &Subject) -> String {
    // The debug form is the shortest that reads back exactly, with an exponent where one is needed.
    let cell = |figure: Figure| {
        figure
            .map(|number| format!("{number:?}"))
            .unwrap_or_default()
    };
    let mut lines = Vec::new();
    if let Some(effects) = &report.effects {
        lines.push("from,to,uses,mean_without".to_owned());
        lines.extend(effects.iter().map(|e| {
            format!(
                "{},{},{},{}",
                e.from,
                e.to,
                cell(e.uses),
                cell(e.mean_without)
            )
        }));
    } else if let Some(spinners) = &report.spinners {
        lines.push("sides,mean".to_owned());
        lines.extend(
            spinners
                .iter()
                .map(|s| format!("{},{}", s.sides, cell(s.mean))),
        );
    } else if let Some(squares) = &report.by_square {
        lines.push("square,visits,turns_left".to_owned());
        for s in squares.iter().flatten() {
            lines.push(format!(
                "{},{},{}",
                s.square,
                cell(s.visits),
                cell(s.turns_left)
            ));
        }
    } else if matches!(report.game, Some(Err(_))) {
        // One player's distribution must not pass for the race's.
        lines.push("rounds,probability,cumulative".to_owned());
    } else {
        lines.push(format!("{}s,probability,cumulative", subject.unit()));
        let mut so_far = 0.0_f64;
        for (length, chance) in subject.distribution {
            so_far += chance;
            lines.push(format!("{length},{chance:?},{:?}", so_far.min(1.0)));
        }
    }
    lines.join("\n") + "\n"
}
