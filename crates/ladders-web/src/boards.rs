//! Boards, which cross to the page in the native JSON format.

use std::cell::RefCell;
use std::error::Error;

use ladders::read::{BoardFile, ReadError, Remark};
use ladders::{BuiltIn, Game, Match, RollError, draw};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::Answer;

thread_local! {
/// Every roll of a match brings the same board, which may have thousands of jumps.
static LAST_READ: RefCell<Option<(String, Game)>> = const { RefCell::new(None) };
}

/// A board that is not yet checked.
#[derive(Deserialize)]
pub struct Board(Box<RawValue>);

impl Board {
    pub fn game(&self) -> Result<Game, Box<dyn Error>> {
        let text = self.0.get();
        if let Some((_, game)) =
            LAST_READ.with_borrow(|last| last.clone().filter(|(read, _)| read == text))
        {
            return Ok(game);
        }
        let game = BoardFile::parse(text.as_bytes()).and_then(|file| file.game());
        LAST_READ.set(
            game.as_ref()
                .ok()
                .map(|game| (text.to_owned(), game.clone())),
        );
        // The user never sees this text, so its lines would mean nothing.
        let without_lines = |error: ReadError| {
            let faults: Vec<_> = error.faults().iter().map(Remark::message).collect();
            faults.join("\n").into()
        };
        game.map_err(without_lines)
    }
}

pub fn native(game: &Game) -> Answer {
    let mut board: Value = serde_json::from_str(&game.to_json())?;
    // As text they stay exact decimals, which JavaScript's numbers do not promise.
    if let Some(weights) = &game.rules().weights {
        board["rules"]["weights"] = weights.to_string().into();
    }
    Ok(board)
}

pub fn built_ins() -> Answer {
    let entry = |built_in: &BuiltIn| -> Answer {
        let board = native(&built_in.game())?;
        Ok(json!({ "id": built_in.name(), "source": built_in.source(), "board": board }))
    };
    BuiltIn::all().iter().map(entry).collect()
}

pub fn read(bytes: &[u8]) -> Answer {
    let file = BoardFile::parse(bytes)?;
    let game = file.game()?;
    let remarks = file.notes().iter().chain(file.warnings());
    let mut remarks: Vec<_> = remarks.map(ToString::to_string).collect();
    remarks.extend(game.warnings().iter().map(ToString::to_string));
    Ok(json!({ "board": native(&game)?, "remarks": remarks }))
}

pub fn describe(game: &Game) -> Answer {
    let (dice, totals) = (&game.rules().dice, game.possible_rolls());
    let mut faces = dice.faces().to_vec();
    faces.sort_unstable();
    faces.dedup();
    let refusal = Match::new(game, 1)?.roll(&totals[..1]).err();
    Ok(json!({
        "dice": dice.count(),
        "faces": faces,
        "totals": totals,
        "needsEachDie": refusal == Some(RollError::NeedsEachDie),
        "rules": draw::rules_in_words(game),
    }))
}
