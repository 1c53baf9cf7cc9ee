//! The words of the squares.

use std::collections::BTreeMap;

use ladders::Game;
use ladders::draw::{Card, ClassSet};
use ladders::read::LabelFile;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Answer;
use crate::boards::{Board, OpenedFile, checked, game_of};

/// The squares on which a label would be asked as a question.
#[wasm_bindgen(js_name = questionSquares)]
pub fn question_squares(board: &Ts<Board>) -> Result<Vec<u32>, JsError> {
    let game = game_of(board)?;
    let squares = 1..=game.board().squares();
    Ok(Vec::from_iter(
        squares.filter(|&square| game.can_hold_question(square)),
    ))
}

fn cards<'a>(
    labels: impl Iterator<Item = (&'a u32, &'a String)>,
    answers: &BTreeMap<u32, String>,
) -> Vec<Card> {
    Vec::from_iter(labels.map(|(square, label)| Card {
        label: label.clone(),
        answer: answers.get(square).cloned(),
    }))
}

/// Copies of `game`, each with its own questions dealt differently.
pub fn class_set(game: &Game, copies: u32, seed: u32) -> Result<ClassSet, JsError> {
    let (board, mut seen) = (game.board(), Vec::new());
    // A board that was filled from a list repeats its words, which needs no note.
    let questions = board.labels().iter().filter(|&(&square, label)| {
        let is_new = game.is_question(square) && !seen.contains(&label);
        seen.extend(is_new.then_some(label));
        is_new
    });
    let cards = cards(questions, board.answers());
    ClassSet::deal(game, cards, copies, seed.into()).map_err(|why| JsError::new(&why))
}

/// `board` with a pasted list in place of its words. With a `seed` they are repeated and shuffled.
#[wasm_bindgen(js_name = withWordList)]
pub fn with_word_list(board: &Ts<Board>, text: &str, seed: Option<u32>) -> Answer<OpenedFile> {
    let words = LabelFile::Lines.parse_utf8(text.as_bytes())?;
    let mut remarks = Vec::from_iter(words.notes.iter().map(ToString::to_string));
    let mut spec = game_of(board)?.to_spec();
    for (square, action) in words.actions {
        spec.remove_action(square);
        spec.actions.push((square, action));
    }
    let last = words.labels.keys().last().copied();
    let game = match (seed, last) {
        (_, None) => checked(spec)?,
        (Some(seed), _) => {
            let cards = cards(words.labels.iter(), &words.answers);
            let set = ClassSet::deal(&checked(spec)?, cards, 1, seed.into());
            let mut set = set.map_err(|why| JsError::new(&why))?;
            remarks.append(&mut set.notes);
            set.games.remove(0)
        }
        (None, Some(last)) if last > spec.squares => {
            return Err(JsError::new(&format!(
                "the list has words for {last} squares, empty lines counted, but the board has {}; \
                 remove some, or make the board larger under “Name and size”",
                spec.squares
            )));
        }
        (None, _) => {
            (spec.labels, spec.answers) = (words.labels, words.answers);
            checked(spec)?
        }
    };
    let board = Board::of(&game)?;
    Ok(OpenedFile { board, remarks }.into_ts()?)
}
