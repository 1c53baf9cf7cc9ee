//! The search for a new board: attempts, each from a scatter of jumps to a tuned board.

use super::chance::ln;
use super::counts::Quota;
use super::draft::Draft;
use super::ground::Ground;
use super::meter::Going;
use super::search::Search;

/// Below this share of the mean, a tolerance calls for meeting in the middle.
const TIGHT: f64 = 2e-6;
/// The shares of the board left without jumps for a tight, free order. The widest gap gives the
/// most digits, and a narrower one is tried when the length cannot be reached with it.
const GAPS: [f64; 6] = [0.46, 0.46, 0.46, 0.33, 0.2, 0.0];
/// With this many squares too near the goal, as with three dice, snakes on them are worth trying.
const MANY_TOO_NEAR: u32 = 6;

impl Search<'_> {
    /// Searches until a board fits. It returns sooner only if there is just one board to try.
    ///
    /// `lean` is the logarithm of the length ordered over the natural length.
    pub fn make_board(&mut self, ground: &Ground, quota: Quota, mut lean: f64) -> Going {
        let order = self.judge.order;
        let is_tight = self.judge.is_exact && order.slack() < TIGHT * order.target();
        let (mut urgency, mut setbacks) = (1.0_f64, 0);
        if ground.free {
            lean *= 3.0;
        }
        for attempt in 0_u32.. {
            let mut ground = ground.clone();
            ground.whims = Some(self.chance.fraction().to_bits());
            if is_tight && ground.free {
                // Past twenty strides, what a piece remembers is lost in rounding.
                let width =
                    GAPS[(setbacks + attempt / 8) as usize % GAPS.len()] * f64::from(ground.goal);
                let width = (width as u32).min(20 * self.solver.model.stride);
                ground.gap = (ground.goal - width) / 2..(ground.goal + width) / 2;
            }
            let jitter = u32::from(attempt > 1) + u32::from(attempt > 20);
            let model = self.solver.model;
            // Snakes can shorten a game, by carrying pieces back to where the dice suit the finish.
            let lines_up = attempt % 2 == 1 && lean < 0.0 && model.too_near >= MANY_TOO_NEAR;
            let (tilt, heads) = match lines_up {
                true => (lean.max(-1.0), model.too_near + self.chance.below(4)),
                false => (lean, model.dead_ends.len() as u32),
            };
            let counts = quota.choose(&ground, tilt, jitter, &mut self.chance);
            let counts = quota.with_snakes(counts, heads.min(ground.goal / 3));
            self.meter.spend(2000 + 50 * u64::from(ground.goal))?;
            let mut draft = Draft::empty(ground, counts);
            if !draft.scatter(counts, &model.dead_ends, &mut self.chance, &mut self.meter)? {
                setbacks += 1;
                continue;
            }
            if counts.total() == 0 {
                if self.judge(&draft)?.fits || quota.is_fixed() {
                    break;
                }
                continue;
            }
            let (climate, excess) = self.anneal(&mut draft, urgency)?;
            if draft.score().faults > 0 {
                urgency = (urgency / 2.0).max(0.5);
                continue;
            }
            if excess.log_mean.abs() < 0.08 && excess.log_spread < 0.08 {
                let effort = 1 << attempt.min(3);
                if is_tight && self.meet(&draft, 3.0 * f64::from(effort))? {
                    break;
                }
                let rounds = if draft.ground.gap.is_empty() {
                    40 * effort
                } else {
                    1
                };
                if self.tune(&mut draft, climate, rounds)? {
                    break;
                }
            } else if self.judge(&draft)?.fits {
                break;
            } else {
                setbacks += 1;
            }
            let still_off = ln(self.solve(&draft)? / self.judge.aim());
            if still_off.abs() > 0.01 || excess.log_spread > 0.0 {
                urgency = (urgency * 2.5).min(1000.0);
            }
            if still_off.abs() > 0.01 {
                lean = (lean - (4.0 * still_off).clamp(-1.0, 1.0)).clamp(-4.0, 4.0);
            }
        }
        Ok(())
    }
}
