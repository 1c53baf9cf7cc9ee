//! The parts of the text report that a flag asks for.

use ladders::analyze::{
    Effect, Figure, MatrixEntry, Missing, Options, Report, Shortcut, Spinner, Square,
};
use ladders::formatting::{counted, joined, number, percent};
use ladders::text::tell_offer;
use ladders::{Action, Advice, Game};

use super::words::{self, cell, wrapped};
use crate::args::FLAGS;

/// The relative error of a figure.
const PRECISION: f64 = 1e-9;

pub fn text(game: &Game, options: &Options, report: &Report) -> String {
    let fraction = (report.turns.mean_exact.as_ref()).map(|fraction| match fraction {
        Ok(fraction) => format!("One player's mean number of turns is exactly\n{fraction}\n"),
        Err(why) => format!("The mean as a fraction {why}.\n"),
    });
    let fractions = report.matrix_exact.as_ref();
    let parts = [
        asked("The list of ways to shorten it", &report.shorten, |ways| {
            shortcuts(ways)
        }),
        fraction,
        (report.effects.as_ref()).map(|all| effects(all, report.turns.mean)),
        (report.spinners.as_ref()).map(|all| spinners(game, all, report.turns.mean)),
        asked("The table of squares", &report.by_square, |squares| {
            by_square(game, squares)
        }),
        (report.strategy.as_ref()).map(|all| strategy(game, all)),
        asked("Where the piece then stands", &report.after, |squares| {
            after(squares, options.after.unwrap_or_default())
        }),
        asked("The matrix", &report.matrix, |entries| {
            matrix(entries, fractions)
        }),
    ];
    parts
        .iter()
        .flatten()
        .map(|part| format!("\n{part}"))
        .collect()
}

/// The text of `answer` if it was asked for, or else why there is none of `what`.
fn asked<T>(
    what: &str,
    answer: &Option<Result<T, Missing>>,
    text: impl Fn(&T) -> String,
) -> Option<String> {
    let why_not = |why| format!("{what} {why}.\n");
    Some(answer.as_ref()?.as_ref().map_or_else(why_not, text))
}

fn table(lead: &str, heading: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    wrapped(lead) + "\n" + &words::columns(heading, rows)
}

/// How `mean` differs from the game's own.
fn change(mean: Figure, own: Figure) -> String {
    let (Ok(mean), Ok(own)) = (mean, own) else {
        return String::new();
    };
    // Of two huge means, only the first nine digits are known.
    let size = (mean - own).abs();
    if size < 0.005_f64.max(PRECISION * own) {
        return "0.00".to_owned();
    }
    format!("{}{}", if mean < own { '-' } else { '+' }, number(size, 2))
}

fn effects(effects: &[Effect], own: Figure) -> String {
    let name = |&Effect { from, to, .. }: &Effect| {
        format!("{} {from}:{to}", if to < from { "snake" } else { "ladder" })
    };
    let Some(best) = effects.first() else {
        return "The board has no snakes or ladders to remove.\n".to_owned();
    };
    let (jump, flag) = (name(best), format!("--remove {}", best.from));
    let lead = match best.mean_without {
        Ok(_) if own == Err(Missing::DoesNotExist) => {
            format!("Without the {jump}, one player's game always ends ({flag}).")
        }
        Ok(mean) if own.map_or(true, |own| mean < own * (1.0 - PRECISION)) => {
            format!("Removing the {jump} shortens one player's game most ({flag}).")
        }
        _ => "What removing each jump would do to one player's game:".to_owned(),
    };
    let row = |effect: &Effect| {
        let mean = effect.mean_without;
        vec![
            name(effect),
            cell(effect.uses, 3),
            cell(mean, 2),
            change(mean, own),
        ]
    };
    let heading = ["Jump", "Uses a game", "Mean turns without", "Change"];
    let figures = effects.iter().flat_map(|e| [e.uses, e.mean_without]);
    table(&lead, &heading, effects.iter().map(row)) + &words::key(figures)
}

fn spinners(game: &Game, spinners: &[Spinner], own: Figure) -> String {
    let means = spinners
        .iter()
        .filter_map(|s| Some((s.mean.ok()?, s.sides)));
    let lead = match means.min_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((_, sides)) if spinners.len() > 1 => {
            let choose = game.rules().choose;
            let more = choose
                .die
                .then(|| format!(" --choose {}", choose.for_one_die()));
            format!(
                "Of these, a spinner of 1 to {sides} gives the shortest game (--dice d{sides}{}).",
                more.unwrap_or_default()
            )
        }
        _ => "One player's game with a spinner:".to_owned(),
    };
    let row = |s: &Spinner| {
        vec![
            format!("1 to {}", s.sides),
            cell(s.mean, 2),
            change(s.mean, own),
        ]
    };
    let heading = ["Spinner", "Mean turns", "Change"];
    table(&lead, &heading, spinners.iter().map(row)) + &words::key(spinners.iter().map(|s| s.mean))
}

fn by_square(game: &Game, squares: &[Square]) -> String {
    let actions = game.board().actions();
    let row = |square: &Square| {
        let jump = (game.board().jump_from(square.square)).map(|jump| jump.to.to_string());
        let action = actions.get(&square.square).map(Action::to_string);
        vec![
            square.square.to_string(),
            cell(square.visits, 3),
            cell(square.turns_left, 2),
            square
                .reach
                .map_or_else(|why| cell(Err(why), 0), |chance| percent(chance, 1)),
            jump.or(action).unwrap_or_default(),
        ]
    };
    let lead = "The mean turns that one player begins on each square and still needs from it, \
        and the chance that a turn ever ends there:";
    let figures = squares
        .iter()
        .flat_map(|s| [s.visits, s.turns_left, s.reach]);
    let last = if actions.is_empty() {
        "Jumps to"
    } else {
        "Jump or action"
    };
    let heading = ["Square", "Visits", "Turns left", "Reach", last];
    table(lead, &heading, squares.iter().map(row)) + &words::key(figures)
}

fn strategy(game: &Game, all: &[Advice]) -> String {
    if all.is_empty() {
        return wrapped("On this board there is never anything to pick.");
    }
    let row = |advice: &Advice| {
        let at = &advice.situation;
        let square = match at.streak {
            0 => at.square.to_string(),
            streak => format!("{}, roll {}", at.square, streak + 1),
        };
        let pick = tell_offer(game, at.square, advice.pick).to_string();
        let saves = advice
            .saves
            .map_or("–".to_owned(), |turns| format!("{turns:.2}"));
        let throw = joined(&at.throw, "+") + if at.again { " (again)" } else { "" };
        vec![square, throw.trim_start().to_owned(), pick, saves]
    };
    let mut lead =
        "What to pick, and the mean turns that it saves over the best other option.".to_owned();
    if all.iter().any(|advice| advice.situation.again) {
        lead += " A throw marked (again) earns another roll.";
    }
    if all.iter().any(|advice| advice.saves.is_none()) {
        lead += " A dash means that one of the two may never finish.";
    }
    table(
        &lead,
        &["Square", "Throw", "Pick", "Saves"],
        all.iter().map(row),
    )
}

fn shortcuts(ways: &[Shortcut]) -> String {
    if ways.is_empty() {
        return wrapped("No tape, other dice or change of rule makes this game shorter.");
    }
    let minutes = |way: &Shortcut| number(way.minutes, 1);
    let width = ways
        .iter()
        .map(|way| minutes(way).len())
        .fold("Minutes".len(), usize::max);
    let lines = |way: &Shortcut| {
        format!(
            "{:>width$}  {}\n{:width$}    {}\n",
            minutes(way),
            way.text,
            "",
            FLAGS.shortcut(way)
        )
    };
    let heading = words::bold(&format!(
        "{:>width$}  Ways to shorten the average game, and their flags",
        "Minutes"
    ));
    heading + "\n" + &String::from_iter(ways.iter().map(lines))
}

fn after(squares: &[(u32, f64)], turns: u64) -> String {
    let lead = format!(
        "Where one player stands after {}:",
        counted(turns as f64, "turn")
    );
    let row = |&(square, chance): &(u32, f64)| vec![square.to_string(), percent(chance, 2)];
    table(&lead, &["Square", "Chance"], squares.iter().map(row))
}

fn matrix(entries: &[MatrixEntry], fractions: Option<&Result<Vec<String>, Missing>>) -> String {
    let mut lead =
        "Where one turn leads, and the turns that it costs with any that are then missed:"
            .to_owned();
    if let Some(Err(why)) = fractions {
        lead = format!("Each fraction {why}. {lead}");
    }
    let row = |(index, entry): (usize, &MatrixEntry)| {
        let chance = match fractions {
            Some(Ok(fractions)) => fractions[index].clone(),
            _ => number(entry.probability, 6),
        };
        vec![
            entry.from.to_string(),
            entry.to.to_string(),
            chance,
            entry.turns.to_string(),
        ]
    };
    table(
        &lead,
        &["From", "To", "Probability", "Turns"],
        entries.iter().enumerate().map(row),
    )
}
