//! Meeting in the middle, for tolerances that single moves would take hours to hit.
//!
//! Where a piece lands after a long stretch with no jumps hardly depends on where it came from:
//! with a d6, the dependence falls by a factor of 0.73 a square. So changes before and after the
//! stretch add up almost exactly. A million variants of each half, sorted, stand for a million
//! million boards, and only the pairs whose sum is right need solving.

use std::ops::Range;

use super::moves::moves_to;
use crate::Jump;
use crate::budget::{Budget, Stop};
use crate::design::Change;
use crate::design::objective::{Draft, Evaluator, Verdict};
use crate::design::random::Random;
use crate::design::tuning::halves::*;
use crate::design::tuning::work;
use crate::sorting::sort_by_number;

/// Another way to lay the moved jumps of a half.
#[derive(Clone, Copy)]
struct Variant {
    /// What it adds to the mean.
    effect: f64,
    /// All its jumps but one, as an index into [`Half::bases`].
    base: u32,
    from: u16,
    to: u16,
}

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
    fn jumps(&self, variant: Variant) -> impl Iterator<Item = Jump> + Clone {
        let base = self.bases[variant.base as usize].iter().copied();
        base.chain([variant.jump()])
    }
}

/// The variants to look for: about `count`, within `squares`, that change `mean` by less than `band`.
struct Wanted {
    squares: Range<u32>,
    mean: f64,
    band: f64,
    count: usize,
}

/// Looks for variants of the two ends of `draft` that together meet the order.
pub fn meet(
    draft: &Draft,
    effort: f64,
    evaluator: &mut Evaluator,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), Stop> {
    let (goal, gap) = (draft.constraints.goal, draft.constraints.gap.clone());
    let middle = gap.clone().unwrap_or(goal * 2 / 5..goal * 3 / 5);
    let (mean, slack) = (
        evaluator.solve(&draft.layout, budget)?.mean(),
        evaluator.order.slack(),
    );
    let (needed, ideal) = (
        evaluator.aim() - mean,
        effort * VARIANTS * (mean / slack).sqrt(),
    );
    let band = mean * (BANDS.1 * VARIANT_BOUNDS.1 / ideal).clamp(BANDS.0, BANDS.1) + needed.abs();
    let count = ideal.clamp(VARIANT_BOUNDS.0, VARIANT_BOUNDS.1) as usize;
    let wanted = |squares| Wanted {
        squares,
        mean,
        band,
        count,
    };
    let low = vary(
        draft.clone(),
        wanted(1..middle.start),
        evaluator,
        random,
        budget,
    )?;
    let high = vary(
        draft.clone(),
        wanted(middle.end..goal),
        evaluator,
        random,
        budget,
    )?;

    let mut pairs = LEAST_PAIRS + count / VARIANTS_PER_PAIR;
    if gap.is_none() {
        // The halves interact, so many sums that are nearly right must be solved.
        pairs += (effort * UNGAPPED_PAIRS.0 * mean / slack).min(UNGAPPED_PAIRS.1) as usize;
    }
    let mut bare = draft.clone();
    (low.moved.iter().chain(&high.moved)).for_each(|&jump| bare.apply(Change::Remove(jump)));
    let mut interaction = 0.0;
    for (tried, (error, one, other)) in nearest_pairs(&low, &high, needed, pairs).enumerate() {
        // Once the sums are further off than the halves' interaction could mend, none will fit.
        if tried > LEAST_PAIRS / 2 && error > slack + 2.0 * interaction / tried as f64 {
            break;
        }
        let additions = low.jumps(one).chain(high.jumps(other)).map(Change::Add);
        let solution = evaluator.solve(&bare.layout.with(additions.clone()), budget)?;
        let miss = evaluator.expected_miss(solution.mean());
        interaction += (miss - error).abs().min(band);
        if evaluator.is_worth_measuring(miss) {
            let mut trial = bare.clone();
            additions.for_each(|change| trial.apply(change));
            if trial.score().faults == 0
                && evaluator.evaluate(&solution, &[], budget)? == Verdict::Fits
            {
                break;
            }
        }
    }
    Ok(())
}

/// Collects variants on a random walk from `draft`, which moves one jump after another.
fn vary(
    mut draft: Draft,
    wanted: Wanted,
    evaluator: &Evaluator,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Half, Stop> {
    let is_inside = |jump: &Jump| {
        [jump.from, jump.to]
            .iter()
            .all(|end| wanted.squares.contains(end))
    };
    let inside = draft.layout.jumps().iter().copied().filter(is_inside);
    let moved = random.sample(inside.collect(), MOVED);
    let (mut jumps, mut bases, mut variants) = (moved.clone(), Vec::new(), Vec::new());
    let (most_cost, span) = (
        draft.score().cost() + CONCESSION,
        draft.reach() * draft.constraints.columns,
    );
    let walk = if jumps.len() > 1 {
        wanted.count / VARIANTS_PER_BASE
    } else {
        jumps.len()
    };
    while bases.len() < walk && variants.len() < wanted.count {
        let (base, first) = (bases.len() as u32, variants.len());
        let old = jumps.remove(0);
        bases.push(jumps.clone());
        let is_start =
            |&from: &u32| from.abs_diff(old.from) < span && draft.layout.can_start(from, Some(old));
        let starts = random.sample(wanted.squares.clone().filter(is_start).collect(), STARTS);
        let mut solution = evaluator.solve(&draft.layout, budget)?;
        for from in starts {
            for change in moves_to(&draft, old, from, span) {
                let Some(new) = change
                    .added()
                    .filter(|new| is_inside(new) && draft.allows(change))
                else {
                    continue;
                };
                let effect = solution.estimate(change, budget)?.mean - wanted.mean;
                if effect.abs() < wanted.band
                    && draft.score_after(change, budget)?.cost() <= most_cost
                {
                    let (from, to) = (from as u16, new.to as u16);
                    variants.push(Variant {
                        effect,
                        base,
                        from,
                        to,
                    });
                }
            }
        }
        budget.spend(work::PROPOSE * (variants.len() - first) as u64)?;
        // The walk keeps near the draft's mean, so that the effects crowd together.
        let drawn = (0..DRAWN).filter_map(|_| random.pick(&variants[first..]));
        let next = drawn.min_by(|a, b| a.effect.abs().total_cmp(&b.effect.abs()));
        let new = next.map_or(old, Variant::jump);
        draft.apply(Change::Move { old, new });
        jumps.push(new);
    }
    sort_by_number(&mut variants, |variant| variant.effect);
    variants.dedup_by(|a, b| a.effect - b.effect < 4.0 * f64::EPSILON * wanted.mean);
    Ok(Half {
        moved,
        bases,
        variants,
    })
}

/// About the `count` pairs whose effects add up nearest to `needed`, with the error, nearest first.
fn nearest_pairs(
    low: &Half,
    high: &Half,
    needed: f64,
    count: usize,
) -> impl Iterator<Item = (f64, Variant, Variant)> {
    let (low, high, mut pairs) = (&low.variants, &high.variants, Vec::new());
    let each_side = 1 + count / low.len().max(1);
    let mut above = high.len();
    for (index, one) in low.iter().enumerate() {
        let error = |other: &Variant| one.effect + other.effect - needed;
        while above > 0 && error(&high[above - 1]) > 0.0 {
            above -= 1;
        }
        let around = above.saturating_sub(each_side)..(above + each_side).min(high.len());
        // The bits of a positive double sort as it does.
        pairs.extend(around.map(|other| {
            (
                error(&high[other]).abs().to_bits(),
                index as u32,
                other as u32,
            )
        }));
    }
    // No two are equal, so every way of sorting gives the same order.
    if pairs.len() > count {
        pairs.select_nth_unstable(count);
        pairs.truncate(count);
    }
    pairs.sort_unstable();
    let nearest = pairs.into_iter();
    nearest.map(|(error, one, other)| {
        (
            f64::from_bits(error),
            low[one as usize],
            high[other as usize],
        )
    })
}
