//! Each seat's chance of winning, after every roll of a match.

use std::ops::ControlFlow;

use super::bump::PairOdds;
use super::chain::Chain;
use super::curve::{Curve, Limits, curves};
use super::model::Model;
use super::race::standings;
use super::states::States;
use super::work::Meter;
use super::{Missing, Progress, bump};
use crate::turn::Turn;
use crate::{Game, Match};

/// Chances need nine decimals, not nine digits, so the faint ends of a curve are not kept. A step
/// takes 16 bytes.
const LIMITS: Limits = Limits {
    early: 1e-16,
    late: 1e-13,
    room: 6_000_000,
};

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
    kept_or_undone: Vec<[f64; 2]>,
    table: Table,
}

#[derive(Clone, Debug)]
enum Table {
    /// Pieces that never meet need only the curve of each state.
    Curves(Vec<Curve>),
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
        let meter = &mut Meter::watched(&mut watch);
        let states = States::of(game);
        let (table, chain) = if bump::matters(game, players)? {
            let chain = Chain::new(states, game.outcomes(), meter)?;
            (Table::Pairs(PairOdds::new(states, &chain, meter)?), chain)
        } else {
            let Model { chain, moments, .. } = Model::new(game, meter)?;
            let all: Vec<_> = (0..states.count()).collect();
            let curves = curves(&chain, &moments.ahead, &all, LIMITS, meter)?;
            (Table::Curves(curves), chain)
        };
        let odds = Self {
            game: game.clone(),
            players,
            kept_or_undone: chain.kept_or_undone,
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
        let (squares, mover) = (play.positions(), play.seat());
        if *play.game() != self.game || squares.len() != self.players {
            return Err(Missing::DoesNotExist);
        }
        if let Some(winner) = play.winner() {
            return Ok((0..self.players).map(|s| f64::from(s == winner)).collect());
        }
        let (states, turn) = (States::of(&self.game), play.turn());
        // From here on, seats count from the mover.
        let mut squares = squares.to_vec();
        squares.rotate_left(mover);
        let mut wins = self.table.during(states, turn, &squares[1..])?;
        if let Some(&[kept, undone]) = self.kept_or_undone.get(states.index(turn))
            && turn.rolls > 0
        {
            let otherwise = self.table.after(states, turn.began, &squares[1..])?;
            for (win, otherwise) in wins.iter_mut().zip(otherwise) {
                *win = kept * *win + undone * otherwise;
            }
        }
        wins.rotate_right(mover);
        Ok(wins.into_iter().map(|win| win.min(1.0)).collect())
    }
}

impl Table {
    /// The chances of the mover and then of the `others`, if the turn is not undone.
    fn during(&self, states: States, turn: Turn, others: &[u32]) -> Result<Vec<f64>, Missing> {
        match self {
            Self::Pairs(pairs) => Ok(pairs.during(states, turn, others[0])),
            Self::Curves(curves) => {
                let others = others.iter().map(|&square| states.at(square));
                wins(curves, [states.index(turn)].into_iter().chain(others))
            }
        }
    }

    /// Their chances once the mover's turn has ended on `square`.
    fn after(&self, states: States, square: u32, others: &[u32]) -> Result<Vec<f64>, Missing> {
        match self {
            Self::Pairs(pairs) => Ok(pairs.after(states, square, others[0])),
            Self::Curves(curves) => {
                let order = others.iter().chain([&square]);
                let mut wins = wins(curves, order.map(|&square| states.at(square)))?;
                wins.rotate_right(1);
                Ok(wins)
            }
        }
    }
}

/// The chances of pieces that move in this order, from these states.
fn wins(curves: &[Curve], order: impl Iterator<Item = usize>) -> Result<Vec<f64>, Missing> {
    let standings = standings(&order.map(|state| &curves[state]).collect::<Vec<_>>());
    match standings.rounds.unknown < 1e-10 {
        true => Ok(standings.wins),
        false => Err(Missing::TooMuchWork),
    }
}
