//! The refusal of a race under `bump` that has no exact answer.

use ladders::Match;
use ladders::analyze::MAX_BUMP_SQUARES;

use crate::failure::Failure;

/// The flags that `simulate` lacks, without and with a value.
const SWITCHES: [&str; 3] = ["--exact", "--effects", "--by-square"];
const VALUED: [&str; 4] = ["--spinners", "--seconds-per-turn", "--at", "--players"];

/// Says why, and gives the user's own command as one for `simulate`.
pub fn simulate(play: &Match) -> Failure {
    let (game, players) = (play.game(), play.positions().len());
    let why = match players == 2 && game.board().squares() <= MAX_BUMP_SQUARES {
        true => "with bump, this race is too long to work out exactly".to_owned(),
        false => format!(
            "with bump, exact answers are for 2 players on at most {MAX_BUMP_SQUARES} squares"
        ),
    };
    let from = match play.positions().iter().all(|&at| at == game.rules().start) {
        true => "",
        false => " from the start",
    };
    let given = std::env::args_os().map(|arg| arg.to_string_lossy().into_owned());
    let mut given = given.skip(1).skip_while(|arg| arg != "analyze").skip(1);
    let mut command = format!("ladders simulate --players {players}");
    while let Some(arg) = given.next() {
        let flag = arg.split('=').next().unwrap_or_default();
        if VALUED.contains(&arg.as_str()) {
            given.next();
        } else if !VALUED.contains(&flag) && !SWITCHES.contains(&flag) {
            command = format!("{command} {}", quoted(&arg));
        }
    }
    Failure::bad_input(format!(
        "{why}. Give --bump=false, or simulate the race{from}:\n  {command}"
    ))
}

/// `word` as a shell would need it.
fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_=+.,:/".contains(c);
    match !word.is_empty() && word.chars().all(is_plain) {
        true => word.to_owned(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
