//! One piece's moves on the board without jumps, from which any layout's chain is quickly made.
//!
//! The model has one state for each square, so that changing a jump is a rank-one update. Where
//! the automaton has several, their moves are averaged, and the model is no longer exact.

use crate::Game;
use crate::design::tuning::length::{ROLLS_FOLLOWED, STUCK, TOO_NEAR};
use crate::game::automaton::{Automaton, State, Transition};

/// What a roll can do to a piece, before any jump.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub square: u32,
    /// Whether a jump from that square would fire.
    pub lands: bool,
    /// The turns that it uses up: none if it earns another roll, and more if the piece must wait.
    pub turns: u8,
    pub chance: f64,
}

impl Step {
    /// Where the piece comes to rest, given where the jumps from each square lead.
    #[inline]
    pub fn rests_on(&self, destinations: &[u32]) -> u32 {
        if self.lands {
            destinations[self.square as usize]
        } else {
            self.square
        }
    }
}

#[derive(Debug)]
pub struct Model {
    /// The game without its jumps.
    pub bare: Game,
    /// The steps from each square. There are none from a square that wins.
    pub steps: Vec<Vec<Step>>,
    /// How many steps there are in all.
    pub size: u64,
    /// Whether the mean is the true mean of a lone player.
    pub is_exact: bool,
    /// Whether a roll can earn another.
    pub rolls_again: bool,
    /// The squares that no roll, or hardly any, leads on from. A snake should start on each.
    pub dead_ends: Vec<u32>,
    /// The chance of winning with one roll, from each square before the goal, the nearest first.
    wins: Vec<f64>,
}

impl Model {
    pub fn new(game: &Game) -> Self {
        let mut spec = game.to_spec();
        spec.jumps.clear();
        let bare = Game::new(spec).expect("a game without its jumps is valid");
        let automaton = bare.automaton();
        let mut steps = vec![Vec::<Step>::new(); bare.board().squares() as usize + 1];
        for (state, share) in shares_of_squares(automaton, steps.len()) {
            let row = &mut steps[automaton.square(state) as usize];
            let kind = |step: &Step| (step.square, step.lands, step.turns);
            for outcome in automaton.outcomes() {
                let mut new = step(&bare, state, outcome);
                new.chance *= share;
                match row.last_mut() {
                    Some(last) if kind(last) == kind(&new) => last.chance += new.chance,
                    _ => row.push(new),
                }
            }
        }
        let is_dead_end = |&square: &u32| {
            let row = steps[square as usize].iter();
            let moving = row
                .filter(|step| step.lands || step.square != square)
                .map(|step| step.chance);
            square != bare.rules().start && bare.is_in_play(square) && moving.sum::<f64>() < STUCK
        };
        let wins = |square| {
            let row = automaton.row(automaton.at(square)).zip(automaton.chances());
            row.filter_map(|(next, chance)| (next == Transition::Won).then_some(chance))
                .sum()
        };
        let is_only_a_square =
            |state| automaton.after_waiting(state) == automaton.at(automaton.square(state));
        Self {
            size: steps.iter().map(|row| row.len() as u64).sum(),
            is_exact: automaton.states().all(is_only_a_square) && bare.jumps_only_move(),
            rolls_again: steps.iter().flatten().any(|step| step.turns == 0),
            dead_ends: (1..=bare.board().squares()).filter(is_dead_end).collect(),
            wins: (0..bare.goal()).rev().map(wins).collect(),
            steps,
            bare,
        }
    }

    pub fn start(&self) -> usize {
        self.bare.rules().start as usize
    }

    /// The most squares that a roll covers.
    pub fn stride(&self) -> u32 {
        self.bare.throws().largest().min(self.bare.goal())
    }

    /// Whether a piece beside the goal may have to wait for the right roll.
    pub fn has_exact_finish(&self) -> bool {
        self.wins[0] < 1.0 - STUCK
    }

    /// The best chance of winning with one roll, from any square.
    pub fn best_chance(&self) -> f64 {
        self.wins.iter().copied().fold(0.0, f64::max)
    }

    /// How many squares are so near the goal that the roll to finish is an unlikely one.
    pub fn too_near(&self) -> u32 {
        let poor = TOO_NEAR * self.best_chance();
        self.wins
            .iter()
            .take_while(|&&chance| chance <= poor)
            .count() as u32
    }
}

fn step(game: &Game, state: State, outcome: usize) -> Step {
    let automaton = game.automaton();
    let (square, turns) = match automaton.next(state, outcome) {
        Transition::Over(next) => (automaton.square(next), 1 + automaton.wait(next) as u8),
        Transition::Again(next) => (automaton.square(next), 0),
        // The model does not know where the turn began. This is near it.
        Transition::Undone => (automaton.square(state), 1),
        Transition::Won => (game.goal(), 1),
    };
    Step {
        square,
        lands: automaton.landing(state, outcome) == Some(square),
        turns,
        chance: automaton.chances()[outcome],
    }
}

/// Each state in which a roll is made, with its share of the rolls made from its square, if turns
/// began equally often on every square.
fn shares_of_squares(automaton: Automaton, squares: usize) -> impl Iterator<Item = (State, f64)> {
    let is_ready = |state| automaton.begins_turn(state) && automaton.wait(state) == 0;
    let mut rolls: Vec<f64> = automaton
        .states()
        .map(|state| is_ready(state).into())
        .collect();
    let mut arriving = rolls.clone();
    for _ in 0..ROLLS_FOLLOWED {
        let rolling = std::mem::replace(&mut arriving, vec![0.0; rolls.len()]);
        for state in automaton.states().filter(|&state| rolling[state] > 0.0) {
            for (next, chance) in automaton.row(state).zip(automaton.chances()) {
                if let Transition::Again(next) = next
                    && !automaton.begins_turn(next)
                {
                    rolls[next] += rolling[state] * chance;
                    arriving[next] += rolling[state] * chance;
                }
            }
        }
    }
    let mut totals = vec![0.0; squares];
    let square = move |state| automaton.square(state) as usize;
    (automaton.states()).for_each(|state| totals[square(state)] += rolls[state]);
    let shares =
        (automaton.states()).map(move |state| (state, rolls[state] / totals[square(state)]));
    shares.filter(|&(_, share)| share > 0.0)
}
