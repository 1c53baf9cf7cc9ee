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
const BLOCK: usize = 4;
/// States between two looks at the budget.
const STATES_PER_LOOK: usize = 64;

/// The symbolic factorisation: what the elimination will need, found before any of it is done.
struct Plan {
    /// The lowest state that leads up to each one, or else itself. Below that its row is free.
    last_use: Vec<u32>,
    /// The column of each tail. Column 0 is the exit, and stands for no tail.
    column_of: Vec<u32>,
    rows: usize,
    columns: usize,
    work: u64,
}

impl Plan {
    fn of<T>(matrix: &impl Matrix<T>) -> Self {
        let size = matrix.size();
        let mut last_use: Vec<_> = (0..size as u32).collect();
        let (mut column_of, mut free_columns) = (vec![0; size], Vec::with_capacity(2 * BLOCK));
        let (mut columns, mut work) = (1, 0);
        let mut tail_widths = Vec::with_capacity(size);
        for state in (0..size).rev() {
            let row = matrix.row(state);
            for to in row.iter().map(|edge| edge.to as usize) {
                if to > state {
                    last_use[to] = state as u32;
                } else if to < state && column_of[to] == 0 {
                    column_of[to] = free_columns.pop().unwrap_or(columns);
                    columns = columns.max(column_of[to] + 1);
                }
            }
            let width = u64::from(columns) - free_columns.len() as u64;
            work += (row.len() as u64 + 2) * (width + BLOCK as u64);
            if column_of[state] != 0 {
                tail_widths.push(width);
                free_columns.push(column_of[state]);
            }
        }
        let mut freed = vec![0_u32; size];
        last_use.iter().for_each(|&user| freed[user as usize] += 1);
        let (mut height, mut rows, mut tail_widths) = (0, 0, tail_widths.into_iter());
        for state in (0..size).rev() {
            rows = rows.max(height + 1);
            height = height + 1 - freed[state];
            if column_of[state] != 0 {
                work += u64::from(height) * tail_widths.next().unwrap_or_default();
            }
        }
        Self {
            last_use,
            column_of,
            rows: rows as usize,
            columns: columns as usize,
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
        let mut front = vec![[T::ZERO; BLOCK]; plan.rows * stride];
        // The state in each row of the front, and the other way round.
        let mut row_states: Vec<Option<u32>> = vec![None; plan.rows];
        let (mut row_of, mut free_rows) = (vec![0; size], Vec::from_iter(0..plan.rows));
        // The tail in each column that has been used. Beyond those the front is zero.
        let mut column_tails = Vec::with_capacity(plan.columns);
        column_tails.push(0);
        let mut scales = vec![T::ZERO; size];
        let (mut tails, mut factors) = (Vec::new(), Vec::with_capacity(size));

        for state in (0..size).rev() {
            let (edges, exit) = (matrix.row(state), matrix.exit(state));
            // Known rows add up to 1, so this pivot need not wait for them.
            let leaving = edges.iter().filter(|edge| edge.to as usize != state);
            let scale = leaving
                .fold(exit, |sum, edge| sum + edge.chance)
                .reciprocal();
            scales[state] = scale;
            let row = free_rows.pop().expect("the plan counted the rows");
            for block in 0..column_tails.len().div_ceil(BLOCK) {
                let mut sum = [T::ZERO; BLOCK];
                sum[0] = if block == 0 { exit } else { T::ZERO };
                for edge in upward(edges, state) {
                    let known = &front[row_of[edge.to as usize] * stride + block];
                    add_scaled(&mut sum, edge.chance, known);
                }
                front[row * stride + block] = sum.map(|chance| chance * scale);
            }
            let sum = front[row * stride..][..stride].as_flattened_mut();
            for edge in edges {
                let to = edge.to as usize;
                if to < state {
                    let column = plan.column_of[to] as usize;
                    column_tails.resize(column_tails.len().max(column + 1), 0);
                    column_tails[column] = edge.to;
                    sum[column] = sum[column] + edge.chance * scale;
                } else if plan.last_use[to] == state as u32
                    && to > state
                    && row_states[row_of[to]].take().is_some()
                {
                    free_rows.push(row_of[to]);
                }
            }

            let own = plan.column_of[state] as usize;
            if own != 0 {
                // A tail drops its returns to itself, and goes into every row that leads to it.
                sum[own] = T::ZERO;
                let sum = &mut sum[..column_tails.len()];
                let rescale =
                    (sum.iter().fold(T::ZERO, |pivot, &chance| pivot + chance)).reciprocal();
                sum.iter_mut()
                    .for_each(|chance| *chance = *chance * rescale);
                scales[state] = scale * rescale;
                let (first, sum) = (factors.len(), sum.to_vec());
                let onward = column_tails.iter().zip(&sum).skip(1);
                let onward = onward.filter(|&(_, &chance)| chance != T::ZERO);
                factors.extend(onward.map(|(&to, &chance)| Edge { to, chance }));
                let middle = factors.len();
                for (known, &to) in front.chunks_exact_mut(stride).zip(&row_states) {
                    let known = known.as_flattened_mut();
                    let chance = std::mem::replace(&mut known[own], T::ZERO);
                    if let Some(to) = to.filter(|_| chance != T::ZERO) {
                        add_scaled(known, chance, &sum);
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
            if plan.last_use[state] == state as u32 {
                free_rows.push(row);
            } else {
                (row_of[state], row_states[row]) = (row, Some(state as u32));
            }
            if state % STATES_PER_LOOK == 0 {
                let looks = size.div_ceil(STATES_PER_LOOK) as u64;
                budget.advance(work / looks, "solving", 1.0 - state as f64 / size as f64)?;
            }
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
    pub fn solve<const L: usize>(&self, values: &mut [[T; L]], scratch: &mut Vec<[T; L]>) {
        // First what is gained before the piece comes to a tail below the state in hand.
        scratch.clear();
        scratch.extend_from_slice(values);
        let mut tails = self.tails.iter().peekable();
        for state in (0..values.len()).rev() {
            let mut sum = scratch[state];
            for edge in upward(self.matrix.row(state), state) {
                add_scaled(&mut sum, edge.chance, &scratch[edge.to as usize]);
            }
            sum = sum.map(|value| value * self.scales[state]);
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
