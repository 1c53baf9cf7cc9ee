//! A match. The page keeps its board and its transcript, and each call plays them again.

use std::cell::RefCell;

use ladders::analyze::{Chances, Missing, Odds};
use ladders::text::MatchState;
use ladders::{Choice, Game, Match, Player, Transcript, Traps};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Answer;
use crate::boards::{Board, game_of};
use crate::faults::why_missing;
use crate::language::{refusal, say, spoken};

/// How many of the latest moves the page gets.
const RECENT: usize = 50;

fn match_of(board: &Ts<Board>, transcript: &Ts<Transcript>) -> Result<Match, JsError> {
    Ok(Match::from_transcript(
        &game_of(board)?,
        transcript.to_rust()?,
    )?)
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    Throw,
    Enter(Vec<u32>),
    Decide(Choice),
    Undo,
    Redo,
}

/// The transcript after `act`, if there is one, in the latest version.
#[wasm_bindgen]
pub fn play(
    board: &Ts<Board>,
    transcript: &Ts<Transcript>,
    act: Option<Ts<Act>>,
) -> Answer<Transcript> {
    let mut play = match_of(board, transcript)?;
    let played = match act.map(|act| act.to_rust()).transpose()? {
        Some(Act::Throw) => play.throw().err(),
        Some(Act::Enter(dice)) => play.enter(&dice).err(),
        Some(Act::Decide(choice)) => match play.decide(choice).map(|roll| roll.is_none()) {
            Ok(true) if !play.transcript().real_dice => play.throw().err(),
            decided => decided.err(),
        },
        Some(Act::Undo) => {
            play.undo_step();
            None
        }
        Some(Act::Redo) => {
            play.redo();
            None
        }
        None => None,
    };
    if let Some(error) = played {
        return Err(refusal(error.message()));
    }
    Ok(play.transcript().into_ts()?)
}

/// `traps` is the answer of `findTraps`, which is too slow for the page's own thread.
#[wasm_bindgen(js_name = matchState)]
pub fn match_state(
    board: &Ts<Board>,
    transcript: &Ts<Transcript>,
    traps: Option<Ts<Traps>>,
) -> Answer<MatchState> {
    let mut play = match_of(board, transcript)?;
    play.set_traps(
        traps
            .map(|traps| traps.to_rust())
            .transpose()?
            .unwrap_or_default(),
    );
    Ok(play.state(RECENT, &spoken()).into_ts()?)
}

#[wasm_bindgen(js_name = findTraps)]
pub fn find_traps(board: &Ts<Board>, players: usize) -> Answer<Traps> {
    Ok(Match::new(&game_of(board)?, players)?.traps().into_ts()?)
}

#[wasm_bindgen(js_name = playerName)]
pub fn player_name(player: &Ts<Player>, seat: usize) -> Result<String, JsError> {
    Ok(say(player.to_rust()?.name_at(seat)))
}

struct Solved {
    game: Game,
    players: usize,
    odds: Result<Odds, Missing>,
}

thread_local! {
    /// Odds can take seconds to make, and then serve a whole match.
    static LAST_SOLVED: RefCell<Option<Solved>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
pub fn chances(board: &Ts<Board>, transcript: &Ts<Transcript>) -> Answer<Chances> {
    let play = match_of(board, transcript)?;
    let (game, players) = (play.game().clone(), play.players().len());
    let solved = LAST_SOLVED
        .take()
        .filter(|last| {
            last.game == game && last.game.policy() == game.policy() && last.players == players
        })
        .unwrap_or_else(|| Solved {
            odds: Odds::exact_or_estimated(&game, players, crate::watch),
            game,
            players,
        });
    let odds = solved.odds.as_ref().map_err(|missing| *missing);
    let chances = odds.and_then(|odds| odds.at(&play));
    LAST_SOLVED.set(Some(solved));
    let explain = |why| JsError::new(&format!("the chance of winning {}", why_missing(why)));
    Ok(chances.map_err(explain)?.into_ts()?)
}
