//! The flags that would correct a board's faults.

use ladders::{Fault, MAX_SQUARES};

/// One line of advice for each kind of fault that a flag can correct.
pub fn flags_for(faults: &[Fault]) -> Vec<String> {
    let mut fixes = Vec::from_iter(larger_size(faults));
    for flag in faults.iter().filter_map(flag) {
        let fix = format!("to change that for this run, give {flag}");
        if !fixes.contains(&fix) {
            fixes.push(fix);
        }
    }
    fixes
}

fn larger_size(faults: &[Fault]) -> Option<String> {
    let needed = faults.iter().filter_map(squares_needed).max();
    let needed = needed.filter(|&squares| squares <= MAX_SQUARES)?;
    let fix = format!("if the board is larger, give its size with --squares ({needed} or more)");
    let if_side = faults.iter().find_map(squares_if_side);
    Some(match if_side.filter(|&all| all >= needed) {
        Some(all) => format!("{fix}; if its size is that of one side, give --squares {all}"),
        None => fix,
    })
}

fn squares_needed(fault: &Fault) -> Option<u32> {
    match *fault {
        Fault::JumpOffBoard { jump, .. } if jump.from.min(jump.to) > 0 => {
            Some(jump.to.max(jump.from.saturating_add(1)))
        }
        Fault::JumpFromGoal(jump) => Some(jump.from.saturating_add(1)),
        Fault::LabelOffBoard { square, .. } | Fault::AnswerOffBoard { square, .. }
            if square > 0 =>
        {
            Some(square)
        }
        _ => None,
    }
}

/// Programs often mean ten by ten when they say `size: 10`.
fn squares_if_side(fault: &Fault) -> Option<u32> {
    const LONGEST_SIDE: u32 = 12;
    match *fault {
        Fault::JumpOffBoard { squares, .. } if squares <= LONGEST_SIDE => Some(squares * squares),
        _ => None,
    }
}

fn flag(fault: &Fault) -> Option<&'static str> {
    Some(match fault {
        Fault::Squares(_) => "--squares N",
        Fault::Columns(_) => "--columns C",
        Fault::Cycle(_) => "--remove SQUARE or --chain=false",
        Fault::Start { .. } => "--start SQUARE",
        Fault::WeightCount { .. } => "--weights W,.. or --weights equal",
        Fault::BounceTooFar { .. } => "--dice DICE or --overshoot stay",
        Fault::NoEntry => "--enter ROLL,.. or --enter any",
        Fault::Goal { .. } => "--goal SQUARE or --goal last",
        Fault::Entry { .. } => "--entry SQUARE or --entry none",
        Fault::EntryWithoutEnter => "--enter ROLL,.. or --entry none",
        Fault::ActionOffBoard { .. } | Fault::ActionOnGoal { .. } => "--remove SQUARE",
        Fault::EndlessTurn(_) | Fault::DoublesWithOneDie | Fault::NoRollAgain => {
            "--dice DICE or --again never"
        }
        _ => return None,
    })
}
