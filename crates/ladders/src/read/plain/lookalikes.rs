//! Files whose every line reads as a pair, but which as a whole are something else.

use crate::Jump;
use crate::read::draft::Written;
use crate::read::remark::{Flaw, Reading};

pub const ROW_PER_SQUARE: &str = "list only the squares where a jump starts";

/// Refuses first numbers that count up from the start of the board: squares, or rows' numbers.
pub fn refuse_row_per_square(jumps: &[Written]) -> Reading {
    let mut starts: Vec<u32> = jumps.iter().map(|written| written.jump.from).collect();
    starts.sort_unstable();
    let counts_up = starts
        .iter()
        .zip(0..)
        .all(|(&from, i)| starts[0] <= 1 && from == starts[0] + i);
    let idle = |w: &&Written| w.jump.to == w.jump.from || w.jump.to == 0;
    // Six ladders from the first six squares is a board that people do make.
    let culprit = match jumps.len() {
        0..4 => None,
        4..10 => jumps.iter().find(idle),
        _ => jumps
            .iter()
            .find(idle)
            .or(jumps.first().filter(|w| w.kind.is_none())),
    };
    match culprit {
        Some(written) if counts_up => {
            let message = format!(
                "there is a row for every square; {ROW_PER_SQUARE}, with its end, as in `16 6`"
            );
            Err(Flaw::at(written.at, message))
        }
        _ => Ok(()),
    }
}

/// Refuses a first line that tallies with the rest: `snakes ladders`, or `size jumps`.
pub fn refuse_counts(jumps: &[Written]) -> Reading {
    let Some((first @ Written { kind: None, .. }, rest)) = jumps.split_first() else {
        return Ok(());
    };
    let Jump { from: a, to: b } = first.jump;
    let snakes = rest
        .iter()
        .filter(|written| written.jump.is_snake())
        .count();
    let kinds = [snakes, rest.len() - snakes];
    let counts_kinds = [[a, b], [b, a]]
        .iter()
        .any(|counts| counts.map(|n| n as usize) == kinds);
    let fits = |w: &Written| w.jump.from < a && w.jump.to <= a;
    let round = a % 10 == 0 || a.isqrt().pow(2) == a;
    let sizes_and_counts = b > 1 && b as usize == rest.len() && round && rest.iter().all(fits);
    if counts_kinds || sizes_and_counts {
        let message = format!(
            "{a} and {b} could be a jump, or could count what follows; \
             remove the line if they count, or move it to the end"
        );
        return Err(Flaw::at(first.at, message));
    }
    Ok(())
}
