//! The chain seen a whole turn at a time: its matrix, its powers, and where turns ever end.

use super::chain::{Chain, OneTurn, WholeGame};
use super::number::Number;
use super::solver::Solver;
use super::stepper::Stepper;
use super::{EDGE_WORK, MAX_TURNS, MAX_WORK};
use crate::budget::{Budget, Stop};
use crate::game::automaton::State;
use crate::game::classes::{StateClass, classify};

/// The most entries of a matrix: about 50 MB of JSON.
const MAX_ENTRIES: usize = 2_000_000;
/// This many squares share each solve for [`reach`].
const LANES: usize = 8;

/// The chance that a turn from one state ends in another or, if that is `None`, wins.
pub(crate) struct Entry<T> {
    pub from: State,
    pub to: Option<State>,
    pub chance: T,
}

/// Every way for a turn to go from each state in which a piece rolls first, and the determinant
/// that extra rolls were solved with.
pub(crate) fn turn_matrix<T: Number>(
    chain: &Chain<T>,
    budget: &mut Budget,
) -> Result<(Vec<Entry<T>>, T), Stop> {
    let (automaton, turn) = (chain.automaton, Solver::new(OneTurn(chain), budget)?);
    let size = automaton.states().len();
    let work = T::COST * EDGE_WORK * (chain.edges() + turn.fill() + 2 * size) as u64;
    let rolling_again = automaton
        .states()
        .filter(|&s| automaton.begins_turn(s) && !chain.again(s).is_empty());
    if work.saturating_mul(rolling_again.count() as u64) > 2 * MAX_WORK {
        return Err(Stop::OverLimit);
    }
    let (mut entries, mut scratch) = (Vec::new(), Vec::new());
    for from in automaton
        .states()
        .filter(|&s| automaton.begins_turn(s) && automaton.wait(s) == 0)
    {
        let mut last_rolls = vec![(from, chain.one)];
        if !chain.again(from).is_empty() {
            let mut visits = vec![[T::ZERO]; size];
            visits[from] = [chain.one];
            turn.solve_transposed(&mut visits, &mut scratch);
            last_rolls = visits.into_flattened().into_iter().enumerate().collect();
            budget.advance(work, "listing the turns", from as f64 / size as f64)?;
        }
        let mut row = Vec::new();
        for (state, visits) in last_rolls.into_iter().filter(|&(_, v)| v != T::ZERO) {
            let ends = chain
                .over(state)
                .iter()
                .map(|e| (Some(e.to as usize), e.chance));
            let ends = ends.chain([(None, chain.win(state))]);
            row.extend(ends.map(|(to, chance)| Entry {
                from,
                to,
                chance: visits * chance,
            }));
        }
        row.sort_by_key(|entry| entry.to);
        row.dedup_by(|next, kept| {
            if next.to == kept.to {
                kept.chance = kept.chance + next.chance;
            }
            next.to == kept.to
        });
        entries.extend(row.into_iter().filter(|entry| entry.chance != T::ZERO));
        if entries.len() > MAX_ENTRIES {
            return Err(Stop::OverLimit);
        }
    }
    Ok((entries, turn.determinant(chain.one)))
}

/// The chance of each state after `turns` turns from the start, and of having won by then.
pub(crate) fn after_turns(
    chain: &Chain<f64>,
    turns: u64,
    budget: &mut Budget,
) -> Result<(Vec<f64>, f64), Stop> {
    let mut stepper = Stepper::<1>::new(chain, budget)?;
    if turns > (MAX_WORK / stepper.work()).min(MAX_TURNS as u64) {
        return Err(Stop::OverLimit);
    }
    let mut now = vec![[0.0]; chain.automaton.states().len()];
    let (mut next, mut won) = (now.clone(), 0.0);
    now[chain.automaton.start()] = [1.0];
    for turn in 0..turns {
        won += stepper.forward(&mut now, &mut next)[0];
        std::mem::swap(&mut now, &mut next);
        budget.advance(
            stepper.work(),
            "following the turns",
            turn as f64 / turns as f64,
        )?;
    }
    Ok((now.into_flattened(), won))
}

/// For each state, the chance that some turn of a piece from the start ends in it.
///
/// With `n(s)` the mean number of such turns for a piece in `s`, the chance for a transient state
/// `t` is `n(start) / (1 + n(t))`.
pub(crate) fn reach(chain: &Chain<f64>, budget: &mut Budget) -> Result<Vec<f64>, Stop> {
    let (automaton, classes) = (chain.automaton, chain.automaton.classes());
    let solver = Solver::new(WholeGame(chain, classes), budget)?;
    let mut endings = vec![Vec::new(); classes.len()];
    let mut recurs = vec![false; classes.len()];
    for state in automaton.states() {
        for edge in chain.over(state).iter().filter(|edge| edge.chance > 0.0) {
            recurs[edge.to as usize] |= classes[state].is_recurrent;
            if classes[state].is_transient() {
                endings[edge.to as usize].push((state as u32, edge.chance));
            }
        }
    }
    let targets = automaton
        .states()
        .filter(|&s| !recurs[s] && !endings[s].is_empty());
    let targets: Vec<_> = targets.collect();
    let work = LANES as u64 * (2 * chain.edges() + solver.fill() + 8 * classes.len()) as u64;
    let solves = targets.len().div_ceil(LANES);
    if work.saturating_mul(solves as u64) > MAX_WORK {
        return Err(Stop::OverLimit);
    }

    let mut reach = vec![0.0; classes.len()];
    let (mut counts, mut scratch) = (vec![[0.0; LANES]; classes.len()], Vec::new());
    for (done, targets) in targets.chunks(LANES).enumerate() {
        counts.fill([0.0; LANES]);
        for (lane, &target) in targets.iter().enumerate() {
            (endings[target].iter())
                .for_each(|&(state, chance)| counts[state as usize][lane] += chance);
        }
        solver.solve(&mut counts, &mut scratch);
        for (lane, &target) in targets.iter().enumerate() {
            reach[target] = counts[automaton.start()][lane] / (1.0 + counts[target][lane]);
        }
        budget.advance(work, "reaching each square", done as f64 / solves as f64)?;
    }

    // A piece that enters a closed class ends turns on all of it that it can.
    while let Some(first) = recurs.iter().position(|&recurs| recurs) {
        let class: Vec<StateClass> = classify(automaton, [first]);
        let chance = solver.totals(|state| class[state].is_reached().into())[automaton.start()];
        for state in automaton
            .states()
            .filter(|&state| class[state].is_reached())
        {
            if std::mem::take(&mut recurs[state]) {
                reach[state] = chance;
            }
        }
        budget.spend(work)?;
    }
    Ok(reach)
}
