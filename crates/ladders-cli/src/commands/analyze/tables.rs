//! The parts of the text report that a flag asks for.

use ladders::Game;
use ladders::analyze::{Effect, Figure, Missing, Report, Spinner, Square};
use ladders::text::number;

use super::words::{self, cell, wrapped};

/// The relative error of a figure.
const PRECISION: f64 = 1e-9;

pub fn text(game: &Game, report: &Report) -> String {
    let fraction = (report.turns.mean_exact.as_ref()).map(|fraction| match fraction {
        Ok(fraction) => format!("One player's mean number of turns is exactly\n{fraction}\n"),
        Err(why) => format!("The mean as a fraction {why}.\n"),
    });
    let squares = report.by_square.as_ref().map(|squares| match squares {
        Ok(squares) => by_square(game, squares),
        Err(why) => format!("The table of squares {why}.\n"),
    });
    let parts = [
        fraction,
        (report.effects.as_ref()).map(|all| effects(all, report.turns.mean)),
        (report.spinners.as_ref()).map(|all| spinners(all, report.turns.mean)),
        squares,
    ];
    parts
        .iter()
        .flatten()
        .map(|part| format!("\n{part}"))
        .collect()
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

fn spinners(spinners: &[Spinner], own: Figure) -> String {
    let means = spinners
        .iter()
        .filter_map(|s| Some((s.mean.ok()?, s.sides)));
    let lead = match means.min_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((_, sides)) if spinners.len() > 1 => {
            format!(
                "Of these, a spinner of 1 to {sides} gives the shortest game (--dice d{sides})."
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
    let row = |square: &Square| {
        let jump = game.board().jump_from(square.square);
        vec![
            square.square.to_string(),
            cell(square.visits, 3),
            cell(square.turns_left, 2),
            jump.map_or(String::new(), |jump| jump.to.to_string()),
        ]
    };
    let lead = "The mean turns that one player begins on each square, and still needs from it:";
    let figures = squares.iter().flat_map(|s| [s.visits, s.turns_left]);
    let heading = ["Square", "Visits", "Turns left", "Jumps to"];
    table(lead, &heading, squares.iter().map(row)) + &words::key(figures)
}
