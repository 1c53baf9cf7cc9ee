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
    rows: Vec<Row<T>>,
    /// What becomes of the turn from each state. Empty if none is ever undone.
    pub undoing: Vec<Undoing<T>>,
    /// That of the equations which gave `undoing`, or else 1.
    pub undoing_determinant: T,
    pub(super) one: T,
}

struct Row<T> {
    /// Where its edges that end the turn begin, where those that roll again do, and their end.
    bounds: [u32; 3],
    win: T,
    /// The chance that the next roll is the turn's last.
    ends_turn: T,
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
        let mut rows = Vec::with_capacity(count);
        let (mut again, mut undone_at_once) = (Vec::new(), Vec::new());
        let every_roll = chances.iter().fold(T::ZERO, |sum, &chance| sum + chance);
        for state in automaton.states() {
            let (first, mut win, mut undone) = (edges.len(), T::ZERO, T::ZERO);
            let edge = |to: State, chance| Edge {
                to: to as u32,
                chance,
            };
            if can_undo && automaton.begins_turn(state) {
                edges.push(edge(state, T::ZERO));
            }
            automaton.merged_row(state, chances, |transition, chance| match transition {
                Transition::Over(next) => edges.push(edge(next, chance)),
                Transition::Again(next) => again.push(edge(next, chance)),
                Transition::Won => win = win + chance,
                Transition::Undone => undone = undone + chance,
            });
            let (first_again, mut ends_turn) = (edges.len(), every_roll);
            if !again.is_empty() {
                ends_turn = total(&edges[first..]) + win + undone;
                edges.append(&mut again);
            }
            let bounds = [first, first_again, edges.len()].map(|bound| bound as u32);
            rows.push(Row {
                bounds,
                win,
                ends_turn,
            });
            if can_undo {
                undone_at_once.push(undone);
            }
        }
        let work = 3 * EDGE_WORK * automaton.size() as u64;
        budget.advance(work, "listing the moves", 0.0)?;
        let mut chain = Self {
            automaton,
            edges,
            rows,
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
        let kept = turn.totals(|state| self.win(state) + total(self.over(state)));
        let undone = turn.totals(|state| undone[state]);
        let undone_rolls = turn.totals(|state| undone[state]);
        self.undoing_determinant = turn.determinant(self.one);
        for state in self.automaton.states() {
            let [first, again, end] = self.rows[state].bounds.map(|bound| bound as usize);
            for edge in &mut self.edges[again..end] {
                edge.chance = edge.chance * kept[edge.to as usize];
            }
            if self.automaton.begins_turn(state) {
                self.edges[first].chance = self.edges[first].chance + undone[state];
            } else {
                let scale = kept[state].reciprocal_or_zero();
                self.rows[state].win = self.win(state) * scale;
                for edge in &mut self.edges[first..end] {
                    edge.chance = edge.chance * scale;
                }
            }
            // A state whose turn is never kept is never entered, and only needs a way out.
            self.rows[state].ends_turn = if kept[state] == T::ZERO {
                self.one
            } else {
                self.win(state) + total(self.over(state))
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

    /// The chance that the next roll wins.
    #[inline(always)]
    pub fn win(&self, state: State) -> T {
        // As a slice, since a build for size makes a call to index a `Vec`. So too in `over`.
        (*self.rows)[state].win
    }

    /// The rolls that end the turn without winning.
    #[inline(always)]
    pub fn over(&self, state: State) -> &[Edge<T>] {
        let [first, again, _] = (*self.rows)[state].bounds;
        &(*self.edges)[first as usize..again as usize]
    }

    /// The rolls that earn another.
    #[inline]
    pub fn again(&self, state: State) -> &[Edge<T>] {
        let [_, again, end] = self.rows[state].bounds;
        &self.edges[again as usize..end as usize]
    }

    /// The mean turns or rolls that one step from `state` stands for.
    #[inline]
    pub fn cost(&self, state: State, unit: Unit) -> T {
        match (unit, self.undoing.get(state)) {
            (Unit::Turns, _) => self.rows[state].ends_turn,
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
        self.0.rows.len()
    }

    #[inline]
    fn row(&self, state: State) -> &[Edge<T>] {
        self.0.again(state)
    }

    fn exit(&self, state: State) -> T {
        self.0.rows[state].ends_turn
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
            let [first, _, end] = self.0.rows[state].bounds;
            &self.0.edges[first as usize..end as usize]
        } else {
            &[]
        }
    }

    fn exit(&self, state: State) -> T {
        if self.1[state].is_transient() {
            self.0.win(state)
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
        let mut count = states.len();
        states
            .for_each(|state| automaton.merged_row(state, automaton.chances(), |_, _| count += 1));
        most = count;
    }
    (most <= limit).then_some(most).ok_or(Stop::OverLimit)
}

fn total<T: Number>(edges: &[Edge<T>]) -> T {
    edges.iter().fold(T::ZERO, |sum, edge| sum + edge.chance)
}
