//! The Markov chain of one piece, roll by roll.

use super::Missing;
use super::number::Number;
use super::states::{Lead, States};
use super::work::{MAX_CHAIN_BYTES, Meter};
use crate::Overshoot;
use crate::dice::Outcome;

/// Packed, because padding would be a quarter of the memory that large dice take.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Edge<T> {
    pub to: u32,
    pub chance: T,
}

/// Each state's rolls, as chances of winning, of ending the turn and of rolling again.
///
/// Under `third = undo`, a turn that will be undone is one edge from its first state to itself,
/// and the states within a turn are conditioned on its being kept. The chain is then an ordinary
/// one, though no state remembers where its turn began.
pub(super) struct Chain<T> {
    edges: Vec<Edge<T>>,
    /// For each state, where its edges that end the turn begin, and then those that roll again.
    bounds: Vec<u32>,
    pub win: Vec<T>,
    /// As in [`States`].
    pub per_square: usize,
    /// Under `undo`, each state's chances that the turn is kept, and undone. Otherwise empty.
    pub kept_or_undone: Vec<[T; 2]>,
}

impl<T: Number> Chain<T> {
    pub fn new(states: States, rolls: &[Outcome<T>], meter: &mut Meter) -> Result<Self, Missing> {
        let count = states.count();
        let most_edges = most_edges(states, rolls);
        if most_edges.saturating_mul(size_of::<Edge<T>>()) > MAX_CHAIN_BYTES {
            return Err(Missing::TooMuchWork);
        }
        let mut chain = Self {
            edges: Vec::with_capacity(most_edges),
            bounds: Vec::with_capacity(2 * count + 1),
            win: Vec::with_capacity(count),
            per_square: states.per_square,
            kept_or_undone: Vec::new(),
        };
        let mut again = Vec::new();
        chain.bounds.push(0);
        for state in 0..count {
            let (turn, first) = (states.turn(state), chain.edges.len());
            let (mut win, mut undone) = (T::ZERO, T::ZERO);
            if states.can_undo() && turn.rolls == 0 {
                push(&mut chain.edges, first, state, T::ZERO);
            }
            for outcome in rolls {
                match states.lead(turn, outcome.roll) {
                    Lead::Over(next) => push(&mut chain.edges, first, next, outcome.weight),
                    Lead::Again(next) => push(&mut again, 0, next, outcome.weight),
                    Lead::Won => win = win + outcome.weight,
                    Lead::Undone => undone = undone + outcome.weight,
                }
            }
            chain.bounds.push(chain.edges.len() as u32);
            chain.edges.append(&mut again);
            chain.bounds.push(chain.edges.len() as u32);
            chain.win.push(win);
            if states.can_undo() {
                chain.kept_or_undone.push([T::ZERO, undone]);
            }

            let done = state as f64 / count as f64;
            meter.spend(12 * rolls.len() as u64, "listing the moves", done)?;
        }
        if states.can_undo() {
            chain.condition_on_keeping();
        }
        Ok(chain)
    }

    fn condition_on_keeping(&mut self) {
        let per_square = self.per_square;
        for rolls in (0..per_square).rev() {
            for state in (rolls..self.states()).step_by(per_square) {
                let [first, again, end] = [0, 1, 2].map(|i| self.bounds[2 * state + i] as usize);
                let [_, mut undone] = self.kept_or_undone[state];
                for edge in &mut self.edges[again..end] {
                    let [then_kept, then_undone] = self.kept_or_undone[edge.to as usize];
                    undone = undone + edge.chance * then_undone;
                    edge.chance = edge.chance * then_kept;
                }
                let kept = self.win[state] + total(self.row(state));
                self.kept_or_undone[state] = [kept, undone];
                if rolls == 0 {
                    self.edges[first].chance = self.edges[first].chance + undone;
                } else {
                    let scale = kept.recip();
                    self.win[state] = self.win[state] * scale;
                    for edge in &mut self.edges[first..end] {
                        edge.chance = edge.chance * scale;
                    }
                }
            }
        }
    }

    pub fn states(&self) -> usize {
        self.win.len()
    }

    pub fn edges(&self) -> usize {
        self.edges.len()
    }

    #[inline]
    fn between(&self, first: usize, last: usize) -> &[Edge<T>] {
        &self.edges[self.bounds[first] as usize..self.bounds[last] as usize]
    }

    /// Every roll from `state` that does not win.
    #[inline]
    pub fn row(&self, state: usize) -> &[Edge<T>] {
        self.between(2 * state, 2 * state + 2)
    }

    /// The rolls that end the turn.
    #[inline]
    pub fn over(&self, state: usize) -> &[Edge<T>] {
        self.between(2 * state, 2 * state + 1)
    }

    /// The rolls that earn another.
    #[inline]
    pub fn again(&self, state: usize) -> &[Edge<T>] {
        self.between(2 * state + 1, 2 * state + 2)
    }

    /// The chance that the next roll is the turn's last.
    pub fn ends_turn(&self, state: usize) -> T {
        self.win[state] + total(self.over(state))
    }
}

/// About how many edges the chain will have, and no fewer. Rolls past the goal share theirs, unless
/// they bounce.
fn most_edges<T>(states: States, rolls: &[Outcome<T>]) -> usize {
    let bounces = states.game.rules().overshoot == Overshoot::Bounce;
    let within = |room: u32| rolls.partition_point(|outcome| bounces || outcome.roll.sum < room);
    let rooms = 1..=states.game.board().squares();
    rooms.map(|room| within(room) + 3).sum::<usize>() * states.per_square
}

/// Adds an edge to the row that begins at `first`.
#[inline(always)]
fn push<T: Number>(edges: &mut Vec<Edge<T>>, first: usize, to: usize, chance: T) {
    let to = to as u32;
    match edges[first..].last_mut() {
        Some(last) if last.to == to => last.chance = last.chance + chance,
        _ => edges.push(Edge { to, chance }),
    }
}

pub(super) fn total<T: Number>(edges: &[Edge<T>]) -> T {
    edges.iter().fold(T::ZERO, |sum, edge| sum + edge.chance)
}

/// The sum of each edge's chance times the value where it leads.
pub(super) fn expect<T: Number>(edges: &[Edge<T>], values: &[T]) -> T {
    let term = |edge: &Edge<T>| edge.chance * values[edge.to as usize];
    edges.iter().fold(T::ZERO, |sum, edge| sum + term(edge))
}
