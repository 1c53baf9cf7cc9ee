//! What would happen with one jump fewer, or another die.

use std::ops::{ControlFlow, RangeInclusive};

use serde::Serialize;

use super::figure::{Figure, Missing, mean_count, or_null};
use super::mean::mean_within;
use super::solved::SolvedGame;
use crate::budget::{Budget, Progress};
use crate::markov::{ExtendedFloat, MAX_WORK, Number, Real, Unit};
use crate::sorting::sort_by_number;
use crate::{Dice, Edit, Game};

/// The most sides that a die can have.
const MAX_SIDES: u32 = 1000;

/// What one snake or ladder does to one player's game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Effect {
    /// The square on which the jump fires.
    pub from: u32,
    /// The square that it leads to.
    pub to: u32,
    /// The mean times that it is taken in a game: as a later link of a `chain` too, and in a turn
    /// that is then undone.
    #[serde(serialize_with = "or_null")]
    pub uses: Figure,
    /// The mean turns of the game without it.
    #[serde(serialize_with = "or_null")]
    pub mean_without: Figure,
}

/// One player's game with one fair die in place of the game's dice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Spinner {
    /// The die shows 1 to this.
    pub sides: u32,
    /// The mean turns.
    #[serde(serialize_with = "or_null")]
    pub mean: Figure,
}

/// Every jump, first the one whose removal shortens the game most. It calls `watch` every few
/// milliseconds, and if that breaks, the figures that are left are [`Missing::Cancelled`].
pub fn effects(game: &Game, mut watch: impl FnMut(Progress) -> ControlFlow<()>) -> Vec<Effect> {
    let watcher = &mut |progress, _| watch(progress);
    let budget = &mut Budget::watched(watcher);
    let uses = SolvedGame::new(game, budget).map(|solved| uses(&solved));
    effects_within(game, uses, budget)
}

pub(super) fn effects_within(
    game: &Game,
    uses: Result<Vec<Option<ExtendedFloat>>, Missing>,
    budget: &mut Budget,
) -> Vec<Effect> {
    let jumps = game.board().jumps();
    let without = |index: usize| Some(vec![Edit::Remove(vec![jumps[index].from])]);
    let means = means(game, jumps.len(), without, "removing each jump", budget);
    let effect = |(jump, mean_without): (&crate::Jump, Figure)| Effect {
        from: jump.from,
        to: jump.to,
        uses: (uses.as_ref().map_err(|&why| why))
            .and_then(|uses| mean_count(uses[jump.from as usize])),
        mean_without,
    };
    let mut effects: Vec<_> = jumps.iter().zip(means).map(effect).collect();
    let rank = |effect: &Effect| effect.mean_without.unwrap_or(f64::INFINITY);
    sort_by_number(&mut effects, rank);
    effects
}

/// The mean times that the jump from each square is taken. `None` is infinitely many.
pub(super) fn uses(solved: &SolvedGame) -> Vec<Option<ExtendedFloat>> {
    let (game, automaton) = (solved.game, solved.chain.automaton);
    let add = |sum: Option<ExtendedFloat>, more: Option<ExtendedFloat>| Some(sum? + more?);
    let mut landings = vec![Some(ExtendedFloat::ZERO); game.board().squares() as usize + 1];
    for (state, visits) in solved.visits().into_iter().enumerate() {
        // The chain leaves out the rolls of turns that are undone.
        let all_turns = solved
            .chain
            .conditioned_on(state)
            .extended()
            .reciprocal_or_zero();
        for (outcome, chance) in automaton.chances().iter().enumerate() {
            if let Some(square) = automaton.landing(state, outcome) {
                let more = visits.map(|visits| visits * all_turns * chance.extended());
                landings[square as usize] = add(landings[square as usize], more);
            }
        }
    }
    let mut uses = vec![Some(ExtendedFloat::ZERO); landings.len()];
    // Under `chain`, a `forward` or `back` square can lead to a jump too.
    for (square, &landed) in (0..).zip(&landings) {
        for jump in game.jumps_taken(square) {
            let sum = &mut uses[jump.from as usize];
            *sum = add(*sum, landed);
        }
    }
    uses
}

pub(super) fn spinners(
    game: &Game,
    sides: RangeInclusive<u32>,
    budget: &mut Budget,
) -> Vec<Spinner> {
    let sides: Vec<u32> = sides.take_while(|&sides| sides <= MAX_SIDES).collect();
    let whole = Edit::Choose(game.rules().choose.for_one_die());
    let with = |index: usize| {
        Some(vec![
            Edit::Dice(Dice::with_sides(sides[index])?),
            whole.clone(),
        ])
    };
    let means = means(game, sides.len(), with, "trying each die", budget);
    let both = sides.iter().zip(means);
    both.map(|(&sides, mean)| Spinner { sides, mean }).collect()
}

/// Refuses given picks: only a policy says how the players would pick in a changed `game`.
pub(super) fn check_policy(game: &Game) -> Result<(), Missing> {
    let is_known = !game.has_choices() || game.policy().is_some();
    is_known.then_some(()).ok_or(Missing::GivenPicks)
}

/// The mean turns of `game` after each of `count` edits, for as long as the limit of work lasts.
fn means(
    game: &Game,
    count: usize,
    edits: impl Fn(usize) -> Option<Vec<Edit>>,
    stage: &'static str,
    budget: &mut Budget,
) -> Vec<Figure> {
    let limit = budget.spent() + 2 * MAX_WORK;
    let one = |index: usize| {
        budget.check()?;
        check_policy(game)?;
        if budget.spent() > limit {
            return Err(Missing::TooMuchWork);
        }
        let fraction = index as f64 / count as f64;
        let game = edits(index).and_then(|edits| game.edited(&edits).ok());
        let game = game.ok_or(Missing::InvalidRules)?;
        budget.as_step_of(Progress { stage, fraction }, |budget| {
            mean_within(&game, Unit::Turns, budget)
        })
    };
    (0..count).map(one).collect()
}
