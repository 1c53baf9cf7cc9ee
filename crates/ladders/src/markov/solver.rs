//! Solves `x = b + P x` for a chain `P` that every piece leaves in the end.
//!
//! This is frontal elimination, from the goal downwards. Most moves lead up, to states that are
//! already known, so the only unknowns are the *tails*: the states that a snake or a bounce leads
//! down to. A dense *front* has a row for each known state that a lower one still needs, and a
//! column for each tail still to come, so the work follows the jumps that cross a square, not the
//! size of the board.
//!
//! A pivot is the sum of the chances of leaving a state, not one minus the chance of staying
//! (Grassmann, Taksar and Heyman, 1985). Nothing is subtracted, so every answer keeps its relative
//! precision however long the game.

use std::ops::Range;

use super::number::{Number, add_scaled};
use super::{MAX_FRONT, MAX_WORK};
use crate::budget::{Budget, Stop};

/// Packed, because padding would be a quarter of the memory that large dice take.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(crate) struct Edge<T> {
    pub to: u32,
    pub chance: T,
}

/// A sparse matrix whose rows, each with its exit, add up to 1.
pub(crate) trait Matrix<T> {
    fn size(&self) -> usize;
    fn row(&self, state: usize) -> &[Edge<T>];
    fn exit(&self, state: usize) -> T;
}

/// A matrix, factorised.
pub(crate) struct Solver<T, M> {
    pub matrix: M,
    /// One over each pivot: the chance of leaving a state for a lower one or the exit, sooner than
    /// returning to it.
    scales: Vec<T>,
    /// In the order of elimination.
    tails: Vec<Tail>,
    factors: Vec<Edge<T>>,
}

/// Two adjacent stretches of `factors`.
struct Tail {
    state: usize,
    /// The lower tails that this one leads to.
    leads_to: Range<usize>,
    /// The higher states, still needed, that lead to this one.
    led_from: Range<usize>,
}

/// The front is worked on in blocks of this many columns, which stay in registers.
const BLOCK: usize = 6;
/// States between two looks at the budget.
const STATES_PER_LOOK: usize = 64;

/// The symbolic factorisation: what the elimination will need, found before any of it is done.
struct Plan {
    places: Vec<Place>,
    rows: usize,
    columns: usize,
    tails: usize,
    work: u64,
}

/// Where a state stands in the front.
#[derive(Clone, Copy, Default)]
struct Place {
    /// Row 0 stands for none yet.
    row: u32,
    /// Its column, if it is a tail. Column 0 is the exit, and stands for no tail.
    column: u32,
    /// The lowest state that leads up to it, or else itself. Below that, its row is used again.
    last_use: u32,
    /// Whether it leads to a lower state.
    falls: bool,
}

/// Hands out numbers, and hands out again those that are put back in `free`.
struct Pool {
    used: u32,
    free: Vec<u32>,
}

impl Pool {
    fn starting_at(first: u32) -> Self {
        Self {
            used: first,
            free: Vec::with_capacity(4 * BLOCK),
        }
    }

    #[inline]
    fn take(&mut self) -> u32 {
        self.free.pop().unwrap_or_else(|| {
            self.used += 1;
            self.used - 1
        })
    }

    fn in_use(&self) -> u64 {
        u64::from(self.used) - self.free.len() as u64
    }
}

impl Plan {
    fn of<T>(matrix: &impl Matrix<T>) -> Self {
        let size = matrix.size();
        let mut places = vec![Place::default(); size];
        // Upwards, a state holds a row from the first that leads to it until it is passed.
        let (mut rows, mut rows_in_use) = (Pool::starting_at(1), vec![0; size]);
        for (state, in_use) in rows_in_use.iter_mut().enumerate() {
            *in_use = rows.in_use() as u32 - 1;
            let mut give_row = |place: &mut Place| {
                if place.row == 0 {
                    (place.row, place.last_use) = (rows.take(), state as u32);
                }
            };
            give_row(&mut places[state]);
            for edge in matrix.row(state) {
                if edge.to as usize >= state {
                    give_row(&mut places[edge.to as usize]);
                } else {
                    places[state].falls = true;
                }
            }
            rows.free.push(places[state].row);
        }
        // Downwards, a tail holds a column likewise.
        let (mut columns, mut tails, mut work) = (Pool::starting_at(1), 0, 0);
        for (state, &rows_in_use) in rows_in_use.iter().enumerate().rev() {
            let edges = matrix.row(state);
            if places[state].falls {
                for edge in downward(edges, state) {
                    let place = &mut places[edge.to as usize];
                    if place.column == 0 {
                        place.column = columns.take();
                    }
                }
            }
            work += (edges.len() as u64 + 2) * (columns.in_use() + BLOCK as u64);
            if places[state].column != 0 {
                work += u64::from(rows_in_use) * columns.in_use();
                tails += 1;
                columns.free.push(places[state].column);
            }
        }
        Self {
            places,
            rows: rows.used as usize,
            columns: columns.used as usize,
            tails,
            work,
        }
    }
}

impl<T: Number, M: Matrix<T>> Solver<T, M> {
    pub fn new(matrix: M, budget: &mut Budget) -> Result<Self, Stop> {
        let (size, plan) = (matrix.size(), Plan::of(&matrix));
        let (stride, work) = (plan.columns.div_ceil(BLOCK), plan.work * T::COST);
        if work > MAX_WORK || plan.rows.saturating_mul(plan.columns) > MAX_FRONT {
            return Err(Stop::OverLimit);
        }
        let (places, work_per_look) = (
            &plan.places[..],
            work / size.div_ceil(STATES_PER_LOOK) as u64,
        );
        let mut front = vec![[T::ZERO; BLOCK]; plan.rows * stride];
        // The last state in each row, and the tail in each column that has been used. Beyond those
        // columns the front is zero.
        let (mut row_states, mut column_tails) =
            (vec![None; plan.rows], Vec::with_capacity(plan.columns));
        column_tails.push(0);
        let mut scales = vec![T::ZERO; size];
        let (mut tails, mut factors, mut tail_row) = (
            Vec::with_capacity(plan.tails),
            Vec::with_capacity(size),
            Vec::with_capacity(plan.columns),
        );

        for state in (0..size).rev() {
            let (edges, place) = (matrix.row(state), places[state]);
            let (row, own) = (place.row as usize, place.column as usize);
            let known = |edge: &Edge<T>| places[edge.to as usize].row as usize * stride;
            // Known rows add up to 1, so the pivot can be summed beside the first block.
            let mut sum = [T::ZERO; BLOCK];
            sum[0] = matrix.exit(state);
            let mut pivot = sum[0];
            for edge in edges.iter().rev() {
                if edge.to as usize > state {
                    add_scaled(&mut sum, edge.chance, &front[known(edge)]);
                } else if edge.to as usize == state {
                    continue;
                }
                pivot = pivot + edge.chance;
            }
            let scale = pivot.reciprocal();
            front[row * stride] = sum.map(|chance| chance * scale);
            for block in 1..column_tails.len().div_ceil(BLOCK) {
                let mut sum = [T::ZERO; BLOCK];
                for edge in upward(edges, state) {
                    add_scaled(&mut sum, edge.chance, &front[known(edge) + block]);
                }
                front[row * stride + block] = sum.map(|chance| chance * scale);
            }
            (scales[state], row_states[row]) = (scale, Some(state as u32));
            if state % STATES_PER_LOOK == 0 {
                budget.advance(work_per_look, "solving", 1.0 - state as f64 / size as f64)?;
            }
            if !place.falls && own == 0 {
                continue;
            }

            let sum = front[row * stride..][..stride].as_flattened_mut();
            for edge in downward(edges, state) {
                let column = places[edge.to as usize].column as usize;
                column_tails.resize(column_tails.len().max(column + 1), 0);
                column_tails[column] = edge.to;
                sum[column] = sum[column] + edge.chance * scale;
            }
            if own == 0 {
                continue;
            }

            // A tail drops its returns to itself, and goes into every row that leads to it.
            sum[own] = T::ZERO;
            let sum = &mut sum[..column_tails.len()];
            let rescale = (sum.iter().fold(T::ZERO, |pivot, &chance| pivot + chance)).reciprocal();
            sum.iter_mut()
                .for_each(|chance| *chance = *chance * rescale);
            scales[state] = scale * rescale;
            sum.clone_into(&mut tail_row);
            let first = factors.len();
            let onward = column_tails.iter().zip(&tail_row).skip(1);
            let onward = onward.filter(|&(_, &chance)| chance != T::ZERO);
            factors.extend(onward.map(|(&to, &chance)| Edge { to, chance }));
            let middle = factors.len();
            for (known, &to) in front.chunks_exact_mut(stride).zip(&row_states) {
                let is_needed = |&to: &u32| (places[to as usize].last_use as usize) < state;
                let Some(to) = to.filter(is_needed) else {
                    continue;
                };
                let known = known.as_flattened_mut();
                let chance = std::mem::replace(&mut known[own], T::ZERO);
                if chance != T::ZERO {
                    add_scaled(known, chance, &tail_row);
                    factors.push(Edge { to, chance });
                }
            }
            if factors.len() > MAX_FRONT {
                return Err(Stop::OverLimit);
            }
            tails.push(Tail {
                state,
                leads_to: first..middle,
                led_from: middle..factors.len(),
            });
        }
        Ok(Self {
            matrix,
            scales,
            tails,
            factors,
        })
    }

    /// The determinant of `I - P`.
    pub fn determinant(&self, one: T) -> T {
        let inverse = self.scales.iter().fold(one, |all, &scale| all * scale);
        inverse.reciprocal()
    }

    /// The edges that a solution follows besides those of the matrix.
    pub fn fill(&self) -> usize {
        self.factors.len()
    }

    /// For each state, the mean total of `reward` over the states that a piece passes from there.
    pub fn totals(&self, reward: impl Fn(usize) -> T) -> Vec<T> {
        let mut values: Vec<_> = (0..self.scales.len()).map(|s| [reward(s)]).collect();
        self.solve(&mut values, &mut Vec::new());
        values.into_flattened()
    }

    /// [`Self::totals`] in place, for `L` rewards at once.
    #[inline(never)] // As for `Stepper::backward`.
    pub fn solve<const L: usize>(&self, values: &mut [[T; L]], scratch: &mut Vec<[T; L]>) {
        values.clone_into(scratch);
        // First what is gained before a piece comes to a tail below the state in hand. Higher tails
        // are added in as they are passed.
        let mut tails = self.tails.iter().peekable();
        for (state, &scale) in self.scales.iter().enumerate().rev() {
            let mut sum = scratch[state];
            for edge in upward(self.matrix.row(state), state) {
                add_scaled(&mut sum, edge.chance, &scratch[edge.to as usize]);
            }
            sum = sum.map(|value| value * scale);
            scratch[state] = sum;
            if let Some(tail) = tails.next_if(|tail| tail.state == state) {
                values[state] = sum;
                for edge in &self.factors[tail.led_from.clone()] {
                    add_scaled(&mut scratch[edge.to as usize], edge.chance, &sum);
                }
            }
        }
        // Then the tails, from the lowest, and with them everything else.
        for tail in self.tails.iter().rev() {
            values[tail.state] = gather(&self.factors[tail.leads_to.clone()], tail.state, values);
        }
        let mut tails = self.tails.iter().peekable();
        for state in (0..values.len()).rev() {
            if tails.next_if(|tail| tail.state == state).is_none() {
                let sum = gather(self.matrix.row(state), state, values);
                values[state] = sum.map(|value| value * self.scales[state]);
            }
        }
    }

    /// Turns the pieces that enter at each state into their mean visits to each. These are the
    /// steps of [`Self::solve`], backwards.
    pub fn solve_transposed<const L: usize>(
        &self,
        values: &mut [[T; L]],
        scratch: &mut Vec<[T; L]>,
    ) {
        let mut tails = self.tails.iter().rev().peekable();
        for state in 0..values.len() {
            if tails.next_if(|tail| tail.state == state).is_none() {
                values[state] = values[state].map(|value| value * self.scales[state]);
                scatter(self.matrix.row(state), state, values);
            }
        }
        for tail in &self.tails {
            scatter(&self.factors[tail.leads_to.clone()], tail.state, values);
        }
        scratch.clear();
        scratch.resize(values.len(), [T::ZERO; L]);
        let mut tails = self.tails.iter().rev().peekable();
        for state in 0..values.len() {
            let mut sum = scratch[state];
            if let Some(tail) = tails.next_if(|tail| tail.state == state) {
                let entering = std::mem::replace(&mut values[state], [T::ZERO; L]);
                sum = std::array::from_fn(|lane| sum[lane] + entering[lane]);
                for edge in &self.factors[tail.led_from.clone()] {
                    add_scaled(&mut sum, edge.chance, &scratch[edge.to as usize]);
                }
            }
            sum = sum.map(|value| value * self.scales[state]);
            values[state] = std::array::from_fn(|lane| values[state][lane] + sum[lane]);
            for edge in upward(self.matrix.row(state), state) {
                add_scaled(&mut scratch[edge.to as usize], edge.chance, &sum);
            }
        }
    }
}

/// The edges that lead up from `state`. The nearest comes last, as its value is the last to be ready.
#[inline(always)]
fn upward<T>(edges: &[Edge<T>], state: usize) -> impl Iterator<Item = &Edge<T>> {
    (edges.iter().rev()).filter(move |edge| edge.to as usize > state)
}

fn downward<T>(edges: &[Edge<T>], state: usize) -> impl Iterator<Item = &Edge<T>> {
    (edges.iter()).filter(move |edge| (edge.to as usize) < state)
}

#[inline(always)]
fn gather<T: Number, const L: usize>(edges: &[Edge<T>], state: usize, values: &[[T; L]]) -> [T; L] {
    let mut sum = values[state];
    for edge in edges.iter().rev().filter(|edge| edge.to as usize != state) {
        add_scaled(&mut sum, edge.chance, &values[edge.to as usize]);
    }
    sum
}

#[inline(always)]
fn scatter<T: Number, const L: usize>(edges: &[Edge<T>], state: usize, values: &mut [[T; L]]) {
    let value = values[state];
    for edge in edges.iter().filter(|edge| edge.to as usize != state) {
        add_scaled(&mut values[edge.to as usize], edge.chance, &value);
    }
}
