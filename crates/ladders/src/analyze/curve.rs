//! When one piece finishes: turn by turn at first, and by a formula once its tail is geometric.

use super::Missing;
use super::chain::Chain;
use super::moments::Ahead;
use super::stepper::Stepper;
use super::work::{MAX_SPARSE_WORK, MAX_TURNS, Meter};

/// Notices when the chances of finishing, and of playing on, have stopped changing.
#[derive(Clone, Debug)]
pub(super) struct Steadiness<const N: usize> {
    shares: [f64; N],
    since: usize,
}

impl<const N: usize> Default for Steadiness<N> {
    fn default() -> Self {
        Self {
            shares: [f64::NAN; N],
            since: 0,
        }
    }
}

impl<const N: usize> Steadiness<N> {
    /// Takes the shares that finish and play on in turn `turn`, then any others that must hold too.
    /// Once they have held for a good while, it returns the rate of decay: each turn leaves
    /// `exp(-rate)` of the games.
    pub fn rate(&mut self, turn: usize, shares: [f64; N]) -> Option<f64> {
        // Shares that hold this well over the last fifth of the turns are far nearer their limit.
        let holds = |i: usize| (shares[i] - self.shares[i]).abs() <= 1e-11 * shares[i];
        let (finish, play_on) = (shares[0], shares[1]);
        if finish == 0.0 || !(0..N).all(holds) {
            (self.shares, self.since) = (shares, turn);
        }
        (turn - self.since >= 16 + self.since / 4).then(|| match finish < 0.5 {
            true => -(-finish).ln_1p(),
            false => -play_on.ln(),
        })
    }
}

#[derive(Clone, Debug)]
pub(super) struct Curve {
    /// For each turn from `idle`, the chance of finishing in it, and of finishing later.
    steps: Vec<[f64; 2]>,
    /// The piece is taken not to finish in this turn or before.
    idle: usize,
    /// The rate of decay after the last step: infinite if nothing is left, `None` if unknown.
    pub rate: Option<f64>,
    pub ahead: Ahead,
    /// No turn after the last step has a greater chance than this.
    pub ceiling: f64,
}

impl Curve {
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
            [before * -(-rate).exp_m1(), before * (-rate).exp()]
        })
    }
}

/// The share that is left after `turns` turns.
pub(super) fn decay(rate: f64, turns: f64) -> f64 {
    if turns == 0.0 {
        1.0
    } else {
        (-rate * turns).exp()
    }
}

/// How much of some curves is kept.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// A curve begins with the first turn that has this chance of finishing.
    pub early: f64,
    /// It may end once this share of its games is left.
    pub late: f64,
    /// The most steps in all.
    pub room: usize,
}

/// The curves of the states `from`. One pass backwards from the goal serves them all.
///
/// A curve ends when its tail is geometric, or negligible. Either is believed only if the whole
/// curve then has the mean that the solver found, so a slow part of the board that has not yet
/// shown itself is not missed.
pub(super) fn curves(
    chain: &Chain<f64>,
    ahead: &[Ahead],
    from: &[usize],
    limits: Limits,
    meter: &mut Meter,
) -> Result<Vec<Curve>, Missing> {
    let mut stepper = Stepper::<2>::new(chain, meter)?;
    let mut after: Vec<_> = ahead.iter().map(|ahead| [0.0, ahead.finishes]).collect();
    let mut before = after.clone();
    let begin = |&state: &usize| Curve {
        steps: vec![after[state]],
        idle: 0,
        rate: None,
        ahead: ahead[state],
        ceiling: 1.0,
    };
    let mut curves: Vec<Curve> = from.iter().map(begin).collect();
    let mut open: Vec<_> = (0..from.len())
        .map(|i| (i, 0.0, Steadiness::default()))
        .collect();
    let work = stepper.work();
    let turns = (MAX_SPARSE_WORK / work).min(MAX_TURNS as u64) as usize;
    let mut stored = 0;
    for turn in 1..=turns {
        stepper.back([f64::from(turn == 1), 0.0], &after, &mut before);
        std::mem::swap(&mut before, &mut after);
        open.retain_mut(|(index, area, steadiness)| {
            let curve = &mut curves[*index];
            let (step, left) = (after[from[*index]], curve.at(turn - 1)[1]);
            if curve.steps.len() == 1 && step[0] < limits.early {
                (curve.idle, curve.steps[0][1]) = (turn, step[1]);
            } else {
                curve.steps.push(step);
                stored += 1;
            }
            *area += left;
            let rate = match step[1] <= limits.late * curve.ahead.finishes {
                true => Some(f64::INFINITY),
                false => steadiness.rate(turn, step.map(|chance| chance / left)),
            };
            let expected = curve.ahead.turns * curve.ahead.finishes;
            curve.rate = rate.filter(|&rate| {
                let mean = *area + step[1] / -(-rate).exp_m1();
                step[1] == 0.0 || (mean / expected - 1.0).abs() < 1e-10
            });
            if curve.rate.is_some() {
                curve.steps.shrink_to_fit();
            }
            curve.rate.is_none()
        });
        // Once every chance of finishing has underflowed, no later turn can differ.
        let is_frozen = turn % 64 == 0 && after.iter().all(|step| step[0] == 0.0);
        if open.is_empty() || is_frozen || stored >= limits.room {
            break;
        }
        meter.spend(4 * work, "following the turns", turn as f64 / turns as f64)?;
    }
    // Each turn's chances are averages of the last turn's, so the greatest can only fall.
    let ceiling = after.iter().fold(0.0, |most, step| step[0].max(most));
    for curve in curves.iter_mut().filter(|curve| curve.last_turn() > 0) {
        curve.ceiling = match curve.rate {
            Some(_) => curve.at(curve.last_turn() + 1)[0],
            None => ceiling,
        };
    }
    Ok(curves)
}
