//! Why an edit is refused or a figure is missing, in the words of the screen. The library's own
//! messages name the keys of a board file, which someone at the page has never seen.

use ladders::analyze::Missing;
use ladders::draw::action_words;
use ladders::formatting::{MOST_LISTED, joined};
use ladders::text::jump_name;
use ladders::{Fault, InvalidGame, MAX_SQUARES, Message, Warning, message};
use wasm_bindgen::JsError;

use crate::language::say;

pub fn explain_all(invalid: &InvalidGame) -> JsError {
    JsError::new(&joined(invalid.faults().iter().map(explain).map(say), "\n"))
}

fn explain(fault: &Fault) -> Message {
    match *fault {
        Fault::Squares(count) => message!("fault-squares", most = MAX_SQUARES, count),
        Fault::Columns(_) => message!("fault-columns", most = MAX_SQUARES),
        Fault::JumpOffBoard { jump, squares } => message!(
            "fault-jump-off-board",
            jump = jump_name(jump),
            last = squares
        ),
        Fault::JumpFromGoal(jump) => message!("fault-jump-from-goal", jump = jump_name(jump)),
        Fault::Conflict(one, other) => message!(
            "fault-conflict",
            one = jump_name(one),
            other = jump_name(other),
            square = one.from
        ),
        Fault::Cycle(ref squares) => message!(
            "fault-cycle",
            squares = Message::all_of(squares.clone(), MOST_LISTED)
        ),
        Fault::LabelOffBoard { square, squares } => {
            message!("fault-label-off-board", square, last = squares)
        }
        Fault::Start { squares, .. } => message!("fault-start", goal = squares),
        Fault::Goal { start, squares, .. } => message!(
            "fault-goal",
            first = start.saturating_add(1),
            last = squares
        ),
        Fault::Entry { start, goal, .. } => message!("fault-entry", start, goal),
        Fault::EntryWithoutEnter => message!("fault-entry-alone"),
        Fault::NoRollAgain => message!("fault-no-again"),
        Fault::ActionOnJump { action, jump, .. } => message!(
            "fault-action-on-jump",
            square = jump.from,
            action = action_words(action),
            jump = jump_name(jump)
        ),
        Fault::ActionOffBoard {
            square,
            action,
            squares,
            ..
        } => message!(
            "fault-action-off-board",
            action = action_words(action),
            square,
            last = squares
        ),
        Fault::ActionOnGoal { square, .. } => message!("fault-action-on-goal", square),
        Fault::ActionCount { .. } => message!("fault-action-count"),
        Fault::WeightCount { weights, faces } => message!("fault-weights", count = weights, faces),
        Fault::BounceTooFar { largest, squares } => {
            message!("fault-bounce", roll = largest, count = squares)
        }
        Fault::NoEntry => message!("fault-no-entry"),
        Fault::EndlessTurn(_) | Fault::EndlessSet(..) => message!("fault-endless-turn"),
        Fault::DoublesWithOneDie => message!("fault-doubles"),
        Fault::PickFromOneDie => message!("fault-pick-one-die"),
        Fault::WeightsWithSets => message!("fault-pick-weights"),
        Fault::UndoWithChoices => message!("fault-pick-undo"),
        Fault::TooManyOptions | Fault::OddsTooFine => message!("fault-pick-too-large"),
        _ => fault.to_string().into(),
    }
}

pub fn warn(warning: &Warning) -> String {
    say(match *warning {
        Warning::ImpossibleEntry(roll) => message!("fault-impossible-entry", roll),
        Warning::ImpossibleAgain(roll) => message!("fault-impossible-again", roll),
        Warning::NoQuestions => message!("fault-no-questions"),
        Warning::OnGoal(square) => message!("slip-on-goal", square),
        Warning::AnswerWithoutLabel(square) => message!("slip-answer-alone", square),
        Warning::LabelLikeAction(square) => message!("slip-label-like-action", square),
        _ => warning.to_string().into(),
    })
}

/// The end of a sentence about a figure.
pub fn why_missing(why: Missing) -> &'static str {
    match why {
        Missing::DoesNotExist => "does not exist, since a game may never end",
        Missing::BeyondDouble => "has too many digits to work out",
        _ => "would take too long to work out",
    }
}
