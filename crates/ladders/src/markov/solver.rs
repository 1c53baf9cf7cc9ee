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

/// The symbolic factorisation: what the elimination will need, found before any of it is done.
struct Plan {
    /// The lowest state that leads up to each one, or else itself. Below that its row of the front
    /// is free.
    last_use: Vec<u32>,
    rows: usize,
    columns: usize,
    work: u64,
}

impl Plan {
    fn of<T>(matrix: &impl Matrix<T>) -> Self {
        let size = matrix.size();
        let mut last_use: Vec<_> = (0..size as u32).collect();
        // For each state, the width of the front there if it is a tail, and the rows that it frees.
        let (mut tail_widths, mut freed) = (vec![0; size], vec![0; size]);
        let (mut width, mut columns, mut work) = (1, 1, 0);
        for state in (0..size).rev() {
            let row = matrix.row(state);
            for to in row.iter().map(|edge| edge.to as usize) {
                if to > state {
                    last_use[to] = state as u32;
                } else if to < state && tail_widths[to] == 0 {
                    width += 1;
                    tail_widths[to] = width;
                }
            }
            columns = columns.max(width);
            work += (row.len() as u64 + 2) * (width + 4);
            if tail_widths[state] > 0 {
                tail_widths[state] = width;
                width -= 1;
            }
        }
        last_use.iter().for_each(|&user| freed[user as usize] += 1);
        let (mut height, mut rows) = (0, 0);
        for state in (0..size).rev() {
            height = height + 1 - freed[state];
            rows = rows.max(height);
            work += height * tail_widths[state];
        }
        Self {
            last_use,
            rows: rows as usize,
            columns: columns as usize,
            work,
        }
    }
}

impl<T: Number, M: Matrix<T>> Solver<T, M> {
    pub fn new(matrix: M, budget: &mut Budget) -> Result<Self, Stop> {
        let (size, plan) = (matrix.size(), Plan::of(&matrix));
        let (stride, work) = (plan.columns, plan.work * T::COST);
        if work > MAX_WORK || plan.rows.saturating_mul(stride) > MAX_FRONT {
            return Err(Stop::OverLimit);
        }
        let mut front = vec![T::ZERO; plan.rows * stride];
        let mut free_rows: Vec<_> = (0..plan.rows).rev().collect();
        // The state in each row of the front, and the other way round.
        let mut row_states: Vec<Option<u32>> = vec![None; plan.rows];
        let mut row_of = vec![0; size];
        // Column 0 is the exit, and the rest are these tails. Beyond them the front is zero.
        let mut column_tails: Vec<u32> = Vec::with_capacity(stride);
        let mut column_of: Vec<Option<u32>> = vec![None; size];
        let mut sum = vec![T::ZERO; stride];
        let mut scales = vec![T::ZERO; size];
        let (mut tails, mut factors) = (Vec::new(), Vec::new());

        for state in (0..size).rev() {
            let row = matrix.row(state);
            sum[0] = matrix.exit(state);
            for edge in row {
                let to = edge.to as usize;
                if to > state {
                    let known = &front[row_of[to] * stride..][..=column_tails.len()];
                    add_scaled(&mut sum, edge.chance, known);
                } else if to < state {
                    let column = *column_of[to].get_or_insert_with(|| {
                        column_tails.push(edge.to);
                        column_tails.len() as u32
                    }) as usize;
                    sum[column] = sum[column] + edge.chance;
                }
            }
            let last = column_tails.len();
            for to in row.iter().map(|edge| edge.to as usize) {
                let is_last_use = to > state && plan.last_use[to] == state as u32;
                if is_last_use && row_states[row_of[to]].take().is_some() {
                    front[row_of[to] * stride..][..=last].fill(T::ZERO);
                    free_rows.push(row_of[to]);
                }
            }

            // A tail's own column goes, and the last column takes its place.
            let own = column_of[state].map(|column| column as usize);
            if let Some(own) = own {
                column_of[column_tails[last - 1] as usize] = column_of[state];
                column_tails.swap_remove(own - 1);
                swap_out(&mut sum, own, last);
            }
            let sum = &mut sum[..=column_tails.len()];
            let pivot = sum.iter().fold(T::ZERO, |pivot, &chance| pivot + chance);
            let scale = pivot.reciprocal();
            sum.iter_mut().for_each(|chance| *chance = *chance * scale);
            scales[state] = scale;

            if let Some(own) = own {
                let first = factors.len();
                let onward = column_tails.iter().zip(&sum[1..]);
                let onward = onward.filter(|&(_, &chance)| chance != T::ZERO);
                factors.extend(onward.map(|(&to, &chance)| Edge { to, chance }));
                let middle = factors.len();
                for (known, &to) in front.chunks_exact_mut(stride).zip(&row_states) {
                    let Some(to) = to else { continue };
                    let chance = swap_out(known, own, last);
                    if chance != T::ZERO {
                        add_scaled(known, chance, sum);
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
            if plan.last_use[state] != state as u32 {
                let free = free_rows.pop().expect("the plan counted the rows");
                front[free * stride..][..sum.len()].copy_from_slice(sum);
                (row_of[state], row_states[free]) = (free, Some(state as u32));
            }
            sum.fill(T::ZERO);
            budget.advance(
                work / size as u64,
                "solving",
                1.0 - state as f64 / size as f64,
            )?;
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
            for edge in self.upward_edges(state) {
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
            for edge in self.upward_edges(state) {
                add_scaled(&mut scratch[edge.to as usize], edge.chance, &sum);
            }
        }
    }

    /// The nearest comes last, as its value is the last to be ready.
    #[inline(always)]
    fn upward_edges(&self, state: usize) -> impl Iterator<Item = &Edge<T>> {
        let row = self.matrix.row(state).iter().rev();
        row.filter(move |edge| edge.to as usize > state)
    }
}

/// Removes `row[own]`, and moves `row[last]` into its place.
fn swap_out<T: Number>(row: &mut [T], own: usize, last: usize) -> T {
    row.swap(own, last);
    std::mem::replace(&mut row[last], T::ZERO)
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
