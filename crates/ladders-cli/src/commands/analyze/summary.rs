//! The first screen of the text report: plain words, a chart, then the figures.

use ladders::analyze::{Figure, Finishes, Length, Missing, Race, Report};
use ladders::formatting::{counted, duration, joined, number, sentence};
use ladders::text::{features, round_unit, summary};
use ladders::{Game, Match, Rules};

use super::words::{self, unbroken, wrapped};
use crate::args::FLAGS;
use crate::{chart, console};

/// One line of a 24-line screen is left for the prompt.
const LINES: usize = 23;
/// The heading does not spell out a longer list of faces or rolls.
const LONGEST_LIST: usize = 20;

pub fn text(play: &Match, report: &Report, seconds_per_turn: f64) -> String {
    let (game, subject) = (play.game(), report.subject());
    let resumed = subject.at.iter().any(|&at| at != game.rules().start);
    let story = String::from_iter(
        summary(game, report, seconds_per_turn)
            .iter()
            .map(|said| wrapped(said)),
    );
    let trouble = if resumed {
        FLAGS.traps(play)
    } else {
        Match::new(game, 1)
            .ok()
            .and_then(|alone| FLAGS.traps(&alone))
    };
    let trouble = match trouble {
        // A trap holds only one of the pieces that bump each other.
        Some(_)
            if subject.finishes == Finishes::Always && game.rules().bump && subject.players > 1 =>
        {
            String::new()
        }
        Some(traps) => wrapped(&with_unbroken_flags(&sentence(&traps))),
        None if subject.finishes != Finishes::Always => {
            wrapped("The pieces can bump each other for ever. To cure that, give --bump=false.")
        }
        None => String::new(),
    };
    let unit = format!("{}s", round_unit(subject.players));
    let chart = subject
        .chartable()
        .map(|shape| chart::distribution(shape, &unit));
    let figures = figures(report, &subject, resumed, seconds_per_turn);

    let mut parts = vec![
        heading(game),
        story + &trouble,
        chart.unwrap_or_default(),
        figures,
    ];
    let lines = |parts: &[String]| parts.concat().lines().count();
    if lines(&parts) > LINES {
        parts.remove(2);
    }
    parts.retain(|part| !part.is_empty());
    // Blank lines go between the parts for as long as there is room, the last part first.
    for index in (1..parts.len()).rev() {
        if lines(&parts) < LINES {
            parts[index].insert(0, '\n');
        }
    }
    parts.concat()
}

/// Keeps each flag in `message` on the line of its value.
fn with_unbroken_flags(message: &str) -> String {
    let word = |word: &str| {
        if word.starts_with("--") {
            unbroken(word)
        } else {
            word.to_owned()
        }
    };
    message.split_inclusive(' ').map(word).collect()
}

fn heading(game: &Game) -> String {
    let (board, rules, usual) = (game.board(), game.rules(), Rules::default());
    let dice = rules.dice.to_string();
    let dice = match (rules.weights.is_some(), dice.contains('d')) {
        _ if dice.contains(" or ") && dice.len() > LONGEST_LIST => "a choice of dice".to_owned(),
        (false, true) => dice,
        (true, true) => format!("loaded {dice}"),
        (false, false) if dice.len() <= LONGEST_LIST => format!("faces {dice}"),
        _ => "a special die".to_owned(),
    };
    let again = Some(rules.again.to_string()).filter(|list| list.len() <= LONGEST_LIST);
    let again = again.unwrap_or_else(|| "as listed".to_owned());
    let unusual = [
        (rules.start != usual.start).then(|| format!("start {}", rules.start)),
        rules.goal.map(|goal| format!("goal {goal}")),
        (rules.overshoot != usual.overshoot).then(|| format!("overshoot {}", rules.overshoot)),
        rules.chain.then(|| "chain".to_owned()),
        rules.enter.is_some().then(|| "a roll to enter".to_owned()),
        rules.entry.map(|entry| format!("entry {entry}")),
        (rules.again != usual.again).then(|| format!("again {again}")),
        (rules.third != usual.third).then(|| format!("third {}", rules.third)),
        rules.bump.then(|| "bump".to_owned()),
        rules.quiz.map(|chance| format!("quiz {chance}")),
        (rules.choose != usual.choose).then(|| format!("choose {}", rules.choose)),
    ];
    let facts = [counted(board.squares().into(), "square")]
        .into_iter()
        .chain(
            features(board)
                .into_iter()
                .map(|feature| feature.to_string()),
        )
        .chain([dice])
        .chain(unusual.into_iter().flatten());
    let facts = joined(facts.map(|fact| unbroken(&fact)), ", ");
    let name = board.name().map_or(String::new(), |name| {
        let name = console::inert(name);
        match name.char_indices().nth(36) {
            Some((end, _)) => format!("{}…: ", &name[..end]),
            None => format!("{name}: "),
        }
    });
    words::bold(wrapped(&(name + &facts)).trim_end()) + "\n"
}

fn figures(report: &Report, subject: &Race, resumed: bool, seconds_per_turn: f64) -> String {
    if subject.finishes == Finishes::Never {
        return String::new();
    }
    let lengths: &[(&str, &Length)] = match (subject.players, resumed) {
        (1, false) => &[("Turns", &report.turns)],
        (1, true) => &[("Turns left", &subject.rounds)],
        (_, false) => &[("Rounds", &subject.rounds), ("Turns alone", &report.turns)],
        (_, true) => &[("Rounds left", &subject.rounds)],
    };
    let each = |l: &Length| -> [Figure; 6] { [l.mean, l.sd, l.mode, l.median, l.p90, l.p99] };
    let row = |&(name, length): &(&str, &Length)| {
        let cells = each(length).into_iter().zip([2, 2, 0, 0, 0, 0]);
        let cells = cells.map(|(figure, decimals)| words::cell(figure, decimals));
        [name.to_owned()].into_iter().chain(cells).collect()
    };
    let heading = ["", "Mean", "SD", "Mode", "Median", "90%", "99%"];

    let mut footer = Vec::new();
    let mean = |figure: Figure| figure.map(|mean| number(mean, 2));
    if let Some(Ok(mean)) = subject.rounds.mean_if_finished.map(mean) {
        let unit = round_unit(subject.players);
        footer.push(format!("Games that end average {mean} {unit}s."));
    }
    let pace = unbroken(&format!("{seconds_per_turn} s"));
    let race = Some(subject).filter(|race| race.players > 1);
    if let Some(Ok(turns)) = race.map(|race| race.turns.mean) {
        let (turns, time) = (number(turns, 2), duration(turns * seconds_per_turn));
        footer.push(format!(
            "Together the players average {turns} turns, or {time} at {pace} a turn."
        ));
    } else {
        if let Ok(rolls) = mean(report.rolls.mean)
            && race.is_none()
            && !resumed
            && Ok(&rolls) != mean(report.turns.mean).as_ref()
        {
            footer.push(format!("A game averages {rolls} rolls."));
        }
        footer.push(format!("Times allow {pace} a turn."));
    }
    let all = lengths.iter().flat_map(|(_, length)| each(length));
    // That a game may never end has been said already.
    let key = words::key(all.filter(|&figure| figure != Err(Missing::DoesNotExist)));
    words::columns(&heading, lengths.iter().map(row)) + &wrapped(&(footer.join(" ") + " " + &key))
}
