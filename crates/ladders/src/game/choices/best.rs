//! The best way to play alone, by policy iteration (Howard, 1960).
//!
//! It begins from the picks that a few sweeps of value iteration suggest, which are often the best
//! already. If those may not finish, a graph search finds the states from which some way of playing
//! is sure to, and one such way. Iteration keeps a policy that finishes, since it changes picks only
//! for better ones.

use super::Chooser;
use super::menu::{DecisionPoint, Menu};
use super::moves::{Costs, Ends, Moves, Picks, Search, is_less};
use crate::budget::Budget;
use crate::game::automaton::{State, Transition};
use crate::game::turn;
use crate::markov::{Edge, Matrix, Solver};

/// Sweeps stop once no mean changes by so many turns. Each costs a fifth of an iteration, and
/// they converge slowly where snakes cannot be avoided, so there are only a few.
const SETTLED: f64 = 0.1;
const MOST_SWEEPS: usize = 5;
/// Rounding could otherwise swap two equal policies for ever. Real games take a few.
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
    let states = || 0..moves.states();
    let (mut can_win, mut is_sure) = (vec![true; moves.states()], vec![true; moves.states()]);
    let mut turns = problem.guess(chooser);
    problem.evaluate(&is_sure, &mut turns);
    if !states().all(|state| turns.at(state).is_finite()) {
        can_win = problem.reach_goal(&is_sure);
        let mut reaches = can_win.clone();
        while reaches != is_sure {
            is_sure = reaches;
            reaches = problem.reach_goal(&is_sure);
        }
        turns = Costs::new(states().map(|_| f64::INFINITY), 0.0, 1.0);
        problem.evaluate(&is_sure, &mut turns);
    }
    let mut tied = problem.iterate(&is_sure, &mut turns);
    // An earlier option that ties may go round `again` squares for ever, at no cost.
    let mut untied = Vec::from_iter(states().filter(|&state| turns.at(state) >= LONGEST_TIED));
    loop {
        for &state in &untied {
            tied.row_mut(state)
                .copy_from_slice(problem.picks.row(state));
        }
        if !turn::has_again_square(chooser.automaton.game()) {
            break;
        }
        untied = chooser.endless_states(&chooser.ends(&tied));
        untied.retain(|&state| tied.row(state) != problem.picks.row(state));
        if untied.is_empty() {
            break;
        }
    }
    problem.picks = tied;
    if is_sure.contains(&false) {
        // Elsewhere the cost is the chance of finishing, negated.
        let mut chances = Costs::new(is_sure.iter().map(|&sure| -f64::from(sure)), -1.0, 0.0);
        let is_risky = Vec::from_iter(states().map(|state| can_win[state] && !is_sure[state]));
        problem.evaluate(&is_risky, &mut chances);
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

    /// Estimates the turns left by Gauss-Seidel sweeps from the goal down, and picks by them.
    fn guess(&mut self, chooser: Chooser) -> Costs {
        let (automaton, throws) = (chooser.automaton, &self.menu.throws);
        let steps = throws
            .iter()
            .map(|throw| throw.chance * f64::from(throw.roll.sum));
        // Dice can be all zeros.
        let mean_step = (steps.sum::<f64>() / self.menu.sets.len() as f64).max(f64::EPSILON);
        let distance = |state| automaton.game().goal().abs_diff(automaton.square(state));
        let on_empty_board = automaton
            .states()
            .map(|state| f64::from(distance(state)) / mean_step);
        let mut turns = Costs::new(on_empty_board, 0.0, 1.0);
        let can_stand = Vec::from_iter(automaton.states().map(|state| {
            let stands =
                |ends: &Ends| ends.played(false, false) == Transition::Over(state).packed();
            self.moves.from(state).iter().any(stands)
        }));
        for _ in 0..MOST_SWEEPS {
            let mut is_settled = true;
            for state in automaton.states().rev() {
                let ends = self.moves.from(state);
                let (before, once) = (turns.at(state), self.search.least(ends, &turns));
                turns.set(state, once);
                is_settled &= (once - before).abs() < SETTLED;
                // Standing still makes repeated updates a geometric series, which is summed.
                if can_stand[state] {
                    let (first, second) = (once - before, self.search.least(ends, &turns) - once);
                    if second.abs() < first.abs() {
                        turns.set(state, once + second * first / (first - second));
                    }
                }
            }
            if is_settled {
                break;
            }
        }
        self.picks = self.moves.cheapest(&mut self.search, &turns);
        turns
    }

    /// The states that can reach the goal at no risk of leaving those `allowed`. Each gets picks
    /// that may lead to one that was found before it.
    fn reach_goal(&mut self, allowed: &[bool]) -> Vec<bool> {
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

    /// Improves the picks of the `active` states, and the `costs` that are theirs, until none can be.
    /// It gives the same picks with each tie settled for the earlier option.
    fn iterate(&mut self, active: &[bool], costs: &mut Costs) -> Picks {
        let mut tied = self.picks.clone();
        let goes_back = self.menu.picks.iter().any(|pick| pick.step < 0);
        for iteration in 0..MOST_ITERATIONS {
            let mut has_improved = false;
            // Each state sees the gains of those before it, which saves iterations. The gain of
            // going back to a ladder travels upwards.
            let is_upwards = goes_back && iteration % 2 == 1;
            let state_at = |index| {
                if is_upwards {
                    index
                } else {
                    active.len() - 1 - index
                }
            };
            for state in (0..active.len())
                .map(state_at)
                .filter(|&state| active[state])
            {
                let cost = self.search.cheapest(self.moves.from(state), costs);
                tied.row_mut(state).copy_from_slice(&self.search.row);
                if is_less(cost, costs.at(state)) {
                    costs.set(state, cost);
                    self.adopt(state);
                    has_improved = true;
                } else if self.picks.row(state) != self.search.row {
                    self.mend(state, costs);
                }
            }
            if !has_improved {
                break;
            }
            self.evaluate(active, costs);
        }
        tied
    }

    /// Takes only those picks of the last search that are better. The ones that follow dice or a step
    /// which the policy passes over do not change its cost, but hints rest on them.
    fn mend(&mut self, state: State, costs: &Costs) {
        let (search, row) = (&self.search, self.picks.row_mut(state));
        for point in self.menu.points(0..self.menu.throws.len()) {
            let slot = self.menu.slot(point);
            let cost = |number| search.cost_of(point, number, self.moves.from(state), costs);
            if row[slot] != search.row[slot] && is_less(cost(search.row[slot]), cost(row[slot])) {
                row[slot] = search.row[slot];
            }
        }
    }

    /// Sets the cost of each `active` state to that of following the picks. The others' are fixed.
    fn evaluate(&self, active: &[bool], costs: &mut Costs) {
        let (menu, wrong) = (self.menu, self.search.wrong);
        // Filled by index, since a call to grow them would keep the sums out of the registers.
        let ends = menu.picks.len() * (1 + usize::from(wrong > 0.0));
        let (mut edges, mut count) = (vec![Edge { to: 0, chance: 0.0 }; active.len() * ends], 0);
        let (mut starts, mut exits) = (vec![0; active.len() + 1], vec![0.0; active.len()]);
        let (mut rewards, mut chances) = (vec![0.0; active.len()], vec![0.0; menu.picks.len()]);
        for (state, reward) in rewards.iter_mut().enumerate() {
            let row = self.picks.row(state);
            let set = menu.sets[usize::from(row[0])].clone();
            let options = &row[menu.slot(DecisionPoint::Step(set.start))..];
            if active[state] {
                for (throw, &option) in menu.throws[set].iter().zip(options) {
                    chances[throw.picks[usize::from(option)]] += throw.chance;
                }
            }
            let (mut exit, mut gain) = (f64::from(!active[state]), 0.0);
            let mut add = |end, chance: f64| match Transition::unpacked(end) {
                next @ (Transition::Over(to) | Transition::Again(to)) if active[to] => {
                    let ends_turn = matches!(next, Transition::Over(_));
                    let to = to as u32;
                    edges[count] = Edge { to, chance };
                    count += 1;
                    gain += chance * costs.turn * f64::from(ends_turn);
                }
                _ => (exit, gain) = (exit + chance, gain + chance * costs.of(end)),
            };
            let ladders = &row[menu.slot(DecisionPoint::Ladder(0))..];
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
            (*reward, exits[state], starts[state + 1]) = (gain, exit, count);
        }
        let chain = PolicyChain {
            edges,
            starts,
            exits,
        };
        let solver = Solver::new(chain, &mut Budget::unlimited());
        let totals =
            (solver.expect("the game's check bounds the work")).totals(|state| rewards[state]);
        for state in (0..active.len()).filter(|&state| active[state]) {
            costs.set(state, totals[state]);
        }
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
