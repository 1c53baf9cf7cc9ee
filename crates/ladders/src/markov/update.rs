//! Rank-one updates: a chain's totals once some edges lead elsewhere, without solving it again.
//!
//! Say that some edges lead to `new` in place of `old`. With `h` the totals from each state, and
//! `g` the mean number of times that those edges are taken from there, the Sherman-Morrison
//! formula gives the new totals as
//!
//! ```text
//! h + g (h(new) - h(old)) / (1 - g(new) + g(old))
//! ```

/// The most by which the formula's subtractions may magnify rounding, to leave eight digits.
pub(crate) const MAX_CONDITION: f64 = 1e6;

/// Some edges, sent to another state.
pub(crate) struct Redirection<G> {
    old: usize,
    new: usize,
    uses: G,
    /// The formula's denominator. It is zero if a piece would take the edges for ever.
    escape: f64,
}

impl<G: Fn(usize) -> f64> Redirection<G> {
    /// `uses` gives the mean number of times that the edges are taken from each state.
    #[inline]
    pub fn new(old: usize, new: usize, uses: G) -> Self {
        let escape = (1.0 - uses(new) + uses(old)).max(f64::EPSILON);
        Self {
            old,
            new,
            uses,
            escape,
        }
    }

    /// What `totals` become. They may be those of any reward, or the uses of other edges.
    #[inline]
    pub fn update(&self, totals: impl Fn(usize) -> f64) -> impl Fn(usize) -> f64 {
        let gain = (totals(self.new) - totals(self.old)) / self.escape;
        move |state| totals(state) + gain * (self.uses)(state)
    }

    /// Whether the denominator has kept its digits.
    #[inline]
    pub fn is_well_conditioned(&self) -> bool {
        self.escape * MAX_CONDITION > 1.0 + (self.uses)(self.old)
    }
}
