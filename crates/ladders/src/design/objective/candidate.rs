//! Changes that are worth trying, and the order in which to try them.

use crate::design::Change;
use crate::sorting::sort_by_number;

/// A change worth trying, with the miss that it should leave.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub change: Change,
    pub miss: f64,
}

impl Candidate {
    /// The best `count` of `all`, best first.
    pub fn shortlist(mut all: Vec<Self>, count: usize) -> Vec<Self> {
        let order = |a: &Self, b: &Self| a.miss.total_cmp(&b.miss).then(a.change.cmp(&b.change));
        if all.len() > count {
            all.select_nth_unstable_by(count, order);
            all.truncate(count);
        }
        all.sort_unstable_by(order);
        all
    }

    /// Candidates in the order of their miss and, among those within `enough`, of their cost.
    pub fn cheapest_first(mut costed: Vec<(Self, f64)>, enough: f64) -> Vec<Self> {
        sort_by_number(&mut costed, |&(_, cost)| cost);
        sort_by_number(&mut costed, |(candidate, _)| candidate.miss.max(enough));
        costed.into_iter().map(|(candidate, _)| candidate).collect()
    }
}
