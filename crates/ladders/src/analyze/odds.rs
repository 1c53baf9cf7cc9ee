//! Each seat's chance of winning, after every roll of a match.

use std::borrow::Cow;
use std::ops::ControlFlow;

use super::curve::{Curve, curves};
use super::model::Model;
use super::race::standings;
use super::states::States;
use super::work::Meter;
use super::{Missing, Progress, bump};
use crate::{Game, Match};

/// The most steps of curves that are kept, at 16 bytes each.
const ROOM: usize = 4_000_000;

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
    curves: Vec<Curve>,
}

impl Odds {
    /// Works out what is needed for every position of `players` players.
    ///
    /// # Errors
    ///
    /// [`Missing::Bump`] or [`Missing::TooMuchWork`].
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
        if bump::matters(game, players)? {
            return Err(Missing::TooMuchWork);
        }
        let model = Model::new(game, meter)?;
        let all: Vec<_> = (0..model.states.count()).collect();
        let curves = curves(
            &model.chain,
            &model.moments.ahead,
            &all,
            (1e-13, ROOM),
            meter,
        )?;
        Ok(Self {
            game: game.clone(),
            players,
            kept_or_undone: model.chain.kept_or_undone,
            curves,
        })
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
        let waiting = |square: u32| &self.curves[states.at(square)];
        let mut order: Vec<&Curve> = squares.iter().map(|&square| waiting(square)).collect();
        order.rotate_left(mover);
        order[0] = &self.curves[states.index(turn)];
        let mut wins = self.wins(&order)?.into_owned();
        if let Some(&[kept, undone]) = self.kept_or_undone.get(states.index(turn))
            && turn.rolls > 0
        {
            // If the turn is undone, the mover goes back and is the last to play.
            order[0] = waiting(turn.began);
            order.rotate_left(1);
            let mut otherwise = self.wins(&order)?.into_owned();
            otherwise.rotate_right(1);
            for (win, otherwise) in wins.iter_mut().zip(otherwise) {
                *win = kept * *win + undone * otherwise;
            }
        }
        wins.rotate_right(mover);
        Ok(wins.into_iter().map(|win| win.min(1.0)).collect())
    }

    fn wins(&self, order: &[&Curve]) -> Result<Cow<'_, [f64]>, Missing> {
        let standings = standings(order);
        match standings.rounds.unknown < 1e-10 {
            true => Ok(standings.wins.into()),
            false => Err(Missing::TooMuchWork),
        }
    }
}
