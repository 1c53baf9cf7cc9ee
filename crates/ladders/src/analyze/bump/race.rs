//! A race under `bump`, by following the chance of every pair forwards.

use super::pairs::{Grid, LANES, Pairs, index};
use crate::analyze::curve::Steadiness;
use crate::analyze::lengths::Lengths;
use crate::analyze::model::Model;
use crate::analyze::race::Standings;
use crate::analyze::stepper::Stepper;
use crate::analyze::work::Meter;
use crate::analyze::{Missing, Race};

pub fn race(
    model: &Model,
    at: [u32; 2],
    longest: usize,
    meter: &mut Meter,
) -> Result<Race, Missing> {
    let states = model.states;
    let stepper = Stepper::new(&model.chain, meter)?;
    let pairs = Pairs::new(states, &model.chain, stepper.work())?;
    let first = index(states, states.at(at[0]), at[1] as usize);
    let finishes = pairs.finishes(first);
    let mut flow = Flow {
        before: pairs.grid(),
        after: pairs.grid(),
        pairs: &pairs,
        stepper,
    };
    flow.before.as_flattened_mut()[first] = 1.0;

    // No solver checks this tail, so it is held against the slowest part of the board for one piece.
    let slowest = model.longest_wait();
    let (mut wins, mut rounds) = (vec![0.0; 2], Lengths::default());
    let (mut left, mut steadiness) = (1.0, Steadiness::default());
    for round in 1..=pairs.turns / 2 {
        let [first, second] = [flow.turn(), flow.turn()];
        let won = [first.won, second.won];
        (0..2).for_each(|seat| wins[seat] += won[seat]);
        rounds.head.push(won[0] + won[1]);
        let gone = won[0] + won[1] + first.lost + second.lost;
        let shares = [gone, second.left, won[0], won[1]].map(|chance| chance / left);
        left = second.left;

        let is_plausible = |&rate: &f64| rate * round as f64 > 1e-4 && rate * slowest < 1e4;
        let rate = steadiness.rate(round, shares).filter(is_plausible);
        if let Some(rate) = rate {
            let to_come = won.map(|won| left * (won / gone));
            (0..2).for_each(|seat| wins[seat] += to_come[seat]);
            rounds.tail.push((to_come[0] + to_come[1], rate));
        }
        let negligible = 1e-15 * (wins[0] + wins[1]) / (slowest * slowest);
        if rate.is_some() || left <= negligible {
            return Ok(Race::new(
                &at,
                finishes,
                Standings { wins, rounds },
                longest,
            ));
        }
        let done = 2.0 * round as f64 / pairs.turns as f64;
        meter.spend(8 * pairs.work, "following the race", done)?;
    }
    Err(Missing::TooMuchWork)
}

struct Flow<'a> {
    pairs: &'a Pairs<'a>,
    stepper: Stepper<'a, LANES>,
    before: Grid,
    after: Grid,
}

/// What became of the games in one turn.
#[derive(Default)]
struct Turn {
    won: f64,
    /// They came to a pair from which nobody can win.
    lost: f64,
    left: f64,
}

impl Flow<'_> {
    fn turn(&mut self) -> Turn {
        let count = self.pairs.states.count();
        let mut turn = Turn::default();
        for (before, after) in self
            .before
            .chunks_mut(count)
            .zip(self.after.chunks_mut(count))
        {
            turn.won += self.stepper.forward(before, after).iter().sum::<f64>();
        }
        let (before, after) = (self.before.as_flattened_mut(), self.after.as_flattened());
        before.fill(0.0);
        // Short sums keep the rounding below what `Steadiness` would take for a change.
        for handovers in self.pairs.handovers.chunks(512) {
            let (mut lost, mut left) = (0.0, 0.0);
            for &(ended, next) in handovers {
                let chance = after[ended as usize];
                if self.pairs.alive[next as usize] {
                    before[next as usize] += chance;
                    left += chance;
                } else {
                    lost += chance;
                }
            }
            turn.lost += lost;
            turn.left += left;
        }
        turn
    }
}
