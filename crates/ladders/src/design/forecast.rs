//! Quick estimates for games on which the analysis takes seconds: two who bump, and long races.
//!
//! Two who bump are taken to play apart. As for a long race, the analysis follows every turn, and
//! the estimate takes `n` turns in a stride, by the Crank-Nicolson step
//! for the chain `P`, which agrees with the true power to the second order:
//!
//! ```text
//! P^n ≈ (1 + c) (1 - k) (I - k P)^-1 - c I,   k = (n - 1) / (n + 1),   c = 1 / k
//! ```
//!
//! The inverse is that of a game which goes on after each turn with chance `k`, so it is one solve.

use super::Order;
use super::factors::{Factors, TRAPPED};
use super::layout::Layout;
use super::measure::{self, steadied};
use super::meter::{Going, Meter};
use super::model::Model;
use super::result::Figures;
use super::slopes;
use super::solver::Solver;
use crate::Game;

/// The strides in a standard deviation of one player's turns.
const STRIDES_PER_SD: f64 = 40.0;
/// The share of races that are left unfollowed.
const NEGLIGIBLE: f64 = 1e-6;
const MAX_STRIDES: u32 = 20_000;

/// The largest boards that are quick to analyze with bump, and without.
const QUICK_WITH_BUMP: u32 = 120;
const QUICK: u32 = 500;
/// A shorter game is quick to analyze on any board, and too jerky to take in strides.
const MIN_TURNS: f64 = 100.0;

/// An estimate for `game`, whose `layout` `solver` has solved. `None` if the analysis is as good.
pub(super) fn figures(
    game: &Game,
    order: &Order,
    layout: &Layout,
    solver: &Solver,
    meter: &mut Meter,
) -> Going<Option<Figures>> {
    let (squares, is_race) = (solver.model.goal, order.players > 1);
    if is_race && game.rules().bump && squares > QUICK_WITH_BUMP {
        let mut apart = game.to_spec();
        apart.rules.bump = false;
        let apart = Game::new(apart).expect("a game is valid without bump");
        let figures = measure::figures(&apart, order, meter)?.ok();
        return Ok(figures.map(|figures| figures.map_means(steadied)));
    }
    let is_slow = squares > QUICK && (MIN_TURNS..TRAPPED).contains(&solver.mean());
    if !is_slow || !is_race && order.max_p90.is_none() {
        return Ok(None);
    }
    let stretch = match solver.model.is_exact {
        true => 1.0,
        false => measure::turns_alone(game, meter)?.map_or(1.0, |turns| turns / solver.mean()),
    };
    let figures = race(solver, layout, order.players, meter)?;
    Ok(figures.map(|figures| figures.map_means(|mean| mean * stretch)))
}

/// The model's race of `players`. `None` if it does not settle.
fn race(
    solver: &Solver,
    layout: &Layout,
    players: usize,
    meter: &mut Meter,
) -> Going<Option<Figures>> {
    let sd = slopes::variance(solver, &mut Vec::new()).sqrt();
    let stride = (sd / STRIDES_PER_SD).max(2.0);
    let mut follow = |stride| follow(solver.model, layout, players, stride, meter);
    let (Some((fine, p90)), Some((coarse, _))) = (follow(stride)?, follow(2.0 * stride)?) else {
        return Ok(None);
    };
    // The error grows as the square of the stride, less one, so two strides tell what it is.
    let rounds = fine + (fine - coarse) * (1.0 - 1.0 / (stride * stride)) / 3.0;
    // In a long race every seat is about as likely to win.
    let players = players as f64;
    let turns = players * rounds - (players - 1.0) / 2.0;
    Ok(Some(Figures { rounds, turns, p90 }))
}

/// The mean rounds and their `p90`, taking `stride` turns at a time.
fn follow(
    model: &Model,
    layout: &Layout,
    players: usize,
    stride: f64,
    meter: &mut Meter,
) -> Going<Option<(f64, Option<u64>)>> {
    let goes_on = (stride - 1.0) / (stride + 1.0);
    let mut factors = Factors::new(model);
    meter.spend(factors.factorise(model, layout, goes_on))?;

    // The chance of still playing, for a piece that began on each square.
    let mut playing = vec![1.0; model.goal as usize + 1];
    playing[model.goal as usize] = 0.0;
    let mut later = playing.clone();
    let (mut rounds, mut unfinished, mut p90) = ((stride + 1.0) / 2.0, 1.0, None);
    for strides in 0..MAX_STRIDES {
        for (square, later) in later[..model.goal as usize].iter_mut().enumerate() {
            let endings = model.moves.row(square).iter().filter(|step| step.ends_turn);
            let chances = endings.map(|step| step.chance * playing[factors.rest_after(step)]);
            *later = goes_on * chances.sum::<f64>();
        }
        factors.total_from(&mut later);
        for (now, later) in playing.iter_mut().zip(&later) {
            *now = ((1.0 - goes_on * goes_on) * (*now + later) - *now) / goes_on;
        }
        meter.spend(factors.steps_to_solve() + model.moves.item_count() as u64)?;

        let alone = playing[model.start as usize];
        let before = std::mem::replace(&mut unfinished, (0..players).map(|_| alone).product());
        rounds += stride * unfinished;
        if p90.is_none() && unfinished <= 0.1 {
            let share = (before - 0.1) / (before - unfinished);
            p90 = Some((stride * (f64::from(strides) + share)).ceil() as u64);
        }
        if unfinished < NEGLIGIBLE {
            return Ok(Some((rounds, p90)));
        }
    }
    Ok(None)
}

/// What the analysis last added to a forecast. It changes little from one board to the next.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bias {
    rounds: f64,
    turns: f64,
    p90: i64,
}

impl Bias {
    /// Takes in the true figures of a board whose corrected forecast was `forecast`.
    pub fn learn(&mut self, forecast: &Figures, truth: &Figures) {
        self.rounds += steadied(truth.rounds) - forecast.rounds;
        self.turns += steadied(truth.turns) - forecast.turns;
        if let (Some(forecast), Some(truth)) = (forecast.p90, truth.p90) {
            self.p90 += truth as i64 - forecast as i64;
        }
    }

    pub fn correct(&self, forecast: Figures) -> Figures {
        Figures {
            rounds: forecast.rounds + self.rounds,
            turns: forecast.turns + self.turns,
            p90: forecast.p90.map(|p90| p90.saturating_add_signed(self.p90)),
        }
    }
}
