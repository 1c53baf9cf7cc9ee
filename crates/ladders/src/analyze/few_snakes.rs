//! A short cut to the mean of the usual board: no traps, and few snakes beside any one square.
//!
//! It is the solver's elimination in one pass down the board, with rows short enough to stay in
//! registers. Nothing is listed, searched or planned first. Whatever is unusual shows on the way,
//! and is left to the solver.

use super::moments::{SAFE, Unit};
use super::number::add_scaled;
use super::states::{Lead, States};
use crate::Game;
use crate::turn::Turn;

/// The places in a row of the mean gained, the chance of winning, and the first tail's chance.
const GAINED: usize = 0;
const WIN: usize = 1;
const TAILS: usize = 2;
const NONE: usize = usize::MAX;
/// Beyond this many moves, the work must be counted and be open to cancelling.
const MAX_MOVES: usize = 400_000;

pub(super) fn mean(game: &Game, unit: Unit) -> Option<f64> {
    let states = States::of(game);
    if states.per_square > 1 || states.count() * game.outcomes().len() > MAX_MOVES {
        return None;
    }
    in_rows_of::<6>(states, unit).or_else(|| in_rows_of::<16>(states, unit))
}

fn in_rows_of<const W: usize>(states: States, unit: Unit) -> Option<f64> {
    let (game, squares) = (states.game, states.count());
    let (outcomes, reach) = (game.outcomes(), game.throws().largest() as usize);
    let mut rows = vec![[0.0; W]; squares];
    // The tail whose chance each column holds.
    let mut tails = [NONE; W];
    // The foot of the lowest ladder to each square. The start's row is needed to the end.
    let mut feet = vec![u32::MAX; squares + 1];
    for jump in game.board().jumps().iter().rev() {
        feet[game.destination(jump.from) as usize] = jump.from;
    }
    feet[states.start()] = 0;
    let mut tops = Vec::new();
    // No square's mean is above this.
    let mut bound = 0.0;

    for square in (0..squares).rev() {
        let (mut row, mut rare) = ([0.0; W], [0.0; W]);
        let (mut gained, mut returns) = (0.0, false);
        for outcome in outcomes {
            let (lead, chance) = (
                states.lead(Turn::at(square as u32), outcome.roll),
                outcome.weight,
            );
            if unit == Unit::Rolls || !matches!(lead, Lead::Again(_)) {
                gained += chance;
            }
            match lead.state() {
                Some(next) if next > square => add_scaled(&mut row, chance, &rows[next]),
                Some(next) if next == square => returns = true,
                // Indexing `row` by a variable would keep it out of the registers.
                Some(tail) => {
                    let column = column_of(&tails, tail).or_else(|| column_of(&tails, NONE))?;
                    tails[column] = tail;
                    rare[column] += chance;
                }
                None => rare[WIN] += chance,
            }
        }
        add_scaled(&mut row, 1.0, &rare);
        row[GAINED] += gained;
        let (known, above) = rows[square..].split_first_mut()?;
        *known = row;

        let own = column_of(&tails, square);
        if let Some(own) = own {
            (known[own], tails[own]) = (0.0, NONE);
        }
        if returns || own.is_some() {
            let scale = known[WIN..].iter().sum::<f64>().recip();
            *known = known.map(|value| value * scale);
        }
        if let Some(own) = own {
            tops.retain(|&top| feet[top] as usize <= square + reach);
            let tops = tops.iter().map(|top| top - square - 1);
            for needed in (0..reach.min(above.len())).chain(tops) {
                let chance = std::mem::take(&mut above[needed][own]);
                add_scaled(&mut above[needed], chance, known);
            }
        }
        if (feet[square] as usize) < square.max(1) {
            tops.push(square);
        }
        bound += known[GAINED];
    }
    // A trap has made the bound infinite, or not a number.
    (bound < SAFE).then_some(rows[states.start()][GAINED])
}

#[inline(always)]
fn column_of<const W: usize>(tails: &[usize; W], tail: usize) -> Option<usize> {
    (TAILS..W).find(|&column| tails[column] == tail)
}
