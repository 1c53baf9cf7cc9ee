//! The search's own picture of a game: one piece, roll by roll, on a board whose jumps can change.
//!
//! The moves come from [`turn::step`] on the board without jumps. The mean is the true one for a
//! lone player, except under a `third` rule, where each roll is given the average chance of being
//! a turn's third. [`Judge`](super::judge::Judge) corrects for that, and for other players.

use crate::game::automaton::Transition;
use crate::game::turn::{self};
use crate::{Again, Game, Overshoot, Third};

/// The most pairs of a square and a roll that a model may have.
pub(super) const MAX_MOVES: u64 = 12_000_000;

/// A piece with less chance than this of moving is as good as trapped.
const STUCK: f64 = 0.02;

/// Lists of items, stored end to end.
#[derive(Clone, Debug)]
pub(super) struct Rows<T> {
    bounds: Vec<u32>,
    items: Vec<T>,
}

impl<T> Rows<T> {
    pub fn new() -> Self {
        Self {
            bounds: vec![0],
            items: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.bounds.truncate(1);
        self.items.clear();
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    #[inline]
    pub fn end_row(&mut self) {
        self.bounds.push(self.items.len() as u32);
    }

    #[inline]
    pub fn row(&self, index: usize) -> &[T] {
        &self.items[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }

    pub fn item_count(&self) -> usize {
        self.items.len()
    }
}

/// What a roll can do to a piece, before any jump.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub square: u32,
    /// Whether the piece walked there, so that a jump fires.
    pub lands: bool,
    pub ends_turn: bool,
    pub chance: f64,
}

#[derive(Debug)]
pub(super) struct Model {
    pub goal: u32,
    pub start: u32,
    pub chain: bool,
    /// Whether a roll can earn another.
    pub rolls_again: bool,
    /// Whether the mean is the true mean of a lone player.
    pub is_exact: bool,
    /// The moves from each square below the goal.
    pub moves: Rows<Move>,
    /// The squares that no roll, or hardly any, leads on from. A snake should start on each.
    pub dead_ends: Vec<u32>,
    /// How many squares are so near the goal that the roll to finish is half as likely as it could
    /// be, or less.
    pub too_near: u32,
    /// The most squares that a roll covers.
    pub stride: u32,
}

impl Model {
    /// The model of `game`'s size and rules. Its jumps play no part.
    pub fn new(game: &Game) -> Self {
        let mut bare = game.to_spec();
        bare.jumps.clear();
        let bare = Game::new(bare).expect("a game without its jumps is valid");
        let (rules, goal) = (bare.rules(), bare.board().squares());
        let third = chance_of_third_roll(&bare);
        let automaton = bare.automaton();
        let mut moves = Rows::new();
        let mut dead_ends = Vec::new();
        for square in 0..goal {
            let mut row: Vec<Move> = Vec::new();
            for (outcome, weight) in automaton.chances().iter().enumerate() {
                for (rolls, share) in [(0, 1.0 - third), (2, third)] {
                    let state = automaton.at(square) + if third > 0.0 { rolls } else { 0 };
                    let next = automaton.next(state, outcome);
                    let stays_on = if next == Transition::Won {
                        goal
                    } else {
                        square
                    };
                    let new = Move {
                        square: next.state().map_or(stays_on, |next| automaton.square(next)),
                        lands: automaton.landing(state, outcome).is_some(),
                        ends_turn: !matches!(next, Transition::Again(_)),
                        chance: share * weight,
                    };
                    let kind = |of: &Move| (of.square, of.lands, of.ends_turn);
                    match row.last_mut() {
                        Some(last) if kind(last) == kind(&new) => last.chance += new.chance,
                        _ if new.chance > 0.0 => row.push(new),
                        _ => {}
                    }
                }
            }
            let leaving = row.iter().filter(|step| step.lands).map(|step| step.chance);
            if square != rules.start && leaving.sum::<f64>() < STUCK {
                dead_ends.push(square);
            }
            row.into_iter().for_each(|step| moves.push(step));
            moves.end_row();
        }
        Self {
            goal,
            start: rules.start,
            chain: rules.chain,
            rolls_again: rules.again != Again::Never,
            is_exact: third == 0.0,
            moves,
            dead_ends,
            too_near: too_near(&bare),
            stride: bare.throws().largest(),
        }
    }
}

/// The chance of each total of the dice, from 0 up.
fn chances_by_total(game: &Game) -> Vec<f64> {
    let mut chances = vec![0.0; game.throws().largest() as usize + 1];
    let automaton = game.automaton();
    for (outcome, weight) in automaton.chances().iter().enumerate() {
        chances[automaton.roll(outcome).sum as usize] += weight;
    }
    chances
}

/// The chance of the likeliest total. Under an exact finish no roll ends a game more often.
pub(super) fn best_chance(game: &Game) -> f64 {
    chances_by_total(game).into_iter().fold(0.0, f64::max)
}

fn too_near(game: &Game) -> u32 {
    if game.rules().overshoot == Overshoot::Win {
        return 0;
    }
    let (best, chances) = (best_chance(game), chances_by_total(game));
    let poor = chances[1..]
        .iter()
        .take_while(|&&chance| chance <= 0.51 * best);
    poor.count() as u32
}

/// The share of all rolls that are a turn's third, where a rule makes that matter.
fn chance_of_third_roll(game: &Game) -> f64 {
    if game.rules().third == Third::Free {
        return 0.0;
    }
    let automaton = game.automaton();
    let outcomes = automaton.outcomes();
    let earning =
        outcomes.filter(|&o| turn::earns_another(game.rules(), game.throws(), automaton.roll(o)));
    let again: f64 = earning.map(|outcome| automaton.chances()[outcome]).sum();
    again * again / (1.0 + again + again * again)
}
