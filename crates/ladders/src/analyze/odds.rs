//! Each seat's chance of winning, after every roll of a match.

use std::ops::ControlFlow;

use super::bump::{self, PairOdds};
use super::figure::Missing;
use super::race::standings;
use super::solved::SolvedGame;
use crate::budget::{Budget, Progress};
use crate::game::automaton::{Automaton, State};
use crate::markov::{Chain, Cutoffs, HittingTime, Undoing, hitting_times};
use crate::{Game, Match};

/// Chances need nine decimals, not nine digits, so the ends of a distribution are not kept. A step
/// takes 16 bytes.
const CUTOFFS: Cutoffs = Cutoffs {
    early: 1e-16,
    late: 1e-13,
    max_steps: 6_000_000,
};
/// The most chance that may be left unaccounted for.
const MAX_UNKNOWN: f64 = 1e-10;

/// Live winning chances. Make it once for a game, and ask it after every roll.
///
/// ```
/// use ladders::{BuiltIn, Match, analyze::Odds};
///
/// let game = BuiltIn::named("classic")?.game();
/// let (odds, mut play) = (Odds::new(&game, 2)?, Match::new(&game, 2)?);
/// assert_eq!(format!("{:.4}", odds.chances(&play)?[0]), "0.5078");
/// play.roll(&[1])?; // Up the ladder to 38.
/// assert!(odds.chances(&play)?[0] > 0.55);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Odds {
    game: Game,
    players: usize,
    undoing: Vec<Undoing<f64>>,
    table: OddsTable,
}

#[derive(Clone, Debug)]
enum OddsTable {
    /// Pieces that do not interact need only the hitting time from each state.
    Independent(Vec<HittingTime>),
    Pairs(PairOdds),
}

impl Odds {
    /// Works out what is needed for every position of `players` players.
    ///
    /// # Errors
    ///
    /// [`Missing::Bump`], [`Missing::TooMuchWork`], or [`Missing::InvalidRules`] unless there are 1
    /// to 16 players.
    pub fn new(game: &Game, players: usize) -> Result<Self, Missing> {
        Self::new_with(game, players, |_| ControlFlow::Continue(()))
    }

    /// [`Odds::new`], which calls `watch` every few milliseconds and stops if that breaks.
    ///
    /// # Errors
    ///
    /// Also [`Missing::Cancelled`].
    pub fn new_with(
        game: &Game,
        players: usize,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, Missing> {
        let watcher = &mut |progress, _| watch(progress);
        let budget = &mut Budget::watched(watcher);
        let (table, chain) = if bump::needs_pairs(game, players)? {
            let chain = Chain::new(game.automaton(), budget)?;
            (OddsTable::Pairs(PairOdds::new(&chain, budget)?), chain)
        } else {
            let SolvedGame { chain, moments, .. } = SolvedGame::new(game, budget)?;
            let all: Vec<_> = game.automaton().states().collect();
            let times = hitting_times(&chain, &moments.remaining, &all, CUTOFFS, budget)?;
            (OddsTable::Independent(times), chain)
        };
        let odds = Self {
            game: game.clone(),
            players,
            undoing: chain.undoing,
            table,
        };
        // Odds that could not answer before the first roll would be of little use.
        odds.chances(&Match::new(game, players).map_err(|_| Missing::InvalidRules)?)?;
        Ok(odds)
    }

    /// Each seat's chance of winning `play`, to within 1e-9. They add up to less than 1 if every
    /// piece may be trapped.
    ///
    /// # Errors
    ///
    /// [`Missing::TooMuchWork`] if the game is so long from here that its end was not reached, or
    /// [`Missing::DoesNotExist`] if `play` has another game or number of players than these odds.
    pub fn chances(&self, play: &Match) -> Result<Vec<f64>, Missing> {
        if *play.game() != self.game || play.positions().len() != self.players {
            return Err(Missing::DoesNotExist);
        }
        let (automaton, mover) = (self.game.automaton(), play.seat());
        let Some(mut states) = play.states() else {
            return Ok((0..self.players).map(|s| f64::from(s == mover)).collect());
        };
        // From here on, seats count from the mover.
        states.rotate_left(mover);
        let mut wins = self.table.during_turn(&states)?;
        if let Some(turn) = self.undoing.get(states[0])
            && !automaton.begins_turn(states[0])
        {
            states[0] = play.turn_began();
            for (win, if_undone) in wins
                .iter_mut()
                .zip(self.table.after_turn(automaton, states)?)
            {
                *win = turn.kept * *win + turn.undone * if_undone;
            }
        }
        wins.rotate_right(mover);
        Ok(wins.into_iter().map(|win| win.min(1.0)).collect())
    }
}

impl OddsTable {
    /// The chances of pieces in `states`, the mover first, if the turn is not undone.
    fn during_turn(&self, states: &[State]) -> Result<Vec<f64>, Missing> {
        match self {
            Self::Pairs(pairs) => Ok(pairs.during_turn(states[0], states[1])),
            Self::Independent(times) => {
                let race = standings(&states.iter().map(|&s| &times[s]).collect::<Vec<_>>());
                let is_known = race.rounds.unknown < MAX_UNKNOWN;
                is_known.then_some(race.wins).ok_or(Missing::TooMuchWork)
            }
        }
    }

    /// Their chances if the mover's turn has just ended.
    fn after_turn(
        &self,
        automaton: Automaton,
        mut states: Vec<State>,
    ) -> Result<Vec<f64>, Missing> {
        if let Self::Pairs(pairs) = self {
            return Ok(pairs.after_turn(automaton, states[0], states[1]));
        }
        states.rotate_left(1);
        let mut wins = self.during_turn(&states)?;
        wins.rotate_right(1);
        Ok(wins)
    }
}
