//! Files whose every line reads as a pair, but which as a whole are something else.

use crate::read::builder::RawJump;
use crate::read::remark::{ReadResult, refuse};

pub const ROW_PER_SQUARE: &str = "list only the squares where a jump starts";

/// The fewest rows that are taken to list every square, when one of them leads nowhere.
const MIN_ROWS: usize = 4;
/// Likewise when all are jumps. People do make boards with ladders from the first six squares.
const MIN_ROWS_OF_JUMPS: usize = 10;

/// Refuses first numbers that count up from the start of the board: squares, or rows' numbers.
pub fn refuse_row_per_square(jumps: &[RawJump]) -> ReadResult {
    let mut starts: Vec<u32> = jumps.iter().map(|raw| raw.jump.from).collect();
    starts.sort_unstable();
    let are_consecutive = starts.windows(2).all(|pair| pair[1] - pair[0] == 1);
    let counts_up = are_consecutive && starts.first().is_some_and(|&first| first <= 1);
    let idle = |w: &&RawJump| w.jump.to == w.jump.from || w.jump.to == 0;
    let culprit = jumps.iter().find(idle).filter(|_| jumps.len() >= MIN_ROWS);
    let unmarked = jumps.first().filter(|first| first.kind.is_none());
    let culprit = culprit.or(unmarked.filter(|_| jumps.len() >= MIN_ROWS_OF_JUMPS));
    match culprit {
        Some(raw) if counts_up => {
            let message = format!(
                "there is a row for every square; {ROW_PER_SQUARE}, with its end, as in `16 6`"
            );
            refuse(raw.at, message)
        }
        _ => Ok(()),
    }
}
