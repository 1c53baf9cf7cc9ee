//! A report in plain words.

use super::{estimate_caveat, playing_time, round_unit};
use crate::Game;
use crate::Policy;
use crate::analyze::{Figure, Finishes, Hop, Missing, Race, Report, Shortest, Skill};
use crate::formatting::{counted, joined, number, percent};

/// How far an uncertain chance is kept from 0 and 1, so that rounding cannot make it look certain.
const UNCERTAIN: f64 = 1e-9;
/// The shortest game's rolls are listed if its sentence is then no longer than this.
const LONGEST_SENTENCE: usize = 78;

/// Sentences on how long the game of `report` takes and who wins it. No-break spaces join what
/// belongs on one line.
pub fn summary(game: &Game, report: &Report, seconds_per_turn: f64) -> Vec<String> {
    let race = report.subject();
    let resumed = race.at.iter().any(|&at| at != game.rules().start);
    let mut said = Vec::from_iter(estimate_caveat(&race));
    if let Some(Err(why)) = report.game.as_ref().filter(|_| said.is_empty()) {
        said.push(format!(
            "The race {why}, so this is for one player from the start."
        ));
    }
    said.extend(lengths(&race, resumed, seconds_per_turn));
    said.extend(
        report
            .shortest
            .as_ref()
            .filter(|_| !resumed)
            .map(|game| shortest_game(game, report.skill.is_some())),
    );
    if race.players > 1 && race.finishes != Finishes::Never {
        said.push(wins(&race, resumed));
    }
    said.extend(
        report
            .skill
            .map(|skill| worth_of_skill(skill, report.policy, race.players)),
    );
    said
}

/// Whose figures these are, and how best play compares with greedy play.
fn worth_of_skill(skill: Skill, policy: Option<Policy>, players: usize) -> String {
    let play = policy.map_or("the picks that were given".to_owned(), |policy| {
        format!("{policy} play")
    });
    let each = if players > 1 {
        ", each piece picking as if alone"
    } else {
        ""
    };
    let turns = |mean: Figure| match mean {
        Ok(mean) => format!("takes {} turns", number(mean, 2)),
        Err(Missing::DoesNotExist) => "can be trapped".to_owned(),
        Err(_) => "is too long to work out".to_owned(),
    };
    let wins = (skill.best_wins)
        .map(|chance| format!("; best beats greedy in {} of games", percent(chance, 1)));
    format!(
        "These figures are for {play}{each}. Alone from the start, best play {} and greedy play {}{}.",
        turns(skill.best),
        turns(skill.greedy),
        wins.unwrap_or_default()
    )
}

/// The usual game, and the long one.
fn lengths(race: &Race, resumed: bool, seconds_per_turn: f64) -> Vec<String> {
    let game = match (resumed, race.players) {
        (true, _) => "The rest of the game".to_owned(),
        (false, 1) => "A game for one player".to_owned(),
        (false, players) => format!("A game for {players} players"),
    };
    let long = |rounds: f64| {
        let time = playing_time(rounds, race.players, seconds_per_turn);
        format!("{}, or {time}", counted(rounds, round_unit(race.players)))
    };
    let (mut said, game, on_average) = match race.finishes {
        Finishes::Never => return vec![format!("{game} can never be won.")],
        Finishes::Always => (Vec::new(), &*game, game.to_lowercase()),
        Finishes::Sometimes => {
            let stuck = percent((1.0 - race.ends()).clamp(UNCERTAIN, 1.0 - UNCERTAIN), 1);
            let share = (race.wins.first())
                .map_or(String::new(), |_| format!(": {stuck} of games get stuck"));
            (
                vec![format!("{game} may never end{share}.")],
                "It",
                "a game that does end".to_owned(),
            )
        }
    };
    let length = &race.rounds;
    said.push(
        match (
            length.median,
            length.mean_if_finished.unwrap_or(length.mean),
        ) {
            (Ok(median), _) => format!("{game} usually takes about {}.", long(median)),
            (_, Ok(mean)) => format!("On average, {on_average} takes {}.", long(mean)),
            (_, Err(Missing::BeyondDouble)) => {
                format!("On average, {on_average} takes more than 1e308 turns.")
            }
            (_, Err(why)) => format!("The length of this game {why}."),
        },
    );
    let p90 = length.p90.ok().filter(|_| length.p90 != length.median);
    said.extend(p90.map(|p90| format!("Nine games in ten end within {}.", long(p90))));
    said
}

/// With choices a roll does not say where the piece goes, so its square is given too.
fn shortest_game(shortest: &Shortest, has_choices: bool) -> String {
    let opening = format!(
        "The shortest game is {}",
        counted(shortest.rolls as f64, "roll")
    );
    let roll = |hop: &Hop| {
        let roll = hop.roll.to_string() + if hop.doubles { " (doubles)" } else { "" };
        if has_choices {
            format!("{roll} (to {})", hop.square)
        } else {
            roll
        }
    };
    let whole = format!(
        "{opening}: {}.",
        joined(shortest.path.iter().map(roll), ", ")
    );
    if whole.len() <= LONGEST_SENTENCE {
        whole
    } else {
        opening + "."
    }
}

fn wins(race: &Race, resumed: bool) -> String {
    let has_rivals = race.wins.iter().filter(|&&win| win > 0.0).count() > 1;
    let seat = |(&win, square): (&f64, &u32)| {
        let sure = !has_rivals && race.finishes == Finishes::Always && win > 0.0;
        let chance = percent(if sure { 1.0 } else { win.min(1.0 - UNCERTAIN) }, 1);
        match race.players {
            ..=4 if resumed => format!("{chance}\u{a0}from\u{a0}{square}"),
            _ => chance,
        }
    };
    let seats = joined(race.wins.iter().zip(&race.at).map(seat), ", ");
    format!("Chances of winning, in order of play: {seats}.")
}
