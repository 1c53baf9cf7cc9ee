//! The lines of the teaching exercises, which `check` expects. No catalog can change them.

use std::fmt::Display;

/// What `track` says to someone who finishes alone.
pub const YOU_WIN: &str = "You Win!";
/// What `track` says to a roll of 0.
pub const YOU_QUIT: &str = "You Quit!";
/// What `simulate` asks.
pub const GAMES_PROMPT: &str = "Number of games to simulate? ";

/// What `track` says after each roll of someone who plays alone.
pub fn now_on(square: impl Display) -> String {
    format!("You are now on square {square}")
}

/// What `simulate` prints. `unit` is `Turns` or `Rounds`, and `rows` are `(length, games)`.
pub fn length_table(unit: &str, average: &str, total: u64, rows: &[(u64, u64)]) -> String {
    let rows = rows
        .iter()
        .map(|(length, games)| format!("{length}\t{games}\n"));
    format!(
        "Average {}: {average}\nTotal games: {total}\n{unit}\tGames\n{}",
        unit.to_lowercase(),
        rows.collect::<String>()
    )
}
