//! Every pair of a mover's state and a rival's.

use crate::analyze::outlook::Finishes;
use crate::budget::Stop;
use crate::game::automaton::{Automaton, State};
use crate::markov::{Chain, EDGE_WORK, MAX_TURNS, MAX_WORK};

/// The rival plays no part until the turn ends, so this many of its states share a step.
pub const LANES: usize = 8;
/// A race that the limit of work allows fewer turns than this is refused before it is begun.
const FEWEST_TURNS: u64 = 100;
/// Lanes share their edges, which makes each about this many times cheaper.
const LANE_SPEEDUP: u64 = 3;
/// A race may take this many times the work of one piece's stage.
const STAGES: u64 = 3;

/// A number for each pair. Each run of as many rows as there are states is one call of a `Stepper`.
pub type Grid = Vec<[f64; LANES]>;

/// Numbers the pairs by their places in a flattened [`Grid`].
#[derive(Clone, Debug)]
pub struct PairIndex {
    /// The states in which a turn can begin, which are those that a rival can be in.
    rivals: Vec<State>,
    states: usize,
}

impl PairIndex {
    fn new(automaton: Automaton) -> Self {
        let states = automaton.states();
        Self {
            states: states.len(),
            rivals: states.filter(|&s| automaton.begins_turn(s)).collect(),
        }
    }

    pub fn of(&self, mover: State, rival: State) -> usize {
        let rank = self.rivals.partition_point(|&state| state < rival);
        (rank / LANES * self.states + mover) * LANES + rank % LANES
    }

    /// The pair that begins the next turn, once the mover's has ended in `mover`.
    pub fn after_turn(&self, automaton: Automaton, mover: State, rival: State) -> usize {
        self.of(automaton.after_rival(rival, mover), mover)
    }

    /// The inverse of [`Self::of`].
    fn states(&self, pair: usize) -> (State, State) {
        let row = pair / LANES;
        let rank = row / self.states * LANES + pair % LANES;
        (row % self.states, self.rivals[rank])
    }

    fn rows(&self) -> usize {
        self.rivals.len().div_ceil(LANES) * self.states
    }
}

pub struct Pairs<'a> {
    pub chain: &'a Chain<'a, f64>,
    pub index: PairIndex,
    /// Each pair in which a turn can end, and the pair that begins the next turn.
    pub handovers: Vec<(u32, u32)>,
    /// Whether anyone can still win from each pair.
    pub can_win: Vec<bool>,
    /// The work of one turn from every pair, and how many turns the limit allows.
    pub work: u64,
    pub turns: usize,
}

impl<'a> Pairs<'a> {
    /// `step_work` is the work of one step of the chain.
    pub fn new(chain: &'a Chain<f64>, step_work: u64) -> Result<Self, Stop> {
        let index = PairIndex::new(chain.automaton);
        let rivals = index.rivals.len() as u64;
        let work = rivals * (step_work / LANE_SPEEDUP + 2 * EDGE_WORK * rivals);
        let turns = (STAGES * MAX_WORK / work).min(MAX_TURNS as u64);
        if turns < FEWEST_TURNS {
            return Err(Stop::OverLimit);
        }
        let mut handovers = Vec::new();
        for &mover in &index.rivals {
            handovers.extend(index.rivals.iter().map(|&rival| {
                let next = index.after_turn(chain.automaton, mover, rival);
                (index.of(mover, rival) as u32, next as u32)
            }));
        }
        handovers.sort_unstable();
        Ok(Self {
            can_win: search_back_from_the_goal(chain, &index, &handovers),
            chain,
            index,
            handovers,
            work,
            turns: turns as usize,
        })
    }

    pub fn grid(&self) -> Grid {
        vec![[0.0; LANES]; self.index.rows()]
    }

    /// Whether anyone wins from `first`, and which pairs can follow it. Bumping can free a trapped
    /// piece, and block a free one.
    pub fn search_from(&self, first: usize) -> (Finishes, Vec<bool>) {
        let (chain, index) = (self.chain, &self.index);
        let mut can_fail = false;
        let mut search = GraphSearch::new(index);
        search.add(first);
        while let Some(pair) = search.pending.pop() {
            if !self.can_win[pair] {
                can_fail = true;
                continue;
            }
            let (mover, rival) = index.states(pair);
            for edge in chain.again(mover).iter().filter(|e| e.chance > 0.0) {
                search.add(index.of(edge.to as usize, rival));
            }
            for edge in chain.over(mover).iter().filter(|e| e.chance > 0.0) {
                search.add(index.after_turn(chain.automaton, edge.to as usize, rival));
            }
        }
        (Finishes::new(self.can_win[first], can_fail), search.found)
    }
}

fn search_back_from_the_goal(
    chain: &Chain<f64>,
    index: &PairIndex,
    handovers: &[(u32, u32)],
) -> Vec<bool> {
    let states = chain.automaton.states();
    let [mut again_from, mut over_from] = [(); 2].map(|()| vec![Vec::new(); states.len()]);
    let mut search = GraphSearch::new(index);
    for state in states {
        let both = [
            (chain.again(state), &mut again_from),
            (chain.over(state), &mut over_from),
        ];
        for (edges, sources) in both {
            for edge in edges.iter().filter(|edge| edge.chance > 0.0) {
                sources[edge.to as usize].push(state);
            }
        }
        if chain.win(state) > 0.0 {
            (index.rivals.iter()).for_each(|&rival| search.add(index.of(state, rival)));
        }
    }
    let mut by_next = handovers.to_vec();
    by_next.sort_unstable_by_key(|&(_, next)| next);
    while let Some(pair) = search.pending.pop() {
        let first = by_next.partition_point(|&(_, next)| (next as usize) < pair);
        let handovers = by_next[first..].iter().take_while(|h| h.1 as usize == pair);
        let ended = handovers.map(|&(ended, _)| (ended as usize, &over_from));
        for (pair, sources) in ended.chain([(pair, &again_from)]) {
            let (mover, rival) = index.states(pair);
            (sources[mover].iter()).for_each(|&source| search.add(index.of(source, rival)));
        }
    }
    search.found
}

struct GraphSearch {
    found: Vec<bool>,
    pending: Vec<usize>,
}

impl GraphSearch {
    fn new(index: &PairIndex) -> Self {
        Self {
            found: vec![false; index.rows() * LANES],
            pending: Vec::new(),
        }
    }

    fn add(&mut self, pair: usize) {
        if !std::mem::replace(&mut self.found[pair], true) {
            self.pending.push(pair);
        }
    }
}
