//! Every single change that a repair may make to a board, with the mean that it leaves.

use super::Change;
use super::draft::Draft;
use super::judge::Judge;
use super::layout::Layout;
use super::meter::Going;
use super::search::Search;
use crate::Jump;

/// What a repair may do.
///
/// A change removes a jump, adds one, or moves one end of one. No jump is changed twice, and none
/// starts on a square that a change has cleared: that square is under tape. Unless the order is
/// `free`, none ends on one either.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Allowance {
    /// The most changes.
    pub changes: usize,
    /// Whether jumps may only be removed.
    pub remove_only: bool,
}

impl Allowance {
    /// Up to `changes` changes of any sort.
    pub fn new(changes: usize) -> Self {
        Self {
            changes,
            remove_only: false,
        }
    }
}

/// The changes to look at.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    /// The board before any change.
    pub original: &'a Layout,
    pub remove_only: bool,
    /// The lowest [`Change::subject`].
    pub first_subject: u32,
    /// If not all, about how many squares to try as starts.
    pub sample: Option<usize>,
}

impl Search<'_> {
    /// Calls `visit` with each change in `scope` and the model's mean after it, which is `None`
    /// where only solving afresh would give a mean to rely on.
    pub fn price_changes(
        &mut self,
        draft: &Draft,
        scope: Scope,
        mut visit: impl FnMut(&Judge, Change, Option<f64>),
    ) -> Going {
        let (ground, layout, original) = (&draft.ground, &draft.layout, scope.original);
        self.solve(draft)?;
        let is_untouched = |jump: &Jump| layout.jump_from(jump.from) == Some(*jump);
        let mut jumps: Vec<_> = original
            .jumps()
            .iter()
            .copied()
            .filter(is_untouched)
            .collect();
        jumps.retain(|jump| jump.from >= scope.first_subject);
        let is_vacant =
            |square: u32| layout.can_start(square, None) && original.can_start(square, None);
        let mut starts: Vec<_> = (1..ground.goal)
            .filter(|&square| is_vacant(square))
            .collect();
        if let Some(sample) = scope.sample {
            self.chance.sample(&mut starts, sample);
            self.chance.sample(
                &mut jumps,
                if scope.remove_only {
                    8 * sample
                } else {
                    sample / 2
                },
            );
            starts.extend(
                self.solver
                    .model
                    .dead_ends
                    .iter()
                    .filter(|&&square| is_vacant(square)),
            );
        }
        for &old in &jumps {
            let mean = self.solver.mean_without(layout, old, &mut self.meter)?;
            let is_sure = self.solver.is_sure(Some(old), None);
            visit(&self.judge, Change::Remove(old), is_sure.then_some(mean));
        }
        if scope.remove_only {
            return Ok(());
        }
        let anywhere = || 1..=ground.goal;
        let retargets = jumps.iter().map(|&old| (Some(old), old.from, anywhere()));
        let new_starts = starts.iter().flat_map(|&from| {
            let addition = (from >= scope.first_subject).then(|| (None, from, anywhere()));
            let moves = jumps
                .iter()
                .map(move |&old| (Some(old), from, old.to..=old.to));
            addition.into_iter().chain(moves)
        });
        let mut means = Vec::new();
        for (lifted, from, ends) in retargets.chain(new_starts) {
            let is_allowed = |new: Jump| {
                let keeps_kind = |old: Jump| {
                    old != new
                        && (old.is_snake() == new.is_snake() || ground.free && old.from == from)
                };
                lifted.is_none_or(keeps_kind)
                    && ground.allows(layout, lifted, new)
                    && (ground.free || ground.allows(original, lifted, new))
            };
            self.meter
                .spend(16 * u64::from(ends.end() - ends.start() + 1))?;
            if !ends.clone().any(|to| is_allowed(Jump::new(from, to))) {
                continue;
            }
            let meter = &mut self.meter;
            self.solver
                .means_with(layout, lifted, from, ends.clone(), meter)?
                .clone_into(&mut means);
            for (new, &mean) in ends.map(|to| Jump::new(from, to)).zip(&means) {
                if is_allowed(new) {
                    let change = lifted.map_or(Change::Add(new), |old| Change::Move { old, new });
                    let is_sure = self.solver.is_sure(lifted, Some(new));
                    visit(&self.judge, change, is_sure.then_some(mean));
                }
            }
        }
        Ok(())
    }
}
