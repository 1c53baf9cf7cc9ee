//! The chain's transition matrix, roll by roll.

use super::number::{Number, Real};
use super::solver::{Edge, Matrix, Solver};
use super::{EDGE_WORK, MAX_CHAIN_BYTES};
use crate::budget::{Budget, Stop};
use crate::game::automaton::{Automaton, State, Transition};
use crate::game::classes::StateClass;

/// What a mean counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    Turns,
    Rolls,
}

/// Each state's chances of winning, of ending the turn in a state and of rolling again from one.
///
/// A turn that will be undone is one edge from its first state to itself, and the states within a
/// turn are conditioned on its being kept (Doob's h-transform). The chain is then an ordinary one,
/// though no state remembers where its turn began.
pub(crate) struct Chain<'a, T> {
    pub automaton: Automaton<'a>,
    edges: Vec<Edge<T>>,
    /// For each state, where its edges that end the turn begin, and then those that roll again.
    bounds: Vec<u32>,
    pub win: Vec<T>,
    /// The chance that the next roll is the turn's last.
    ends_turn: Vec<T>,
    /// What becomes of the turn from each state. Empty if none is ever undone.
    pub undoing: Vec<Undoing<T>>,
    /// That of the equations which gave `undoing`, or else 1.
    pub undoing_determinant: T,
    one: T,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Undoing<T> {
    pub kept: T,
    pub undone: T,
    /// The chance of each way to be undone, times the rolls that it has left.
    undone_rolls: T,
}

impl<'a, T: Real> Chain<'a, T> {
    pub fn new(automaton: Automaton<'a>, budget: &mut Budget) -> Result<Self, Stop> {
        let chances: Vec<_> = automaton.chances().iter().copied().map(T::of).collect();
        Self::with_chances(automaton, &chances, T::of(1.0), budget)
    }

    /// The chance that a turn which has come to `state` is kept, if the chain is conditioned on it.
    pub fn conditioned_on(&self, state: State) -> T {
        match self.undoing.get(state) {
            Some(undoing) if !self.automaton.begins_turn(state) => undoing.kept,
            _ => self.one,
        }
    }
}

impl<'a, T: Number> Chain<'a, T> {
    pub(super) fn with_chances(
        automaton: Automaton<'a>,
        chances: &[T],
        one: T,
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        let count = automaton.states().len();
        let can_undo = automaton.longest_undone_turn().is_some();
        let mut edges = Vec::with_capacity(most_edges::<T>(automaton)?);
        let mut bounds = Vec::with_capacity(2 * count + 1);
        let (mut win, mut ends_turn) = (vec![T::ZERO; count], vec![one; count]);
        let (mut again, mut undone_at_once) = (Vec::new(), Vec::new());
        bounds.push(0);
        for state in automaton.states() {
            let (first, mut undone) = (edges.len(), T::ZERO);
            if can_undo && automaton.begins_turn(state) {
                add_edge(&mut edges, first, state, T::ZERO);
            }
            for (transition, &chance) in automaton.row(state).zip(chances) {
                match transition {
                    Transition::Over(next) => add_edge(&mut edges, first, next, chance),
                    Transition::Again(next) => add_edge(&mut again, 0, next, chance),
                    Transition::Won => win[state] = win[state] + chance,
                    Transition::Undone => undone = undone + chance,
                }
            }
            bounds.push(edges.len() as u32);
            ends_turn[state] = win[state] + total(&edges[first..]) + undone;
            if !again.is_empty() {
                edges.append(&mut again);
            }
            bounds.push(edges.len() as u32);
            if can_undo {
                undone_at_once.push(undone);
            }
        }
        let work = 3 * EDGE_WORK * automaton.size() as u64;
        budget.advance(work, "listing the moves", 1.0)?;
        let mut chain = Self {
            automaton,
            edges,
            bounds,
            win,
            ends_turn,
            undoing: Vec::new(),
            undoing_determinant: one,
            one,
        };
        if can_undo {
            chain.condition_on_keeping(&undone_at_once, budget)?;
        }
        Ok(chain)
    }

    fn condition_on_keeping(&mut self, undone: &[T], budget: &mut Budget) -> Result<(), Stop> {
        let turn = Solver::new(OneTurn(self), budget)?;
        let kept = turn.totals(|state| self.win[state] + total(self.over(state)));
        let undone = turn.totals(|state| undone[state]);
        let undone_rolls = turn.totals(|state| undone[state]);
        self.undoing_determinant = turn.determinant(self.one);
        for state in self.automaton.states() {
            let [first, again, end] = [0, 1, 2].map(|i| self.bounds[2 * state + i] as usize);
            for edge in &mut self.edges[again..end] {
                edge.chance = edge.chance * kept[edge.to as usize];
            }
            if self.automaton.begins_turn(state) {
                self.edges[first].chance = self.edges[first].chance + undone[state];
            } else {
                let scale = kept[state].reciprocal_or_zero();
                self.win[state] = self.win[state] * scale;
                for edge in &mut self.edges[first..end] {
                    edge.chance = edge.chance * scale;
                }
            }
            // A state whose turn is never kept is never entered, and only needs a way out.
            self.ends_turn[state] = if kept[state] == T::ZERO {
                self.one
            } else {
                self.win[state] + total(self.over(state))
            };
            self.undoing.push(Undoing {
                kept: kept[state],
                undone: undone[state],
                undone_rolls: undone_rolls[state],
            });
        }
        Ok(())
    }

    pub fn edges(&self) -> usize {
        self.edges.len()
    }

    #[inline]
    fn between(&self, first: usize, last: usize) -> &[Edge<T>] {
        &self.edges[self.bounds[first] as usize..self.bounds[last] as usize]
    }

    /// The rolls that end the turn without winning.
    #[inline]
    pub fn over(&self, state: State) -> &[Edge<T>] {
        self.between(2 * state, 2 * state + 1)
    }

    /// The rolls that earn another.
    #[inline]
    pub fn again(&self, state: State) -> &[Edge<T>] {
        self.between(2 * state + 1, 2 * state + 2)
    }

    /// The mean turns or rolls that one step from `state` stands for.
    #[inline]
    pub fn cost(&self, state: State, unit: Unit) -> T {
        match (unit, self.undoing.get(state)) {
            (Unit::Turns, _) => self.ends_turn[state],
            _ if self.automaton.wait(state) > 0 => T::ZERO,
            (_, Some(turn)) if self.automaton.begins_turn(state) => turn.kept + turn.undone_rolls,
            _ => self.one,
        }
    }
}

/// One turn: the piece leaves this matrix with the roll that earns no other.
pub(super) struct OneTurn<'a, T>(pub &'a Chain<'a, T>);

impl<T: Number> Matrix<T> for OneTurn<'_, T> {
    fn size(&self) -> usize {
        self.0.win.len()
    }

    #[inline]
    fn row(&self, state: State) -> &[Edge<T>] {
        self.0.again(state)
    }

    fn exit(&self, state: State) -> T {
        self.0.ends_turn[state]
    }
}

/// A whole game: the piece leaves this matrix when it wins, or enters a recurrent state.
pub(super) struct WholeGame<'a, T>(pub &'a Chain<'a, T>, pub &'a [StateClass]);

impl<T: Number> Matrix<T> for WholeGame<'_, T> {
    fn size(&self) -> usize {
        self.1.len()
    }

    #[inline]
    fn row(&self, state: State) -> &[Edge<T>] {
        if self.1[state].is_transient() {
            self.0.between(2 * state, 2 * state + 2)
        } else {
            &[]
        }
    }

    fn exit(&self, state: State) -> T {
        if self.1[state].is_transient() {
            self.0.win[state]
        } else {
            self.0.one
        }
    }
}

/// Room enough for the chain's edges, if they are within the limit.
fn most_edges<T>(automaton: Automaton) -> Result<usize, Stop> {
    let (states, limit) = (automaton.states(), MAX_CHAIN_BYTES / size_of::<Edge<T>>());
    let mut most = automaton.size() + states.len();
    if most > limit {
        // Neighbouring outcomes that lead to one state share an edge.
        let runs = |state| {
            let mut last = None;
            let row = automaton.row(state);
            row.filter(|&next| last.replace(next) != Some(next)).count()
        };
        most = states.map(|state| runs(state) + 1).sum();
    }
    (most <= limit).then_some(most).ok_or(Stop::OverLimit)
}

/// Adds an edge to the row that begins at `first`.
#[inline(always)]
fn add_edge<T: Number>(edges: &mut Vec<Edge<T>>, first: usize, to: State, chance: T) {
    let to = to as u32;
    match edges[first..].last_mut() {
        Some(last) if last.to == to => last.chance = last.chance + chance,
        _ => edges.push(Edge { to, chance }),
    }
}

fn total<T: Number>(edges: &[Edge<T>]) -> T {
    edges.iter().fold(T::ZERO, |sum, edge| sum + edge.chance)
}
