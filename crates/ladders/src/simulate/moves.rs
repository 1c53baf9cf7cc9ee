//! A table of what each roll does on each square, filled by asking the rules.

use crate::game::dice::Roll;
use crate::game::turn::{self, Next, Piece};
use crate::{Again, Game};

/// Added to the square in an entry whose roll earns another. It is more than any square.
const GOES_ON: u16 = 1 << 14;
/// The entry for a roll that earns another, if the turn must remember more than its square.
const ASK_THE_RULES: u16 = 2 * GOES_ON - 1;

/// A shorter table is padded to this length, which any `u16` can index.
pub(super) const SHORT_TABLE: usize = 1 << 16;
/// A larger table would leave the cache, and be no faster than the rules.
const MAX_ENTRIES: usize = 1 << 22;

/// Numbers the rolls from 0: by their sums and then, if the rules ask, once more for doubles.
#[derive(Clone, Copy, Debug)]
pub(super) struct RollCodes {
    least_sum: u32,
    sums: u32,
    /// What a roll of doubles adds to its code.
    pub doubles: u32,
}

impl RollCodes {
    pub fn new(game: &Game) -> Self {
        let throws = game.throws();
        let least_sum = throws.count() * throws.faces()[0].0;
        let sums = throws.largest() - least_sum + 1;
        let split = game.rules().again == Again::Doubles;
        Self {
            least_sum,
            sums,
            doubles: if split { sums } else { 0 },
        }
    }

    pub fn count(self) -> usize {
        (self.sums + self.doubles) as usize
    }

    #[inline(always)]
    pub fn code(self, roll: Roll) -> usize {
        (roll.sum - self.least_sum + u32::from(roll.doubles) * self.doubles) as usize
    }

    #[inline(always)]
    pub fn roll(self, code: usize) -> Roll {
        let doubles = code as u32 >= self.sums;
        Roll {
            sum: self.least_sum + code as u32 - u32::from(doubles) * self.sums,
            doubles,
        }
    }
}

/// Where a turn ends, by its first roll and the square on which it begins.
#[derive(Debug)]
pub(super) struct Moves {
    /// One run of `stride` entries for each roll code. An entry past the goal means that the turn
    /// goes on. A piece on the goal stays there.
    pub entries: Vec<u16>,
    pub stride: usize,
    pub codes: RollCodes,
}

impl Moves {
    /// The table, which is empty if it would be too large.
    pub fn new(game: &Game) -> Self {
        let codes = RollCodes::new(game);
        let goal = game.board().squares();
        let stride = goal as usize + 1;
        let mut entries = Vec::new();
        if stride * codes.count() <= MAX_ENTRIES {
            for roll in (0..codes.count()).map(|code| codes.roll(code)) {
                entries.extend((0..goal).map(|square| {
                    let step = turn::step(game, Piece::on(square), roll);
                    match step.next {
                        Next::RollAgain if step.piece != Piece::on(step.piece.square) => {
                            ASK_THE_RULES
                        }
                        Next::RollAgain => GOES_ON + step.piece.square as u16,
                        Next::TurnOver | Next::Won | Next::Undone => step.piece.square as u16,
                    }
                }));
                entries.push(goal as u16);
            }
            entries.resize(entries.len().max(SHORT_TABLE), 0);
        }
        Self {
            entries,
            stride,
            codes,
        }
    }

    /// The entry for `roll` on `square`, unless the table is empty.
    #[inline(always)]
    pub fn end(&self, square: u32, roll: Roll) -> Option<u16> {
        self.entries
            .get(self.codes.code(roll) * self.stride + square as usize)
            .copied()
    }

    /// Plays a whole turn that begins with `roll`, and returns the square on which it ends.
    #[inline(always)]
    pub fn play_turn<E>(
        &self,
        game: &Game,
        mut square: u32,
        mut roll: Roll,
        mut another: impl FnMut() -> Result<Roll, E>,
    ) -> Result<u32, E> {
        loop {
            match self.end(square, roll) {
                Some(end @ ..GOES_ON) => return Ok(end.into()),
                Some(entry @ ..ASK_THE_RULES) => {
                    (square, roll) = ((entry - GOES_ON).into(), another()?)
                }
                _ => break,
            }
        }
        let mut step = turn::step(game, Piece::on(square), roll);
        while step.next == Next::RollAgain {
            step = turn::step(game, step.piece, another()?);
        }
        Ok(if step.next == Next::Undone {
            square
        } else {
            step.piece.square
        })
    }
}
