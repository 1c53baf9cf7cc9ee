//! The absorbing Markov chain of one piece, made from a game's automaton, and what follows from it.
//! Nothing here knows a rule.

mod chain;
mod fraction;
mod hitting_time;
mod moments;
mod narrow;
mod number;
mod residue;
mod solver;
mod stepper;
mod turn_matrix;
mod update;

pub(crate) use chain::{Chain, Undoing, Unit};
pub(crate) use fraction::{entry_fractions, mean_fraction};
pub(crate) use hitting_time::{
    Cutoffs, GeometricTail, HittingTime, decay, hitting_times, share_ending,
};
pub(crate) use moments::{Moments, mean};
pub(crate) use number::{ExtendedFloat, Number, Real};
pub(crate) use solver::{Edge, Matrix, Solver};
pub(crate) use stepper::Stepper;
pub(crate) use turn_matrix::{after_turns, reach, turn_matrix};
pub(crate) use update::{MAX_CONDITION, Redirection};

/// Bytes for the edges of a chain: enough for any dice on 10,000 squares, unless they bounce.
const MAX_CHAIN_BYTES: usize = 610_000_000;
/// Numbers in the solver's dense front, and likewise in its factors.
const MAX_FRONT: usize = 12_000_000;
/// The work of one stage, in the unit of a [`Budget`](crate::budget::Budget).
pub(crate) const MAX_WORK: u64 = 16_000_000_000;
/// The work of following one edge of a sparse matrix.
pub(crate) const EDGE_WORK: u64 = 4;
/// Turns that are followed one by one.
pub(crate) const MAX_TURNS: usize = 100_000;
