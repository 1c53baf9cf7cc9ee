//! A race under `bump`, by following the chance of every pair forwards.

use super::pairs::{Grid, LANES, Pairs, index};
use super::slowest::Slowest;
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
    let (finishes, reached) = pairs.search_from(first);
    let mut slowest = Slowest::new(&pairs, Stepper::new(&model.chain, meter)?, &reached);
    let mut flow = Flow {
        before: pairs.grid(),
        after: pairs.grid(),
        pairs: &pairs,
        stepper,
    };
    flow.before.as_flattened_mut()[first] = 1.0;

    let (mut wins, mut rounds) = (vec![0.0; 2], Lengths::default());
    let (mut left, mut steadiness) = (1.0, Steadiness::default());
    // The chance of the likeliest length, and of the others together, which the variance rests on.
    let (mut likeliest, mut others) = (0.0_f64, 0.0);
    for round in 1..=pairs.turns / 2 {
        let [first, second] = [flow.turn(), flow.turn()];
        let won = [first.won, second.won];
        (0..2).for_each(|seat| wins[seat] += won[seat]);
        let ends = won[0] + won[1];
        rounds.head.push(ends);
        (likeliest, others) = (likeliest.max(ends), others + likeliest.min(ends));
        let gone = ends + first.lost + second.lost;
        let shares = [gone, second.left, won[0], won[1]].map(|chance| chance / left);
        left = second.left;

        let mut is_settled = left == 0.0;
        if let Some(rate) = steadiness.rate(round, shares) {
            // Once the tail has had time to decay, only a much slower part could hide in it.
            let margin = if rate * round as f64 > 1.0 {
                0.5
            } else {
                1e-10
            };
            let least = shares[0] * (1.0 - margin);
            if slowest.shows(|slowest| slowest.share >= least, 2 * round, meter)? {
                let to_come = won.map(|won| left * (won / gone));
                (0..2).for_each(|seat| wins[seat] += to_come[seat]);
                rounds.tail.push((to_come[0] + to_come[1], rate));
                is_settled = true;
            }
        }
        // The games still going may be dropped if they could not move even the variance.
        let is_negligible = |wait: f64| left * wait * wait <= 1e-13 * others;
        if !is_settled && is_negligible(round as f64) {
            is_settled = slowest.shows(|slowest| is_negligible(slowest.wait), round, meter)?;
        }
        if is_settled {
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
