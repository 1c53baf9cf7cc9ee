//! A short cut to the mean of the usual board, which has few snakes and no traps.
//!
//! One pass down the board writes each square's mean in terms of the snakes' tails, in a row short
//! enough to stay in registers. That leaves a tiny system in the tails alone. Nothing is stored or
//! searched first: whatever is unusual shows on the way, and is left to the general solver.

use super::moments::Unit;
use super::number::add_scaled;
use super::states::{Lead, States};
use crate::turn::Turn;
use crate::{Game, Overshoot};

/// The places in a row of the chance of winning, the mean gained, and the first tail's chance.
const WIN: usize = 0;
const GAINED: usize = 1;
const TAILS: usize = 2;

pub(super) fn mean(game: &Game, unit: Unit) -> Option<f64> {
    let snakes = game.board().jumps().iter().filter(|jump| jump.is_snake());
    let bounces = match game.rules().overshoot {
        Overshoot::Bounce => game.throws().largest() as usize,
        _ => 0,
    };
    let states = States::of(game);
    // A long call must go by the meter.
    if states.per_square > 1 || states.count() * game.outcomes().len() > 200_000 {
        return None;
    }
    match TAILS + snakes.count() + bounces {
        ..=6 => in_rows_of::<6>(states, unit),
        7..=12 => in_rows_of::<12>(states, unit),
        13..=20 => in_rows_of::<20>(states, unit),
        _ => None,
    }
}

fn in_rows_of<const W: usize>(states: States, unit: Unit) -> Option<f64> {
    let outcomes = states.game.outcomes();
    let mut rows = vec![[0.0; W]; states.count()];
    let mut tails = Vec::with_capacity(W);
    // While it is far from zero there is no trap, and nothing that underflowed can matter.
    let mut determinant = 1.0;
    for square in (0..rows.len()).rev() {
        let mut row = [0.0; W];
        let (mut gained, mut leaves, mut stays) = (0.0, 0.0, false);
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
                Some(next) if next == square => {
                    stays = true;
                    continue;
                }
                // These go by way of memory, which lets `row` stay out of it.
                Some(tail) => {
                    let known = tails.iter().position(|&known| known == tail);
                    let column = known.unwrap_or_else(|| {
                        tails.push(tail);
                        tails.len() - 1
                    });
                    *rows[square].get_mut(TAILS + column)? += chance;
                }
                None => rows[square][WIN] += chance,
            }
            leaves += chance;
        }
        add_scaled(&mut row, 1.0, &rows[square]);
        row[GAINED] += gained;
        if stays {
            determinant *= leaves;
            row = row.map(|value| value / leaves);
        }
        rows[square] = row;
    }

    let mut system = Vec::with_capacity(W);
    system.extend(tails.iter().chain([&states.start()]).map(|&s| rows[s]));
    for done in 0..tails.len() {
        let mut known = system[done];
        known[TAILS + done] = 0.0;
        let pivot = known[WIN] + known[TAILS..].iter().sum::<f64>();
        determinant *= pivot;
        let inverse = pivot.recip();
        for row in &mut system[done + 1..] {
            let chance = std::mem::take(&mut row[TAILS + done]);
            add_scaled(row, chance * inverse, &known);
        }
    }
    (determinant > 1e-100).then_some(system[tails.len()][GAINED])
}
