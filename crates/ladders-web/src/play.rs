//! A match, played again from its rolls.

use std::cell::RefCell;
use std::ops::ControlFlow;

use ladders::analyze::{Missing, Odds, Traps};
use ladders::{Cup, Game, Match, Move, text};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Answer;
use crate::boards::{Board, Jump, game_of};
use crate::faults::why_missing;

/// How many of the latest moves the page gets.
const RECENT: usize = 50;

#[derive(Deserialize, Tsify)]
pub struct Transcript {
    /// A name for each seat.
    names: Vec<String>,
    /// The dice of each roll, or only their total.
    rolls: Vec<Vec<u32>>,
    /// The indices of the rolls whose questions were answered wrongly.
    #[tsify(optional)]
    wrong: Option<Vec<usize>>,
    /// The dice of a further roll, whose question is yet to be answered.
    #[tsify(optional)]
    pending: Option<Vec<u32>>,
}

impl Transcript {
    fn play(&self, game: &Game) -> Result<Match, JsError> {
        let mut play = Match::new(game, self.names.len())?;
        let wrong = self.wrong.as_deref().unwrap_or_default();
        for (index, dice) in self.rolls.iter().enumerate() {
            if wrong.contains(&index) {
                play.roll_and_answer_wrongly(dice)?;
            } else {
                play.roll(dice)?;
            }
        }
        Ok(play)
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MatchState {
    positions: Vec<u32>,
    /// The turns that each seat has still to miss.
    to_miss: Vec<u32>,
    /// A clause for each player whose turn has just been missed.
    missed: Vec<String>,
    seat: usize,
    winner: Option<usize>,
    /// Where the last roll left its piece.
    whereabouts: Option<String>,
    /// How the match has ended, if it has.
    ending: Option<String>,
    /// The latest moves, newest first.
    recent: Vec<ToldMove>,
    /// The pending roll as far as its question, if it lands on one.
    asking: Option<ToldMove>,
}

#[derive(Serialize, Tsify)]
struct ToldMove {
    seat: usize,
    dice: Vec<u32>,
    roll: u32,
    from: u32,
    /// The squares that the piece steps on, before any jump.
    path: Vec<u32>,
    /// The square whose label was asked.
    question: Option<u32>,
    jumps: Vec<Jump>,
    square: u32,
    bumped: Vec<usize>,
    story: String,
}

impl ToldMove {
    fn new(played: &Move, story: String) -> Self {
        Self {
            seat: played.seat,
            dice: played.dice.clone(),
            roll: played.roll,
            from: played.from,
            path: played.path(),
            question: played.question,
            jumps: Vec::from_iter(played.jumps.iter().map(|jump| (jump.from, jump.to))),
            square: played.square,
            bumped: played.bumped.clone(),
            story,
        }
    }
}

/// Plays the rolls. `traps` is the answer of `findTraps`, which is too slow to repeat here.
#[wasm_bindgen]
pub fn replay(
    board: &Ts<Board>,
    transcript: &Ts<Transcript>,
    traps: Option<Vec<u32>>,
) -> Answer<MatchState> {
    let transcript = transcript.to_rust()?;
    let (mut play, names) = (transcript.play(&game_of(board)?)?, &transcript.names);
    let traps = Traps::from(traps.unwrap_or_default());
    let tell =
        |(index, played)| ToldMove::new(played, text::tell_move(&play, index, names, &traps));
    let moves = play.history().iter().enumerate();
    let last = play.history().last();
    let mut state = MatchState {
        positions: play.positions().to_vec(),
        to_miss: Vec::from_iter((0..names.len()).map(|seat| play.turns_to_miss(seat))),
        missed: last.map_or(Vec::new(), |last| text::missed_turns(last, names)),
        seat: play.seat(),
        winner: play.winner(),
        whereabouts: last.map(|last| text::whereabouts(&play, last.seat, names)),
        ending: match play.winner() {
            Some(seat) => Some(text::victory(seat, names)),
            None => (traps.nobody_can_win(&play)).then(|| text::NOBODY_CAN_WIN.to_owned()),
        },
        recent: moves.rev().take(RECENT).map(tell).collect(),
        asking: None,
    };
    if let Some(dice) = &transcript.pending
        && let Some(square) = play.question(dice)?
    {
        let played = play.roll_and_answer_wrongly(dice)?;
        state.asking = Some(ToldMove {
            square,
            bumped: Vec::new(),
            ..ToldMove::new(played, text::tell_question(played, names))
        });
    }
    Ok(state.into_ts()?)
}

#[wasm_bindgen(js_name = findTraps)]
pub fn find_traps(board: &Ts<Board>) -> Result<Vec<u32>, JsError> {
    Ok(ladders::analyze::outlook(&game_of(board)?).traps)
}

#[wasm_bindgen(js_name = throwDice)]
pub fn throw_dice(board: &Ts<Board>, seed: u32) -> Result<Vec<u32>, JsError> {
    Ok(Cup::new(&game_of(board)?, seed.into()).throw())
}

/// Whether a computer gets its question wrong.
#[wasm_bindgen(js_name = answersWrongly)]
pub fn answers_wrongly(board: &Ts<Board>, seed: u32) -> Result<bool, JsError> {
    Ok(Cup::new(&game_of(board)?, seed.into()).answers_wrongly())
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

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Chances {
    /// Each seat's chance of winning. What is left is the chance that nobody does.
    by_seat: Vec<f64>,
    estimated: bool,
}

#[wasm_bindgen]
pub fn chances(board: &Ts<Board>, transcript: &Ts<Transcript>) -> Answer<Chances> {
    let game = game_of(board)?;
    let play = transcript.to_rust()?.play(&game)?;
    let players = play.positions().len();
    let solved = LAST_SOLVED
        .take()
        .filter(|last| last.game == game && last.players == players)
        .unwrap_or_else(|| Solved {
            odds: Odds::exact_or_estimated(&game, players, |_| ControlFlow::Continue(())),
            game,
            players,
        });
    let odds = solved.odds.as_ref().map_err(|missing| *missing);
    let chances = odds.and_then(|odds| {
        let (by_seat, estimated) = (odds.chances(&play)?, odds.is_estimate());
        Ok(Chances { by_seat, estimated })
    });
    LAST_SOLVED.set(Some(solved));
    let explain = |why| JsError::new(&format!("the chance of winning {}", why_missing(why)));
    Ok(chances.map_err(explain)?.into_ts()?)
}
