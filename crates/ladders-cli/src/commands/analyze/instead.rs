//! The refusal of a race under `bump` that has no exact answer.

use ladders::Match;
use ladders::analyze::{self, Missing};

use crate::failure::Failure;
use crate::traps;

/// The flags that `simulate` lacks, without and with a value.
const SWITCHES: [&str; 3] = ["--exact", "--effects", "--by-square"];
const VALUED: [&str; 4] = ["--spinners", "--seconds-per-turn", "--at", "--players"];

/// The rolls of a simulation that takes a few seconds, and of a game that is not worth suggesting.
const QUICK: f64 = 5e8;
const HOPELESS: f64 = 1e11;

/// Says why, and gives the user's own command as one for `simulate`.
pub fn simulate(play: &Match, why: Missing) -> Failure {
    let (game, players) = (play.game(), play.positions().len());
    let refusal = |advice: String| {
        Failure::bad_input(format!(
            "the length of this race {why}. Give --bump=false{advice}"
        ))
    };
    if let Some(traps) = traps::describe(game) {
        return refusal(format!(
            ". Nor can `ladders simulate` play this race, because {traps}"
        ));
    }
    let Some(games) = games(play) else {
        return refusal(". The games are too long for `ladders simulate`".to_owned());
    };
    let is_resumed = play.positions().iter().any(|&at| at != game.rules().start);
    let from = if is_resumed { " from the start" } else { "" };
    let arguments = own_arguments();
    refusal(format!(
        ", or simulate the race{from}:\n  ladders simulate --games {games} --players {players}{arguments}"
    ))
}

/// A round number of games that is soon played, unless even one would take hours.
fn games(play: &Match) -> Option<u64> {
    let rolls = match analyze::mean_rolls(play.game()) {
        Ok(rolls) => rolls * play.positions().len() as f64,
        Err(Missing::BeyondDouble) => return None,
        Err(_) => return Some(1000),
    };
    (rolls < HOPELESS).then(|| 10_u64.pow((QUICK / rolls).log10().clamp(0.0, 6.0) as u32))
}

/// The arguments of this run that `simulate` takes too, each after a space.
fn own_arguments() -> String {
    let given = std::env::args_os().map(|arg| arg.to_string_lossy().into_owned());
    let mut given = given.skip(1).skip_while(|arg| arg != "analyze").skip(1);
    let mut kept = String::new();
    while let Some(arg) = given.next() {
        let flag = arg.split('=').next().unwrap_or_default();
        if VALUED.contains(&arg.as_str()) {
            given.next();
        } else if !VALUED.contains(&flag) && !SWITCHES.contains(&flag) {
            kept += " ";
            kept += &shlex::try_quote(&arg).expect("an argument cannot hold a NUL");
        }
    }
    kept
}
