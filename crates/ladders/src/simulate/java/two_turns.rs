//! One piece's games played end to end, two turns to a lookup.
//!
//! A piece that wins moves on as if from the start, so there is no branch to mispredict when a
//! game ends, and the wait for each lookup is shared by two turns.

use super::random::JavaRandom;
use crate::Game;
use crate::budget::{Budget, Stop};
use crate::game::automaton::{State, Transition};
use crate::game::dice::Roll;
use crate::simulate::tally::Tally;

/// An index is a state and two faces in fields of bits, which spares two multiplications. An
/// entry has the next state in the same field, and a low bit for each turn that won.
const FACE_BITS: u32 = 3;
const STATE_SHIFT: u32 = 2 * FACE_BITS;
const ENTRIES: usize = 1 << u16::BITS;
/// The turns played between looks at the wins, one for each bit of a mask.
const BLOCK: u64 = 64;

pub(super) struct TwoTurns {
    entries: Box<[u16; ENTRIES]>,
    start: State,
}

impl TwoTurns {
    /// `None` unless every turn is one throw of one die, and the faces and the states fit.
    pub fn new(game: &Game) -> Option<Self> {
        let (dice, automaton) = (&game.rules().dice, game.automaton());
        if dice.count() > 1
            || dice.faces().len() > 1 << FACE_BITS
            || automaton.states().len() > ENTRIES >> STATE_SHIFT
        {
            return None;
        }
        let start = automaton.start();
        let turn =
            |state, face| match automaton.next(state, automaton.outcome_of(Roll::of(&[face]))) {
                Transition::Over(next) if automaton.wait(state) == 0 => Some((next, 0)),
                Transition::Won => Some((start, 1)),
                _ => None,
            };
        let mut entries: Box<[u16; ENTRIES]> = vec![0; ENTRIES].try_into().ok()?;
        for state in automaton.states() {
            for (first, &face) in dice.faces().iter().enumerate() {
                let (between, first_won) = turn(state, face)?;
                for (second, &face) in dice.faces().iter().enumerate() {
                    let (end, second_won) = turn(between, face)?;
                    let entry = end << STATE_SHIFT | first_won << 1 | second_won;
                    entries[state << STATE_SHIFT | first << FACE_BITS | second] = entry as u16;
                }
            }
        }
        Some(Self { entries, start })
    }

    /// Plays all but the last few of `games` games into `tally`, so as to throw no die too many.
    ///
    /// Returns the state and the turns so far of the game that it leaves unfinished.
    pub fn play(
        &self,
        games: u64,
        random: &mut JavaRandom,
        tally: &mut Tally,
        budget: &mut Budget,
    ) -> Result<(State, u64), Stop> {
        let (mut state, mut turns, mut last_win, mut left) = (self.start, 0, 0, games);
        while left > BLOCK {
            let mut wins;
            (state, wins) = self.play_block(state, random);
            while wins != 0 {
                let win = turns + u64::from(wins.trailing_zeros()) + 1;
                tally.record(win - last_win, 1);
                (last_win, wins, left) = (win, wins & (wins - 1), left - 1);
            }
            turns += BLOCK;
            budget.spend(BLOCK)?;
        }
        Ok((state, turns - last_win))
    }

    /// The state after a block of turns, and a bit for each turn that won.
    #[inline(never)]
    fn play_block(&self, state: State, random: &mut JavaRandom) -> (State, u64) {
        let (mut row, mut wins) = (usize::from((state << STATE_SHIFT) as u16), 0_u64);
        for _ in 0..BLOCK / 2 {
            let faces = (random.next_int() << FACE_BITS) + random.next_int();
            let entry = usize::from(self.entries[row + faces]);
            row = entry & !0b11;
            wins = wins << 2 | entry as u64 & 0b11;
        }
        (row >> STATE_SHIFT, wins.reverse_bits())
    }
}
