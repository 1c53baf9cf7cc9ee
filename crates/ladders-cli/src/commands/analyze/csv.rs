//! One table of the report, for a spreadsheet. A missing figure is an empty cell.

use ladders::analyze::{Figure, MatrixEntry, Options, Report};

use super::subject::Subject;
use crate::failure::{Failure, Outcome};

/// Refuses flags whose answers one table cannot hold.
pub fn check(options: &Options) -> Outcome {
    let tables = [
        options.effects.then_some("--effects"),
        options.spinners.is_some().then_some("--spinners"),
        options.by_square.then_some("--by-square"),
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

pub fn table(report: &Report, subject: &Subject) -> String {
    // The debug form is the shortest that reads back exactly, with an exponent where one is needed.
    let cell = |figure: Figure| figure.map_or(String::new(), |number| format!("{number:?}"));
    let mut lines = Vec::new();
    if let Some(effects) = &report.effects {
        lines.push("from,to,uses,mean_without".to_owned());
        for effect in effects {
            let (uses, mean) = (cell(effect.uses), cell(effect.mean_without));
            lines.push(format!("{},{},{uses},{mean}", effect.from, effect.to));
        }
    } else if let Some(spinners) = &report.spinners {
        lines.push("sides,mean".to_owned());
        for spinner in spinners {
            lines.push(format!("{},{}", spinner.sides, cell(spinner.mean)));
        }
    } else if let Some(squares) = &report.by_square {
        lines.push("square,visits,turns_left,reach".to_owned());
        for square in squares.iter().flatten() {
            let (visits, left) = (cell(square.visits), cell(square.turns_left));
            lines.push(format!(
                "{},{visits},{left},{}",
                square.square,
                cell(square.reach)
            ));
        }
    } else if let Some(matrix) = &report.matrix {
        let has_fractions = report.matrix_exact.is_some();
        lines.push(format!(
            "from,to,probability,turns{}",
            if has_fractions { ",fraction" } else { "" }
        ));
        let mut fractions = report.matrix_exact.iter().flatten().flatten();
        for &MatrixEntry {
            from,
            to,
            probability,
            turns,
            ..
        } in matrix.iter().flatten()
        {
            let fraction =
                has_fractions.then(|| format!(",{}", fractions.next().map_or("", |text| text)));
            lines.push(format!(
                "{from},{to},{probability:?},{turns}{}",
                fraction.unwrap_or_default()
            ));
        }
    } else if let Some(after) = &report.after {
        lines.push("square,probability".to_owned());
        lines.extend(
            after
                .iter()
                .flatten()
                .map(|(square, chance)| format!("{square},{chance:?}")),
        );
    } else if let Some(ways) = &report.shorten {
        lines.push("minutes,text,flags".to_owned());
        // These hold commas, but no quotation mark and none of the user's text.
        lines.extend(
            ways.iter()
                .flatten()
                .map(|way| format!(r#"{:?},"{}","{}""#, way.minutes, way.text, way.flags)),
        );
    } else if report.game.is_some() && subject.race.is_none() {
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
