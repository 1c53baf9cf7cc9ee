//! Meeting in the middle, for tolerances that single moves would take hours to hit.
//!
//! A piece that crosses a long stretch with no jumps forgets where it came from: with a d6, by a
//! factor of 0.73 a square. So changes before and after the stretch add up almost exactly. A million
//! variants of each half, sorted, stand for a million million boards, and only the pairs whose sum
//! is right need solving.

use super::Change;
use super::draft::Draft;
use super::meter::Going;
use super::search::Search;
use crate::Jump;

/// The most variants of a half: 32 MB.
const MAX_VARIANTS: f64 = 2_000_000.0;
/// The most pairs that are solved for one draft.
const MAX_TRIALS: f64 = 100_000.0;
/// The most jumps of a half that are moved.
const MOVED: usize = 6;
/// The most squares from which variants of one base start.
const STARTS: usize = 40;

#[derive(Clone, Copy)]
struct Variant {
    /// What it adds to the mean.
    effect: f64,
    /// Its other jumps, as an index into [`Half::bases`].
    base: u32,
    from: u16,
    to: u16,
}

#[derive(Default)]
struct Half {
    /// The draft's own jumps, which a variant replaces.
    moved: Vec<Jump>,
    bases: Vec<Vec<Jump>>,
    /// In order of effect.
    variants: Vec<Variant>,
}

impl Variant {
    fn jump(self) -> Jump {
        Jump::new(self.from.into(), self.to.into())
    }
}

impl Half {
    fn jumps(&self, index: u32) -> impl Iterator<Item = Jump> {
        let variant = self.variants[index as usize];
        let base = self.bases[variant.base as usize].iter().copied();
        base.chain([variant.jump()])
    }
}

impl Search<'_> {
    /// Looks for variants of the two ends of `draft` that together meet the order.
    pub fn meet(&mut self, draft: &Draft, effort: f64) -> Going<bool> {
        let (ground, order) = (&draft.ground, self.judge.order);
        let zones = match ground.gap.is_empty() {
            true => [1..ground.goal * 2 / 5, ground.goal * 3 / 5..ground.goal],
            false => [1..ground.gap.start, ground.gap.end..ground.goal],
        };
        let mean = self.solve(draft)?;
        let needed = self.judge.aim() - mean;
        // Any variant near the mean is of use, but when memory is short the nearest are of most.
        let wanted = effort * (0.02 * mean / order.slack()).sqrt();
        let band = mean * (0.1 * MAX_VARIANTS / wanted).clamp(0.02, 0.1) + needed.abs();
        let count = wanted.clamp(500.0, MAX_VARIANTS) as usize;
        let [low, high] = zones;
        let low = self.vary(draft, low, mean, band, count)?;
        let high = self.vary(draft, high, mean, band, count)?;
        // Without a gap the halves interact, and many sums that are nearly right must be solved.
        let trials = match ground.gap.is_empty() {
            true => (effort * 1e-4 * mean / order.slack()).min(MAX_TRIALS),
            false => 0.0,
        };
        let trials = trials as usize + count / 8 + 200;
        self.meter.spend(40 * (count + trials) as u64)?;
        let pairs = nearest_pairs(&low.variants, &high.variants, needed, trials);

        let mut bare = draft.clone();
        for &jump in low.moved.iter().chain(&high.moved) {
            bare.apply(Change::Remove(jump));
        }
        let (mut layout, mut interplay) = (bare.layout.clone(), 0.0);
        for (tried, (error, low_index, high_index)) in pairs.into_iter().enumerate() {
            // Once the sums are further off than the halves' interplay could mend, none will fit.
            let error = f64::from_bits(error);
            if tried > 100 && error > order.slack() + 2.0 * interplay / tried as f64 {
                break;
            }
            let jumps = || low.jumps(low_index).chain(high.jumps(high_index));
            jumps().for_each(|jump| layout.apply(Change::Add(jump)));
            let solved = self.solver.solve(&layout, &mut self.meter)?;
            let miss = self.judge.expected_miss(solved);
            jumps().for_each(|jump| layout.apply(Change::Remove(jump)));
            interplay += (miss - error).abs().min(band);
            self.meter.spend(600)?;
            if miss <= self.judge.near_enough().max(self.judge.best_miss()) {
                let mut trial = bare.clone();
                jumps().for_each(|jump| trial.apply(Change::Add(jump)));
                if trial.score().faults == 0 && self.judge(&trial)?.fits {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// About `count` variants of the jumps within `zone`, whose means are within `band` of `mean`.
    fn vary(
        &mut self,
        draft: &Draft,
        zone: std::ops::Range<u32>,
        mean: f64,
        band: f64,
        count: usize,
    ) -> Going<Half> {
        let inside = |jump: &Jump| zone.contains(&jump.from) && zone.contains(&jump.to);
        let mut half = Half::default();
        half.moved
            .extend(draft.layout.jumps().iter().copied().filter(inside));
        self.chance.sample(&mut half.moved, MOVED);
        let (mut walk, mut jumps) = (draft.clone(), half.moved.clone());
        let worst = draft.score().cost() + 4.0;
        let steps = if jumps.len() > 1 {
            count / 20 + 20
        } else {
            jumps.len()
        };
        for step in 0..steps {
            let turn = step % jumps.len();
            let (old, first) = (jumps[turn], half.variants.len());
            let others = jumps.iter().copied().filter(|&jump| jump != old);
            half.bases.push(others.collect());
            let reach = walk.reach * walk.ground.columns;
            let near =
                zone.start.max(old.from.saturating_sub(reach))..zone.end.min(old.from + reach);
            let mut starts: Vec<_> = near
                .filter(|&from| walk.layout.can_start(from, Some(old)))
                .collect();
            self.chance.sample(&mut starts, STARTS);
            self.solve(&walk)?;
            for from in starts {
                let ends = walk.ground.ends(from, old.is_snake(), reach);
                let ends = *ends.start().max(&zone.start)..=*ends.end().min(&(zone.end - 1));
                if ends.is_empty() {
                    continue;
                }
                let meter = &mut self.meter;
                let means =
                    self.solver
                        .means_with(&walk.layout, Some(old), from, ends.clone(), meter)?;
                for (to, after) in ends.zip(means) {
                    let (new, effect) = (Jump::new(from, to), after - mean);
                    if effect.abs() < band
                        && walk.can_move(old, new)
                        && walk.score_after(Change::Move { old, new }, meter)?.cost() <= worst
                    {
                        half.variants.push(Variant {
                            effect,
                            base: step as u32,
                            from: from as u16,
                            to: to as u16,
                        });
                    }
                }
            }
            let found = &half.variants[first..];
            self.meter.spend(60 * found.len() as u64)?;
            if half.variants.len() >= count {
                break;
            }
            // The walk keeps near the draft's mean, so that the effects crowd together.
            let some = (0..4).filter_map(|_| found.get(self.chance.index(found)));
            if let Some(next) = some.min_by(|a, b| a.effect.abs().total_cmp(&b.effect.abs())) {
                jumps[turn] = next.jump();
                walk.apply(Change::Move {
                    old,
                    new: next.jump(),
                });
            }
        }
        let key = |variant: &Variant| (variant.base, variant.from, variant.to);
        let variants = &mut half.variants;
        variants.sort_unstable_by(|a, b| {
            a.effect
                .total_cmp(&b.effect)
                .then_with(|| key(a).cmp(&key(b)))
        });
        variants.dedup_by(|a, b| a.effect - b.effect < 1e-15 * mean);
        Ok(half)
    }
}

/// About the `count` pairs whose effects add up nearest to `needed`: the error, and the two indices.
fn nearest_pairs(
    low: &[Variant],
    high: &[Variant],
    needed: f64,
    count: usize,
) -> Vec<(u64, u32, u32)> {
    let (mut pairs, mut above) = (Vec::new(), high.len());
    let each_side = 1 + count / low.len().max(1);
    for (index, variant) in low.iter().enumerate() {
        let error = |other: usize| variant.effect + high[other].effect - needed;
        while above > 0 && error(above - 1) > 0.0 {
            above -= 1;
        }
        for other in above.saturating_sub(each_side)..(above + each_side).min(high.len()) {
            // The bits of a positive double sort as it does.
            pairs.push((error(other).abs().to_bits(), index as u32, other as u32));
        }
    }
    if pairs.len() > count {
        pairs.select_nth_unstable(count);
        pairs.truncate(count);
    }
    pairs.sort_unstable();
    pairs
}
