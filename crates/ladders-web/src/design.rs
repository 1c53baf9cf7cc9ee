//! Boards to order.

use ladders::design::{
    self, Allowance, Blank, Change, DesignError, Length, Order, Progress, Setting,
};
use ladders::formatting::SECONDS_PER_TURN;
use ladders::{Message, message};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boards::{Board, Jump, game_of};
use crate::language::{refusal, say};
use crate::{Answer, progress};

/// Less than the library's default, since a phone's browser is several times slower than a desktop.
const BUDGET: u64 = 1_500_000_000;
/// Nobody at a table notices a miss of this share, and it lets a repair make fewer changes.
const RELATIVE_TOLERANCE: f64 = 0.02;

#[derive(Deserialize, Tsify)]
pub struct DesignRequest {
    /// The most changes of a repair. Without it, the board is new.
    #[tsify(optional)]
    changes: Option<usize>,
    /// Whether a repair may only tape over snakes. The minutes are then a limit.
    tape: bool,
    /// The squares that a repair must leave as they are.
    keep: Vec<u32>,
    #[tsify(optional)]
    squares: Option<u32>,
    minutes: f64,
    players: usize,
    seed: u64,
}

#[derive(Serialize, Tsify)]
pub struct DesignedBoard {
    board: Board,
    turns: f64,
    /// Whether `turns` comes from simulated games.
    estimated: bool,
    changes: Vec<String>,
    /// The square of the slightest change. A repair that keeps it is another one.
    slightest: Option<u32>,
    /// What to change, if this is only the nearest miss.
    advice: Option<String>,
}

/// The jumps that a board had before it was adjusted.
#[derive(Deserialize, Tsify)]
pub struct Original(Vec<Jump>);

/// The best advice that can be followed on the page, which has fewer settings than the command.
fn advice(miss: &design::Miss, is_tape: bool) -> Message {
    let on_page = |advice: &&design::Advice| {
        use Setting::{Length, Overshoot, Squares};
        matches!(advice.setting(), Length | Squares | Overshoot)
    };
    let mut all = miss
        .advice()
        .iter()
        .filter(on_page)
        .map(|one| one.message().clone());
    let advice = all.next().unwrap_or(message!("fault-other-order"));
    match all.next() {
        _ if !is_tape => advice,
        Some(other) => message!("fault-either", advice, other),
        None => message!("fault-tape", advice),
    }
}

/// Repairs `board`, or makes a new one with its rules.
#[wasm_bindgen]
pub fn design(board: &Ts<Board>, request: &Ts<DesignRequest>) -> Answer<DesignedBoard> {
    let (game, request) = (game_of(board)?, request.to_rust()?);
    if game.has_choices() {
        return Err(crate::language::refusal(ladders::message!(
            "fault-pick-design"
        )));
    }
    let mut order = Order::new(Length::Minutes {
        minutes: request.minutes,
        seconds_per_turn: SECONDS_PER_TURN,
    });
    let rounds = request.minutes * 60.0 / SECONDS_PER_TURN / request.players as f64;
    order.tolerance = order.tolerance.max(rounds * RELATIVE_TOLERANCE);
    (order.players, order.seed, order.budget) = (request.players, request.seed, BUDGET);
    let watch = |done: Progress| progress(done.fraction);
    let outcome = match request.changes {
        Some(changes) => {
            let mut allowance = Allowance::new(changes);
            (allowance.remove_only, order.at_most) = (request.tape, request.tape);
            let ladders = game.board().jumps().iter().filter(|jump| jump.is_ladder());
            allowance.keep = request.keep;
            (allowance.keep).extend(ladders.filter(|_| request.tape).map(|ladder| ladder.from));
            design::repair_with(&game, &allowance, &order, watch)
        }
        None => {
            let mut blank = Blank::default();
            (blank.squares, blank.rules) = (request.squares, game.rules().clone());
            design::board_with(&blank, &order, watch)
        }
    };
    let (found, advice) = match &outcome {
        Ok(found) => (found, None),
        Err(DesignError::Missed(miss)) => {
            let advice = advice(miss, request.tape);
            let none = || refusal(message!("fault-no-design", advice = advice.clone()));
            (miss.nearest().ok_or_else(none)?, Some(say(advice)))
        }
        Err(error) => return Err(error.into()),
    };
    let subjects =
        (found.changes().iter()).filter_map(|change| change.removed().or(change.added()));
    let slightest = subjects.min_by_key(|jump| jump.from.abs_diff(jump.to));
    let designed = DesignedBoard {
        slightest: slightest.map(|jump| jump.from),
        board: Board(found.game().clone()),
        turns: found.mean_turns(),
        estimated: found.standard_error().is_some(),
        changes: found
            .changes()
            .iter()
            .map(|change| say(change.message()))
            .collect(),
        advice,
    };
    Ok(designed.into_ts()?)
}

/// What to do to a board with the `original` jumps, to give it those of `board`.
#[wasm_bindgen(js_name = changesSince)]
pub fn changes_since(original: &Ts<Original>, board: &Ts<Board>) -> Result<Vec<String>, JsError> {
    let (Original(original), game) = (original.to_rust()?, game_of(board)?);
    let original = Vec::from_iter(
        original
            .iter()
            .map(|&(from, to)| ladders::Jump::new(from, to)),
    );
    let changes = Change::between(&original, game.board().jumps());
    Ok(changes.iter().map(|change| say(change.message())).collect())
}
