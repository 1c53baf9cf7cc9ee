//! The first screen of the text report: plain words, a chart, then the figures.

use ladders::analyze::{Figure, Finishes, Length, Missing, Race, Report, Shortest};
use ladders::text::{counted, duration, number, percent};
use ladders::{Game, Match, Rules};

use super::Subject;
use super::words::{self, GLUE, wrapped};
use crate::{chart, console, traps};

/// One line of a 24-line screen is left for the prompt.
const LINES: usize = 23;

pub fn text(play: &Match, report: &Report, seconds_per_turn: f64) -> String {
    let (game, subject) = (play.game(), Subject::of(report));
    let resumed = play.positions().iter().any(|&at| at != game.rules().start);
    let mut story = String::new();
    if let Some(Err(why)) = report.game {
        story += &wrapped(&format!(
            "The race {why}, so this is for one player from the start."
        ));
    }
    let resumed = resumed && subject.race.is_some();
    story += &lengths(&subject, resumed, seconds_per_turn);
    if let Some(shortest) = report.shortest.as_ref().filter(|_| !resumed) {
        story += &shortest_game(shortest);
    }
    if let Some(race) = subject.race.filter(|race| race.players > 1) {
        story += &wins(race, resumed);
    }
    let trouble = match subject.race {
        Some(_) => traps::describe_at(play),
        None => traps::describe(game),
    };
    let trouble = match trouble {
        Some(traps) => sentence(&traps.replace(" --", "\n--")),
        None if subject.finishes != Finishes::Always => {
            wrapped("The pieces can bump each other for ever. To cure that, give --bump=false.")
        }
        None => String::new(),
    };
    let unit = format!("{}s", subject.unit());
    let chart = subject
        .shape()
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

/// A message of `traps` as a sentence, with each flag on the line of its value.
fn sentence(message: &str) -> String {
    let glued = |part: &str| match part.starts_with("--") {
        true => part.replacen(' ', &GLUE.to_string(), 1),
        false => part.to_owned(),
    };
    let text = message.lines().map(glued).collect::<Vec<_>>().join(" ");
    wrapped(&format!("{}{}.", text[..1].to_uppercase(), &text[1..]))
}

fn heading(game: &Game) -> String {
    let (board, rules, usual) = (game.board(), game.rules(), Rules::default());
    let snakes = board.jumps().iter().filter(|jump| jump.is_snake()).count();
    let dice = rules.dice.to_string();
    let mut facts = vec![
        counted(board.squares().into(), "square"),
        counted((board.jumps().len() - snakes) as f64, "ladder"),
        counted(snakes as f64, "snake"),
        match (rules.weights.is_some(), dice.contains('d')) {
            (false, true) => dice,
            (true, true) => format!("loaded {dice}"),
            (false, false) if dice.len() <= 20 => format!("faces {dice}"),
            _ => "a special die".to_owned(),
        },
    ];
    let unusual = [
        (rules.start != usual.start, format!("start {}", rules.start)),
        (
            rules.overshoot != usual.overshoot,
            format!("overshoot {}", rules.overshoot),
        ),
        (rules.chain, "chain".to_owned()),
        (rules.enter.is_some(), "a roll to enter".to_owned()),
        (rules.again != usual.again, format!("again {}", rules.again)),
        (rules.third != usual.third, format!("third {}", rules.third)),
        (rules.bump, "bump".to_owned()),
    ];
    facts.extend(unusual.into_iter().filter(|rule| rule.0).map(|rule| rule.1));
    let facts: Vec<_> = facts
        .iter()
        .map(|fact| fact.replace(' ', &GLUE.to_string()))
        .collect();
    let name = board.name().map_or(String::new(), |name| {
        let name = console::inert(name);
        match name.char_indices().nth(36) {
            Some((end, _)) => format!("{}…: ", &name[..end]),
            None => format!("{name}: "),
        }
    });
    words::bold(wrapped(&(name + &facts.join(", "))).trim_end()) + "\n"
}

/// The usual game, and the long one.
fn lengths(subject: &Subject, resumed: bool, seconds_per_turn: f64) -> String {
    let game = match (resumed, subject.players) {
        (true, _) => "The rest of the game".to_owned(),
        (false, 1) => "A game for one player".to_owned(),
        (false, players) => format!("A game for {players} players"),
    };
    let long = |rounds: f64| {
        // On average the winner sits half way through the last round.
        let players = subject.players as f64;
        let turns = rounds * players - (players - 1.0) / 2.0;
        (
            counted(rounds, subject.unit()),
            duration(turns * seconds_per_turn),
        )
    };
    let mut lines = Vec::new();
    match (subject.finishes, subject.ends) {
        (Finishes::Never, _) => return wrapped(&format!("{game} can never be won.")),
        (Finishes::Always, _) => {}
        (Finishes::Sometimes, Ok(ends)) => {
            let stuck = percent((1.0 - ends).clamp(1e-9, 1.0 - 1e-9), 1);
            lines.push(format!("{game} may never end: {stuck} of games get stuck."));
        }
        (Finishes::Sometimes, Err(_)) => lines.push(format!("{game} may never end.")),
    }
    let (game, length) = (if lines.is_empty() { &game } else { "It" }, subject.length);
    let mean = length.mean_if_finished.unwrap_or(length.mean);
    let on_average = match subject.finishes {
        Finishes::Always => format!("On average, {}", game.to_lowercase()),
        _ => "On average, a game that does end".to_owned(),
    };
    lines.push(match (length.median.map(long), mean.map(long)) {
        (Ok((length, time)), _) => format!("{game} usually takes about {length}, or {time}."),
        (_, Ok((length, time))) => format!("{on_average} takes {length}, or {time}."),
        (_, Err(Missing::BeyondDouble)) => format!("{on_average} takes more than 1e308 turns."),
        (_, Err(why)) => format!("The length of this game {why}."),
    });
    if let Ok(p90) = length.p90
        && length.p90 != length.median
    {
        let (length, time) = long(p90);
        lines.push(format!(
            "One game in ten drags on for {length} or more, or {time}."
        ));
    }
    lines.iter().map(|line| wrapped(line)).collect()
}

fn shortest_game(shortest: &Shortest) -> String {
    let opening = format!(
        "The shortest game is {}",
        counted(shortest.rolls as f64, "roll")
    );
    let roll = |hop: &ladders::analyze::Hop| match hop.doubles {
        true => format!("{} (doubles)", hop.roll),
        false => hop.roll.to_string(),
    };
    let rolls: Vec<_> = shortest.path.iter().map(roll).collect();
    let line = format!("{opening}: {}.\n", rolls.join(", "));
    if line.len() <= words::WIDTH {
        line
    } else {
        format!("{opening}.\n")
    }
}

fn wins(race: &Race, resumed: bool) -> String {
    if race.finishes == Finishes::Never {
        return String::new();
    }
    let seat = |(index, &win): (usize, &f64)| {
        // Rounding must not make a near certainty look like one.
        let rivals = race.wins.iter().filter(|&&win| win > 0.0).count() > 1;
        let sure = !rivals && race.finishes == Finishes::Always && win > 0.0;
        let chance = percent(if sure { 1.0 } else { win.min(1.0 - 1e-9) }, 1);
        match race.players {
            ..=4 if resumed => format!("{chance}{GLUE}from{GLUE}{}", race.at[index]),
            _ => chance,
        }
    };
    let seats: Vec<_> = race.wins.iter().enumerate().map(seat).collect();
    wrapped(&format!(
        "Chances of winning, in order of play: {}.",
        seats.join(", ")
    ))
}

fn figures(report: &Report, subject: &Subject, resumed: bool, seconds_per_turn: f64) -> String {
    if subject.finishes == Finishes::Never {
        return String::new();
    }
    let mut lengths: Vec<(String, &Length)> = Vec::new();
    match subject.players {
        1 if resumed => lengths.push(("Turns left".to_owned(), subject.length)),
        1 => {}
        _ if resumed => lengths.push(("Rounds left".to_owned(), subject.length)),
        _ => lengths.push(("Rounds".to_owned(), subject.length)),
    }
    if !resumed {
        let name = if lengths.is_empty() {
            "Turns"
        } else {
            "Turns alone"
        };
        lengths.push((name.to_owned(), &report.turns));
    }
    let each = |l: &Length| -> [Figure; 6] { [l.mean, l.sd, l.mode, l.median, l.p90, l.p99] };
    let mut rows = vec![
        ["", "Mean", "SD", "Mode", "Median", "90%", "99%"]
            .map(String::from)
            .to_vec(),
    ];
    for (name, length) in &lengths {
        let cells = each(length).into_iter().zip([2, 2, 0, 0, 0, 0]);
        let cells = cells.map(|(figure, decimals)| words::cell(figure, decimals));
        rows.push([name.clone()].into_iter().chain(cells).collect());
    }

    let mut footer = Vec::new();
    let mean = |figure: Figure| figure.map(|mean| number(mean, 2));
    if let Some(Ok(mean)) = subject.length.mean_if_finished.map(mean) {
        footer.push(format!(
            "Games that end average {mean} {}s.",
            subject.unit()
        ));
    }
    match (
        subject.race.filter(|race| race.players > 1),
        mean(report.rolls.mean),
    ) {
        (Some(race), _) => footer.extend(
            mean(race.turns.mean).map(|mean| format!("Together the players average {mean} turns.")),
        ),
        (None, Ok(rolls)) if !resumed && Ok(&rolls) != mean(report.turns.mean).as_ref() => {
            footer.push(format!("A game averages {rolls} rolls."));
        }
        _ => {}
    }
    footer.push(format!("Times allow {seconds_per_turn}{GLUE}s a turn."));
    let all = lengths.iter().flat_map(|(_, length)| each(length));
    // That a game may never end has been said already.
    let key = words::key(all.filter(|&figure| figure != Err(Missing::DoesNotExist)));
    words::columns(&rows) + &wrapped(&(footer.join(" ") + " " + &key))
}
