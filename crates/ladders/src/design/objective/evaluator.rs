//! Compares boards with the order, keeps the best, and calibrates the model by what it measures.

use std::cell::Cell;

use super::candidate::Candidate;
use super::early;
use super::measure::{self, Purpose};
use super::model::Model;
use super::sensitivities::Sensitivities;
use super::solution::Solution;
use crate::analyze::Missing;
use crate::budget::{Budget, Stop};
use crate::design::constraints::Layout;
use crate::design::result::Figures;
use crate::design::tuning::length::*;
use crate::design::tuning::work;
use crate::design::{Change, Design, Order};
use crate::{Game, Jump};

/// The share of a mean by which the model and the analysis may differ through rounding alone.
const ROUNDING: f64 = 4e-15;

/// How a board compares with the order. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Verdict {
    Fits,
    /// By the mean's distance from the target, plus any rounds by which the long games run
    /// over, plus a share of the target for each game too many that ends early.
    Misses(f64),
    /// A game on it may never end, or is too long to analyze.
    Unmeasurable,
}

/// How the model's figures stood to the true ones, on the board last measured.
#[derive(Clone, Copy, Debug)]
pub struct Calibration {
    /// The true length over the model's mean.
    scale: f64,
    /// The logarithm of the spread at which the long games would just keep their bound.
    pub most_spread: Option<f64>,
}

pub struct Evaluator<'a> {
    pub order: &'a Order,
    pub model: &'a Model,
    pub calibration: Calibration,
    /// How many times over the target is longer than need be. Only a limit can be.
    pub headroom: f64,
    /// The share of games that may end early, if that is bounded.
    pub most_early: Option<f64>,
    /// The figures of a board that would fit, but for its games that end early.
    pub spoiled: Option<Figures>,
    /// The board that fits, or else the one that came nearest.
    pub best: Option<(Verdict, Design)>,
    /// Its length in the order's unit, for the watcher.
    nearest: &'a Cell<Option<f64>>,
    /// The work that the last measurement took.
    pub last_work: u64,
    /// The jumps of the board that it was of.
    last_measured: Option<Vec<Jump>>,
    /// How many boards were turned down without proof that they miss.
    pub doubts: u64,
    /// Whether the rules or some board had a trap.
    pub met_traps: bool,
}

impl<'a> Evaluator<'a> {
    pub fn new(order: &'a Order, model: &'a Model, nearest: &'a Cell<Option<f64>>) -> Self {
        let spread = |p90| libm::log(tail(p90, order.rounds()) / P90_DEVIATIONS);
        let calibration = Calibration {
            scale: order.per_round() * order.share_of_solo(model.bare.goal()),
            most_spread: order.max_p90.filter(|_| !order.is_limit()).map(spread),
        };
        Self {
            order,
            model,
            calibration,
            headroom: 1.0,
            most_early: None,
            spoiled: None,
            best: None,
            nearest,
            last_work: 0,
            last_measured: None,
            doubts: 0,
            met_traps: !model.dead_ends.is_empty(),
        }
    }

    /// Whether the model's mean is the very figure that was ordered.
    #[inline]
    pub fn is_exact(&self) -> bool {
        let limits_p90 = self.order.is_limit() && self.order.max_p90.is_some();
        self.model.is_exact && self.order.players == 1 && !limits_p90
    }

    /// Whether the model's mean is not the figure that was ordered, but it can bound that figure.
    pub fn has_bounds(&self) -> bool {
        let are_apart = !self.model.bare.pieces_interact(self.order.players);
        self.model.is_exact && are_apart && !self.is_exact()
    }

    /// Whether measuring a board can improve the calibration.
    pub fn can_calibrate(&self) -> bool {
        !self.is_exact() || self.calibration.most_spread.is_some()
    }

    pub fn solve(&self, layout: &Layout, budget: &mut Budget) -> Result<Solution<'a>, Stop> {
        Solution::new(self.model, layout.clone(), budget)
    }

    /// The model's mean of a board that would meet the target.
    pub fn aim(&self) -> f64 {
        self.order.target() / self.headroom / self.calibration.scale
    }

    /// The miss that a board should have if the model's mean is `mean`.
    #[inline]
    pub fn expected_miss(&self, mean: f64) -> f64 {
        self.order.distance(mean * self.calibration.scale)
    }

    /// The miss to expect of `layout` beyond that of its mean: from games that are too long or too
    /// short, were the mean on target.
    pub fn expected_tails(&self, layout: &Layout, budget: &mut Budget) -> Result<f64, Stop> {
        let (order, mut share) = (self.order, 0.0);
        if let Some(most) = self.calibration.most_spread {
            let spread = Sensitivities::new(&self.solve(layout, budget)?, true)
                .moments
                .spread;
            share += (spread - most).max(0.0) / 2.0;
        }
        if let Some(most) = self.most_early {
            let game = self.game(layout, budget)?;
            share +=
                (early::share_apart(&game, order.players, order.rounds(), budget)? - most).max(0.0);
        }
        Ok(share * order.target())
    }

    /// The candidate of a change that takes the model's mean from `before` to `after`. Its miss is
    /// the worst that the model's doubt allows.
    #[inline]
    pub fn candidate(&self, change: Change, before: f64, after: f64) -> Candidate {
        let doubt = f64::from(!self.is_exact()) * DOUBT * (after - before).abs();
        let [under, over] = [after - doubt, after + doubt].map(|mean| self.expected_miss(mean));
        Candidate {
            change,
            miss: under.max(over),
        }
    }

    /// The largest expected miss at which a board may fit.
    #[inline]
    pub fn near_enough(&self) -> f64 {
        self.order.slack() + ROUNDING * self.order.target()
    }

    /// Whether a board that misses by `miss` may fit, or would be the nearest yet.
    pub fn is_worth_measuring(&self, miss: f64) -> bool {
        let verdict = Verdict::Misses(miss + ROUNDING * self.order.target());
        miss <= self.near_enough() || self.best.as_ref().is_none_or(|(best, _)| verdict < *best)
    }

    /// The board that fits, if one has been found.
    pub fn fit(&self) -> Option<&Design> {
        let (verdict, design) = self.best.as_ref()?;
        (*verdict == Verdict::Fits).then_some(design)
    }

    /// Compares a board with the order, and keeps it if it is the best yet. `changes` are what a
    /// repair did to make it.
    pub fn evaluate(
        &mut self,
        solution: &Solution,
        changes: &[Change],
        budget: &mut Budget,
    ) -> Result<Verdict, Stop> {
        let (order, miss) = (self.order, self.expected_miss(solution.mean()));
        let is_absurd = solution.mean() > ABSURD * order.target();
        if (self.is_exact() || is_absurd) && !self.is_worth_measuring(miss) {
            self.doubts += u64::from(!self.is_exact() && !solution.has_trap());
            return Ok(Verdict::Misses(miss));
        }
        let Some((game, figures)) = self.measure(solution, Purpose::Verdict, budget)? else {
            return Ok(Verdict::Unmeasurable);
        };
        let (length, overrun) = (order.length_of(&figures), order.overrun(&figures));
        let mut too_early = 0.0;
        if let (Some(most), Some(early)) = (&mut self.most_early, figures.early) {
            if changes.is_empty() {
                *most = most.max(early);
            }
            too_early = (early - *most).max(0.0);
        }
        let has_length = overrun == 0.0 && measure::is_within(&game, order, &figures, budget)?;
        let verdict = if has_length && too_early == 0.0 {
            Verdict::Fits
        } else {
            Verdict::Misses(order.distance(length) + overrun + too_early * order.target())
        };
        self.doubts += u64::from(
            !has_length && figures.error.is_some() && !measure::surely_misses(&figures, order),
        );
        if has_length
            && too_early > 0.0
            && self.spoiled.is_none_or(|least| figures.early < least.early)
        {
            self.spoiled = Some(figures);
        }
        // A spoilt board is never offered, even as the nearest.
        let is_nearest = self.best.as_ref().is_none_or(|(best, _)| verdict < *best);
        if verdict == Verdict::Fits || is_nearest && too_early == 0.0 {
            self.nearest
                .set(Some(order.as_given(order.mean_of(&figures))));
            self.best = Some((verdict, Design::new(game, figures, changes)));
        }
        Ok(verdict)
    }

    /// Measures a board, which need not be one to offer, and corrects the calibration by it.
    pub fn calibrate(&mut self, solution: &Solution, budget: &mut Budget) -> Result<(), Stop> {
        if self.last_measured.as_deref() == Some(solution.layout.jumps()) {
            return Ok(());
        }
        self.measure(solution, Purpose::Calibration, budget)
            .map(drop)
    }

    fn measure(
        &mut self,
        solution: &Solution,
        purpose: Purpose,
        budget: &mut Budget,
    ) -> Result<Option<(Game, Figures)>, Stop> {
        let (order, before) = (self.order, budget.spent());
        let (game, with_early) = (
            self.game(&solution.layout, budget)?,
            self.most_early.is_some(),
        );
        // On a large board this is most of the search, so once begun it is finished.
        let measured = budget.allowing(u64::MAX, |budget| {
            measure::figures(&game, order, purpose, with_early, budget)
        });
        self.last_work = budget.spent() - before;
        self.last_measured = Some(solution.layout.jumps().to_vec());
        match measured {
            Ok(figures) => self.learn(&figures, solution),
            Err(Missing::Cancelled) => return Err(Stop::Cancelled),
            Err(Missing::DoesNotExist) => self.met_traps = true,
            Err(_) => self.doubts += 1,
        }
        Ok(measured.ok().map(|figures| (game, figures)))
    }

    fn game(&self, layout: &Layout, budget: &mut Budget) -> Result<Game, Stop> {
        budget.spend(work::COMPILE * self.model.size)?;
        let mut spec = self.model.bare.to_spec();
        spec.jumps = layout.jumps().to_vec();
        Ok(Game::new(spec).expect("the search lays only valid jumps"))
    }

    fn learn(&mut self, figures: &Figures, solution: &Solution) {
        if !self.is_exact() {
            self.calibration.scale = self.order.length_of(figures) / solution.mean();
        }
        if let (Some(most), Some(p90)) = (self.order.max_p90, figures.p90)
            && !self.order.is_limit()
        {
            // How far the long games pass the mean grows in step with the spread.
            let room = libm::log(tail(most, self.order.rounds()) / tail(p90, figures.rounds));
            let spread = Sensitivities::new(solution, true).moments.spread;
            self.calibration.most_spread = Some(spread + room.clamp(-1.0, 1.0));
        }
    }
}

/// How far `p90` is past the mean, as a share of the mean.
fn tail(p90: u64, mean: f64) -> f64 {
    (p90 as f64 / mean - 1.0).max(LEAST_TAIL)
}
