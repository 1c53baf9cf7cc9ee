//! Every pair of a mover's state and a waiting piece's square.

use crate::analyze::chain::Chain;
use crate::analyze::states::States;
use crate::analyze::work::{MAX_SPARSE_WORK, MAX_TURNS};
use crate::analyze::{Finishes, Missing};
use crate::turn;

/// The waiting piece plays no part until the turn ends, so this many of its squares share a step.
pub const LANES: usize = 8;
/// A race that the limit of work allows fewer turns than this is refused before it is begun.
const FEWEST_TURNS: u64 = 100;

/// A number for each pair. Each run of `states.count()` rows is one call of a `Stepper`.
pub type Grid = Vec<[f64; LANES]>;

/// The place of a pair in a flattened [`Grid`].
pub fn index(states: States, mover: usize, waiting: usize) -> usize {
    (waiting / LANES * states.count() + mover) * LANES + waiting % LANES
}

/// The pair that begins the next turn, once the mover's has ended on `square`.
pub fn handed_over(states: States, square: u32, waiting: u32) -> usize {
    let mut pieces = [square, waiting];
    turn::end_turn(states.game, &mut pieces, 0);
    index(states, states.at(pieces[1]), pieces[0] as usize)
}

pub struct Pairs<'a> {
    pub states: States<'a>,
    chain: &'a Chain<f64>,
    /// Each pair in which a turn can end, and the pair that begins the next turn.
    pub handovers: Vec<(u32, u32)>,
    /// Whether anyone can still win from each pair.
    pub alive: Vec<bool>,
    /// The cost of one turn from every pair, and how many turns the limit of work allows.
    pub work: u64,
    pub turns: usize,
}

impl<'a> Pairs<'a> {
    /// `step_work` is the cost of one step of the chain.
    pub fn new(states: States<'a>, chain: &'a Chain<f64>, step_work: u64) -> Result<Self, Missing> {
        let squares = states.game.board().squares();
        let work = u64::from(squares) * (step_work / 3 + 2 * u64::from(squares));
        let turns = (3 * MAX_SPARSE_WORK / work).min(MAX_TURNS as u64);
        if turns < FEWEST_TURNS {
            return Err(Missing::TooMuchWork);
        }
        let all = (0..squares).flat_map(|a| (0..squares).map(move |b| (a, b)));
        let handover = |(square, waiting): (u32, u32)| {
            let ended = index(states, states.at(square), waiting as usize);
            (ended as u32, handed_over(states, square, waiting) as u32)
        };
        let mut handovers: Vec<_> = all.map(handover).collect();
        handovers.sort_unstable();
        let mut pairs = Self {
            states,
            chain,
            handovers,
            alive: Vec::new(),
            work,
            turns: turns as usize,
        };
        pairs.alive = pairs.search_back_from_the_goal();
        Ok(pairs)
    }

    pub fn grid(&self) -> Grid {
        let squares = self.states.game.board().squares() as usize;
        vec![[0.0; LANES]; squares.div_ceil(LANES) * self.states.count()]
    }

    /// The mover's state and the waiting square of a pair.
    fn split(&self, pair: usize) -> (usize, usize) {
        let (row, count) = (pair / LANES, self.states.count());
        (row % count, row / count * LANES + pair % LANES)
    }

    fn search_back_from_the_goal(&self) -> Vec<bool> {
        let (states, chain) = (self.states, self.chain);
        let mut sources = vec![[Vec::new(), Vec::new()]; states.count()];
        for state in 0..states.count() {
            for (kind, edges) in [chain.again(state), chain.over(state)].iter().enumerate() {
                for edge in edges.iter().filter(|edge| edge.chance > 0.0) {
                    sources[edge.to as usize][kind].push(state);
                }
            }
        }
        let mut by_next = self.handovers.clone();
        by_next.sort_unstable_by_key(|&(_, next)| next);

        let mut search = Search::new(self.grid().len() * LANES);
        for state in (0..states.count()).filter(|&state| chain.win[state] > 0.0) {
            for waiting in 0..states.game.board().squares() as usize {
                search.add(index(states, state, waiting));
            }
        }
        while let Some(pair) = search.pending.pop() {
            let first = by_next.partition_point(|&(_, next)| (next as usize) < pair);
            let handovers = by_next[first..].iter().take_while(|h| h.1 as usize == pair);
            let ended = handovers.map(|&(ended, _)| (ended as usize, 1));
            for (pair, kind) in ended.chain([(pair, 0)]) {
                let (state, waiting) = self.split(pair);
                for &source in &sources[state][kind] {
                    search.add(index(states, source, waiting));
                }
            }
        }
        search.found
    }

    /// Whether anyone wins from `first`, and which pairs can follow it. Bumping can free a trapped
    /// piece, and block a free one.
    pub fn search_from(&self, first: usize) -> (Finishes, Vec<bool>) {
        let mut can_fail = false;
        let mut search = Search::new(self.alive.len());
        search.add(first);
        while let Some(pair) = search.pending.pop() {
            if !self.alive[pair] {
                can_fail = true;
                continue;
            }
            let (state, waiting) = self.split(pair);
            for edge in self.chain.again(state) {
                search.add(index(self.states, edge.to as usize, waiting));
            }
            for edge in self.chain.over(state).iter().filter(|e| e.chance > 0.0) {
                let square = self.states.turn(edge.to as usize).square;
                search.add(handed_over(self.states, square, waiting as u32));
            }
        }
        let finishes = match (self.alive[first], can_fail) {
            (false, _) => Finishes::Never,
            (true, true) => Finishes::Sometimes,
            (true, false) => Finishes::Always,
        };
        (finishes, search.found)
    }
}

struct Search {
    found: Vec<bool>,
    pending: Vec<usize>,
}

impl Search {
    fn new(pairs: usize) -> Self {
        Self {
            found: vec![false; pairs],
            pending: Vec::new(),
        }
    }

    fn add(&mut self, pair: usize) {
        if !std::mem::replace(&mut self.found[pair], true) {
            self.pending.push(pair);
        }
    }
}
