//! The mean of a usual board, in one pass over its automaton.
//!
//! This is the [solver](super::solver)'s elimination for a front so narrow that a row stays in
//! registers. It lists no chain, looks for no traps and keeps no factors, which halves the time.

use super::chain::Unit;
use super::moments::SAFE;
use super::number::add_scaled;
use crate::game::automaton::{Automaton, State, Transition};

/// A row of the front has the mean gained, the chance of winning, and then that of each tail.
const GAINED: usize = 0;
const WIN: usize = 1;
const FIRST_TAIL: usize = 2;
const WIDTH: usize = 8;

#[derive(Clone, Copy, Default)]
struct Row {
    values: [f64; WIDTH],
    /// How many of the eliminated tails it is rid of.
    substituted: usize,
}

/// An eliminated tail: the column that it had, and its row.
type Tail = (usize, [f64; WIDTH]);

impl Row {
    /// Tails are substituted only when a row is read, so nothing need know which rows will be.
    #[inline(always)]
    fn without(&mut self, eliminated: &[Tail]) -> &[f64; WIDTH] {
        while let Some((column, tail)) = eliminated.get(self.substituted) {
            let chance = std::mem::take(&mut self.values[*column]);
            add_scaled(&mut self.values, chance, tail);
            self.substituted += 1;
        }
        &self.values
    }
}

/// The mean turns or rolls from the start. `None` if the automaton has no table, a turn can be
/// undone, too many tails are open at once, or some state's mean is not safe in doubles.
pub(super) fn mean(automaton: Automaton, unit: Unit) -> Option<f64> {
    let mut front = vec![Row::default(); automaton.states().len()];
    let mut open: [Option<State>; WIDTH] = [None; WIDTH];
    let column = |open: &[_; WIDTH], tail| (FIRST_TAIL..WIDTH).find(|&column| open[column] == tail);
    let mut eliminated = Vec::new();
    // A piece gains each row's mean at most once between falls, so their sum bounds every mean.
    let mut bound = 0.0;
    for state in automaton.states().rev() {
        // `row` is indexed by variables, which would keep `sum` out of the registers.
        let (mut row, mut sum) = ([0.0; WIDTH], [0.0; WIDTH]);
        let mut turns = 0.0;
        let mut returns = false;
        for (transition, &chance) in automaton.tabulated(state)?.zip(automaton.chances()) {
            if !matches!(transition, Transition::Again(_)) {
                turns += chance;
            }
            match transition.state() {
                Some(next) if next > state => {
                    add_scaled(&mut sum, chance, front[next].without(&eliminated));
                }
                Some(next) if next == state => returns = true,
                Some(tail) => {
                    let column = column(&open, Some(tail)).or_else(|| column(&open, None))?;
                    open[column] = Some(tail);
                    row[column] += chance;
                }
                None if transition == Transition::Won => row[WIN] += chance,
                None => return None,
            }
        }
        add_scaled(&mut row, 1.0, &sum);
        row[GAINED] += match unit {
            Unit::Turns => turns,
            Unit::Rolls => f64::from(automaton.wait(state) == 0),
        };

        let own = column(&open, Some(state));
        if let Some(own) = own {
            row[own] = 0.0;
            open[own] = None;
        }
        if returns || own.is_some() {
            let scale = row[WIN..].iter().sum::<f64>().recip();
            row = row.map(|value| value * scale);
        }
        eliminated.extend(own.map(|own| (own, row)));
        front[state] = Row {
            values: row,
            substituted: eliminated.len(),
        };
        bound += row[GAINED];
    }
    // A trap has made the bound infinite, or not a number.
    (bound < SAFE).then(|| front[automaton.start()].without(&eliminated)[GAINED])
}
