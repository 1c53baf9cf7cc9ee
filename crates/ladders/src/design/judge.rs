//! The full analysis, which has the last word on every board and corrects the model's aim.

use super::blank::share_of_solo;
use super::chance::ln;
use super::factors::TRAPPED;
use super::forecast::{self, Bias};
use super::layout::Layout;
use super::measure;
use super::meter::{Going, Meter};
use super::model::Model;
use super::result::Figures;
use super::slopes::Shape;
use super::solver::Solver;
use super::{Change, Design, Length, Order};
use crate::Game;
use crate::analyze::Missing;

/// The share of a change's effect by which the model may misjudge it, where it is not exact.
const DOUBT: f64 = 0.15;

/// How a board compares with the order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    /// The mean's distance from the target, plus any rounds by which the long games run over.
    /// Infinite if a game may never end.
    pub miss: f64,
    pub fits: bool,
}

impl Verdict {
    const HOPELESS: Self = Self {
        miss: f64::INFINITY,
        fits: false,
    };
}

pub(super) struct Judge<'a> {
    pub order: &'a Order,
    /// The size, rules and labels that every board has.
    pub base: &'a Game,
    /// Whether the model's mean is the very figure that was ordered.
    pub is_exact: bool,
    /// The true figure over the model's mean, on the board last measured.
    scale: f64,
    /// The spread at which the long games would just keep their bound, on the same evidence.
    pub max_log_spread: Option<f64>,
    /// The board that fits, or else the one that came nearest.
    pub best: Option<(Verdict, Design)>,
    /// The steps that the last measurement took.
    pub steps: u64,
    /// Whether some board was turned down without the full analysis, and so might have fitted.
    pub has_doubts: bool,
    /// Whether the rules or some board had a trap.
    pub met_traps: bool,
    bias: Bias,
    /// What a repair has done to the board that is being judged.
    pub changes: Vec<Change>,
}

impl<'a> Judge<'a> {
    pub fn new(order: &'a Order, base: &'a Game, model: &Model) -> Self {
        Self {
            order,
            base,
            is_exact: model.is_exact && order.players == 1,
            scale: order.per_round() * share_of_solo(model.goal, order.players),
            max_log_spread: order.max_p90.map(|p90| ln(tail(p90, order.rounds()) / 1.3)),
            best: None,
            steps: 0,
            has_doubts: false,
            met_traps: !model.dead_ends.is_empty(),
            bias: Bias::default(),
            changes: Vec::new(),
        }
    }

    /// The model's mean of a board that would meet the target.
    pub fn aim(&self) -> f64 {
        self.order.target() / self.scale
    }

    /// The miss that a board should have if the model's mean is `mean`.
    #[inline]
    pub fn expected_miss(&self, mean: f64) -> f64 {
        (mean * self.scale - self.order.target()).abs()
    }

    /// The miss to expect from a spread, beyond that of the mean.
    pub fn expected_overrun(&self, solver: &Solver) -> f64 {
        self.max_log_spread.map_or(0.0, |most| {
            let excess = (Shape::of(solver, true).log_spread - most).max(0.0);
            excess * self.order.target() / 2.0
        })
    }

    /// The largest expected miss at which a board is worth measuring, allowing for rounding.
    pub fn near_enough(&self) -> f64 {
        self.order.slack() + 4e-15 * self.order.target()
    }

    pub fn best_miss(&self) -> f64 {
        self.best
            .as_ref()
            .map_or(f64::INFINITY, |(verdict, _)| verdict.miss)
    }

    /// Judges `layout`, which `solver` has solved. It is measured only if the model cannot tell
    /// that it is neither a fit nor the nearest yet.
    pub fn consider(
        &mut self,
        layout: &Layout,
        solver: &Solver,
        meter: &mut Meter,
    ) -> Going<Verdict> {
        let miss = self.expected_miss(solver.mean());
        let is_known = self.is_exact || self.is_absurd(solver);
        if is_known && miss > self.near_enough() && miss >= self.best_miss() * (1.0 - 1e-9) {
            self.has_doubts |= !self.is_exact && solver.mean() < TRAPPED;
            return Ok(Verdict { miss, fits: false });
        }
        let game = self.game(layout);
        let forecast = self.forecast(&game, layout, solver, meter)?;
        let is_far = |figures: &Figures| {
            // Whether a board needs any repair at all is worth being sure of.
            let margin = if game == *self.base {
                0.2 * self.order.target()
            } else {
                0.0
            };
            self.overrun(figures) + (self.length(figures) - self.order.target()).abs()
                > self.order.slack() + margin
        };
        let (figures, fits) = if let Some(figures) = forecast.filter(is_far) {
            self.has_doubts = true;
            (figures, false)
        } else if let Some(figures) = self.measure(&game, meter)? {
            if let Some(forecast) = forecast {
                self.bias.learn(&forecast, &figures);
            }
            let fits = self.overrun(&figures) == 0.0
                && measure::is_within(&game, self.order, self.length(&figures), meter)?;
            (figures, fits)
        } else {
            return Ok(Verdict::HOPELESS);
        };
        self.learn(&figures, solver);
        let length = self.length(&figures);
        let steady = if self.order.players > 1 {
            measure::steadied(length)
        } else {
            length
        };
        let miss = (steady - self.order.target()).abs() + self.overrun(&figures);
        let verdict = Verdict { miss, fits };
        if verdict.fits || verdict.miss < self.best_miss() && !self.has_fit() {
            meter.nearest = Some(self.order.as_given(length));
            let design = Design {
                game,
                figures,
                changes: self.changes.clone(),
                fewest_possible: 0,
            };
            self.best = Some((verdict, design));
        }
        Ok(verdict)
    }

    /// Corrects the aim by `layout`, which `solver` has solved. It need not be a board to offer.
    pub fn calibrate(&mut self, layout: &Layout, solver: &Solver, meter: &mut Meter) -> Going {
        let game = self.game(layout);
        let figures = match self.forecast(&game, layout, solver, meter)? {
            None => self.measure(&game, meter)?,
            forecast => forecast,
        };
        figures.inspect(|figures| self.learn(figures, solver));
        Ok(())
    }

    fn game(&self, layout: &Layout) -> Game {
        let mut spec = self.base.to_spec();
        spec.jumps = layout.jumps().to_vec();
        Game::new(spec).expect("the search lays only valid jumps")
    }

    /// The full analysis. `None` if the game has no mean, or it is past the limits of work.
    fn measure(&mut self, game: &Game, meter: &mut Meter) -> Going<Option<Figures>> {
        let before = meter.spent();
        // On a large board this is most of the search, and is begun only for a likely fit.
        let measured = meter.overdrawn(|meter| measure::figures(game, self.order, meter))?;
        self.steps = meter.spent() - before;
        self.met_traps |= measured == Err(Missing::DoesNotExist);
        self.has_doubts |= measured == Err(Missing::TooMuchWork);
        Ok(measured.ok())
    }

    /// An estimate of the figures, where the full analysis is slow.
    fn forecast(
        &mut self,
        game: &Game,
        layout: &Layout,
        solver: &Solver,
        meter: &mut Meter,
    ) -> Going<Option<Figures>> {
        let before = meter.spent();
        let figures = forecast::figures(game, self.order, layout, solver, meter)?;
        if figures.is_some() {
            self.steps = meter.spent() - before;
        }
        Ok(figures.map(|figures| self.bias.correct(figures)))
    }

    /// Whether the game is so much too long that measuring it would be slow and tell nothing new.
    fn is_absurd(&self, solver: &Solver) -> bool {
        self.best.is_some() && solver.mean() > 1e4 * self.order.target()
    }

    /// How far the model may misjudge a change that has this effect.
    #[inline]
    pub fn doubt_of(&self, effect: f64) -> f64 {
        if self.is_exact { 0.0 } else { DOUBT * effect }
    }

    pub fn has_fit(&self) -> bool {
        self.best.as_ref().is_some_and(|(verdict, _)| verdict.fits)
    }

    /// The figure that the target is for.
    pub fn length(&self, figures: &Figures) -> f64 {
        match self.order.length {
            Length::Rounds(_) => figures.rounds,
            Length::Minutes { .. } => figures.turns,
        }
    }

    /// What the aim rests on, to go back to when a trial is taken back.
    pub fn lessons(&self) -> (f64, Option<f64>) {
        (self.scale, self.max_log_spread)
    }

    pub fn recall(&mut self, lessons: (f64, Option<f64>)) {
        (self.scale, self.max_log_spread) = lessons;
    }

    fn learn(&mut self, figures: &Figures, solver: &Solver) {
        if !self.is_exact {
            self.scale = measure::steadied(self.length(figures)) / solver.mean();
        }
        if let (Some(most), Some(p90)) = (self.order.max_p90, figures.p90) {
            // How far the long games stick out past the mean grows in step with the spread.
            let room =
                tail(most, self.order.rounds()) / tail(p90, measure::steadied(figures.rounds));
            let room = ln(room).clamp(-1.0, 1.0);
            self.max_log_spread = Some(Shape::of(solver, true).log_spread + room);
        }
    }

    /// How far the long games run past their bound, in the target's unit.
    fn overrun(&self, figures: &Figures) -> f64 {
        match (self.order.max_p90, figures.p90) {
            (None, _) => 0.0,
            (Some(most), Some(p90)) => p90.saturating_sub(most) as f64 * self.order.per_round(),
            (Some(_), None) => self.order.target(),
        }
    }
}

/// How far `p90` is past the mean, as a share of the mean. Never zero.
fn tail(p90: u64, mean: f64) -> f64 {
    (p90 as f64 / mean - 1.0).max(0.01)
}
