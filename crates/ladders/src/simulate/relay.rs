//! One piece's games played end to end, two turns to a lookup, for dice that come in one stream.
//!
//! A piece on the goal moves on as if from the start, so there is no branch to mispredict when a
//! game ends, and the wait for each lookup is shared by two turns.

use super::Error;
use super::batches::Pulse;
use super::meter::STRETCH;
use super::moves::Moves;
use super::serial::Thrower;
use super::tally::Tally;
use crate::game::dice::Roll;
use crate::{Again, Game};

/// An index is a square and two faces in fields of bits, which spares two multiplications. An
/// entry has the next square in the same field, and a low bit for each turn that won.
const FACE_BITS: u32 = 3;
const SQUARE_SHIFT: u32 = 2 * FACE_BITS;
const ENTRIES: usize = 1 << u16::BITS;
/// The turns played between looks at the wins, one for each bit of a mask.
const LEG: u64 = 64;

pub(super) struct Relay {
    entries: Box<[u16; ENTRIES]>,
    start: u16,
}

impl Relay {
    /// `None` unless every turn is one throw of one die, and its `faces` and the squares fit.
    pub fn new(game: &Game, moves: &Moves, faces: &[u32]) -> Option<Self> {
        let (start, goal) = (game.rules().start as u16, game.board().squares() as u16);
        if game.throws().count() > 1
            || game.rules().again != Again::Never
            || faces.len() > 1 << FACE_BITS
            || goal > u16::MAX >> SQUARE_SHIFT
        {
            return None;
        }
        let turn = |square: u16, face: u32| match moves.end(square.into(), Roll::of(&[face]))? {
            end if end == goal => Some((start, 1)),
            end => Some((end, 0)),
        };
        let mut entries: Box<[u16; ENTRIES]> = vec![0; ENTRIES].try_into().ok()?;
        for square in 0..goal {
            for (first, &face) in (0..).zip(faces) {
                let (between, first_won) = turn(square, face)?;
                for (second, &face) in (0..).zip(faces) {
                    let (end, second_won) = turn(between, face)?;
                    let index: u16 = square << SQUARE_SHIFT | first << FACE_BITS | second;
                    entries[usize::from(index)] = end << SQUARE_SHIFT | first_won << 1 | second_won;
                }
            }
        }
        Some(Self { entries, start })
    }

    /// Plays all but the last few of `games` games into `tally`, so as to throw no die too many.
    ///
    /// Returns the square and the turns so far of the game that it leaves unfinished.
    pub fn play(
        &self,
        games: u64,
        thrower: &mut impl Thrower,
        tally: &mut Tally,
        pulse: Pulse,
    ) -> Result<(u32, u64), Error> {
        let (mut square, mut turns, mut last_win, mut left) = (self.start, 0, 0, games);
        while left > LEG {
            let mut wins;
            (square, wins) = self.play_leg(square, thrower);
            while wins != 0 {
                let win = turns + u64::from(wins.trailing_zeros()) + 1;
                tally.record(win - last_win, 0, 1);
                (last_win, wins, left) = (win, wins & (wins - 1), left - 1);
            }
            turns += LEG;
            if turns % STRETCH == 0 {
                pulse()?;
            }
        }
        Ok((square.into(), turns - last_win))
    }

    /// The square after a leg of turns, and a bit for each turn that won.
    #[inline(never)]
    fn play_leg(&self, square: u16, thrower: &mut impl Thrower) -> (u16, u64) {
        let (mut run, mut wins) = (usize::from(square << SQUARE_SHIFT), 0_u64);
        for _ in 0..LEG / 2 {
            let faces = (thrower.pick() << FACE_BITS) + thrower.pick();
            let entry = usize::from(self.entries[run + faces]);
            run = entry & !0b11;
            wins = wins << 2 | entry as u64 & 0b11;
        }
        ((run >> SQUARE_SHIFT) as u16, wins.reverse_bits())
    }
}
