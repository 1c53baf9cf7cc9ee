//! When one piece finishes: turn by turn at first, and by a formula once its tail is geometric.

use super::chain::Chain;
use super::moments::Remaining;
use super::stepper::Stepper;
use super::{MAX_TURNS, MAX_WORK};
use crate::budget::{Budget, Stop};
use crate::game::automaton::State;

/// Shares have settled if they hold to this relative error over the last fifth of the turns, and
/// for at least [`SETTLING_TURNS`]. They are then far nearer their limit.
const SETTLED: f64 = 1e-11;
const SETTLING_TURNS: usize = 16;
/// A distribution must give the solver's mean to this relative error.
const MEAN_ERROR: f64 = 1e-10;

/// Notices when the chances of finishing, and of playing on, have stopped changing.
#[derive(Clone, Debug, Default)]
pub(crate) struct GeometricTail<const N: usize> {
    shares: Option<[f64; N]>,
    since: usize,
}

impl<const N: usize> GeometricTail<N> {
    /// Takes the shares that finish and play on in turn `turn`, then any others that must hold too.
    /// Once they have settled, it returns the rate of decay: each turn leaves `exp(-rate)` of the
    /// games.
    pub fn rate(&mut self, turn: usize, shares: [f64; N]) -> Option<f64> {
        let holds =
            |old: [f64; N]| (0..N).all(|i| (shares[i] - old[i]).abs() <= SETTLED * shares[i]);
        let (finish, play_on) = (shares[0], shares[1]);
        if finish == 0.0 || !self.shares.is_some_and(holds) {
            (self.shares, self.since) = (Some(shares), turn);
        }
        let rate = || {
            if finish < 0.5 {
                -libm::log1p(-finish)
            } else {
                -libm::log(play_on)
            }
        };
        (turn - self.since >= SETTLING_TURNS + self.since / 4).then(rate)
    }
}

/// The distribution of the turns that a piece needs from one state.
#[derive(Clone, Debug)]
pub(crate) struct HittingTime {
    /// For each turn from `idle`, the chance of finishing in it, and of finishing later.
    steps: Vec<[f64; 2]>,
    /// The piece is taken not to finish in this turn or before.
    idle: usize,
    /// The rate of decay after the last step: infinite if nothing is left, `None` if unknown.
    pub rate: Option<f64>,
    pub remaining: Remaining,
    /// No turn after the last step has a greater chance than this.
    pub ceiling: f64,
}

impl HittingTime {
    /// The last turn that was followed.
    pub fn last_turn(&self) -> usize {
        self.idle + self.steps.len() - 1
    }

    /// The chances of finishing in `turn`, and later. Past the steps, the rate must be known.
    #[inline]
    pub fn at(&self, turn: usize) -> [f64; 2] {
        let turn = turn.saturating_sub(self.idle);
        self.steps.get(turn).copied().unwrap_or_else(|| {
            let (last, rate) = (self.steps.len() - 1, self.rate.unwrap_or(f64::INFINITY));
            let before = self.steps[last][1] * decay(rate, (turn - last - 1) as f64);
            [before * share_ending(rate), before * decay(rate, 1.0)]
        })
    }
}

/// The share of the games still going that end in one turn.
pub(crate) fn share_ending(rate: f64) -> f64 {
    -libm::expm1(-rate)
}

/// The share that is left after `turns` turns. libm gives the same bits on every machine.
pub(crate) fn decay(rate: f64, turns: f64) -> f64 {
    if turns == 0.0 {
        1.0
    } else {
        libm::exp(-rate * turns)
    }
}

/// How much of each distribution is kept.
#[derive(Clone, Copy)]
pub(crate) struct Cutoffs {
    /// It begins with the first turn that has this chance of finishing.
    pub early: f64,
    /// It may end once this share of its games is left.
    pub late: f64,
    /// The most steps in all.
    pub max_steps: usize,
}

/// About when only `share` of the games are left, from Bernstein's bound on a gamma distribution.
/// It serves only to show progress.
fn turns_until(share: f64, Remaining { turns, sd, .. }: Remaining) -> f64 {
    let rarity = -libm::log(share);
    turns + sd * ((2.0 * rarity).sqrt() + rarity * sd / turns)
}

/// The distributions from the states `from`. One pass backwards from the goal serves them all.
///
/// One ends when its tail is geometric, or negligible. Either is believed only if the whole
/// distribution then has the mean that the solver found, so a slow part of the board that has not yet
/// shown itself is not missed.
pub(crate) fn hitting_times(
    chain: &Chain<f64>,
    remaining: &[Remaining],
    from: &[State],
    cutoffs: Cutoffs,
    budget: &mut Budget,
) -> Result<Vec<HittingTime>, Stop> {
    let mut stepper = Stepper::<2>::new(chain, budget)?;
    let mut after: Vec<_> = remaining
        .iter()
        .map(|remaining| [0.0, remaining.finishes])
        .collect();
    let mut before = after.clone();
    let begin = |&state: &usize| HittingTime {
        steps: vec![after[state]],
        idle: 0,
        rate: None,
        remaining: remaining[state],
        ceiling: 1.0,
    };
    let mut times: Vec<HittingTime> = from.iter().map(begin).collect();
    let mut open: Vec<_> = (0..from.len())
        .map(|i| (i, 0.0, GeometricTail::default()))
        .collect();
    let work = stepper.backward_work();
    let turns = (MAX_WORK / stepper.work()).min(MAX_TURNS as u64) as usize;
    let likely = from
        .iter()
        .map(|&state| turns_until(cutoffs.late, remaining[state]));
    let likely = likely.fold(1.0, f64::max).min(turns as f64);
    let mut stored = 0;
    for turn in 1..=turns {
        stepper.backward([f64::from(turn == 1), 0.0], &after, &mut before);
        std::mem::swap(&mut before, &mut after);
        open.retain_mut(|(index, area, tail)| {
            let time = &mut times[*index];
            let (step, left) = (after[from[*index]], time.at(turn - 1)[1]);
            if time.steps.len() == 1 && step[0] < cutoffs.early {
                (time.idle, time.steps[0][1]) = (turn, step[1]);
            } else {
                time.steps.push(step);
                stored += 1;
            }
            *area += left;
            let rate = if step[1] <= cutoffs.late * time.remaining.finishes {
                Some(f64::INFINITY)
            } else {
                tail.rate(turn, step.map(|chance| chance / left))
            };
            let expected = time.remaining.turns * time.remaining.finishes;
            time.rate = rate.filter(|&rate| {
                let mean = *area + step[1] / share_ending(rate);
                step[1] == 0.0 || (mean / expected - 1.0).abs() < MEAN_ERROR
            });
            if time.rate.is_some() {
                time.steps.shrink_to_fit();
            }
            time.rate.is_none()
        });
        // Once every chance of finishing has underflowed, no later turn can differ.
        let is_frozen = turn % 64 == 0 && after.iter().all(|step| step[0] == 0.0);
        if open.is_empty() || is_frozen || stored >= cutoffs.max_steps {
            break;
        }
        budget.advance(work, "following the turns", (turn as f64 / likely).min(1.0))?;
    }
    // Each turn's chances are averages of the last turn's, so the greatest can only fall.
    let ceiling = after.iter().fold(0.0, |most, step| step[0].max(most));
    for time in times.iter_mut().filter(|time| time.last_turn() > 0) {
        time.ceiling = match time.rate {
            Some(_) => time.at(time.last_turn() + 1)[0],
            None => ceiling,
        };
    }
    Ok(times)
}
