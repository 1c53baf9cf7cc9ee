//! Boards, which cross to the page in the native JSON format.

use std::error::Error;

use ladders::read::{BoardFile, ReadError, Remark};
use ladders::{BuiltIn, Game, Match, RollError, draw};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::Answer;

/// A board that is not yet checked.
#[derive(Deserialize)]
pub struct Board(Box<RawValue>);

impl Board {
    pub fn game(&self) -> Result<Game, Box<dyn Error>> {
        let game = BoardFile::parse(self.0.get().as_bytes()).and_then(|file| file.game());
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
