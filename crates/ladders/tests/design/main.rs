//! `ladders::design` through its public face, checked by the analysis and by brute force.

mod boards;
mod classroom;
mod limits;
mod repairs;

use ladders::design::{Design, Length, Order};
use ladders::{Game, Rules, analyze};

fn order(rounds: f64) -> Order {
    Order::new(Length::Rounds(rounds))
}

/// The rules of a line such as `dice=2d6 chain=true`.
fn rules(line: &str) -> Rules {
    let entry = |word: &str| match word.split_once('=').unwrap() {
        (key @ ("weights" | "enter"), list) => format!("{key} = [{list}]\n"),
        (key @ ("start" | "chain" | "bump"), plain) => format!("{key} = {plain}\n"),
        (key, text) => format!("{key} = \"{text}\"\n"),
    };
    let entries: String = line.split_whitespace().map(entry).collect();
    let text = format!("version = 1\nsquares = 100\n[rules]\n{entries}");
    let file = ladders::read::BoardFile::parse(text.as_bytes()).unwrap();
    file.spec().rules.clone()
}

/// Whether the analysis finds that `game` meets an order in rounds.
fn meets(game: &Game, order: &Order) -> bool {
    let Length::Rounds(target) = order.length else {
        panic!("the order is in minutes")
    };
    let is_near =
        |mean: analyze::Figure| mean.is_ok_and(|mean| (mean - target).abs() <= order.tolerance);
    if order.players == 1 && order.max_p90.is_none() {
        return is_near(analyze::mean_turns(game));
    }
    let rounds = analyze::race(game, order.players).unwrap().rounds;
    is_near(rounds.mean)
        && order
            .max_p90
            .is_none_or(|most| rounds.p90.unwrap() <= most as f64)
}

fn jumps(design: &Design) -> String {
    let words: Vec<_> = design
        .game()
        .board()
        .jumps()
        .iter()
        .map(ToString::to_string)
        .collect();
    words.join(" ")
}
