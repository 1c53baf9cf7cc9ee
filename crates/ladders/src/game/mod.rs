//! The game itself: its description, the one check of it, its rules, and a match in progress.

pub(crate) mod automaton;
pub(crate) mod board;
mod built_in;
pub(crate) mod classes;
pub(crate) mod dice;
pub(crate) mod fault;
pub(crate) mod jumps;
pub(crate) mod play;
mod rules;
mod spec;
pub(crate) mod turn;

use std::ops::{AddAssign, Mul};
use std::sync::{Arc, OnceLock};

use automaton::{Automaton, Tables};
pub use board::{Board, Jump, MAX_SQUARES};
pub use built_in::{BuiltIn, UnknownBoard};
pub use dice::{Cup, Dice, RollError, Weights};
use dice::{Roll, Throws};
pub use fault::{Fault, InvalidGame, ParseError, Warning};
use jumps::JumpTable;
pub use play::{MAX_PLAYERS, Match, Move, SeatError};
pub use rules::{Again, Overshoot, Rules, Third};
pub use spec::Spec;
pub use turn::Motion;

/// A board and rules that are known to make sense. It never changes, and is cheap to clone.
///
/// A valid game may still be impossible to finish; [`analyze`](crate::analyze) says so.
///
/// ```
/// use ladders::{Game, Jump, Spec};
///
/// let mut spec = Spec::new(30);
/// spec.jumps = vec![Jump::new(3, 22), Jump::new(3, 22)];
/// let game = Game::new(spec)?;
/// assert_eq!(game.board().jumps(), [Jump::new(3, 22)]);
/// assert_eq!(game.warnings().len(), 1);
/// # Ok::<(), ladders::InvalidGame>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game(Arc<Checked>);

#[derive(Debug)]
struct Checked {
    board: Board,
    rules: Rules,
    warnings: Vec<Warning>,
    throws: Throws,
    jumps: JumpTable,
    /// Where a piece that lands on each square comes to rest.
    destinations: Vec<u32>,
    /// Made on first use: ten dice of a thousand faces take a moment.
    tables: OnceLock<Tables>,
    classes: OnceLock<Vec<classes::StateClass>>,
}

impl Game {
    /// Checks `spec`.
    ///
    /// # Errors
    ///
    /// Every [`Fault`] that the board and the rules have.
    pub fn new(spec: Spec) -> Result<Self, InvalidGame> {
        let (mut faults, mut warnings) = (Vec::new(), Vec::new());
        let board = Board::check(&spec, &mut faults, &mut warnings);
        let mut rules = spec.rules;
        if let Some(enter) = &mut rules.enter {
            enter.sort_unstable();
            enter.dedup();
        }
        let throws = Throws::new(&rules.dice, rules.weights.as_ref()).unwrap_or_else(|fault| {
            faults.push(fault);
            Throws::fair(&rules.dice)
        });
        check_rules(&rules, &throws, board.squares(), &mut faults, &mut warnings);
        if board.squares() > MAX_SQUARES {
            return Err(InvalidGame { faults });
        }
        let jumps = JumpTable::new(board.squares(), board.jumps(), &rules);
        let destinations = jumps.destinations().unwrap_or_else(|cycles| {
            faults.extend(cycles.into_iter().map(Fault::Cycle));
            Vec::new()
        });
        if !faults.is_empty() {
            return Err(InvalidGame { faults });
        }
        Ok(Self(Arc::new(Checked {
            board,
            rules,
            warnings,
            throws,
            jumps,
            destinations,
            tables: OnceLock::new(),
            classes: OnceLock::new(),
        })))
    }

    /// The squares and jumps.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    /// The house rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// The square that wins.
    #[inline]
    pub fn goal(&self) -> u32 {
        self.board().squares()
    }

    /// What the check found harmless but odd.
    pub fn warnings(&self) -> &[Warning] {
        &self.0.warnings
    }

    /// The totals that a roll can have, ascending.
    pub fn possible_rolls(&self) -> Vec<u32> {
        self.throws().sums().collect()
    }

    /// This game as a spec, to edit or to save. Checking it again gives an equal game.
    pub fn to_spec(&self) -> Spec {
        let board = self.board();
        Spec {
            name: board.name().map(str::to_owned),
            squares: board.squares(),
            columns: Some(board.columns()),
            jumps: board.jumps().to_vec(),
            labels: board.labels().clone(),
            rules: self.rules().clone(),
        }
    }

    #[inline]
    pub(crate) fn throws(&self) -> &Throws {
        &self.0.throws
    }

    /// The rules, compiled.
    #[inline]
    pub(crate) fn automaton(&self) -> Automaton<'_> {
        Automaton::new(self, self.0.tables.get_or_init(|| Tables::new(self)))
    }

    /// Whether one of `players` pieces can move another. If none can, each plays as if alone.
    pub(crate) fn pieces_interact(&self, players: usize) -> bool {
        self.rules().bump && players > 1
    }

    /// Whether a piece can stand on `square` with the game still on.
    #[inline]
    pub(crate) fn is_in_play(&self, square: u32) -> bool {
        square < self.goal()
    }

    /// Every roll that the rules tell apart, ascending, with its chance. `share` converts a whole
    /// weight out of a total.
    fn weighed_rolls<T>(&self, share: impl Fn(u128, u128) -> T) -> Vec<(Roll, T)>
    where
        T: Copy + AddAssign + Mul<Output = T>,
    {
        let total = self.throws().total_weight();
        let split_doubles = self.rules().again == Again::Doubles;
        (self.throws()).outcomes(split_doubles, |weight| share(weight, total))
    }

    /// Where a piece that lands on `square` comes to rest.
    #[inline]
    pub(crate) fn destination(&self, square: u32) -> u32 {
        self.0.destinations[square as usize]
    }

    /// The jumps that a piece takes, in order, when it lands on `square`.
    pub(crate) fn jumps_taken(&self, square: u32) -> impl Iterator<Item = Jump> {
        self.0.jumps.taken(square)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.board() == other.board() && self.rules() == other.rules()
    }
}

impl Eq for Game {}

fn check_rules(
    rules: &Rules,
    throws: &Throws,
    squares: u32,
    faults: &mut Vec<Fault>,
    warnings: &mut Vec<Warning>,
) {
    let start = rules.start;
    if start > 0 && start >= squares {
        faults.push(Fault::Start { start, squares });
    }
    let largest = throws.largest();
    if rules.overshoot == Overshoot::Bounce && largest > squares {
        faults.push(Fault::BounceTooFar { largest, squares });
    }
    if let Some(enter) = &rules.enter {
        let impossible = enter.iter().filter(|&&sum| !throws.can_total(sum));
        if impossible.clone().count() == enter.len() {
            faults.push(Fault::NoEntry);
        } else {
            warnings.extend(impossible.map(|&sum| Warning::ImpossibleEntry(sum)));
        }
    }
    let only_roll = (throws.faces().len() == 1).then_some(Roll {
        sum: largest,
        doubles: true,
    });
    if rules.again == Again::Doubles && throws.count() == 1 {
        faults.push(Fault::DoublesWithOneDie);
    } else if only_roll.is_some_and(|roll| turn::earns_another(rules, throws, roll)) {
        faults.push(Fault::EndlessTurn(rules.again));
    }
}
