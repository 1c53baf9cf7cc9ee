//! What each square does under a game's rules, worked out once for [`turn`](super::turn).

use super::jumps::JumpTable;
use super::{Action, Board, Fault, Overshoot, Rules, Warning};

/// What becomes of a piece that lands on a square and, if it is asked, answers rightly.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landing {
    /// Where any jumps take it.
    pub rests_on: u32,
    /// The action that then fires: `Start`, `Again` or `Miss`.
    pub action: Option<Action>,
    /// Whether a piece that has earned another roll from this square could never end its turn.
    pub is_endless: bool,
    pub asks: bool,
    /// Whether it is the foot of a ladder that a player need not climb.
    pub may_decline: bool,
}

impl Rules {
    /// Whether a piece that comes to `square` has won, on a board of `squares`.
    #[inline]
    pub(crate) fn wins_on(&self, square: u32, squares: u32) -> bool {
        let goal = self.goal.unwrap_or(squares);
        square == goal || square > goal && self.overshoot == Overshoot::Win
    }
}

/// The jumps that can fire, `forward` and `back` among them.
pub(super) fn live_jumps(board: &Board, rules: &Rules, warnings: &mut Vec<Warning>) -> JumpTable {
    let goal = rules.goal.unwrap_or(board.squares());
    if board.jump_from(goal).is_some() || board.actions().contains_key(&goal) {
        warnings.push(Warning::OnGoal(goal));
    }
    let actions = board.actions().iter();
    let steps = actions.filter_map(|(&square, action)| action.jump_from(square));
    let mut jumps: Vec<_> = board.jumps().iter().copied().chain(steps).collect();
    jumps.retain(|jump| !rules.wins_on(jump.from, board.squares()));
    JumpTable::new(board.squares(), &jumps, rules)
}

/// The landing on each square, or else a fault for each circle of jumps.
pub(super) fn landings(
    board: &Board,
    rules: &Rules,
    jumps: &JumpTable,
) -> Result<Vec<Landing>, Vec<Fault>> {
    let cycles = |cycles: Vec<_>| cycles.into_iter().map(Fault::Cycle).collect::<Vec<_>>();
    let landing = |(square, rests_on): (u32, u32)| {
        let fires =
            (rests_on == square || rules.chain) && !rules.wins_on(rests_on, board.squares());
        let action = board.actions().get(&rests_on).filter(|_| fires);
        Landing {
            rests_on,
            action: action.map(|&action| match action {
                Action::Back(_) => Action::Start,
                other => other,
            }),
            is_endless: false,
            asks: rules.quiz.is_some() && is_question(board, rules, square),
            may_decline: rules.choose.ladder
                && rests_on != square
                && board.jump_from(square).is_some_and(|jump| jump.is_ladder()),
        }
    };
    Ok((0..)
        .zip(jumps.destinations().map_err(cycles)?)
        .map(landing)
        .collect())
}

pub(super) fn is_question(board: &Board, rules: &Rules, square: u32) -> bool {
    board.labels().contains_key(&square) && can_hold_question(board, rules, square)
}

pub(super) fn can_hold_question(board: &Board, rules: &Rules, square: u32) -> bool {
    (1..=board.squares()).contains(&square)
        && !rules.wins_on(square, board.squares())
        && !board.jump_from(square).is_some_and(|jump| jump.is_snake())
        && !board.actions().contains_key(&square)
}
