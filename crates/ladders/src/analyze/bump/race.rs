//! A race under `bump`, by following the chance of every pair forwards.

use super::pairs::{Grid, LANES, Pairs};
use super::tail_bound::TailBound;
use crate::analyze::figure::Missing;
use crate::analyze::lengths::Distribution;
use crate::analyze::race::{Race, Standings};
use crate::budget::Budget;
use crate::markov::{Chain, GeometricTail, Stepper};

/// How much slower than the race's tail any pair may be: once the tail has had time to decay, when
/// only a much slower part could hide in it, and before that.
const DECAYED_MARGIN: f64 = 0.5;
const EARLY_MARGIN: f64 = 1e-10;
/// Games that could move the variance by less than this share are dropped.
const NEGLIGIBLE: f64 = 1e-13;
/// Short sums keep the rounding below what [`GeometricTail`] would take for a change.
const TERMS_PER_SUM: usize = 512;

pub fn race(
    chain: &Chain<f64>,
    at: [u32; 2],
    longest: usize,
    budget: &mut Budget,
) -> Result<Race, Missing> {
    let stepper = Stepper::new(chain, budget)?;
    let pairs = Pairs::new(chain, stepper.work())?;
    let [mover, rival] = at.map(|square| chain.automaton.at(square));
    let first = pairs.index.of(mover, rival);
    let (finishes, reached) = pairs.search_from(first);
    let mut bound = TailBound::new(&pairs, Stepper::new(chain, budget)?, &reached);
    let mut forward = ForwardStep {
        before: pairs.grid(),
        after: pairs.grid(),
        pairs: &pairs,
        stepper,
    };
    forward.before.as_flattened_mut()[first] = 1.0;

    let (mut wins, mut rounds) = (vec![0.0; 2], Distribution::default());
    let (mut left, mut tail) = (1.0, GeometricTail::default());
    // The chance of the likeliest length, and of the others together, which the variance rests on.
    let (mut likeliest, mut others) = (0.0_f64, 0.0);
    for round in 1..=pairs.turns / 2 {
        let [first, second] = [forward.turn(), forward.turn()];
        let won = [first.won, second.won];
        (0..2).for_each(|seat| wins[seat] += won[seat]);
        let ends = won[0] + won[1];
        rounds.head.push(ends);
        (likeliest, others) = (likeliest.max(ends), others + likeliest.min(ends));
        let gone = ends + first.stuck + second.stuck;
        let shares = [gone, second.left, won[0], won[1]].map(|chance| chance / left);
        left = second.left;

        let mut is_settled = left == 0.0;
        if let Some(rate) = tail.rate(round, shares) {
            let margin = if rate * round as f64 > 1.0 {
                DECAYED_MARGIN
            } else {
                EARLY_MARGIN
            };
            let least = shares[0] * (1.0 - margin);
            if bound.shows(|bound| bound.share >= least, 2 * round, budget)? {
                let to_come = won.map(|won| left * (won / gone));
                (0..2).for_each(|seat| wins[seat] += to_come[seat]);
                rounds.tail.push((to_come[0] + to_come[1], rate));
                is_settled = true;
            }
        }
        let is_negligible = |rounds: f64| left * rounds * rounds <= NEGLIGIBLE * others;
        if !is_settled && is_negligible(round as f64) {
            is_settled = bound.shows(|bound| is_negligible(bound.longest_mean), round, budget)?;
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
        budget.advance(2 * pairs.work, "following the race", done)?;
    }
    Err(Missing::TooMuchWork)
}

struct ForwardStep<'a> {
    pairs: &'a Pairs<'a>,
    stepper: Stepper<'a, LANES>,
    before: Grid,
    after: Grid,
}

/// What became of the games in one turn.
#[derive(Default)]
struct TurnChances {
    won: f64,
    /// They came to a pair from which nobody can win.
    stuck: f64,
    left: f64,
}

impl ForwardStep<'_> {
    fn turn(&mut self) -> TurnChances {
        let count = self.pairs.chain.automaton.states().len();
        let mut turn = TurnChances::default();
        for (before, after) in self
            .before
            .chunks_mut(count)
            .zip(self.after.chunks_mut(count))
        {
            turn.won += self.stepper.forward(before, after).iter().sum::<f64>();
        }
        let (before, after) = (self.before.as_flattened_mut(), self.after.as_flattened());
        before.fill(0.0);
        for handovers in self.pairs.handovers.chunks(TERMS_PER_SUM) {
            let (mut stuck, mut left) = (0.0, 0.0);
            for &(ended, next) in handovers {
                let chance = after[ended as usize];
                if self.pairs.can_win[next as usize] {
                    before[next as usize] += chance;
                    left += chance;
                } else {
                    stuck += chance;
                }
            }
            turn.stuck += stuck;
            turn.left += left;
        }
        turn
    }
}
