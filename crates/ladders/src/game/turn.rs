//! The only statement of the rules. A [`Match`](super::Match) and the
//! [automaton](super::automaton) are both made from it.

use super::dice::{Roll, Throws};
use super::landing::Landing;
use super::{Action, Again, Game, Overshoot, Rules, Third};

/// The `third` rule is about this many rolls in a row that each earn another.
const STREAK: u8 = 3;

/// What a roll did to the piece, before any jump or action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motion {
    /// It walked forward to this square.
    Forward(u32),
    /// It walked back to this square, as its player picked.
    Backward(u32),
    /// It stayed, because the step was 0 or has yet to be picked.
    Still,
    /// It walked to the last square, and back to this one.
    Bounced(u32),
    /// It stayed, because the roll would have passed the last square.
    Overshot,
    /// It stayed on the start, because `enter` does not allow the roll.
    NotEntered,
    /// It was sent back by the `third` rule, and the roll was not played.
    Forfeited,
    /// It was put on this square by the `entry` rule.
    Entered(u32),
    /// It walked to the question on this square, and a wrong answer sent it back.
    AnsweredWrongly(u32),
}

impl Motion {
    /// The square that the piece walked to, where a jump or an action may then have fired.
    #[inline]
    pub const fn landed(self) -> Option<u32> {
        match self {
            Self::Forward(square) | Self::Backward(square) | Self::Bounced(square) => Some(square),
            _ => None,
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
    /// This many of its turns will pass with no roll.
    Waiting(u8),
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
        match self.phase {
            Phase::Waiting(turns) => turns.into(),
            _ => 0,
        }
    }

    /// The rolls in a row that have each earned another, if a rule counts them.
    pub(super) fn streak(self) -> u8 {
        match self.phase {
            Phase::Rolling(rolls) => rolls,
            _ => 0,
        }
    }

    /// This piece after a turn that passes with no roll, if its next one does.
    #[inline]
    pub(super) fn after_missed_turn(self) -> Option<Self> {
        let phase = match self.phase {
            Phase::Waiting(1) => Phase::Ready,
            Phase::Waiting(turns) => Phase::Waiting(turns - 1),
            _ => return None,
        };
        Some(Self { phase, ..self })
    }
}

/// A throw as it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pick {
    /// The squares to move, forward or back.
    pub step: i32,
    /// Whether the throw [earns another](earns_another).
    pub earns: bool,
    /// Whether any question is answered wrongly, and any ladder declined that may be.
    pub wrong: bool,
    pub declines: bool,
}

impl Pick {
    /// Forward by the sum, and up any ladder.
    #[inline(always)]
    pub fn whole(rules: &Rules, set: &Throws, roll: Roll) -> Self {
        Self {
            step: roll.sum as i32,
            earns: earns_another(rules, set, roll),
            wrong: roll.wrong,
            declines: false,
        }
    }
}

/// The ways to play a throw of `dice`, highest first, in the order that settles ties.
pub(super) fn picks(
    rules: &Rules,
    set: &Throws,
    roll: Roll,
    dice: &[u32],
) -> impl Iterator<Item = Pick> {
    let (choose, whole) = (rules.choose, Pick::whole(rules, set, roll));
    let sum = (choose.sum || !choose.die).then_some(whole.step);
    let faces = dice.chunk_by(u32::eq).map(|equal| equal[0] as i32);
    let steps = sum
        .into_iter()
        .chain(faces.filter(move |&face| choose.die && Some(face) != sum));
    let ways = move |step: i32| {
        [step]
            .into_iter()
            .chain((choose.direction && step > 0).then_some(-step))
    };
    steps.flat_map(ways).map(move |step| Pick { step, ..whole })
}

/// Whether some throw of `set` lets a piece move by `step`.
pub(crate) fn can_step(rules: &Rules, set: &Throws, step: u32) -> bool {
    let is_face = || set.faces().iter().any(|&(face, _)| face == step);
    (rules.choose.sum || !rules.choose.die) && set.can_total(step) || rules.choose.die && is_face()
}

/// Whether a piece on `square` may play `pick`. Back must end on the board, and is not for a piece
/// that waits to enter.
#[inline]
pub(super) fn allows(game: &Game, square: u32, pick: Pick) -> bool {
    let waits = game.rules().enter.is_some() && square == game.rules().start;
    pick.step >= 0 || !waits && pick.step.unsigned_abs() < square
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

/// Plays one roll: `third`, `enter` and `entry`, the move with `overshoot`, the question, the jump
/// or action, and the goal. A piece that waits takes no notice of the roll. The pick must be
/// [allowed](allows).
#[inline(always)]
pub(crate) fn step(game: &Game, piece: Piece, pick: Pick) -> Step {
    let rules = game.rules();
    let step = |motion, square, phase, next| Step {
        motion,
        piece: Piece { square, phase },
        next,
    };
    if let Some(Piece { square, phase }) = piece.after_missed_turn() {
        return step(Motion::Forfeited, square, phase, Next::TurnOver);
    }
    let streak = if pick.earns { piece.streak() + 1 } else { 0 };
    let sent_back = |motion, square, next| step(motion, square, Phase::Ready, next);
    match (streak, rules.third) {
        (STREAK, Third::Undo) => return sent_back(Motion::Forfeited, piece.square, Next::Undone),
        (STREAK, Third::Restart) => {
            return sent_back(Motion::Forfeited, rules.start, Next::TurnOver);
        }
        _ => {}
    }
    let motion = walk(game, piece.square, pick.step);
    let (square, action) = match motion {
        Motion::Forward(landed) | Motion::Backward(landed) | Motion::Bounced(landed) => {
            match game.landing(landed) {
                Landing { asks: true, .. } if pick.wrong => {
                    return sent_back(
                        Motion::AnsweredWrongly(landed),
                        piece.square,
                        Next::TurnOver,
                    );
                }
                Landing {
                    may_decline: true, ..
                } if pick.declines => (landed, None),
                Landing {
                    action: Some(Action::Start),
                    ..
                } => (rules.start, None),
                landing => (landing.rests_on, landing.action),
            }
        }
        Motion::Entered(square) => (square, None),
        _ => (piece.square, None),
    };
    if !game.is_in_play(square) {
        return step(motion, game.goal(), Phase::Ready, Next::Won);
    }
    let (phase, next) = match (streak, action) {
        (_, Some(Action::Miss(turns))) => (Phase::Waiting(turns as u8), Next::TurnOver),
        (STREAK, _) => (Phase::Ready, Next::TurnOver),
        (0, _) if action != Some(Action::Again) => (Phase::Ready, Next::TurnOver),
        _ if game.landing(square).is_endless => (Phase::Ready, Next::TurnOver),
        _ if remembers(rules, streak) => (Phase::Rolling(streak), Next::RollAgain),
        _ => (Phase::Ready, Next::RollAgain),
    };
    step(motion, square, phase, next)
}

/// [`step`] in a game with no choices.
#[inline(always)]
pub(crate) fn play(game: &Game, piece: Piece, roll: Roll) -> Step {
    step(game, piece, Pick::whole(game.rules(), game.throws(), roll))
}

/// Every piece that [`step`] can leave on `square` with the game still on.
pub(super) fn pieces_on(game: &Game, square: u32) -> impl Iterator<Item = Piece> {
    let action = game.board().actions().get(&square);
    let (waits, least_streak) = match action {
        Some(&Action::Miss(turns)) => (turns as u8, 1),
        Some(Action::Again) => (0, 0),
        _ => (0, 1),
    };
    let streaks = (least_streak..STREAK).filter(|&streak| remembers(game.rules(), streak));
    let phases = ((1..=waits).rev().map(Phase::Waiting))
        .chain([Phase::Ready])
        .chain(streaks.map(Phase::Rolling));
    (phases.filter(move |_| game.is_in_play(square))).map(move |phase| Piece { square, phase })
}

/// What becomes of `piece` when a rival ends its turn on `square`. `None` if nothing does.
#[inline]
pub(super) fn displace(game: &Game, piece: Piece, square: u32) -> Option<Piece> {
    let rules = game.rules();
    let is_bumped = piece.square == square && rules.bump && square != rules.start;
    is_bumped.then_some(Piece::on(rules.start))
}

/// Whether `roll` earns another in the same turn, wherever it lands.
#[inline(always)]
pub(crate) fn earns_another(rules: &Rules, throws: &Throws, roll: Roll) -> bool {
    match &rules.again {
        Again::Never => false,
        Again::Highest => roll.sum == throws.highest_shown(),
        Again::Doubles => roll.doubles,
        Again::On(sums) => sums.binary_search(&roll.sum).is_ok(),
    }
}

/// The most rolls that an undone turn can have without passing through one [`Piece`] twice. The
/// count starts afresh on each `again` square.
pub(super) fn longest_undone_turn(game: &Game) -> Option<u32> {
    let actions = game.board().actions().values();
    let restarts = actions.filter(|&&action| action == Action::Again).count() as u32;
    remembers(game.rules(), 0).then_some(u32::from(STREAK) * (1 + restarts))
}

/// The squares from which every roll earns another for ever, whatever is picked. A turn that comes
/// to one ends there instead, with its piece trapped, so that the others can play on.
pub(super) fn endless_squares(game: &Game) -> Vec<usize> {
    if !has_again_square(game) {
        return Vec::new();
    }
    let rolls = game.weighed_rolls(|_, _| 0.0);
    let squares = (0..=game.board().squares()).filter(|&square| game.is_in_play(square));
    largest_closed_set(
        squares.map(|square| square as usize).collect(),
        |square, is_in| {
            let square = square as u32;
            let stays_in = |step: Step| {
                step.next == Next::RollAgain
                    && !matches!(step.piece.phase, Phase::Rolling(1..))
                    && is_in(step.piece.square as usize)
            };
            let must_go_on = |pick| {
                let answers = [false, game.0.answering.is_some()].into_iter();
                let mut ways = answers.flat_map(|wrong| {
                    [false, true].map(|declines| Pick {
                        wrong,
                        declines,
                        ..pick
                    })
                });
                !allows(game, square, pick)
                    || ways.all(|way| stays_in(step(game, Piece::on(square), way)))
            };
            match game.menu() {
                None => {
                    (rolls.iter()).all(|&(roll, _)| stays_in(play(game, Piece::on(square), roll)))
                }
                Some(menu) => menu.picks.iter().all(|&pick| must_go_on(pick)),
            }
        },
    )
}

/// The most of the ascending `members` that never lead out of the set. `stays` says whether a member
/// leads only to those that pass the test which it is given.
pub(super) fn largest_closed_set(
    mut members: Vec<usize>,
    stays: impl Fn(usize, &dyn Fn(usize) -> bool) -> bool,
) -> Vec<usize> {
    loop {
        let is_in = |member| members.binary_search(&member).is_ok();
        let left = Vec::from_iter(
            members
                .iter()
                .copied()
                .filter(|&member| stays(member, &is_in)),
        );
        if left.len() == members.len() {
            return left;
        }
        members = left;
    }
}

/// Only such a square can make a turn endless: no dice earn another roll every time.
pub(super) fn has_again_square(game: &Game) -> bool {
    game.board()
        .actions()
        .values()
        .any(|&action| action == Action::Again)
}

/// Whether a turn that goes on after `streak` earning rolls differs from one that is beginning.
fn remembers(rules: &Rules, streak: u8) -> bool {
    let matters = rules.third == Third::Undo || rules.third != Third::Free && streak > 0;
    matters && rules.again != Again::Never
}

#[inline(always)]
fn walk(game: &Game, square: u32, step: i32) -> Motion {
    let distance = step.unsigned_abs();
    let (rules, last) = (game.rules(), game.board().squares());
    if let Some(enter) = rules.enter.as_ref().filter(|_| square == rules.start) {
        match (enter.binary_search(&distance), rules.entry) {
            (Err(_), _) => return Motion::NotEntered,
            (Ok(_), Some(entry)) => return Motion::Entered(entry),
            (Ok(_), None) => {}
        }
    }
    let reach = square + distance;
    match rules.overshoot {
        _ if step < 0 => Motion::Backward(square - distance),
        _ if step == 0 => Motion::Still,
        Overshoot::Win => Motion::Forward(reach.min(game.goal())),
        _ if reach <= last => Motion::Forward(reach),
        Overshoot::Stay => Motion::Overshot,
        Overshoot::Bounce => Motion::Bounced(2 * last - reach),
    }
}
