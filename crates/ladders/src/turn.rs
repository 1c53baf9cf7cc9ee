//! The only statement of the rules. Play, simulation, analysis and design all call it.

use crate::dice::{Roll, Throws};
use crate::{Again, Game, Overshoot, Rules, Third};

/// What a roll did to the piece, before any jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motion {
    /// It walked forward to this square.
    Forward(u32),
    /// It walked to the goal, and back to this square.
    Bounced(u32),
    /// It stayed, because the roll would have passed the goal.
    Overshot,
    /// It stayed on the start, because `enter` does not allow the roll.
    NotEntered,
    /// It was sent back by the `third` rule, and the roll was not played.
    Forfeited,
}

impl Motion {
    /// The square that the piece walked to, where a jump may then have fired.
    #[inline]
    pub const fn landed(self) -> Option<u32> {
        match self {
            Self::Forward(square) | Self::Bounced(square) => Some(square),
            Self::Overshot | Self::NotEntered | Self::Forfeited => None,
        }
    }
}

/// A turn so far. It remembers only what the rules will ask, so equal turns have equal futures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Turn {
    /// Where the piece stands.
    pub square: u32,
    /// The rolls made so far. Always 0 under `third = free`, which does not count them.
    pub rolls: u8,
    /// Where the turn began under `third = undo`, and otherwise the same as `square`.
    pub began: u32,
}

impl Turn {
    /// A turn that is about to begin on `square`.
    #[inline]
    pub const fn at(square: u32) -> Self {
        Self {
            square,
            rolls: 0,
            began: square,
        }
    }
}

/// What follows a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    RollAgain,
    TurnOver,
    Won,
}

/// The result of one roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub motion: Motion,
    /// The same turn going on or, once it is over, this piece's next turn.
    pub turn: Turn,
    pub next: Next,
}

/// Plays one roll: `third`, `enter`, the move with `overshoot`, the jump, then the goal.
#[inline(always)]
pub(crate) fn step(game: &Game, turn: Turn, roll: Roll) -> Step {
    let rules = game.rules();
    let earned = earns_another(rules, game.throws(), roll);
    let third = earned && turn.rolls == 2;
    let sent_back_to = match rules.third {
        Third::Undo if third => Some(turn.began),
        Third::Restart if third => Some(rules.start),
        _ => None,
    };
    let motion = match sent_back_to {
        Some(_) => Motion::Forfeited,
        None => walk(game, turn.square, roll.sum),
    };
    let square = match motion.landed() {
        Some(landed) => game.destination(landed),
        None => sent_back_to.unwrap_or(turn.square),
    };
    let (turn, next) = if square == game.board().squares() {
        (Turn::at(square), Next::Won)
    } else if earned && !third {
        (carry_on(rules.third, turn, square), Next::RollAgain)
    } else {
        (Turn::at(square), Next::TurnOver)
    };
    Step { motion, turn, next }
}

/// Ends the turn of `pieces[mover]`, and returns a bit for each seat that it bumped.
#[inline]
pub(crate) fn end_turn(game: &Game, pieces: &mut [u32], mover: usize) -> u16 {
    let (rules, square) = (game.rules(), pieces[mover]);
    let mut bumped = 0;
    if rules.bump && square != rules.start {
        for (seat, piece) in pieces.iter_mut().enumerate() {
            if seat != mover && *piece == square {
                *piece = rules.start;
                bumped |= 1 << seat;
            }
        }
    }
    bumped
}

/// Whether `roll` earns another in the same turn.
#[inline(always)]
pub(crate) fn earns_another(rules: &Rules, throws: &Throws, roll: Roll) -> bool {
    match rules.again {
        Again::Never => false,
        Again::Highest => roll.sum == throws.highest_shown(),
        Again::Doubles => roll.doubles,
    }
}

#[inline(always)]
fn walk(game: &Game, square: u32, distance: u32) -> Motion {
    let (rules, goal) = (game.rules(), game.board().squares());
    if square == rules.start
        && let Some(enter) = &rules.enter
        && enter.binary_search(&distance).is_err()
    {
        return Motion::NotEntered;
    }
    let reach = square + distance;
    match rules.overshoot {
        _ if reach <= goal => Motion::Forward(reach),
        Overshoot::Stay => Motion::Overshot,
        Overshoot::Win => Motion::Forward(goal),
        Overshoot::Bounce => Motion::Bounced(2 * goal - reach),
    }
}

#[inline(always)]
fn carry_on(third: Third, turn: Turn, square: u32) -> Turn {
    let rolls = turn.rolls + 1;
    match third {
        Third::Free => Turn::at(square),
        Third::Stop | Third::Restart => Turn {
            rolls,
            ..Turn::at(square)
        },
        Third::Undo => Turn {
            square,
            rolls,
            began: turn.began,
        },
    }
}
