//! Trying every way of making a given number of changes.
//!
//! Changes are made in the order of their subjects, so each set of them is met once. The last is
//! priced by the model where that is exact, and otherwise every board gets the full analysis.

use super::meter::Going;
use super::repair::Repair;
use super::search::Lead;

impl Repair<'_, '_> {
    /// Tries every set of `count` changes, up to the first that fits. False if that would take too
    /// much of the budget, or would prove nothing.
    pub fn exhaust(&mut self, count: usize) -> Going<bool> {
        let ground = &self.draft.ground;
        // One change could close a circle that a later one opens, so not every set would be met.
        if count > 1 && ground.chain && ground.free && !self.allowance.remove_only {
            return Ok(false);
        }
        if self.steps_to_exhaust(count)? > 0.6 * self.search.meter.left() as f64 {
            return Ok(false);
        }
        self.search.judge.has_doubts = false;
        self.try_all(count, 0)?;
        while !self.made.is_empty() {
            self.pop();
        }
        Ok(!self.search.judge.has_doubts || self.most_changes() < count)
    }

    fn steps_to_exhaust(&mut self, count: usize) -> Going<f64> {
        let squares = f64::from(self.draft.ground.goal);
        if !self.allowance.remove_only
            && 100.0 * squares * squares > self.search.meter.left() as f64
        {
            return Ok(f64::INFINITY);
        }
        let original = self.original();
        let (mut changes, mut unsure) = (0.0, 0.0);
        let (scope, began) = (self.scope(&original, 0, true), self.search.meter.spent());
        self.search
            .price_changes(&self.draft, scope, |_, _, mean| {
                changes += 1.0;
                unsure += f64::from(u8::from(mean.is_none()));
            })?;
        let pricing = (self.search.meter.spent() - began) as f64;
        let began = self.search.meter.spent();
        self.search.solve(&self.draft)?;
        let solving = (self.search.meter.spent() - began) as f64;
        let sets = |size: usize| {
            let factors =
                (0..size).map(|made| (changes - made as f64).max(0.0) / (made + 1) as f64);
            factors.product::<f64>()
        };
        let each_set = match self.search.judge.is_exact {
            true => solving * unsure / changes.max(1.0),
            false => solving + self.search.judge.steps as f64,
        };
        // A last change has only the subjects above the others' left to it.
        Ok(
            sets(count - 1) * (solving + 2.0 * pricing / (count + 1) as f64)
                + sets(count) * each_set,
        )
    }

    /// Tries `count` more changes, from `first_subject` up. True if the draft then fits.
    fn try_all(&mut self, count: usize, first_subject: u32) -> Going<bool> {
        let original = self.original();
        let scope = self.scope(&original, first_subject, true);
        let is_last = count == 1;
        let (mut leads, mut nearest) = (Vec::new(), None::<Lead>);
        self.search
            .price_changes(&self.draft, scope, |judge, change, mean| {
                let miss = mean.map_or(f64::INFINITY, |mean| judge.expected_miss(mean));
                let lead = Lead { change, miss };
                let surely_misses = judge.is_exact
                    && mean.is_some_and(|mean| miss > judge.near_enough() + 1e-8 * mean.min(1e15));
                if !is_last || !surely_misses {
                    leads.push(lead);
                } else if nearest.is_none_or(|nearest| miss < nearest.miss) {
                    nearest = Some(lead);
                }
            })?;
        leads.extend(nearest.filter(|lead| lead.miss < self.search.judge.best_miss()));
        match is_last {
            true => self.neatest_first(&mut leads)?,
            false => Lead::shortlist(&mut leads, usize::MAX),
        }
        for Lead { change, .. } in leads {
            self.push(change);
            let fits = match is_last {
                true => self.judge()?,
                false => self.try_all(count - 1, change.subject() + 1)?,
            };
            if fits {
                return Ok(true);
            }
            self.pop();
        }
        Ok(false)
    }
}
