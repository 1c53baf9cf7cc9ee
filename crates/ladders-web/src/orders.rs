//! Boards to order.

use ladders::design::{self, Allowance, Blank, DesignError, Length, Order, Progress};
use serde::Deserialize;
use serde_json::json;

use crate::{Answer, Board, boards, progress};

/// Less than the library's default, since a phone's browser is several times slower than a desktop.
const BUDGET: u64 = 1_500_000_000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Wish {
    /// The board to repair, or whose rules a new board takes.
    board: Board,
    /// The most changes of a repair. Without it, the board is new.
    changes: Option<usize>,
    squares: Option<u32>,
    minutes: f64,
    seconds_per_turn: f64,
    players: usize,
    tolerance: f64,
    seed: u64,
}

impl Wish {
    pub fn design(&self) -> Answer {
        let game = self.board.game()?;
        let mut order = Order::new(Length::Minutes {
            minutes: self.minutes,
            seconds_per_turn: self.seconds_per_turn,
        });
        (order.players, order.tolerance, order.seed) = (self.players, self.tolerance, self.seed);
        order.budget = BUDGET;
        let watch = |done: Progress| progress(done.fraction);
        let outcome = match self.changes {
            Some(changes) => design::repair_with(&game, &Allowance::new(changes), &order, watch),
            None => {
                let mut blank = Blank::default();
                (blank.squares, blank.rules) = (self.squares, game.rules().clone());
                design::board_with(&blank, &order, watch)
            }
        };
        let (found, advice) = match &outcome {
            Ok(found) => (found, &[][..]),
            Err(DesignError::Missed(miss)) => {
                let nearest = miss.nearest().ok_or_else(|| miss.to_string())?;
                (nearest, miss.advice())
            }
            Err(error) => return Err(error.to_string().into()),
        };
        Ok(json!({
            "board": boards::native(found.game())?,
            "turns": found.mean_turns(),
            "changes": found.changes().iter().map(ToString::to_string).collect::<Vec<_>>(),
            "advice": advice.iter().map(ToString::to_string).collect::<Vec<_>>(),
        }))
    }
}
