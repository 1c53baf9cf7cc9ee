//! The fewest changes that bring a board to the order.
//!
//! A greedy search finds some repair quickly. Then every way of making fewer changes is tried, for
//! as many changes as the budget allows, which either finds a smaller repair or proves there is none.

use super::allowance::Scope;
use super::draft::Draft;
use super::layout::Layout;
use super::meter::Going;
use super::search::{Lead, Search};
use super::{Allowance, Change};

/// Boards with more squares have only a sample of their changes priced in a greedy step.
const MAX_SQUARES_IN_FULL: u32 = 400;
/// The leads that are measured in a greedy step.
const TRIALS: usize = 4;
/// The steps that may go into finding a smaller repair when none can be proved impossible.
const PATIENCE: u64 = 1_000_000_000;

pub(super) struct Repair<'a, 'b> {
    pub search: &'b mut Search<'a>,
    pub draft: Draft,
    original: Layout,
    pub allowance: Allowance,
    /// The changes that the draft now has, in the order made.
    pub made: Vec<Change>,
    /// No repair has fewer changes than this.
    pub needed: usize,
}

impl<'a, 'b> Repair<'a, 'b> {
    pub fn new(search: &'b mut Search<'a>, draft: Draft, allowance: &Allowance) -> Self {
        let most = match allowance.remove_only {
            true => draft.layout.jumps().len(),
            false => draft.ground.goal as usize,
        };
        Self {
            search,
            original: draft.layout.clone(),
            draft,
            allowance: Allowance {
                changes: allowance.changes.min(most),
                ..*allowance
            },
            made: Vec::new(),
            needed: 0,
        }
    }

    /// Searches until the best repair is known, or is good enough, or none is possible.
    pub fn run(&mut self) -> Going {
        if self.judge()? {
            return Ok(());
        }
        self.needed = 1;
        let mut can_prove = true;
        for pass in 0_u32.. {
            if self.needed > self.most_changes() {
                break;
            }
            self.climb(pass)?;
            while can_prove && self.needed <= self.most_changes() {
                match self.exhaust(self.needed)? {
                    true if self.needed <= self.most_changes() => self.needed += 1,
                    true => {}
                    false => can_prove = false,
                }
            }
            if self.search.judge.has_fit() && (pass >= 5 || self.search.meter.spent() > PATIENCE) {
                break;
            }
        }
        Ok(())
    }

    /// The most changes that a repair may have, if it is to beat the one in hand.
    pub fn most_changes(&self) -> usize {
        match &self.search.judge.best {
            Some((verdict, design)) if verdict.fits => design.changes.len() - 1,
            _ => self.allowance.changes,
        }
    }

    pub fn scope<'c>(&self, original: &'c Layout, first_subject: u32, in_full: bool) -> Scope<'c> {
        Scope {
            original,
            remove_only: self.allowance.remove_only,
            first_subject,
            sample: (!in_full && self.draft.ground.goal > MAX_SQUARES_IN_FULL).then_some(48),
        }
    }

    pub fn original(&self) -> Layout {
        self.original.clone()
    }

    pub fn push(&mut self, change: Change) {
        self.draft.apply(change);
        self.made.push(change);
    }

    pub fn pop(&mut self) {
        let last = self.made.pop().expect("a change was made");
        self.draft.apply(last.inverse());
    }

    /// Whether the draft fits.
    pub fn judge(&mut self) -> Going<bool> {
        Ok(self.miss()? < 0.0)
    }

    /// How far the draft is from the order, or -1 if it fits.
    fn miss(&mut self) -> Going<f64> {
        self.search.judge.changes.clone_from(&self.made);
        let verdict = self.search.judge(&self.draft)?;
        Ok(if verdict.fits { -1.0 } else { verdict.miss })
    }

    /// Adds one greedy change after another, reconsidering earlier ones on the way.
    fn climb(&mut self, pass: u32) -> Going {
        'climb: while self.made.len() < self.most_changes() {
            let Some(mut miss) =
                self.step(pass > 0 && self.made.len() + 1 < self.most_changes())?
            else {
                break;
            };
            let second_thoughts = match self.made.len() {
                _ if miss < 0.0 => break,
                made if made < self.needed.max(2) => 0,
                made if pass == 0 && made < self.most_changes() => 0,
                made => made.min(6) << pass.min(4),
            };
            for _ in 0..second_thoughts {
                let before = self.made.clone();
                // Two at once, now and then, get out of a corner that one cannot.
                let dropped = 1 + usize::from(self.search.chance.below(2) == 0);
                let mut kept = before.clone();
                self.search.chance.sample(&mut kept, before.len() - dropped);
                let mut after = self.remake(&kept).then_some(miss);
                for redone in 1..=dropped {
                    if after.is_some_and(|miss| miss >= 0.0) {
                        after = self.step(redone < dropped)?;
                    }
                }
                match after {
                    Some(after) if after < 0.0 => break 'climb,
                    Some(after) if after <= miss => miss = after,
                    _ => _ = self.remake(&before),
                }
            }
        }
        self.remake(&[]);
        Ok(())
    }

    /// Makes `changes` the only ones. False if, under `chain`, some of them alone close a circle.
    fn remake(&mut self, changes: &[Change]) -> bool {
        self.draft.undo(&self.made);
        self.made.clear();
        changes.iter().for_each(|&change| self.push(change));
        !self.draft.ground.has_circle(&self.draft.layout)
    }

    /// Makes the most promising change, or if `wayward` one of the more promising at random.
    /// Returns the [miss](Self::miss), unless no change is left.
    fn step(&mut self, wayward: bool) -> Going<Option<f64>> {
        let leads = self.leads(wayward)?;
        let mut best: Option<(f64, Change)> = None;
        for lead in leads {
            self.push(lead.change);
            let miss = self.miss()?;
            if miss < 0.0 {
                return Ok(Some(miss));
            }
            self.pop();
            if best.is_none_or(|(best, _)| miss < best) {
                best = Some((miss, lead.change));
            }
            // If the best lead is far off and was judged rightly, the rest are further.
            if miss > 8.0 * self.search.judge.near_enough() && (miss - lead.miss).abs() < 0.2 * miss
            {
                break;
            }
        }
        Ok(best.map(|(miss, change)| {
            self.push(change);
            miss
        }))
    }

    /// The few changes most worth measuring. Of those that should fit, the neatest come first.
    fn leads(&mut self, wayward: bool) -> Going<Vec<Lead>> {
        if !self.search.judge.is_exact && !self.made.is_empty()
            || self.search.judge.order.max_p90.is_some()
        {
            self.search.calibrate(&self.draft)?;
        }
        let before = self.search.solve(&self.draft)?;
        let (mut leads, mut unsure) = (Vec::new(), Vec::new());
        let scope = self.scope(&self.original, 0, false);
        self.search
            .price_changes(&self.draft, scope, |judge, change, mean| match mean {
                Some(after) => leads.push(Lead::new(judge, change, before, after)),
                None => unsure.push(change),
            })?;
        self.search.meter.spend(15 * leads.len() as u64)?;
        // A trap is cured by a jump from it, so those are not left to the luck of the sample.
        let dead_ends = &self.search.solver.model.dead_ends;
        let is_cure = |change: &Change| {
            change
                .added()
                .is_some_and(|new| dead_ends.contains(&new.from))
        };
        let (mut cures, mut unsure): (Vec<_>, Vec<_>) = unsure.into_iter().partition(is_cure);
        let afresh = (200_000 / self.draft.ground.goal as usize).min(1000);
        self.search.chance.sample(&mut cures, afresh);
        self.search.chance.sample(&mut unsure, afresh);
        for change in cures.into_iter().chain(unsure) {
            let after = self.solve_with(change)?;
            leads.push(Lead::new(&self.search.judge, change, after, after));
        }
        let count = leads.len();
        Lead::shortlist(&mut leads, 400);
        if wayward {
            leads.truncate((count / 2).max(2));
            self.search.chance.sample(&mut leads, 2);
        }
        if self.search.judge.order.max_p90.is_some() {
            leads.truncate(afresh);
            for lead in &mut leads {
                self.solve_with(lead.change)?;
                lead.miss += self.search.judge.expected_overrun(&self.search.solver);
            }
        }
        self.neatest_first(&mut leads)?;
        leads.truncate(if self.search.judge.is_exact {
            TRIALS
        } else {
            2 * TRIALS
        });
        Ok(leads)
    }

    /// The model's mean with `change`, which is not kept.
    pub fn solve_with(&mut self, change: Change) -> Going<f64> {
        self.draft.layout.apply(change);
        let mean = self.search.solve(&self.draft);
        self.draft.layout.apply(change.inverse());
        mean
    }

    /// Sorts `leads` by their miss, and those that should fit by the trouble and the look of each.
    pub fn neatest_first(&mut self, leads: &mut Vec<Lead>) -> Going {
        let judge = &self.search.judge;
        let enough = judge.near_enough();
        let mut keyed = Vec::new();
        for &lead in leads.iter() {
            let trouble = match lead.change {
                Change::Remove(_) => -100.0,
                Change::Move { .. } => 0.0,
                Change::Add(_) => 1.0,
            };
            let looks = self
                .draft
                .score_after(lead.change, &mut self.search.meter)?
                .taste();
            keyed.push((lead.miss.max(enough), trouble + looks, lead));
        }
        keyed.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
        *leads = keyed.into_iter().map(|(.., lead)| lead).collect();
        Ok(())
    }
}
