//! The board to fill, and the size that it gets if none is given.

use super::counts::{Quota, usual_total};
use super::factors::Factors;
use super::layout::Layout;
use super::model::{MAX_MOVES, Model};
use super::{Advice, DesignError, Order, Setting};
use crate::{Game, MAX_SQUARES, Overshoot, Rules, Spec};

/// The usual board, which is kept for an order of this many times its natural length.
const USUAL_SQUARES: u32 = 100;
const COMFORTABLE: std::ops::RangeInclusive<f64> = 0.7..=2.2;
/// Sizes that fill their rows, with their columns.
const SMALLER: [(u32, u32); 6] = [(64, 8), (49, 7), (36, 6), (30, 6), (25, 5), (20, 5)];
const LARGER_SIDES: [u32; 9] = [12, 15, 20, 25, 30, 40, 50, 70, 100];

/// The board to fill with jumps. Whatever is left out is chosen to suit the order.
///
/// ```
/// let mut blank = ladders::design::Blank::default();
/// blank.squares = Some(30);
/// blank.snakes = Some(3);
/// blank.rules.overshoot = ladders::Overshoot::Win;
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blank {
    /// The board's title.
    pub name: Option<String>,
    /// The number of squares. Left out, it is 100 if that suits the order or the order is `free`.
    pub squares: Option<u32>,
    /// Squares in a row.
    pub columns: Option<u32>,
    /// The number of snakes.
    pub snakes: Option<u32>,
    /// The number of ladders.
    pub ladders: Option<u32>,
    /// The number of snakes and ladders together.
    pub jumps: Option<u32>,
    /// The house rules.
    pub rules: Rules,
}

impl Blank {
    /// The game without jumps, at the size given or the one that suits `order`.
    pub(super) fn game(&self, order: &Order, quota: Quota) -> Result<Game, DesignError> {
        let usual = self.sized(self.squares.unwrap_or(USUAL_SQUARES), None)?;
        check_size(&usual)?;
        if self.squares.is_some() || order.free {
            return Ok(usual);
        }
        let stretch = |game: &Game| order.rounds() / natural_rounds(game, order.players);
        let sizes: Vec<_> = match stretch(&usual) {
            ratio if ratio < *COMFORTABLE.start() => SMALLER.into(),
            ratio if ratio > *COMFORTABLE.end() => {
                LARGER_SIDES.map(|side| (side * side, side)).into()
            }
            _ => return Ok(usual),
        };
        let mut chosen = usual;
        for (squares, columns) in sizes {
            let columns = self.columns.unwrap_or(columns);
            let squares = (squares + columns / 2) / columns * columns;
            let shrinks = squares < USUAL_SQUARES;
            let too_tight = quota.least() > usual_total(squares) * 4 / 3
                || squares < 3 * columns.max(chosen.throws().largest());
            let too_large = squares > MAX_SQUARES
                || order.players > 1 && self.rules.bump && squares > MAX_SQUARES_WITH_BUMP;
            if shrinks && too_tight || too_large {
                break;
            }
            match self.sized(squares, Some(columns)) {
                Ok(game) if check_size(&game).is_ok() => chosen = game,
                _ => break,
            }
            // Having left the usual size, go on to one at which the order is easy.
            let ratio = stretch(&chosen);
            if if shrinks { ratio >= 0.8 } else { ratio <= 1.7 } {
                break;
            }
        }
        Ok(chosen)
    }

    fn sized(&self, squares: u32, columns: Option<u32>) -> Result<Game, DesignError> {
        let mut spec = Spec::new(squares);
        spec.name.clone_from(&self.name);
        spec.columns = self.columns.or(columns).or_else(|| full_rows(squares));
        spec.rules = self.rules.clone();
        Ok(Game::new(spec)?)
    }
}

/// The largest board that is chosen unasked for players who bump, whose analysis is slow.
const MAX_SQUARES_WITH_BUMP: u32 = 225;

/// A number of columns near the square root that leaves no row partly filled.
fn full_rows(squares: u32) -> Option<u32> {
    let root = squares.checked_sub(1)?.isqrt() + 1;
    (root..=root + root / 4)
        .find(|&columns| squares.is_multiple_of(columns) && squares >= 3 * columns)
}

pub(super) fn check_size(game: &Game) -> Result<(), Advice> {
    let (squares, rolls) = (
        game.board().squares(),
        game.automaton().outcomes().len() as u64,
    );
    if u64::from(squares) * rolls <= MAX_MOVES {
        return Ok(());
    }
    let most = MAX_MOVES / rolls;
    let text = format!(
        "dice with {rolls} different rolls can be designed for on at most {most} squares; \
         use fewer squares or smaller dice"
    );
    Err(Advice::new(Setting::Squares, text))
}

/// Roughly the rounds that `players` take on a board of this size with a usual mix of jumps.
pub(super) fn natural_rounds(game: &Game, players: usize) -> f64 {
    // An exact finish can make traps on a board without snakes, so its wait is added apart.
    let mut spec = game.to_spec();
    spec.rules.overshoot = Overshoot::Win;
    let model = Model::new(&Game::new(spec).expect("any game can be won by overshooting"));
    let mut factors = Factors::new(&model);
    factors.factorise(&model, &Layout::new(model.goal, &[]), 1.0);
    let mut turns = factors.turns_per_roll.clone();
    factors.total_from(&mut turns);
    let wait = match game.rules().overshoot {
        Overshoot::Win => 0.0,
        _ => 0.7 * f64::from(model.stride.min(model.goal)),
    };
    // With a die that never varies a snake is met for ever or never, so only ladders count.
    let jumps = if game.automaton().outcomes().len() == 1 {
        0.4
    } else {
        1.15
    };
    jumps * (turns[model.start as usize] + wait) * share_of_solo(model.goal, players)
}

/// Roughly how the rounds of a race compare with one player's turns.
pub(super) fn share_of_solo(squares: u32, players: usize) -> f64 {
    let luck = 0.65 / (f64::from(squares) / 100.0).max(1.0).sqrt().sqrt();
    1.0 - luck * (1.0 - 1.0 / players as f64)
}
