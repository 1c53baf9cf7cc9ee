//! The only statement of the rules. A [`Match`](super::Match) and the
//! [automaton](super::automaton) are both made from it.

use super::dice::{Roll, Throws};
use super::{Again, Game, Overshoot, Rules, Third};

/// The `third` rule is about this many rolls in a row that each earn another.
const STREAK: u8 = 3;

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

/// A piece before a roll. It remembers only what the rules will ask, so that equal pieces have
/// equal futures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Piece {
    pub square: u32,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Phase {
    /// Its next roll is like the first of a turn.
    Ready,
    /// It is within a turn whose last rolls, this many, each earned another.
    Rolling(u8),
}

impl Piece {
    /// A piece that is put on `square`.
    #[inline]
    pub const fn on(square: u32) -> Self {
        let phase = Phase::Ready;
        Self { square, phase }
    }

    pub fn begins_turn(self) -> bool {
        !matches!(self.phase, Phase::Rolling(_))
    }

    pub fn wait(self) -> u32 {
        0
    }
}

/// What follows a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    RollAgain,
    TurnOver,
    /// The turn is over, and the caller puts the piece back as it was when the turn began.
    Undone,
    Won,
}

/// The result of one roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub motion: Motion,
    pub piece: Piece,
    pub next: Next,
}

/// Plays one roll: `third`, `enter`, the move with `overshoot`, the jump, then the goal.
#[inline(always)]
pub(crate) fn step(game: &Game, piece: Piece, roll: Roll) -> Step {
    let rules = game.rules();
    let streak = match piece.phase {
        _ if !earns_another(rules, game.throws(), roll) => 0,
        Phase::Rolling(before) => before + 1,
        Phase::Ready => 1,
    };
    let forfeit = |square, next| Step {
        motion: Motion::Forfeited,
        piece: Piece::on(square),
        next,
    };
    match (streak, rules.third) {
        (STREAK, Third::Undo) => return forfeit(piece.square, Next::Undone),
        (STREAK, Third::Restart) => return forfeit(rules.start, Next::TurnOver),
        _ => {}
    }
    let motion = walk(game, piece.square, roll.sum);
    let square = (motion.landed()).map_or(piece.square, |landed| game.destination(landed));
    let (phase, next) = match streak {
        _ if square == game.goal() => (Phase::Ready, Next::Won),
        0 | STREAK => (Phase::Ready, Next::TurnOver),
        _ if counts_rolls(rules) => (Phase::Rolling(streak), Next::RollAgain),
        _ => (Phase::Ready, Next::RollAgain),
    };
    let piece = Piece { square, phase };
    Step {
        motion,
        piece,
        next,
    }
}

/// Every piece that [`step`] can leave on `square` with the game still on.
pub(super) fn pieces_on(game: &Game, square: u32) -> impl Iterator<Item = Piece> {
    let streaks = (1..STREAK).filter(|_| counts_rolls(game.rules()));
    let phases = [Phase::Ready]
        .into_iter()
        .chain(streaks.map(Phase::Rolling));
    (phases.filter(move |_| game.is_in_play(square))).map(move |phase| Piece { square, phase })
}

/// Whether a turn that ends on the square `mover` sends a piece on `other` back to the start.
#[inline]
pub(super) fn bumps(game: &Game, mover: u32, other: u32) -> bool {
    mover == other && game.rules().bump && mover != game.rules().start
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

/// The most rolls that an undone turn can have without passing through one [`Piece`] twice.
pub(super) fn longest_undone_turn(game: &Game) -> Option<u32> {
    let rules = game.rules();
    (counts_rolls(rules) && rules.third == Third::Undo).then_some(STREAK.into())
}

fn counts_rolls(rules: &Rules) -> bool {
    rules.again != Again::Never && rules.third != Third::Free
}

#[inline(always)]
fn walk(game: &Game, square: u32, distance: u32) -> Motion {
    let (rules, last) = (game.rules(), game.board().squares());
    if square == rules.start
        && let Some(enter) = &rules.enter
        && enter.binary_search(&distance).is_err()
    {
        return Motion::NotEntered;
    }
    let reach = square + distance;
    match rules.overshoot {
        _ if reach <= last => Motion::Forward(reach),
        Overshoot::Stay => Motion::Overshot,
        Overshoot::Win => Motion::Forward(last),
        Overshoot::Bounce => Motion::Bounced(2 * last - reach),
    }
}
