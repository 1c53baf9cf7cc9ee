//! Boards, which cross to the page in the native JSON format.

use std::cell::RefCell;

use ladders::read::{BoardFile, Input};
use ladders::{BuiltIn, Dice, Game, Spec, draw};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::language::say;
use crate::{Answer, faults};

/// The square that it starts on, and the square that it leads to.
#[tsify::declare]
pub type Jump = (u32, u32);

#[wasm_bindgen(typescript_custom_section)]
const BOARD_FILE: &str = "
type BySquare = Record<number, string>;
/** A list may also be given as text. A rule that is left out has its default. */
export interface Rules {
  start?: number; goal?: number; dice?: string; weights?: number[] | string; overshoot?: string;
  chain?: boolean; enter?: number[] | string; entry?: number; again?: number[] | string;
  third?: string; bump?: boolean; quiz?: number | string; choose?: string[];
}
interface BoardFile {
  version: number; name?: string; squares: number; columns?: number; ladders: Jump[]; snakes: Jump[];
  rules?: Rules; actions?: BySquare; labels?: BySquare; answers?: BySquare;
}";

#[derive(Serialize, Tsify)]
pub struct Board(#[tsify(type = "BoardFile")] pub Game);

thread_local! {
    /// Every roll of a match brings the same board, which may have thousands of jumps.
    static LAST_READ: RefCell<Option<(String, Game)>> = const { RefCell::new(None) };
}

/// Reads a board from the page as a file, so it may be damaged in any way.
pub fn game_of(board: &Ts<Board>) -> Result<Game, JsError> {
    let json = js_sys::JSON::stringify(&board.js_value()).ok();
    let json = json.and_then(|json| json.as_string()).unwrap_or_default();
    let game = match LAST_READ.take() {
        Some((last, game)) if last == json => game,
        _ => parse(&json)?,
    };
    LAST_READ.set(Some((json, game.clone())));
    Ok(game)
}

/// The user never sees the JSON, so the faults name neither its lines nor its keys.
fn parse(json: &str) -> Result<Game, JsError> {
    checked(serde_json::from_value(serde_json::from_str(json)?)?)
}

fn checked(spec: Spec) -> Result<Game, JsError> {
    Game::new(spec).map_err(|invalid| faults::explain_all(&invalid))
}

/// `board` with so many `squares`, and without what no longer fits.
#[wasm_bindgen]
pub fn resized(board: &Ts<Board>, squares: f64) -> Answer<Board> {
    let mut spec = game_of(board)?.to_spec();
    spec.resize(squares as u32);
    Ok(Board(checked(spec)?).into_ts()?)
}

/// What has no effect on this board, and may be a slip.
#[wasm_bindgen]
pub fn warnings(board: &Ts<Board>) -> Result<Vec<String>, JsError> {
    Ok(game_of(board)?
        .warnings()
        .iter()
        .map(faults::warn)
        .collect())
}

/// The board in its standard form, if it is valid.
#[wasm_bindgen]
pub fn check(board: &Ts<Board>) -> Answer<Board> {
    Ok(Board(game_of(board)?).into_ts()?)
}

#[wasm_bindgen(js_name = toToml)]
pub fn to_toml(board: &Ts<Board>) -> Result<String, JsError> {
    Ok(game_of(board)?.to_toml())
}

#[derive(Serialize, Tsify)]
pub struct NamedBoard {
    id: &'static str,
    source: &'static str,
    board: Board,
}

#[wasm_bindgen(js_name = builtInBoards)]
pub fn built_in_boards() -> Result<Vec<Ts<NamedBoard>>, JsError> {
    let named = |built_in: &BuiltIn| {
        let (id, source) = (built_in.name(), built_in.source());
        let board = Board(built_in.game());
        Ok(NamedBoard { id, source, board }.into_ts()?)
    };
    BuiltIn::all().iter().map(named).collect()
}

#[derive(Serialize, Tsify)]
pub struct OpenedFile {
    board: Board,
    remarks: Vec<String>,
}

/// Reads a file in UTF-8. `legacy_text` converts any other.
#[wasm_bindgen]
pub fn read(bytes: &[u8]) -> Answer<OpenedFile> {
    let file = BoardFile::read(Input::from_utf8(bytes)?)?;
    let game = file.game()?;
    let remarks = file.notes().iter().chain(file.warnings());
    let mut remarks: Vec<_> = remarks.map(ToString::to_string).collect();
    remarks.extend(game.warnings().iter().map(faults::warn));
    let board = Board(game);
    Ok(OpenedFile { board, remarks }.into_ts()?)
}

/// The dice and rules, as players need them.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Description {
    sets: Vec<DiceSet>,
    rules: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DiceSet {
    dice: u32,
    faces: Vec<u32>,
    totals: Vec<u32>,
    needs_each_die: bool,
}

#[wasm_bindgen]
pub fn describe(board: &Ts<Board>) -> Answer<Description> {
    let game = game_of(board)?;
    let set = |(index, dice): (usize, Dice)| {
        let mut faces = dice.faces().to_vec();
        faces.sort_unstable();
        faces.dedup();
        DiceSet {
            dice: dice.count(),
            faces,
            totals: game.totals_of(index),
            needs_each_die: game.rules().needs_each_die(dice.count()),
        }
    };
    let description = Description {
        sets: game.rules().dice.sets().enumerate().map(set).collect(),
        rules: draw::rules(&game).into_iter().map(say).collect(),
    };
    Ok(description.into_ts()?)
}

#[wasm_bindgen(js_name = hasChoices)]
pub fn has_choices(board: &Ts<Board>) -> Result<bool, JsError> {
    Ok(game_of(board)?.has_choices())
}

/// Whether a roll of `dice` can have several to pick from.
#[wasm_bindgen(js_name = hasSeveralDice)]
pub fn has_several_dice(dice: &str) -> bool {
    (dice.parse()).is_ok_and(|dice: Dice| dice.has_several())
}
