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
        let band = (0.02 * mean).max(2.0 * needed.abs());
        let count = (effort * (band / order.slack()).sqrt()).clamp(500.0, MAX_VARIANTS) as usize;
        let [low, high] = zones;
        let low = self.vary(draft, low, mean, band, count)?;
        let high = self.vary(draft, high, mean, band, count)?;
        let pairs = nearest_pairs(&low.variants, &high.variants, needed, count / 8 + 200);
        self.meter.spend(40 * count as u64)?;

        let mut trial = draft.clone();
        for &jump in low.moved.iter().chain(&high.moved) {
            trial.apply(Change::Remove(jump));
        }
        let mut added = Vec::new();
        for (_, low_index, high_index) in pairs {
            added.clear();
            added.extend(
                low.jumps(low_index)
                    .chain(high.jumps(high_index))
                    .map(Change::Add),
            );
            added.iter().for_each(|&change| trial.apply(change));
            self.meter.spend(if ground.free { 500 } else { 10_000 })?;
            if trial.score().faults == 0 && self.judge(&trial)?.fits {
                return Ok(true);
            }
            trial.undo(&added);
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
            } else if let Some(next) = found.get(self.chance.index(found)) {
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

/// The `count` pairs whose effects add up nearest to `needed`: the error, and the two indices.
fn nearest_pairs(
    low: &[Variant],
    high: &[Variant],
    needed: f64,
    count: usize,
) -> Vec<(u64, u32, u32)> {
    let mut pairs = Vec::new();
    let (mut up, mut down) = (0, high.len());
    while up < low.len() && down > 0 {
        let error = low[up].effect + high[down - 1].effect - needed;
        // The bits of a positive double sort as it does.
        pairs.push((error.abs().to_bits(), up as u32, down as u32 - 1));
        match error < 0.0 {
            true => up += 1,
            false => down -= 1,
        }
    }
    if pairs.len() > count {
        pairs.select_nth_unstable(count);
        pairs.truncate(count);
    }
    pairs.sort_unstable();
    pairs
}
