//! The ways to make a game shorter.

use std::time::Duration;

use ladders::analyze::{self, Shortcut};
use ladders::formatting::SECONDS_PER_TURN;
use ladders::text;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boards::{Board, game_of};
use crate::faults::why_missing;
use crate::language::{say, spoken};
use crate::watch;

/// The rolls behind each of some thirty estimates, which are shown only to the minute.
const ESTIMATE_ROLLS: u64 = 1_000_000;

#[derive(Serialize, Tsify)]
pub struct Way {
    text: String,
    /// The mean turns of all the players together.
    turns: f64,
    board: Board,
}

/// Quickest first.
#[wasm_bindgen]
pub fn shorten(board: &Ts<Board>, players: usize) -> Result<Vec<Ts<Way>>, JsError> {
    let (game, turn) = (game_of(board)?, Duration::from_secs_f64(SECONDS_PER_TURN));
    let ways = analyze::shorten(&game, players, turn, ESTIMATE_ROLLS, watch);
    let explain = |why| JsError::new(&format!("the list of ways {}", why_missing(why)));
    let way = |way: Shortcut| {
        let (turns, board) = (way.minutes * 60.0 / SECONDS_PER_TURN, Board(way.game));
        let text = spoken().sentence(&say(text::instruction(&game, &way.edits)));
        let is_greedy = board.0.policy() == Some(ladders::Policy::Greedy);
        let text = if is_greedy {
            format!("{text} {}", say(ladders::message!("page-greedy-play")))
        } else {
            text
        };
        Ok(Way { text, turns, board }.into_ts()?)
    };
    ways.map_err(explain)?.into_iter().map(way).collect()
}
