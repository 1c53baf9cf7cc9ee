//! What can be wrong with a [`Spec`](crate::Spec).

use std::fmt::{self, Display};

use thiserror::Error;

use super::action::MAX_MISSED;
use crate::formatting::{listed, quoted};
use crate::{Action, Again, Dice, Jump, MAX_SQUARES};

/// Everything that is wrong with a [`Spec`](crate::Spec), found in one pass.
///
/// ```
/// use ladders::{Game, Jump, Spec};
///
/// let mut spec = Spec::new(30);
/// spec.jumps = vec![Jump::new(3, 45), Jump::new(30, 2)];
/// assert_eq!(Game::new(spec).unwrap_err().faults().len(), 2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub struct InvalidGame {
    pub(crate) faults: Vec<Fault>,
}

impl InvalidGame {
    /// The faults. There is at least one.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }
}

impl Display for InvalidGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_faults(f, "game", &self.faults)
    }
}

/// Writes a lone fault as it is, and several as a list under a heading.
pub(crate) fn write_faults(
    f: &mut fmt::Formatter<'_>,
    subject: &str,
    faults: &[impl Display],
) -> fmt::Result {
    if let [fault] = faults {
        return fault.fmt(f);
    }
    write!(f, "the {subject} has {} faults:", faults.len())?;
    faults
        .iter()
        .try_for_each(|fault| write!(f, "\n  - {fault}"))
}

/// One reason why a [`Spec`](crate::Spec) is not a game. Its text gives the cause and the fix.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Fault {
    /// The board is too small or too large.
    #[error("{}", message!("fault-squares", most = MAX_SQUARES, count = *.0))]
    Squares(u32),
    /// A row is empty or longer than any board.
    #[error("a row has 1 to {MAX_SQUARES} columns, not {0}")]
    Columns(u32),
    /// A jump starts or ends off the board.
    #[error("jump {jump} has an end off the board; keep both ends within 1 to {squares}")]
    JumpOffBoard {
        /// The jump.
        jump: Jump,
        /// The size of the board.
        squares: u32,
    },
    /// A jump starts on the goal.
    #[error("jump {0} starts on the goal, where the game ends; remove it")]
    JumpFromGoal(Jump),
    /// Two different jumps start on one square.
    #[error("jumps {0} and {1} both start on square {square}; keep one", square = .0.from)]
    Conflict(Jump, Jump),
    /// Under `chain`, the jumps from these squares lead round in a circle.
    #[error(
        "the jumps from {} form a circle, which never ends under `chain`; remove one of them",
        listed(.0)
    )]
    Cycle(Vec<u32>),
    /// A label is on no square.
    #[error("{}", message!("fault-label-off-board", square = *square, last = *squares))]
    LabelOffBoard {
        /// The label's square.
        square: u32,
        /// The size of the board.
        squares: u32,
    },
    /// Pieces would begin on or past the goal.
    #[error("`start` is {start}, but it must be below the goal, {squares}")]
    Start {
        /// The start square.
        start: u32,
        /// The goal.
        squares: u32,
    },
    /// The weights do not match the faces.
    #[error("there are {weights} `weights` for a die of {faces} faces; give one for each face")]
    WeightCount {
        /// The number of weights.
        weights: usize,
        /// The number of faces.
        faces: usize,
    },
    /// A roll could bounce a piece off the bottom of the board.
    #[error(
        "a roll of {largest} could `bounce` off a board of {squares} squares; \
         use smaller dice or another `overshoot`"
    )]
    BounceTooFar {
        /// The largest possible roll.
        largest: u32,
        /// The size of the board.
        squares: u32,
    },
    /// The dice give none of the rolls that `enter` asks for.
    #[error(
        "the dice never give a roll that `enter` allows, so no piece could start; list one they do"
    )]
    NoEntry,
    /// Every possible roll earns another.
    #[error(
        "with these dice every roll earns another under `again` {0}; change `again` or the dice"
    )]
    EndlessTurn(Again),
    /// Every roll of one of several sets of dice earns another.
    #[error("every roll of {0} earns another under `again` {1}; change `again` or those dice")]
    EndlessSet(Dice, Again),
    /// `again` is `doubles`, and there is one die.
    #[error("`again` doubles needs two or more dice; use dice such as 2d6, or `again` highest")]
    DoublesWithOneDie,
    /// `choose` has `die`, and there is one die.
    #[error("`choose` die needs two or more dice; use dice such as 2d6")]
    PickFromOneDie,
    /// `choose` has `sum` and not `die`.
    #[error("`choose` sum leaves nothing to pick without `die`; write die,sum")]
    SumWithoutDie,
    /// There are `weights` and several sets of dice.
    #[error(
        "`weights` cannot tell which of the dice joined by `or` to load; repeat faces instead, as in 1,2,6,6"
    )]
    WeightsWithSets,
    /// There are choices, and `third` is `undo`.
    #[error(
        "under `third` undo the best pick depends on where the turn began, which is not kept; use another `third`, or no choices"
    )]
    UndoWithChoices,
    /// A game with choices is past [`MAX_OPTIONS`](crate::MAX_OPTIONS), or too many jumps pass over one square.
    #[error(
        "this game has too many options to work out; use fewer squares, fewer long jumps or smaller dice"
    )]
    TooManyOptions,
    /// The chances of a game with choices have no common denominator below 2^127.
    #[error(
        "the odds of these dice are too fine for a game with choices; use fewer dice, or round the `weights`"
    )]
    OddsTooFine,
    /// The dice give none of the rolls that `again` lists.
    #[error("the dice never give a roll that `again` lists; list one they do")]
    NoRollAgain,
    /// The goal is not above the start, or is off the board.
    #[error("`goal` is {goal}, but it must be above the start, {start}, and at most {squares}")]
    #[non_exhaustive]
    Goal {
        /// The goal.
        goal: u32,
        /// The start square.
        start: u32,
        /// The size of the board.
        squares: u32,
    },
    /// The entry square is not between the start and the goal.
    #[error(
        "`entry` is {entry}, but it must be above the start, {start}, and below the goal, {goal}"
    )]
    #[non_exhaustive]
    Entry {
        /// The entry square.
        entry: u32,
        /// The start square.
        start: u32,
        /// The goal.
        goal: u32,
    },
    /// There is an entry square, and no roll that leads to it.
    #[error("`entry` needs `enter`, the rolls that put a piece there, such as 6")]
    EntryWithoutEnter,
    /// An action moves by no squares, or misses too few or too many turns.
    #[error(
        "the action `{action}` on square {square} cannot be played; move 1 square or more, or miss 1 to {MAX_MISSED} turns"
    )]
    #[non_exhaustive]
    ActionCount {
        /// The action's square.
        square: u32,
        /// The action.
        action: Action,
    },
    /// An action is on no square, or leads past the last.
    #[error(
        "the action `{action}` on square {square} is off the board or leads off it; keep within 1 to {squares}"
    )]
    #[non_exhaustive]
    ActionOffBoard {
        /// The action's square.
        square: u32,
        /// The action.
        action: Action,
        /// The size of the board.
        squares: u32,
    },
    /// An action is on the last square, and that is the goal.
    #[error("the action `{action}` is on the goal, {square}, where the game ends; remove it")]
    #[non_exhaustive]
    ActionOnGoal {
        /// The action's square.
        square: u32,
        /// The action.
        action: Action,
    },
    /// A square has both an action and a jump.
    #[error("square {} has both the jump {jump} and the action `{action}`; keep one", jump.from)]
    #[non_exhaustive]
    ActionOnJump {
        /// The action.
        action: Action,
        /// The jump.
        jump: Jump,
    },
    /// A square has two different actions.
    #[error("square {square} has both the actions `{}` and `{}`; keep one", actions[0], actions[1])]
    #[non_exhaustive]
    TwoActions {
        /// Their square.
        square: u32,
        /// The actions.
        actions: [Action; 2],
    },
    /// An answer is on no square.
    #[error("an answer is on square {square}, off the board; keep answers within 1 to {squares}")]
    #[non_exhaustive]
    AnswerOffBoard {
        /// The answer's square.
        square: u32,
        /// The size of the board.
        squares: u32,
    },
}

/// Something in a [`Spec`](crate::Spec) that has no effect and may be a slip.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Warning {
    /// A jump to its own square was dropped.
    #[error("jump {0} leads to its own square, so it is dropped")]
    SelfJump(Jump),
    /// An exact repeat of a jump was dropped.
    #[error("jump {0} is given more than once; the repeat is dropped")]
    Repeat(Jump),
    /// `enter` lists a roll that the dice never give, beside one that they do.
    #[error("`enter` lists {0}, which the dice never give")]
    ImpossibleEntry(u32),
    /// `again` lists a roll that the dice never give, beside one that they do.
    #[error("`again` lists {0}, which the dice never give")]
    ImpossibleAgain(u32),
    /// An exact repeat of this square's action was dropped.
    #[error("the action on square {0} is given more than once; the repeat is dropped")]
    RepeatedAction(u32),
    /// The goal, which is this square, has a jump or an action.
    #[error("{}", message!("slip-on-goal", square = *.0))]
    OnGoal(u32),
    /// This square has an answer and nothing to ask.
    #[error("{}", message!("slip-answer-alone", square = *.0))]
    AnswerWithoutLabel(u32),
    /// This square's label reads like an action, and the square has none.
    #[error("{}", message!("slip-label-like-action", square = *.0))]
    LabelLikeAction(u32),
    /// `quiz` is on, and no square is a question.
    #[error("`quiz` is on, but no square has a label that can be a question, so nothing is asked")]
    NoQuestions,
}

/// Text that does not spell a rule's value. Its message quotes the text and says what would.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{} {problem}", quoted(text))]
pub struct ParseError {
    text: String,
    problem: String,
}

impl ParseError {
    pub(crate) fn new(text: &str, problem: impl Into<String>) -> Self {
        Self {
            text: text.trim().to_owned(),
            problem: problem.into(),
        }
    }
}
