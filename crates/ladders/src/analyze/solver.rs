//! Solves `x = b + P x` for a chain `P` that every piece leaves in the end.
//!
//! States are eliminated from the goal downwards. Most moves lead up, to states that are already
//! known, so the only unknowns are the *tails*: the states that a snake or a bounce leads down to.
//! A dense *front* has a row for each known state that a lower one still needs, and a column for
//! each tail still to come, so the work follows the jumps that cross a square, not the board.
//!
//! A pivot is the sum of the chances of leaving a state, not one minus the chance of staying
//! (Grassmann, Taksar and Heyman). Nothing is subtracted, so every answer keeps its relative
//! precision however long the game.

use super::Missing;
use super::chain::Edge;
use super::number::{Number, add_scaled};
use super::work::{MAX_DENSE_WORK, MAX_FRONT, Meter};

/// A matrix whose rows, each with its exit, add up to 1.
pub(super) trait Rows<T> {
    fn count(&self) -> usize;
    fn row(&self, state: usize) -> &[Edge<T>];
    fn exit(&self, state: usize) -> T;
}

pub(super) struct Solver<T, R> {
    rows: R,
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
    leads_to: std::ops::Range<usize>,
    /// The higher states, still needed, that lead to this one.
    led_from: std::ops::Range<usize>,
}

const NONE: u32 = u32::MAX;

/// What the elimination will need, found before any of it is done.
struct Plan {
    /// The lowest state that leads up to each one, after which its row of the front is free.
    last_use: Vec<u32>,
    rows: usize,
    columns: usize,
    work: u64,
}

impl Plan {
    fn of<T>(matrix: &impl Rows<T>) -> Self {
        let count = matrix.count();
        let mut last_use = vec![NONE; count];
        let mut is_tail = vec![false; count];
        let mut widths = vec![0; count];
        let mut width = 1;
        for state in (0..count).rev() {
            for edge in matrix.row(state) {
                let to = edge.to as usize;
                if to > state {
                    last_use[to] = state as u32;
                } else if to < state && !is_tail[to] {
                    is_tail[to] = true;
                    width += 1;
                }
            }
            widths[state] = width;
            width -= usize::from(is_tail[state]);
        }
        let mut freed = vec![0; count];
        for &state in last_use.iter().filter(|&&state| state != NONE) {
            freed[state as usize] += 1;
        }
        let (mut height, mut rows, mut work) = (0, 0, 0);
        for state in (0..count).rev() {
            height = height + usize::from(last_use[state] != NONE) - freed[state];
            rows = rows.max(height);
            let sums = matrix.row(state).len() + 2 + if is_tail[state] { height } else { 0 };
            work += sums as u64 * (widths[state] as u64 + 4);
        }
        let columns = widths.into_iter().max().unwrap_or(1);
        Self {
            last_use,
            rows,
            columns,
            work,
        }
    }
}

impl<T: Number, R: Rows<T>> Solver<T, R> {
    pub fn new(rows: R, meter: &mut Meter) -> Result<Self, Missing> {
        let (count, plan) = (rows.count(), Plan::of(&rows));
        let stride = plan.columns;
        if plan.work * T::COST > MAX_DENSE_WORK || plan.rows.saturating_mul(stride) > MAX_FRONT {
            return Err(Missing::TooMuchWork);
        }
        let mut front = vec![T::ZERO; plan.rows * stride];
        let mut free_slots: Vec<usize> = (0..plan.rows).rev().collect();
        let mut occupants = vec![NONE; plan.rows];
        let mut slot_of = vec![NONE; count];
        // Column 0 is the exit. Whatever lies beyond the last column is zero.
        let mut columns = vec![NONE];
        let mut column_of = vec![NONE; count];
        let mut sum = vec![T::ZERO; stride];
        let mut scales = vec![T::ZERO; count];
        let (mut tails, mut factors) = (Vec::new(), Vec::new());

        for state in (0..count).rev() {
            let row = rows.row(state);
            sum[0] = rows.exit(state);
            for edge in row {
                let to = edge.to as usize;
                if to > state {
                    let known = &front[slot_of[to] as usize * stride..][..columns.len()];
                    add_scaled(&mut sum, edge.chance, known);
                } else if to < state {
                    if column_of[to] == NONE {
                        column_of[to] = columns.len() as u32;
                        columns.push(edge.to);
                    }
                    let column = column_of[to] as usize;
                    sum[column] = sum[column] + edge.chance;
                }
            }
            for to in row.iter().map(|edge| edge.to as usize) {
                if plan.last_use[to] == state as u32 && slot_of[to] != NONE {
                    let slot = std::mem::replace(&mut slot_of[to], NONE) as usize;
                    front[slot * stride..][..columns.len()].fill(T::ZERO);
                    occupants[slot] = NONE;
                    free_slots.push(slot);
                }
            }

            // A tail's own column goes, and the last column takes its place.
            let own = (column_of[state] != NONE).then_some(column_of[state] as usize);
            let last = columns.len() - 1;
            if let Some(own) = own {
                column_of[columns[last] as usize] = own as u32;
                columns.swap_remove(own);
                take(&mut sum, own, last);
            }
            let sum = &mut sum[..columns.len()];
            let pivot = sum.iter().fold(T::ZERO, |pivot, &chance| pivot + chance);
            let scale = pivot.recip();
            sum.iter_mut().for_each(|chance| *chance = *chance * scale);
            scales[state] = scale;

            let first = factors.len();
            if let Some(own) = own {
                let onward = columns.iter().zip(&*sum).skip(1);
                let onward = onward.filter(|&(_, &chance)| chance != T::ZERO);
                factors.extend(onward.map(|(&to, &chance)| Edge { to, chance }));
                let middle = factors.len();
                for (known, &to) in front.chunks_exact_mut(stride).zip(&occupants) {
                    if to == NONE {
                        continue;
                    }
                    let chance = take(known, own, last);
                    if chance != T::ZERO {
                        add_scaled(known, chance, sum);
                        factors.push(Edge { to, chance });
                    }
                }
                if factors.len() > MAX_FRONT {
                    return Err(Missing::TooMuchWork);
                }
                tails.push(Tail {
                    state,
                    leads_to: first..middle,
                    led_from: middle..factors.len(),
                });
            }
            if plan.last_use[state] != NONE {
                let slot = free_slots.pop().expect("the plan counted the rows");
                front[slot * stride..][..sum.len()].copy_from_slice(sum);
                (slot_of[state], occupants[slot]) = (slot as u32, state as u32);
            }
            sum.fill(T::ZERO);
            let work = plan.work * T::COST / count as u64;
            meter.spend(work, "solving", 1.0 - state as f64 / count as f64)?;
        }
        Ok(Self {
            rows,
            scales,
            tails,
            factors,
        })
    }

    pub fn inverse_determinant(&self, one: T) -> T {
        self.scales
            .iter()
            .fold(one, |product, &scale| product * scale)
    }

    /// The edges that a solution follows besides those of the matrix.
    pub fn fill(&self) -> usize {
        self.factors.len()
    }

    /// For each state, the mean total of `reward` over the states that a piece passes from there.
    pub fn totals(&self, reward: impl Fn(usize) -> T) -> Vec<T> {
        let mut values: Vec<_> = (0..self.scales.len()).map(|s| [reward(s)]).collect();
        self.pull(&mut values, &mut Vec::new());
        values.into_flattened()
    }

    /// [`Self::totals`] in place, for `L` rewards at once.
    pub fn pull<const L: usize>(&self, values: &mut [[T; L]], partial: &mut Vec<[T; L]>) {
        // First what is gained before the piece comes to a tail below the state in hand.
        partial.clear();
        partial.extend_from_slice(values);
        let mut tails = self.tails.iter().peekable();
        for state in (0..values.len()).rev() {
            let mut sum = partial[state];
            for edge in self
                .rows
                .row(state)
                .iter()
                .filter(|e| e.to as usize > state)
            {
                add_scaled(&mut sum, edge.chance, &partial[edge.to as usize]);
            }
            sum = sum.map(|value| value * self.scales[state]);
            partial[state] = sum;
            if let Some(tail) = tails.next_if(|tail| tail.state == state) {
                values[state] = sum;
                for edge in &self.factors[tail.led_from.clone()] {
                    add_scaled(&mut partial[edge.to as usize], edge.chance, &sum);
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
                let sum = gather(self.rows.row(state), state, values);
                values[state] = sum.map(|value| value * self.scales[state]);
            }
        }
    }

    /// Turns the pieces that enter at each state into their mean visits to each.
    ///
    /// It is the transpose of [`Self::pull`]: the same steps, backwards.
    pub fn push<const L: usize>(&self, values: &mut [[T; L]], partial: &mut Vec<[T; L]>) {
        let mut tails = self.tails.iter().rev().peekable();
        for state in 0..values.len() {
            if tails.next_if(|tail| tail.state == state).is_none() {
                values[state] = values[state].map(|value| value * self.scales[state]);
                scatter(self.rows.row(state), state, values);
            }
        }
        for tail in &self.tails {
            scatter(&self.factors[tail.leads_to.clone()], tail.state, values);
        }
        partial.clear();
        partial.resize(values.len(), [T::ZERO; L]);
        let mut tails = self.tails.iter().rev().peekable();
        for state in 0..values.len() {
            let mut sum = partial[state];
            if let Some(tail) = tails.next_if(|tail| tail.state == state) {
                let entering = std::mem::replace(&mut values[state], [T::ZERO; L]);
                sum = std::array::from_fn(|lane| sum[lane] + entering[lane]);
                for edge in &self.factors[tail.led_from.clone()] {
                    add_scaled(&mut sum, edge.chance, &partial[edge.to as usize]);
                }
            }
            sum = sum.map(|value| value * self.scales[state]);
            values[state] = std::array::from_fn(|lane| values[state][lane] + sum[lane]);
            for edge in self
                .rows
                .row(state)
                .iter()
                .filter(|e| e.to as usize > state)
            {
                add_scaled(&mut partial[edge.to as usize], edge.chance, &sum);
            }
        }
    }
}

/// Removes `row[own]`, and moves `row[last]` into its place.
fn take<T: Number>(row: &mut [T], own: usize, last: usize) -> T {
    row.swap(own, last);
    std::mem::replace(&mut row[last], T::ZERO)
}

#[inline(always)]
fn gather<T: Number, const L: usize>(edges: &[Edge<T>], state: usize, values: &[[T; L]]) -> [T; L] {
    let mut sum = values[state];
    for edge in edges.iter().filter(|edge| edge.to as usize != state) {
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
