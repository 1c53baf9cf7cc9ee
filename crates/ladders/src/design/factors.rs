//! The model's equations for one layout, factorised so that each further question is cheap.
//!
//! Squares are eliminated from the goal downwards. A square then depends only on the tails of the
//! snakes that pass over it, so the factors stay sparse. A pivot is the sum of the ways out of a
//! square, never a difference, which keeps every digit however long the game is.

use super::layout::Layout;
use super::model::{Model, Move, Rows};

/// A chance of finishing from anywhere, too small to show in a real mean. It gives a board with a
/// trap a huge mean in place of none, so that the search can tell how to leave it.
const LEAK: f64 = 1e-30;
/// A mean this long comes of a trap.
pub(super) const TRAPPED: f64 = 1e15;

#[derive(Debug)]
pub(super) struct Factors {
    /// Where a piece that lands on each square comes to rest.
    pub rests_on: Vec<u32>,
    /// The chance that a roll from each square ends the turn.
    pub turns_per_roll: Vec<f64>,
    /// The multiples of higher squares' equations that went into each square's, goal first.
    above: Rows<(u32, f64)>,
    /// The chance of each lower square being the first that a piece falls to, goal first.
    below: Rows<(u32, f64)>,
    inverse_pivots: Vec<f64>,
    /// The chance of finishing before coming back to or below each square.
    exits: Vec<f64>,
    row: Vec<f64>,
}

impl Factors {
    pub fn new(model: &Model) -> Self {
        let zeros = vec![0.0; model.goal as usize + 1];
        Self {
            rests_on: Vec::new(),
            turns_per_roll: zeros.clone(),
            above: Rows::new(),
            below: Rows::new(),
            inverse_pivots: zeros.clone(),
            exits: zeros.clone(),
            row: zeros,
        }
    }

    /// Factorises for `layout`, and returns the steps that it took. After each turn the game goes
    /// on with chance `goes_on`, which is 1 but for a [`forecast`](super::forecast).
    pub fn factorise(&mut self, model: &Model, layout: &Layout, goes_on: f64) -> u64 {
        self.follow_jumps(model, layout);
        self.above.clear();
        self.below.clear();
        let goal = model.goal as usize;
        let mut scratch = std::mem::take(&mut self.row);
        let (row, mut lower, mut steps) = (&mut scratch[..], Vec::new(), 0);
        for square in (0..goal).rev() {
            let mut add = |row: &mut [f64], to: usize, chance: f64| {
                if to < square && row[to] == 0.0 {
                    lower.push(to);
                }
                row[to] += chance;
            };
            let (mut exit, mut turns, mut highest) = (LEAK, 0.0, square);
            for step in model.moves.row(square) {
                let to = self.rest_after(step);
                if step.ends_turn || to == goal {
                    turns += step.chance;
                }
                if to == goal {
                    exit += step.chance;
                } else {
                    let kept = if step.ends_turn { goes_on } else { 1.0 };
                    highest = highest.max(to);
                    exit += step.chance * (1.0 - kept);
                    add(row, to, step.chance * kept);
                }
            }
            for higher in (square + 1..=highest).rev() {
                if row[higher] != 0.0 {
                    let multiple = std::mem::take(&mut row[higher]) * self.inverse_pivots[higher];
                    self.above.push((higher as u32, multiple));
                    exit += multiple * self.exits[higher];
                    let falls = self.below.row(goal - 1 - higher);
                    steps += falls.len() as u64;
                    for &(to, chance) in falls {
                        add(row, to as usize, multiple * chance);
                    }
                }
            }
            row[square] = 0.0;
            let mut pivot = exit;
            for to in lower.drain(..) {
                let chance = std::mem::take(&mut row[to]);
                pivot += chance;
                self.below.push((to as u32, chance));
            }
            self.above.end_row();
            self.below.end_row();
            self.exits[square] = exit;
            self.inverse_pivots[square] = 1.0 / pivot;
            self.turns_per_roll[square] = turns;
            steps += (highest - square) as u64 / 3;
        }
        self.row = scratch;
        3 * steps / 2 + 4 * model.moves.item_count() as u64 + self.steps_to_solve()
    }

    /// Where `step` leaves a piece.
    #[inline]
    pub fn rest_after(&self, step: &Move) -> usize {
        match step.lands {
            true => self.rests_on[step.square as usize] as usize,
            false => step.square as usize,
        }
    }

    fn follow_jumps(&mut self, model: &Model, layout: &Layout) {
        self.rests_on.clear();
        self.rests_on.extend(0..=model.goal);
        for jump in layout.jumps() {
            let chain_end = model.chain.then(|| layout.chain_from(jump.to).last());
            self.rests_on[jump.from as usize] = chain_end.flatten().unwrap_or(jump.to);
        }
    }

    pub fn steps_to_solve(&self) -> u64 {
        (self.above.item_count() + self.below.item_count() + 6 * self.row.len()) as u64
    }

    /// Turns what a roll from each square earns into the mean total earned from there on.
    pub fn total_from(&self, values: &mut [f64]) {
        let goal = self.row.len() - 1;
        let sum = |terms: &[(u32, f64)], values: &[f64]| -> f64 {
            let products = terms.iter().map(|&(at, by)| by * values[at as usize]);
            products.sum()
        };
        for square in (0..goal).rev() {
            values[square] += sum(self.above.row(goal - 1 - square), values);
        }
        for square in 0..goal {
            let fallen = sum(self.below.row(goal - 1 - square), values);
            values[square] = (values[square] + fallen) * self.inverse_pivots[square];
        }
        values[goal] = 0.0;
    }

    /// Turns the pieces put on each square into the mean number of rolls made from each.
    pub fn rolls_from(&self, pieces: &mut [f64]) {
        let goal = self.row.len() - 1;
        let spread = |terms: &[(u32, f64)], pieces: &mut [f64], square: usize| {
            let here = pieces[square];
            for &(at, by) in terms {
                pieces[at as usize] += by * here;
            }
        };
        for square in (0..goal).rev() {
            pieces[square] *= self.inverse_pivots[square];
            spread(self.below.row(goal - 1 - square), pieces, square);
        }
        for square in 0..goal {
            spread(self.above.row(goal - 1 - square), pieces, square);
        }
    }
}
