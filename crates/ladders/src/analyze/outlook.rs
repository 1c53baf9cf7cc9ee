//! Whether a game finishes, and where a piece can be trapped.

use serde::Serialize;

use crate::game::classes::{StateClass, classify};
use crate::{Game, Match};

/// Whether a piece reaches the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Finishes {
    /// With probability 1, though it may take very long.
    Always,
    /// It can finish, and it can be trapped.
    Sometimes,
    /// No rolls lead to the goal.
    Never,
}

impl Finishes {
    pub(super) fn new(can_win: bool, can_fail: bool) -> Self {
        match (can_win, can_fail) {
            (true, false) => Self::Always,
            (true, true) => Self::Sometimes,
            (false, _) => Self::Never,
        }
    }

    pub(super) fn of(class: StateClass) -> Self {
        Self::new(class.can_win, class.can_fail)
    }
}

/// Whether a piece finishes, and where it can be trapped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outlook {
    /// Whether it reaches the goal.
    pub finishes: Finishes,
    /// The squares on which it can begin a turn and from which it can never finish, ascending.
    pub traps: Vec<u32>,
}

/// Whether one piece finishes from the start, and its traps. It needs no limit of work.
///
/// ```
/// use ladders::analyze::{Finishes, outlook};
///
/// let mut spec = ladders::Spec::new(100);
/// spec.rules.dice = "2d6".parse()?;
/// let outlook = outlook(&ladders::Game::new(spec)?);
/// assert_eq!((outlook.finishes, outlook.traps), (Finishes::Sometimes, vec![99]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn outlook(game: &Game) -> Outlook {
    outlook_from(game, &[game.rules().start])
}

/// The [`outlook`] of the pieces of a match, each as if it began a turn alone where it stands.
/// They finish `Always` or `Never` only if every one of them does.
pub fn outlook_at(play: &Match) -> Outlook {
    outlook_from(play.game(), play.positions())
}

fn outlook_from(game: &Game, squares: &[u32]) -> Outlook {
    let automaton = game.automaton();
    let in_play = squares.iter().filter(|&&square| game.is_in_play(square));
    let roots: Vec<_> = in_play.map(|&square| automaton.at(square)).collect();
    let classes = classify(automaton, roots.iter().copied());
    let all = (roots.iter()).fold(StateClass::default(), |all, &root| all.or(classes[root]));
    let is_trap =
        |&square: &u32| game.is_in_play(square) && classes[automaton.at(square)].is_trap();
    Outlook {
        finishes: Finishes::new(all.can_win || roots.len() < squares.len(), all.can_fail),
        traps: (0..=game.board().squares()).filter(is_trap).collect(),
    }
}
