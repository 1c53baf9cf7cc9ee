//! The library's wording and limits, so that the page keeps no copy of them.

use ladders::{Jump, Message, draw, formatting, text};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boards::{Board, game_of};
use crate::language::{say, spoken};

#[wasm_bindgen(js_name = formatNumber)]
pub fn format_number(value: f64, decimals: usize) -> String {
    say(Message::figure(formatting::number(value, decimals)))
}

#[wasm_bindgen(js_name = parseCount)]
pub fn parse_count(typed: &str) -> Option<f64> {
    formatting::parse_count(typed)
        .ok()
        .map(|count| count as f64)
}

#[wasm_bindgen]
pub fn percent(chance: f64, decimals: usize) -> String {
    say(Message::percent(chance, decimals))
}

/// The time that so many rounds take at the table. With one player they are turns.
#[wasm_bindgen]
pub fn duration(rounds: f64, players: Option<usize>) -> String {
    say(text::playing_time(
        rounds,
        players.unwrap_or(1),
        formatting::SECONDS_PER_TURN,
    ))
}

#[wasm_bindgen]
pub fn listed(items: Vec<String>, most: usize) -> String {
    say(Message::all_of(items, most))
}

#[wasm_bindgen]
pub fn sentence(clause: &str) -> String {
    spoken().sentence(clause)
}

#[wasm_bindgen]
pub fn contents(board: &Ts<Board>) -> Result<String, JsError> {
    Ok(say(text::contents(game_of(board)?.board())))
}

#[wasm_bindgen(js_name = nameJump)]
pub fn name_jump(from: u32, to: u32) -> String {
    say(text::jump_name(Jump::new(from, to)))
}

/// What a square with this action of a board file says.
#[wasm_bindgen(js_name = actionWords)]
pub fn action_words(action: &str) -> Result<String, JsError> {
    Ok(say(draw::action_words(action.parse()?)))
}

#[wasm_bindgen(js_name = secondsPerTurn)]
pub fn seconds_per_turn() -> f64 {
    formatting::SECONDS_PER_TURN
}

#[wasm_bindgen(js_name = maxPlayers)]
pub fn max_players() -> usize {
    ladders::MAX_PLAYERS
}

#[wasm_bindgen(js_name = maxFileBytes)]
pub fn max_file_bytes() -> usize {
    ladders::read::MAX_BYTES
}
