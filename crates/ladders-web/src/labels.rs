//! The words of the squares.

use ladders::draw::{self, Error, Placement};

use ladders::read::{Card, Input, LabelFile};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boards::{Board, game_of};
use crate::language::{refusal, say};
use crate::{Answer, faults};

/// The squares on which a label would be asked as a question.
#[wasm_bindgen(js_name = questionSquares)]
pub fn question_squares(board: &Ts<Board>) -> Result<Vec<u32>, JsError> {
    let game = game_of(board)?;
    let squares = 1..=game.board().squares();
    Ok(Vec::from_iter(
        squares.filter(|&square| game.can_hold_question(square)),
    ))
}

#[derive(Serialize, Tsify)]
pub struct Filled {
    board: Board,
    /// The whole list, for class sets.
    list: Vec<Card>,
    remarks: Vec<String>,
}

/// `board` with a pasted list in place of its words. With a `seed` they are repeated and shuffled.
#[wasm_bindgen(js_name = withWordList)]
pub fn with_word_list(board: &Ts<Board>, text: &str, seed: Option<u32>) -> Answer<Filled> {
    let list = LabelFile::read(&Input::from_utf8(text.as_bytes())?)?;
    let placement = seed.map_or(Placement::InOrder, |seed| Placement::Shuffled(seed.into()));
    let placed = draw::place_words(&game_of(board)?, &list, placement).map_err(explain)?;
    let mut remarks = Vec::from_iter(list.notes.iter().map(ToString::to_string));
    remarks.extend(placed.notes.into_iter().map(say));
    let (board, list) = (Board(placed.game), list.cards());
    Ok(Filled {
        board,
        list,
        remarks,
    }
    .into_ts()?)
}

fn explain(error: Error) -> JsError {
    refusal(match &error {
        Error::ListTooLong { .. } => {
            ladders::message!("fault-list-too-long", problem = error.message())
        }
        Error::Invalid(invalid) => return faults::explain_all(invalid),
        _ => error.message(),
    })
}

/// For each word, the index of its picture's name, or -1.
#[wasm_bindgen(js_name = matchPictures)]
pub fn match_pictures(words: Vec<String>, names: Vec<String>) -> Vec<i32> {
    let found = draw::match_pictures(&words, &names).into_iter();
    found
        .map(|index| index.map_or(-1, |index| index as i32))
        .collect()
}
