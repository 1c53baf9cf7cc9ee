//! The best way to play alone, by policy iteration (Howard, 1960).
//!
//! A graph search first finds the states from which some way of playing is sure to finish, and one
//! such way. Iteration keeps a policy that finishes, since it changes picks only for better ones.

use super::Chooser;
use super::menu::{Fork, Menu};
use super::moves::{Costs, Moves, Picks, Search, is_less, state_of};
use crate::budget::Budget;
use crate::game::automaton::State;
use crate::markov::{Edge, Matrix, Solver};

/// Rounding could otherwise swap two equal policies for ever. Real games take about ten.
const MOST_ITERATIONS: usize = 1_000;
/// Beyond this many turns, standing still for one could pass for a tie.
const LONGEST_TIED: f64 = 1e9;

#[derive(Debug)]
pub(super) struct Solution {
    pub picks: Picks,
    /// The mean turns left. They are infinite where no way of playing is sure to finish.
    pub turns: Costs,
}

pub(super) fn solve(chooser: Chooser) -> Solution {
    let (menu, moves) = (chooser.menu(), chooser.moves());
    let mut problem = Problem {
        menu,
        moves,
        search: Search::new(menu, chooser.automaton.game().wrong_chance()),
        picks: Picks::new(menu, moves.states()),
    };
    let can_win = problem.reach_goal(vec![true; moves.states()]);
    let (mut allowed, mut is_sure) = (vec![true; moves.states()], can_win.clone());
    while is_sure != allowed {
        allowed = is_sure.clone();
        is_sure = problem.reach_goal(is_sure);
    }
    let states = || 0..moves.states();
    let mut turns = Costs::new(states().map(|_| f64::INFINITY), 0.0, 1.0);
    let tied = problem.iterate(&is_sure, &mut turns);
    // An earlier option that ties may go round `again` squares for ever, at no cost.
    if !chooser
        .endless_states(&tied)
        .iter()
        .any(|&state| is_sure[state])
    {
        for state in states().filter(|&state| turns.at(state) < LONGEST_TIED) {
            problem
                .picks
                .row_mut(state)
                .copy_from_slice(tied.row(state));
        }
    }
    if is_sure.contains(&false) {
        // Elsewhere the cost is the chance of finishing, negated.
        let mut chances = Costs::new(is_sure.iter().map(|&sure| -f64::from(sure)), -1.0, 0.0);
        let is_risky = Vec::from_iter(states().map(|state| can_win[state] && !is_sure[state]));
        problem.iterate(&is_risky, &mut chances);
        for state in states().filter(|&state| !can_win[state]) {
            (problem.picks.row_mut(state)).copy_from_slice(chooser.greedy().row(state));
        }
    }
    let picks = problem.picks;
    Solution { picks, turns }
}

struct Problem<'a> {
    menu: &'a Menu,
    moves: &'a Moves,
    search: Search<'a>,
    picks: Picks,
}

impl Problem<'_> {
    fn adopt(&mut self, state: State) {
        self.picks.row_mut(state).copy_from_slice(&self.search.row);
    }

    /// The states that can reach the goal at no risk of leaving those `allowed`. Each gets picks
    /// that may lead to one that was found before it.
    fn reach_goal(&mut self, allowed: Vec<bool>) -> Vec<bool> {
        const REACHES: f64 = -1.0;
        let unknown = |&is_allowed: &bool| if is_allowed { 0.0 } else { f64::INFINITY };
        let mut costs = Costs::new(allowed.iter().map(unknown), REACHES, 0.0);
        let mut open = Vec::from_iter((0..allowed.len()).filter(|&state| allowed[state]));
        loop {
            let before = open.len();
            // Downwards first, as most moves lead up.
            open.reverse();
            open.retain(|&state| {
                let cost = self.search.cheapest(self.moves.from(state), &costs);
                if cost < 0.0 {
                    self.adopt(state);
                }
                costs.set(state, if cost < 0.0 { REACHES } else { cost });
                cost == 0.0
            });
            if open.len() == before {
                return Vec::from_iter((0..allowed.len()).map(|state| costs.at(state) == REACHES));
            }
        }
    }

    /// Improves the picks of the `active` states until none can be, and leaves their `costs`. It
    /// gives the same picks with each tie settled for the earlier option.
    fn iterate(&mut self, active: &[bool], costs: &mut Costs) -> Picks {
        let mut tied = self.picks.clone();
        let states = || (0..active.len()).rev().filter(|&state| active[state]);
        for _ in 0..MOST_ITERATIONS {
            let totals = self.evaluate(active, costs);
            states().for_each(|state| costs.set(state, totals[state]));
            let mut has_improved = false;
            // Each state sees the gains of those above it, which saves iterations.
            for state in states() {
                let cost = self.search.cheapest(self.moves.from(state), costs);
                tied.row_mut(state).copy_from_slice(&self.search.row);
                if is_less(cost, costs.at(state)) {
                    costs.set(state, cost);
                    self.adopt(state);
                    has_improved = true;
                }
            }
            if !has_improved {
                break;
            }
        }
        tied
    }

    /// The mean cost of following the picks from each `active` state. The others' `costs` are fixed.
    fn evaluate(&self, active: &[bool], costs: &Costs) -> Vec<f64> {
        let (menu, wrong) = (self.menu, self.search.wrong);
        let mut chain = PolicyChain {
            edges: Vec::with_capacity(active.len() * menu.picks.len()),
            starts: vec![0],
            exits: Vec::with_capacity(active.len()),
        };
        let (mut rewards, mut chances) = (vec![0.0; active.len()], vec![0.0; menu.picks.len()]);
        for (state, reward) in rewards.iter_mut().enumerate() {
            let row = self.picks.row(state);
            let set = menu.sets[usize::from(row[0])].clone();
            let options = &row[menu.slot(Fork::Step(set.start))..];
            if active[state] {
                for (throw, &option) in menu.throws[set].iter().zip(options) {
                    chances[throw.picks[usize::from(option)]] += throw.chance;
                }
            }
            let (mut exit, mut gain) = (f64::from(!active[state]), 0.0);
            let mut add = |end, chance: f64| match state_of(end) {
                Some((to, ends_turn)) if active[to] => {
                    let to = to as u32;
                    chain.edges.push(Edge { to, chance });
                    gain += chance * costs.turn * f64::from(ends_turn);
                }
                _ => (exit, gain) = (exit + chance, gain + chance * costs.of(end)),
            };
            let ladders = &row[menu.slot(Fork::Ladder(0))..];
            for ((ends, picked), &ladder) in
                self.moves.from(state).iter().zip(&mut chances).zip(ladders)
            {
                match (std::mem::take(picked), ends.by_answer(ladder == 1)) {
                    (0.0, _) => {}
                    (picked, (right, Some(other))) if wrong > 0.0 => {
                        add(right, picked * (1.0 - wrong));
                        add(other, picked * wrong);
                    }
                    (picked, (right, _)) => add(right, picked),
                }
            }
            *reward = gain;
            chain.exits.push(exit);
            chain.starts.push(chain.edges.len());
        }
        let solver = Solver::new(chain, &mut Budget::unlimited());
        (solver.expect("the game's check bounds the work")).totals(|state| rewards[state])
    }
}

/// The rolls of one policy.
struct PolicyChain {
    edges: Vec<Edge<f64>>,
    starts: Vec<usize>,
    exits: Vec<f64>,
}

impl Matrix<f64> for PolicyChain {
    fn size(&self) -> usize {
        self.exits.len()
    }

    fn row(&self, state: usize) -> &[Edge<f64>] {
        &self.edges[self.starts[state]..self.starts[state + 1]]
    }

    fn exit(&self, state: usize) -> f64 {
        self.exits[state]
    }
}
