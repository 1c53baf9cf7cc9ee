//! The target: what a game should be like, the board to fill or what may be done to one, and the
//! orders that no board could meet.

mod blank;
mod counts;

pub use blank::Blank;
pub use counts::{Counts, Quota, usual_total};

use super::result::Figures;
use super::tuning::size::{LUCK, UNDER_LIMIT, USUAL_P90, USUAL_SQUARES};
use super::{Advice, Setting};
use crate::{Game, MAX_PLAYERS, text};

/// The share of itself by which a race's mean may be wrong.
pub const RACE_ERROR: f64 = 1e-9;
/// The most pairs of a square and a roll that can be designed for.
const MAX_STEPS: u64 = 12_000_000;
/// The longest mean that can be ordered, in rounds.
const MAX_ROUNDS: f64 = 1e9;
/// The finest tolerance, as a share of the mean: a few steps from one double to the next.
const FINEST: f64 = 1e-15;

/// How long a game should take on average.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Length {
    /// The turns that the winner takes.
    Rounds(f64),
    /// The time that all the players' turns take together.
    Minutes {
        /// The length of the game.
        minutes: f64,
        /// The length of one player's turn.
        seconds_per_turn: f64,
    },
    /// Any length at which [`Order::max_p90`] is kept.
    Any,
}

/// What a game should be like, and how hard to look for it.
///
/// ```
/// use ladders::design::{Length, Order};
///
/// let mut order = Order::new(Length::Minutes { minutes: 10.0, seconds_per_turn: 15.0 });
/// order.players = 3;
/// order.max_p90 = Some(20);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Order {
    /// The mean length.
    pub length: Length,
    /// Whether the length is a limit, so that any shorter game will do, and no longer one.
    pub at_most: bool,
    /// The number of players, 1 unless set.
    pub players: usize,
    /// How far off the mean may be, in rounds: 0.05 unless set. For a length in minutes, it is the
    /// time that this many rounds take. A limit has none. For a race that can only be
    /// estimated, it is at least 0.5% of the mean.
    pub tolerance: f64,
    /// The number of rounds within which nine games in ten must end.
    pub max_p90: Option<u64>,
    /// Whether any valid jumps will do, and not only those that are good to play on.
    pub free: bool,
    /// Chooses among the boards that fit. One seed gives one board on every machine.
    pub seed: u64,
    /// The steps of work after which the search gives up, once any analysis under way has ended.
    /// A desktop makes nearly a billion a second.
    pub budget: u64,
}

impl Order {
    /// An order for one player, with seed 0 and a budget of six billion steps.
    pub fn new(length: Length) -> Self {
        Self {
            length,
            at_most: false,
            players: 1,
            tolerance: 0.05,
            max_p90: None,
            free: false,
            seed: 0,
            budget: 6_000_000_000,
        }
    }

    /// The budget that a desktop spends a little within `time`. So there the budget ends a search
    /// and not a clock, and a seed always gives the same result.
    pub fn budget_for(time: std::time::Duration) -> u64 {
        (time.as_secs_f64() * 6e8) as u64
    }

    /// Whether any game that is short enough will do.
    #[inline]
    pub(super) fn is_limit(&self) -> bool {
        self.at_most || self.length == Length::Any
    }

    /// The length that was given, in the target's unit: rounds or, for minutes, everyone's turns.
    #[inline]
    pub(super) fn given(&self) -> f64 {
        match self.length {
            Length::Rounds(rounds) => rounds,
            Length::Minutes {
                minutes,
                seconds_per_turn,
            } => minutes * 60.0 / seconds_per_turn,
            Length::Any => self.p90_limit().unwrap_or_default() / USUAL_P90,
        }
    }

    /// A number of rounds between the `p90` that is allowed and the next.
    fn p90_limit(&self) -> Option<f64> {
        self.max_p90.map(|most| most as f64 + 0.5)
    }

    /// The length to aim for. For a limit, that is one tolerance short of it.
    #[inline]
    pub(super) fn target(&self) -> f64 {
        self.given() - if self.is_limit() { self.slack() } else { 0.0 }
    }

    /// How many of the target's units a full round has.
    #[inline]
    pub(super) fn per_round(&self) -> f64 {
        match self.length {
            Length::Minutes { .. } => self.players as f64,
            _ => 1.0,
        }
    }

    /// The tolerance in the target's unit.
    #[inline]
    pub(super) fn slack(&self) -> f64 {
        if self.is_limit() {
            UNDER_LIMIT * self.given()
        } else {
            self.tolerance * self.per_round()
        }
    }

    /// The target in rounds, taking the last round to be half played.
    pub(super) fn rounds(&self) -> f64 {
        let players = self.per_round();
        (self.target() + (players - 1.0) / 2.0) / players
    }

    /// A figure in the target's unit, in the unit that the order was given in.
    pub(super) fn as_given(&self, figure: f64) -> f64 {
        match self.length {
            Length::Minutes {
                seconds_per_turn, ..
            } => figure * seconds_per_turn / 60.0,
            _ => figure,
        }
    }

    /// The mean of `figures` in the target's unit.
    pub(super) fn mean_of(&self, figures: &Figures) -> f64 {
        match self.length {
            Length::Minutes { .. } => figures.turns,
            _ => figures.rounds,
        }
    }

    /// The figure that the target is for. Limits on the mean and on the long games are both kept
    /// by shortening a game, so they make one figure: whichever is the larger share of its limit.
    pub(super) fn length_of(&self, figures: &Figures) -> f64 {
        let mean = self.mean_of(figures);
        match (self.p90_limit().filter(|_| self.is_limit()), figures.p90) {
            (Some(limit), Some(p90)) if self.length == Length::Any => {
                p90 as f64 / limit * self.given()
            }
            (Some(limit), Some(p90)) => mean.max(p90 as f64 / limit * self.given()),
            _ => mean,
        }
    }

    /// How far `length` is from the target. Any length under a limit is within the tolerance,
    /// and the nearer is still the better.
    #[inline]
    pub(super) fn distance(&self, length: f64) -> f64 {
        let excess = length - self.target();
        if self.is_limit() && excess < 0.0 {
            -excess * UNDER_LIMIT / 2.0
        } else {
            excess.abs()
        }
    }

    /// How far the long games run past their bound, in the target's unit.
    pub(super) fn overrun(&self, figures: &Figures) -> f64 {
        match (self.max_p90, figures.p90) {
            (None, _) => 0.0,
            (Some(_), Some(_)) if self.is_limit() => 0.0,
            (Some(most), Some(p90)) => p90.saturating_sub(most) as f64 * self.per_round(),
            (Some(_), None) => self.target(),
        }
    }

    /// Roughly how the rounds of the race on `squares` compare with one player's turns.
    pub(super) fn share_of_solo(&self, squares: u32) -> f64 {
        let size = (f64::from(squares) / f64::from(USUAL_SQUARES)).max(1.0);
        1.0 - LUCK / size.sqrt().sqrt() * (1.0 - 1.0 / self.players as f64)
    }

    /// Refuses an order that contradicts itself.
    pub(super) fn check(&self) -> Result<(), Advice> {
        let refuse = |setting, text: String| Err(Advice::new(setting, text));
        let is_positive = |number: f64| number > 0.0 && number.is_finite();
        if !(1..=MAX_PLAYERS).contains(&self.players) {
            let text = format!(
                "a game has 1 to {MAX_PLAYERS} players, not {}",
                self.players
            );
            return refuse(Setting::Players, text);
        }
        if let Length::Minutes {
            seconds_per_turn, ..
        } = self.length
            && !is_positive(seconds_per_turn)
        {
            let text = "a turn takes some time; give a number of seconds above 0";
            return refuse(Setting::SecondsPerTurn, text.into());
        }
        if !is_positive(self.tolerance) {
            let text = "no board meets a mean exactly; give a tolerance above 0, such as 0.05";
            return refuse(Setting::Tolerance, text.into());
        }
        let (target, word) = (self.target(), text::round_unit(self.players));
        if self.length == Length::Any && self.max_p90.is_none_or(|most| most == 0) {
            let text =
                format!("with no mean, give the {word}s that long games may take, such as 40");
            return refuse(Setting::MaxP90, text);
        }
        if !is_positive(target) || target + self.slack() < 1.0 && self.length != Length::Any {
            let least = (self.as_given(1.0) * 1000.0).ceil() / 1000.0;
            let text = format!("no game is shorter than one turn; ask for {least} or more");
            return refuse(Setting::Length, text);
        }
        if self.rounds() > MAX_ROUNDS && !self.is_limit() {
            let text = format!("a game of over a billion {word}s cannot be ordered; ask for less");
            return refuse(Setting::Length, text);
        }
        let (finest, why) = if self.players == 1 {
            (
                FINEST * target / self.per_round(),
                "a mean is held to 15 digits",
            )
        } else {
            (
                2.0 * RACE_ERROR * self.rounds(),
                "a race is known to nine digits",
            )
        };
        if self.tolerance < finest && !self.is_limit() {
            let text = format!("{why}; give a tolerance of {} or more", rounded_up(finest));
            return refuse(Setting::Tolerance, text);
        }
        // A bound below the mean is no contradiction: rare games of huge length can make it up.
        if self.max_p90 == Some(0) {
            let usual = (USUAL_P90 * self.rounds()).ceil();
            let text = format!("no game ends within 0 {word}s; try about {usual}");
            return refuse(Setting::MaxP90, text);
        }
        Ok(())
    }
}

/// What a repair may do.
///
/// A change removes a jump, adds one, or moves one end of one. No jump is changed twice, and none
/// starts on a square that a change has cleared: that square is under tape. Unless the order is
/// `free`, none ends on one either.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Allowance {
    /// The most changes.
    pub changes: usize,
    /// Whether jumps may only be removed.
    pub remove_only: bool,
    /// Squares that stay as they are: no jump from one is changed, and none is made to start there.
    pub keep: Vec<u32>,
}

impl Allowance {
    /// Up to `changes` changes of any sort.
    pub fn new(changes: usize) -> Self {
        Self {
            changes,
            remove_only: false,
            keep: Vec::new(),
        }
    }
}

pub fn check_size(game: &Game) -> Result<(), Advice> {
    if game.has_choices() {
        let text = "a board cannot be designed for a game with choices; design it without them, and add them after";
        return Err(Advice::new(Setting::Choices, text.to_owned()));
    }
    let rolls = game.possible_rolls().len() as u64;
    let most = MAX_STEPS / rolls;
    if u64::from(game.board().squares()) <= most {
        return Ok(());
    }
    let text = format!(
        "dice with {rolls} different rolls can be designed for on at most {most} squares; \
         use fewer squares or smaller dice"
    );
    Err(Advice::new(Setting::Squares, text))
}

/// A positive number rounded up to two digits.
pub fn rounded_up(number: f64) -> String {
    let exponent = libm::log10(number).floor();
    let unit = libm::exp10(exponent - 1.0);
    let rounded = (number / unit).floor() * unit + unit;
    if exponent < -4.0 {
        format!("{rounded:.1e}")
    } else {
        format!("{rounded:.*}", (1.0 - exponent) as usize)
    }
}
