//! Games that end early. A ladder from near the start to near the goal is the easiest way to
//! shorten a game, and it spoils it.

use crate::Game;
use crate::budget::{Budget, Stop};
use crate::markov::{Chain, MAX_TURNS, Stepper};

/// The share of games that a repair may let end early, unless the original board has more.
pub const MOST_EARLY: f64 = 0.1;

/// The rounds within which a game is over early: a third of the mean.
pub fn rounds(mean_rounds: f64) -> u64 {
    (mean_rounds / 3.0) as u64
}

/// The share of games that end early, from the chance of each number of rounds.
pub fn share(distribution: impl Iterator<Item = (u64, f64)>, mean_rounds: f64) -> f64 {
    let early = distribution.take_while(|&(length, _)| length <= rounds(mean_rounds));
    early.map(|(_, chance)| chance).sum()
}

/// The same for `players` whose pieces never meet, at far less cost than the whole distribution.
pub fn share_apart(
    game: &Game,
    players: usize,
    mean_rounds: f64,
    budget: &mut Budget,
) -> Result<f64, Stop> {
    let automaton = game.automaton();
    let chain = Chain::new(automaton, budget)?;
    let mut stepper = Stepper::new(&chain, budget)?;
    // The chance of still playing, for a piece that began in each state.
    let mut playing = vec![[1.0]; automaton.states().len()];
    let mut before = playing.clone();
    for _ in 0..rounds(mean_rounds).min(MAX_TURNS as u64) {
        stepper.backward([0.0], &playing, &mut before);
        std::mem::swap(&mut playing, &mut before);
        budget.spend(stepper.work())?;
    }
    Ok(1.0 - libm::pow(playing[automaton.start()][0], players as f64))
}
