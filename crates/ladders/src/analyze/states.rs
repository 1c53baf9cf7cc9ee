//! The states of one piece between rolls, and where each roll leads. All of it is asked of `turn`.

use crate::dice::Roll;
use crate::turn::{self, Next, Turn};
use crate::{Again, Game, Motion, Third};

/// Numbers the states: a square below the goal and, if the rules count them, the rolls made so far
/// in the turn.
///
/// Under `third = undo` a turn also remembers where it began. That would multiply the states by
/// the number of squares, so it is left out, and the one roll that needs it is [`Lead::Undone`].
#[derive(Clone, Copy)]
pub(super) struct States<'a> {
    pub game: &'a Game,
    pub per_square: usize,
}

/// Where a roll leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lead {
    Won,
    /// The turn ends in this state.
    Over(usize),
    /// The turn goes on from this state.
    Again(usize),
    /// The turn ends where it began.
    Undone,
}

impl Lead {
    pub fn state(self) -> Option<usize> {
        match self {
            Self::Over(state) | Self::Again(state) => Some(state),
            Self::Won | Self::Undone => None,
        }
    }
}

impl<'a> States<'a> {
    pub fn of(game: &'a Game) -> Self {
        let rules = game.rules();
        let counts_rolls = rules.again != Again::Never && rules.third != Third::Free;
        let per_square = if counts_rolls { 3 } else { 1 };
        Self { game, per_square }
    }

    pub fn count(self) -> usize {
        self.game.board().squares() as usize * self.per_square
    }

    pub fn can_undo(self) -> bool {
        self.per_square > 1 && self.game.rules().third == Third::Undo
    }

    /// The state in which a turn begins on `square`.
    pub fn at(self, square: u32) -> usize {
        self.index(Turn::at(square))
    }

    pub fn start(self) -> usize {
        self.at(self.game.rules().start)
    }

    #[inline]
    pub fn index(self, turn: Turn) -> usize {
        turn.square as usize * self.per_square + usize::from(turn.rolls)
    }

    #[inline]
    pub fn turn(self, state: usize) -> Turn {
        match self.per_square {
            1 => Turn::at(state as u32),
            _ => Turn {
                rolls: (state % 3) as u8,
                ..Turn::at((state / 3) as u32)
            },
        }
    }

    #[inline(always)]
    pub fn lead(self, turn: Turn, roll: Roll) -> Lead {
        let step = turn::step(self.game, turn, roll);
        match step.next {
            Next::Won => Lead::Won,
            Next::RollAgain => Lead::Again(self.index(step.turn)),
            Next::TurnOver if step.motion == Motion::Forfeited && self.can_undo() => Lead::Undone,
            Next::TurnOver => Lead::Over(self.index(step.turn)),
        }
    }
}
